"""Release 0.1.0, taken from the git history and imported beside today's code, so that one run can compare the two."""

import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

COMMIT, NAME = "3f7012f", "cardrules_0_1"


@cache
def _unpacked() -> tempfile.TemporaryDirectory:
    folder = tempfile.TemporaryDirectory()  # removed when the process ends
    command = ["git", "archive", f"--prefix={NAME}/", f"{COMMIT}:src/cardrules"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=Path(__file__).parents[1]))) as archive:
        archive.extractall(folder.name, filter="data")
    protocol = Path(folder.name, NAME, "protocol.py")  # the one place where the package imports itself by name
    protocol.write_text(protocol.read_text("utf-8").replace('f"cardrules.', f'f"{NAME}.'), "utf-8")
    sys.path.append(folder.name)
    return folder


def released(module: str) -> ModuleType:
    """`released("combo")` is that release's `cardrules.combo`."""
    _unpacked()
    return import_module(f"{NAME}.{module}")
