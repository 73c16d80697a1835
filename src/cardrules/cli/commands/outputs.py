"""The picture or page that a command writes beside its answer."""

import os
import re
from pathlib import Path
from zlib import crc32

from ..._core.checks import require
from ..._io.files import read_bytes
from ...errors import InvalidArgument

_SIGNED = re.compile(rb"(.*)<!-- written by cardrules: ([0-9a-f]{8}) -->\n", re.DOTALL)
_LARGEST = 2**26  # bytes: we write nothing near this


def check_output(path: str, flag: str) -> None:
    """Only a file that we wrote may be replaced, and only if nobody has changed it: its last line has a checksum."""
    require(not os.path.isdir(path or "."), f"{flag} needs the name of a file, and {path!r} is a folder")
    require(os.path.isdir(Path(path).parent), f"{flag}: there is no folder {str(Path(path).parent)!r}")
    if os.path.isfile(path) and os.path.getsize(path):
        signed = _SIGNED.fullmatch(read_bytes(path, _LARGEST).replace(b"\r\n", b"\n"))
        is_ours = signed and int(signed[2], 16) == crc32(signed[1])
        require(is_ours, f"{flag}: {path!r} is not as cardrules wrote it, and would be lost; give another name")


def write_output(path: str, text: str, flag: str) -> None:
    check_output(path, flag)  # again, since the work may have taken long
    content = text.rstrip("\n").encode(errors="replace") + b"\n"
    try:
        Path(path).write_bytes(content + b"<!-- written by cardrules: %08x -->\n" % crc32(content))
    except (OSError, ValueError) as error:
        raise InvalidArgument(f"{flag}: {path!r} cannot be written: {getattr(error, 'strerror', error)}") from None
