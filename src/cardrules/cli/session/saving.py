"""Where `play` keeps a match after every move, and where it turns when that fails."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import attrs

from ..._core import limits
from ..._core.checks import require
from ...errors import ParseError
from .game_file import GameFile
from .match import Match
from .stored import store


@attrs.frozen
class Saved:
    """The file that holds the match, and each attempt that failed.

    With no file, `text` is all there is. With no text either, there are only the `moves` of this sitting.
    """

    path: Path | None
    text: str = ""
    failures: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


class Saver:
    """Saves to the file that was asked for, or else to a resumed record, which only grows, or else to a new file."""

    def __init__(self, match: Match, save: str | None, overwrite: bool, resumed: str | None, source: bytes) -> None:
        _check(save, overwrite, resumed)
        self._match, self._first_move = match, match.moves
        self._resumed = GameFile(Path(resumed), source) if resumed and os.path.isfile(resumed) else None
        self._file = self._resumed if match.from_deal else None
        if save is not None:
            self._file = GameFile(Path(save), source if self._resumed else None, overwrite=overwrite)
        self._asked, self._outlasts_match = save is not None, self._file is not None
        self._saved_moves: int | None = None  # how many the file holds, once we have written it
        self._try_record = True
        self._failures: dict[str, None] = {}
        self.is_behind = False
        """Whether the last attempt left the match in no file at all."""

    def save(self) -> None:
        """Call it after every change to the match. A failure is noted for `close`, and never raised."""
        if self._match.state.is_over:
            if self._outlasts_match:
                self._write()
        elif not self._append():
            self._write()

    def close(self) -> Saved:
        """Save for the last time, with no blank room left in the file."""
        match, resumed = self._match, self._resumed
        if match.state.is_over and not self._outlasts_match:
            with suppress(OSError, ParseError):
                if self._file:
                    self._file.remove()
            return Saved(None)
        if resumed and not self._asked and match.moves == self._first_move and self._file in (None, resumed):
            with suppress(ParseError):
                if resumed.is_intact():
                    return Saved(resumed.path, "", tuple(self._failures))
        return self._write()

    def _append(self) -> bool:
        match = self._match
        if self._file and self._saved_moves == match.moves - 1 and match.moves <= limits.MOVES:
            with suppress(OSError, ParseError):  # writing it whole will name the cause, if it lasts
                if self._file.append(str(match.move(match.moves - 1))):
                    self._saved_moves = match.moves
                    return True
        return False

    def _write(self) -> Saved:
        match = self._match
        self._saved_moves, self.is_behind = None, True
        try:
            form, text = store(match, try_record=self._try_record)
        except Exception as error:
            self._fail("the game", error)
            moves = tuple(str(match.move(number)) for number in range(self._first_move, match.moves))
            return Saved(None, "", tuple(self._failures), moves)
        self._try_record = form == "record"  # finding that a record is too long takes too long to do at every move
        if form != "record" and self._file is self._resumed:
            self._file = None
        if not (file := self._put(text.encode())):
            return Saved(None, text, tuple(self._failures))
        self._file, self._saved_moves, self.is_behind = file, match.moves, False
        return Saved(file.path, "", tuple(self._failures))

    def _put(self, data: bytes) -> GameFile | None:
        if self._file:
            try:
                self._file.replace(data)
                return self._file
            except (OSError, ParseError) as error:
                self._fail(f"to {self._file.path}", error)
        for place, folder in (("this folder", str), ("the temporary folder", tempfile.gettempdir)):
            try:
                return GameFile.create(Path(folder()), f"{_file_stem(self._match.rules.name)}-saved", data)
            except OSError as error:
                self._fail(f"in {place}", error)
        return None

    def _fail(self, what: str, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        if isinstance(error, FileExistsError):
            cause = "something else has written it during the game"
        self._failures[f"Could not save {what}: {cause}."] = None


def _file_stem(game: str) -> str:
    """Someone else's game may have any name."""
    return "".join(letter if letter.isalnum() or letter in "-_" else "-" for letter in game)


def _check(save: str | None, overwrite: bool, resumed: str | None) -> None:
    if save is None:
        require(not overwrite, "--overwrite goes with --save FILE")
        return
    require(save and os.path.isdir(os.path.dirname(save) or "."), f"cannot save to {save!r}: there is no such folder")
    if os.path.exists(save):
        require(os.path.isfile(save), f"cannot save to {save!r}: it is not an ordinary file")
        own = resumed is not None and os.path.isfile(resumed) and os.path.samefile(resumed, save)
        require(overwrite or own, f"{save} exists: go on from it with --resume, or replace it with --overwrite")
