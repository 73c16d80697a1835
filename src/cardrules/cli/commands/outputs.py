"""The picture or page that a command writes beside its answer."""

import os
from pathlib import Path

from ..._core.checks import require
from ...errors import InvalidArgument


def check_output(path: str, flag: str) -> None:
    """Before any work is done. An earlier picture or page may be replaced, and a file of any other kind may not."""
    require(not os.path.isdir(path or "."), f"{flag} needs the name of a file, and {path!r} is a folder")
    require(os.path.isdir(Path(path).parent), f"{flag}: there is no folder {str(Path(path).parent)!r}")
    if os.path.isfile(path):
        with open(path, "rb") as file:
            ours = file.read(1) in (b"", b"<")
        require(ours, f"{flag}: {path!r} is not a picture or a page, and would be lost; give another name")


def write_output(path: str, text: str, flag: str) -> None:
    try:
        Path(path).write_text(text, "utf-8", errors="replace")
    except (OSError, ValueError) as error:
        raise InvalidArgument(f"{flag}: {path!r} cannot be written: {getattr(error, 'strerror', error)}") from None
