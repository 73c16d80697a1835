"""The file in which `play` keeps a match."""

import os
import re
import shutil
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from ... import records
from ..._core import limits
from ..._core.checks import require
from ..._io.files import read_bytes
from ...errors import CardRulesError
from ...tables import Table
from ..screen.console import Screen
from .stored import File, as_text


class Saver:
    """Saves to the file that was asked for, or else to a resumed record, which only grows, or else to a new file."""

    def __init__(self, table: Table[Any], save: str | None, overwrite: bool, resumed: File | None) -> None:
        _check(save, overwrite, resumed)
        self._grows = save is None and resumed is not None and resumed.form == "record" and os.path.isfile(resumed.path)
        self.path = resumed.path if resumed and self._grows else save or ""
        self.is_kept = bool(self.path)
        """Whether the file is to outlast the match."""
        self.is_record = resumed is None or resumed.form == "record"
        self.failures: list[str] = []
        # What the file may hold and still be replaced.
        self._replaceable = [read_bytes(self.path, limits.JSON_BYTES)] if os.path.isfile(self.path) else []
        is_as_read = resumed and self._grows and table.record().moves == records.loads(resumed.content).moves
        self.saved = table if is_as_read else None

    def save(self, table: Table[Any]) -> bool:
        """Whether it is saved. A failure is told at once, the old file stays whole, and the next call tries again."""
        if table is self.saved:
            return True
        try:
            form, text = as_text(table, self.is_record)
            self.is_record = form == "record"
            if not self._is_ours():
                self._fail("something else has written it during the game")
                self.path = ""
            if not self.path or (self._grows and not self.is_record):
                self.path, self._grows = _free_name(table.state.game), False
            self._replaceable[1:] = [text.encode()]  # first, as Ctrl-C may come just after the renaming
            _write(self.path, self._replaceable[-1])
            self._replaceable, self.saved = self._replaceable[-1:], table
        except (OSError, CardRulesError) as error:
            self._fail(getattr(error, "strerror", None) or str(error))
        return table is self.saved

    def remove(self) -> None:
        self.saved = None
        with suppress(OSError, CardRulesError):
            if self._is_ours():
                os.unlink(self.path)

    def _is_ours(self) -> bool:
        return not os.path.exists(self.path) or read_bytes(self.path, limits.JSON_BYTES) in self._replaceable

    def _fail(self, cause: str) -> None:
        failure = f"Could not save {f'to {self.path}' if self.path else 'the game'}: {cause}."
        Screen(stderr=True).verbatim(failure)
        if failure not in self.failures:
            self.failures.append(failure)


def _write(path: str, content: bytes) -> None:
    target = Path(os.path.realpath(path))  # a link stays a link
    require(not target.exists() or os.access(target, os.W_OK), "it is read-only")
    handle, temporary = tempfile.mkstemp(prefix=".cardrules-", dir=target.parent)  # which only its owner can read
    try:
        with open(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        if target.exists():
            shutil.copymode(target, temporary)
        os.replace(temporary, target)
    finally:
        Path(temporary).unlink(missing_ok=True)


def _free_name(game: str) -> str:
    stem = re.sub(r"[^\w-]", "-", game)  # someone else's game may have any name
    names = (f"{stem}-saved.json" if number == 1 else f"{stem}-saved-{number}.json" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _check(save: str | None, overwrite: bool, resumed: File | None) -> None:
    if save is None:
        require(not overwrite, "--overwrite goes with --save FILE")
        return
    require(save and os.path.isdir(os.path.dirname(save) or "."), f"cannot save to {save!r}: there is no such folder")
    if os.path.exists(save):
        require(os.path.isfile(save), f"cannot save to {save!r}: it is not an ordinary file")
        own = resumed is not None and os.path.isfile(resumed.path) and os.path.samefile(resumed.path, save)
        require(overwrite or own, f"{save} exists: go on from it with --resume, or replace it with --overwrite")
