"""Packs what the browser's Python needs into build/. `make table` runs this with the path of uv."""

import gzip
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE / "build"
PYODIDE = HERE / "node_modules" / "pyodide"


def pack_packages(uv: str) -> None:
    def run(*arguments: str | Path) -> None:
        subprocess.run([uv, *arguments, "--quiet"], check=True, stdout=subprocess.DEVNULL, cwd=HERE.parents[1])

    shutil.rmtree(BUILD, ignore_errors=True)
    packages, pins = BUILD / "packages", BUILD / "requirements.txt"
    run("build", "--wheel", "--out-dir", BUILD)
    run("export", "--locked", "--no-default-groups", "--no-emit-project", "--output-file", pins)
    for_the_browser = ("--python-platform", "wasm32-pyodide2024", "--only-binary", ":all:")
    run("pip", "install", "--target", packages, *for_the_browser, "--no-deps", "-r", pins, *BUILD.glob("*.whl"))
    shutil.copytree(HERE / "bridge", packages / "bridge", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.make_archive(str(packages), "zip", packages)


def pack_python() -> None:
    # A plain file server compresses nothing, so the page unpacks this itself. Some servers would unpack a .gz.
    (BUILD / "python.bin").write_bytes(gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), 6, mtime=0))
    # A browser runs a module only if the server calls it JavaScript, and a stock nginx has no type for .mjs.
    for name in ("pyodide", "pyodide.asm"):
        shutil.copyfile(PYODIDE / f"{name}.mjs", BUILD / f"{name}.js")


if __name__ == "__main__":
    pack_packages(sys.argv[1])
    pack_python()
