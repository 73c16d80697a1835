"""The file of a match under way. It is whole JSON at every moment, and a move costs one small write.

While play goes on, blank room is kept at the end of the list of moves. A move is written over some of it, inside one
disk sector, so the file's size does not change, and after a crash the move is there or the blanks are. A move that
does not fit has the file written anew.
"""

import json
import os
from pathlib import Path
from typing import Self

from ..._core import limits
from ..._io.files import read_bytes
from .writing import write, write_new

_SECTOR = 512
_LEAST_ROOM = 4_096
_END = b"\n  ]\n}\n"  # of a text that ends with its moves


class GameFile:
    """`holds` is what the file is known to hold. Unless `overwrite` is given, nothing else in it is ever replaced."""

    def __init__(self, path: Path, holds: bytes | None = None, *, overwrite: bool = False) -> None:
        self.path, self._overwrite = path, overwrite
        self._holds = None if holds is None else bytearray(holds)
        self._room: int | None = None  # where the blanks begin
        self._stamp: tuple[int, ...] = ()

    @classmethod
    def create(cls, folder: Path, stem: str, data: bytes) -> Self:
        """A new file, with the first name that is free."""
        return cls(write_new(folder, stem, data), data)

    def is_intact(self) -> bool:
        return (
            self._holds is not None and self.path.is_file() and read_bytes(self.path, len(self._holds)) == self._holds
        )

    def replace(self, data: bytes) -> None:
        """Raises `FileExistsError` if something else has written the file."""
        write(self.path, data, overwrite=self._overwrite or self.is_intact())
        self._holds, self._room, self._stamp = bytearray(data), None, _stamp(os.stat(self.path))

    def append(self, move: str) -> bool:
        """Add to the list of moves, if the file ends with one that is not empty and it stays within the limit."""
        if self._holds is None or not self._holds.endswith(_END):
            return False
        item = b",\n    " + json.dumps(move, ensure_ascii=False).encode()
        if self._fill_room(self._holds, item):
            return True
        filled = bytes(self._holds[: self._room or -len(_END)]) + item
        spare = limits.JSON_BYTES - len(filled) - len(_END)
        if spare < 0:
            return False
        self.replace(filled + b" " * min(max(_LEAST_ROOM, len(filled) // 16), spare) + _END)
        self._room = len(filled)
        return True

    def _fill_room(self, holds: bytearray, item: bytes) -> bool:
        if self._room is None or len(item) > _SECTOR:
            return False
        left_in_sector = -self._room % _SECTOR
        start = self._room + (left_in_sector if len(item) > left_in_sector else 0)
        end = start + len(item)
        if end > len(holds) - len(_END):
            return False
        with open(self.path, "r+b", buffering=0) as file:
            file.seek(start)
            if _stamp(os.fstat(file.fileno())) != self._stamp or file.read(len(item)) != holds[start:end]:
                return False
            file.seek(start)
            file.write(item)
            holds[start:end], self._room = item, end
            os.fsync(file.fileno())
        self._stamp = _stamp(os.stat(self.path))
        return True

    def remove(self) -> None:
        if self.is_intact():
            self.path.unlink()


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    """What changes when something else writes the file."""
    return status.st_ino, status.st_size, status.st_mtime_ns
