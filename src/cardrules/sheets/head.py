"""What stands above the first round of a score sheet: its title, its edition, its options and its players."""

import difflib
import json
import os
import re
from itertools import chain, pairwise
from pathlib import Path

import attrs

from .._core.checks import require
from .._core.wording import quoted
from .._io.settings import read_settings, setting_key
from ..errors import InvalidArgument, ParseError
from ..sk8combo.formats.card_names import groupings
from ..sk8combo.formats.edition_file import load_edition, read_edition
from ..sk8combo.pieces.cards import SLOTS
from ..sk8combo.pieces.edition import HOUSE, OURS, Edition
from ..sk8combo.pieces.options import Options
from .lines import Heading, name_key, on_line, plain, read_call, read_heading, read_row

BEGIN_EDITION, END_EDITION = "Begin edition", "End edition"

_KEYS = ("players", "options", "option", *attrs.fields_dict(Options))
_SETTING = re.compile(r"([A-Za-z][A-Za-z _-]{0,30}?)(?: ?[:=,][ ,]*| (?=[0-9]+$))(.+)")
_EDITION = re.compile(r'(?i)\W*edition[\s"]*[:=,;\t][\s,;"]*(.*)')
_JSON_TEXT = r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"'
_FULL_NAME = re.compile(rf"(?i:name of) (\w+): ({_JSON_TEXT})")


class NoEdition(ParseError):
    """A sheet whose tables are not known: it names none, or names a file that is not at hand."""


def read_setting(line: str) -> tuple[str, str] | None:
    """The key and the value of `Target: 200`."""
    found = _SETTING.fullmatch(line)
    return (setting_key(found[1]), found[2]) if found and setting_key(found[1]) in _KEYS else None


def _first_heading(lines: list[str]) -> tuple[int | None, bool]:
    """Its line, and whether it is that of round 1. `Round two of the league`, above `Round 1`, is a title."""
    headings = ((number, found) for number, line in enumerate(lines, 1) if (found := read_heading(line, 0)))
    for (number, heading), (_, after) in pairwise(chain(headings, [(0, Heading(None, ""))])):
        if not (heading.rest and after.number == 1):
            return number, heading.number in (None, 1)
    return None, False


class Head:
    """`rest` has the other lines with their numbers: any `Players` line, and then the rounds."""

    def __init__(self, lines: list[str], where: str, edition: Edition | None, folder: Path | None) -> None:
        self._where, self._given, self._folder = where, edition, folder
        self._own: Edition | None = None
        self.title: list[str] = []
        self.settings: dict[str, object] = {}
        self.full_names: dict[str, str] = {}  # by the key of the short name that the rows use
        self.warnings: list[str] = []
        self.rest: list[tuple[int, str]] = []
        first_heading, self._has_round_1 = _first_heading(lines)
        self._lines = enumerate(lines, 1)
        for number, line in self._lines:
            if number == first_heading or self._is_of_a_round(plain(line)):
                self.rest += [(number, line), *self._lines]
            else:
                with on_line(where, number):
                    self._read(number, line)
        if not (edition := edition or self._own):
            how = "add --edition FILE to the command, or a line like 'Edition: street.toml' at the top of the sheet"
            raise NoEdition(where, f"it does not say whose tables to use; {how}. Our own are 'house' and 'park'")
        self.edition = edition

    def _read(self, number: int, line: str) -> None:
        text = plain(line)
        if text.casefold() == BEGIN_EDITION.casefold():
            self._set_edition(number, self._typed_edition(number))
        elif found := _FULL_NAME.fullmatch(line.strip()):
            self.full_names[name_key(found[1])] = json.loads(found[2])
        elif found := _EDITION.fullmatch(line if text else ""):  # a file's name is taken as it is written
            self._set_edition(number, self._named_edition(number, found[1].partition(" #")[0].rstrip(' \t,;"')))
        elif setting := read_setting(text):
            self._set(number, *setting)
        elif text:
            key = setting_key(text.replace(":", "="))
            if re.search("[:=]", text) and (like := difflib.get_close_matches(key, _KEYS, n=1, cutoff=0.8)):
                self.warnings.append(f"line {number} is taken for a title, but it may have been meant as {like[0]!r}")
            self.title.append(text)

    def _is_of_a_round(self, text: str) -> bool:
        """Above `Round 1`, only a whole row is. In a sheet without it, so is what may be a call or a mistyped row."""
        edition = self._given or self._own or HOUSE
        setting = read_setting(text)
        if not text or (setting and setting[0] == "players"):
            return False
        if self._has_round_1 or setting:
            return text.count(" ") >= SLOTS - 1 and read_row(text, (), edition).is_whole
        row = read_row(text, (), edition)
        is_card = [not groupings(word, edition, 1)[1] for word in re.findall(r"\w[^ ,]*", row.cards)]
        looks_like_row = sum(is_card) > 1 or text.count(",") > 2 or (":" in text and all(is_card))
        return row.is_whole or looks_like_row or read_call(text, ()) is not None

    def _set(self, number: int, key: str, value: str) -> None:
        if key == "players":
            self.rest.append((number, f"players: {value}"))
            return
        words = re.split(r",| (?=[\w-]+ ?=)", value) if key in ("option", "options") else [f"{key}={value}"]
        require("edition" not in map(setting_key, words), "give the edition on its own line, like 'Edition: house'")
        for name, chosen in read_settings(Options, filter(str.strip, words), f"{self._where}, line {number}").items():
            require(self.settings.setdefault(name, chosen) == chosen, f"{name} is given twice")

    def _set_edition(self, number: int, edition: Edition | None) -> None:
        require(not self._own, "the edition is given twice")
        self._own = edition
        if self._given and edition != self._given:
            self.warnings.append(f"the {self._given.label} is used, in place of the edition on line {number}")

    def _named_edition(self, number: int, name: str) -> Edition | None:
        if self._folder and os.path.isfile(self._folder / name):
            return load_edition(self._folder / name)
        if (edition := OURS.get(name.lower())) or self._given:
            return edition
        reason = f"{quoted(name)} is not 'house', 'park' or the name of a file beside the sheet"
        raise NoEdition(f"{self._where}, line {number}", reason)

    def _typed_edition(self, begin: int) -> Edition:
        lines = [""] * begin  # so that a slip in it gets its line of the sheet
        for _, line in self._lines:
            if plain(line).casefold() == END_EDITION.casefold():
                return read_edition("\n".join(lines), self._where)
            lines.append(line)
        raise InvalidArgument(f"this needs a line {END_EDITION!r} below the edition")
