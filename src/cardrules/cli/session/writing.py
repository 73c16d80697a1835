"""Writing a file so that nothing is lost: aside, then by renaming, and over no file but the one that was meant."""

import errno
import os
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path


def write(path: Path, data: bytes, *, overwrite: bool) -> None:
    """Put the data in the file, whole. On an `OSError`, whatever was there is as it was."""
    target = Path(os.path.realpath(path))  # a link stays a link
    if target.exists() and not (overwrite and target.is_file() and os.access(target, os.W_OK)):
        code = errno.EACCES if overwrite else errno.EEXIST
        raise OSError(code, os.strerror(code))
    handle, aside = tempfile.mkstemp(prefix=".cardrules-", suffix=".tmp", dir=target.parent)
    leftovers = [aside]
    try:
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        if overwrite and target.exists():
            shutil.copymode(target, aside)
            os.replace(aside, target)
        elif not _linked(aside, target):
            target.touch(exist_ok=False)  # claims the name, even against another process
            leftovers.append(str(target))
            os.replace(aside, target)
            leftovers.clear()
    finally:
        for leftover in leftovers:
            with suppress(OSError):
                os.unlink(leftover)
    _sync_folder(target.parent)


def _linked(aside: str, target: Path) -> bool:
    """Give the file its name in one step, which fails if the name is taken. Some file systems have no links."""
    try:
        os.link(aside, target)
    except OSError:
        return False
    return True


def _sync_folder(folder: Path) -> None:
    """Make a new name outlast a power cut, where the system lets a folder be synced."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write_new(folder: Path, stem: str, data: bytes) -> Path:
    """Put the data in `stem.json`, or else in the first free one of `stem-2.json`, `stem-3.json` and so on."""
    for number in count(1):
        path = folder / (f"{stem}.json" if number == 1 else f"{stem}-{number}.json")
        with suppress(FileExistsError):
            if not os.path.lexists(path):
                write(path, data, overwrite=False)
                break
    return path
