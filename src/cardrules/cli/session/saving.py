"""Where `play` keeps a match, and where it turns when that fails."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import attrs

from ..._core import limits
from ..._core.checks import require
from ..._io.files import read_bytes
from ...errors import ParseError
from .match import Match
from .writing import write, write_new


@attrs.frozen
class Saved:
    """The file that holds the match, and each attempt that failed. With no file, `text` is all there is."""

    path: Path | None
    text: str = ""
    failures: tuple[str, ...] = ()


class Saver:
    """Saves to the file that was asked for, or else to a resumed record, which only grows, or else to a new file."""

    def __init__(self, match: Match, save: str | None, overwrite: bool, resumed: str | None, source: bytes) -> None:
        self._match, self._overwrite, self._source, self._moves = match, overwrite, source, match.moves
        self._resumed = Path(resumed) if resumed and os.path.isfile(resumed) else None
        self._asked = save is not None
        self.path = Path(save) if save is not None else self._resumed if match.from_deal else None
        require(self._asked or not overwrite, "--overwrite goes with --save FILE")
        if save is not None:
            folder = os.path.dirname(save) or "."
            require(save and os.path.isdir(folder), f"cannot save to {save!r}: there is no such folder")
        if save is not None and os.path.exists(save):
            require(os.path.isfile(save), f"cannot save to {save!r}: it is not an ordinary file")
            own = self._resumed is not None and self._resumed.samefile(save)
            require(overwrite or own, f"{save} exists: go on from it with --resume, or replace it with --overwrite")

    def save(self) -> Saved:
        """Never raises `OSError`: what failed is in the answer."""
        if self._resumed and not self._asked and self._match.moves == self._moves:
            with suppress(ParseError):
                if self._unchanged(self._resumed):
                    return Saved(self._resumed)
        text, is_record = self._match.dumps()
        failures = []
        if self.path and (is_record or self._asked):
            try:
                write(self.path, text.encode(), overwrite=self._overwrite or self._unchanged(self.path))
                return Saved(self.path)
            except FileExistsError:
                failures.append(f"Could not save to {self.path}: something else has written it during the game.")
            except (OSError, ParseError) as error:
                failures.append(f"Could not save to {self.path}: {_cause(error)}.")
        for place, folder in (("this folder", os.getcwd), ("the temporary folder", tempfile.gettempdir)):
            try:
                path = write_new(Path(folder()), f"{self._match.rules.name}-saved", text.encode())
                return Saved(Path(path.name) if folder is os.getcwd else path, "", tuple(failures))
            except OSError as error:
                failures.append(f"Could not save in {place}: {_cause(error)}.")
        return Saved(None, text, tuple(failures))

    def _unchanged(self, path: Path) -> bool:
        """Whether the file holds just what the match was resumed from."""
        return self._resumed is not None and path.is_file() and read_bytes(path, limits.JSON_BYTES) == self._source


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
