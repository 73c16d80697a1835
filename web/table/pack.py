"""Packs what the browser's Python needs into build/. `make table` runs this with the path of uv."""

import gzip
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
BUILD = HERE / "build"
PYODIDE = HERE / "node_modules" / "pyodide"


def pack(uv: str) -> None:
    def run(*arguments: str | Path) -> None:
        subprocess.run([uv, *arguments, "--quiet"], check=True, stdout=subprocess.DEVNULL)

    shutil.rmtree(BUILD, ignore_errors=True)
    packages, pins = BUILD / "packages", BUILD / "requirements.txt"
    run("build", "--wheel", "--out-dir", BUILD)
    run("export", "--locked", "--no-default-groups", "--no-emit-project", "--output-file", pins)
    for_the_browser = ("--python-platform", "wasm32-pyodide2024", "--only-binary", ":all:")
    run("pip", "install", "--target", packages, *for_the_browser, "--no-deps", "-r", pins, *BUILD.glob("*.whl"))
    shutil.copytree(HERE / "bridge", packages / "bridge", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.make_archive(str(packages), "zip", packages)

    # A plain file server compresses nothing, so the page unpacks this itself. Some servers would unpack a .gz.
    (BUILD / "python.bin").write_bytes(gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), 6, mtime=0))


if __name__ == "__main__":
    pack(sys.argv[1])
