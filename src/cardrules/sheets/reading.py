"""From the lines of a score sheet to its rounds. Whatever stops the reading, the rounds before it are kept."""

import difflib
import re
from collections.abc import Mapping
from pathlib import Path

import attrs

from .._core import limits
from .._core.checks import require
from .._core.fields import checked_name
from .._core.text import isolated
from .._core.wording import listed, nearest, plural, quoted
from .._io.files import read_text
from ..errors import InvalidArgument, ParseError
from ..sk8combo.formats.card_names import groupings, read_cards
from ..sk8combo.pieces.cards import SLOTS, Card
from ..sk8combo.pieces.edition import Edition
from ..sk8combo.pieces.options import Options
from ..sk8combo.rounds import best_combo, contenders, player_counts
from ..sk8combo.score_sheet import ScoreSheet
from .head import Head, read_setting
from .lines import Heading, Row, is_five_cards, name_key, on_line, plain, read_call, read_heading, read_row

_NOBODY = ("nobody", "no one", "no-one", "noone", "none", "no")
_SAME_NAME = "two players have the same name; add an initial to one of them"
_FORMS = "write a row like 'Ann: ollie, manual, ...', or 'Ann called', or 'Round 2', or put # before a note"


@attrs.frozen
class SheetFile:
    """What a sheet says. `sheets` has the score as it stood after each round, with seats in the order of `names`.

    `unfinished` says what the last round still lacks. `slip` is what stopped the reading, if anything did.
    """

    title: tuple[str, ...]
    names: tuple[str, ...]
    options: Options
    sheets: tuple[ScoreSheet, ...]
    warnings: tuple[str, ...]
    unfinished: str | None
    slip: ParseError | None


def read_sheet(
    source: str | bytes,
    *,
    edition: Edition | None = None,
    settings: Mapping[str, object] | None = None,
    folder: Path | None = None,
    where: str = "sheet",
) -> SheetFile:
    """`edition` and `settings` go before the sheet's own. An edition's file is looked for only in `folder`.

    A slip above the rounds raises `ParseError`, and so does a file that is not text.
    """
    head = Head(read_text(source, where, limits.SHEET_BYTES).split("\n"), where, edition, folder)
    options = Options(edition=head.edition, **{**head.settings, **(settings or {})})  # type: ignore[arg-type]
    reader, slip = _Reader(options, where), None
    try:
        reader.read_all(head.rest)
    except ParseError as error:
        slip = error
    names = tuple(head.full_names.get(key, name) for key, name in reader.names.items())
    if len(set(names)) < len(names):
        raise ParseError(where, _SAME_NAME)
    lack = None if slip or not reader.unfinished else str(reader.unfinished).removeprefix(f"{where}, ")
    warnings = (*head.warnings, *reader.warnings)
    return SheetFile(tuple(head.title), names, options, tuple(reader.sheets), warnings, lack, slip)


def tie_break(sheet: ScoreSheet) -> dict[int, int]:
    """The seats that the tie-break decided among, each with its best combo. It is empty if there was no tie."""
    seats = contenders(sheet.scores, sheet.options) if sheet.is_over else ()
    return {seat: best_combo(sheet.rounds[-1], seat, sheet.options) for seat in seats} if len(seats) > 1 else {}


@attrs.define
class _Round:
    line: int
    number: int | None = None  # as its heading has it
    rows: dict[str, list[Card]] = attrs.Factory(dict)  # by the key of a name
    caller: str | None = None
    call_line: int = 0
    short_row: ParseError | None = None  # a half-typed row is no slip in the last round
    odd_name: ParseError | None = None  # a misspelt name is one, unless more of the sheet follows


class _Reader:
    """A round ends at a heading, or at a line of its own that names the caller below all the rows.

    Nothing else ends one, so a row is never given to a round by a guess.
    """

    def __init__(self, options: Options, where: str) -> None:
        self.options, self.where, self.counts = options, where, player_counts(options)
        self.names: dict[str, str] = {}
        self.all_named = False  # by a `Players` line, or by the end of the first round
        self.round: _Round | None = None
        self.unfinished: ParseError | None = None  # it is no slip if only empty rounds follow it
        self.sheets: list[ScoreSheet] = []
        self.warnings: list[str] = []

    def read_all(self, lines: list[tuple[int, str]]) -> None:
        try:
            for number, line in lines:
                with on_line(self.where, number):
                    self._read(number, line)
        except ParseError:
            if self.all_named:  # so the slip cannot be a missing row of a round that looks whole
                self._close()
            raise
        if self.round and self.round.odd_name:
            raise self.round.odd_name
        self._close()
        if not self.names and not self.unfinished:
            raise ParseError(self.where, f"it has no rounds; {_FORMS}")

    def _read(self, number: int, line: str) -> None:
        require(len(line) <= limits.SHEET_LINE, f"it is longer than the limit of {limits.SHEET_LINE:,} characters")
        text, heading = plain(line), read_heading(line, len(self.sheets) + (self.round is not None))
        is_known = name_key(text.partition(":")[0]) in self.names
        if heading and not is_known:
            self._heading(number, heading)
        elif not any(map(str.isalnum, text)) and not is_known:
            return
        elif (caller := read_call(text, self.names)) is not None:
            self._call_line(number, caller)
        elif (row := read_row(text, self.names, self.options.edition)).is_whole or is_known or not read_setting(text):
            self._row(number, row, text)
        else:
            is_players = text.lower().startswith("players") and not self.names
            require(is_players, "settings are given once, at the top; start a new file for a new match")
            for name in filter(str.strip, re.split(r"[:=,&]|\band\b", text)[1:]):
                self._join(name.strip())
            require(len(self.names) >= self.counts[0], "this names too few players; put a comma after each name")
            self.all_named = True

    def _slip(self, number: int, reason: str) -> ParseError:
        return ParseError(f"{self.where}, line {number}", reason)

    def _heading(self, number: int, heading: Heading) -> None:
        self._close()
        self.round = _Round(number, heading.number)
        if caller := read_call(heading.rest, self.names):
            self._call(number, caller)
        elif heading.rest.count(",") >= SLOTS - 1 or read_row(heading.rest, self.names, self.options.edition).is_whole:
            raise InvalidArgument(f"put {quoted(heading.rest)} on a line of its own, or # before a note")

    def _join(self, name: str) -> None:
        require(name_key(name) not in self.names, _SAME_NAME)
        require(len(self.names) < self.counts[-1], f"this edition is for at most {self.counts[-1]} players")
        self.names[name_key(name)] = checked_name("a player's name", name)

    def _open(self, number: int) -> _Round:
        """The round to which this line adds something."""
        if self.unfinished:
            raise self.unfinished
        hint = "start a new file for a new match, or play on with a higher target"
        require(not (self.sheets and self.sheets[-1].is_over), f"the match ended with round {len(self.sheets)}; {hint}")
        self.round = self.round or _Round(number)
        return self.round

    def _call_line(self, number: int, caller: str) -> None:
        if caller:  # or it is still to be filled in
            require(self.round or not self.sheets, f"round {len(self.sheets)} already has its caller; {self._hint()}")
            if not self._lack(self._call(number, caller)) and name_key(caller) in (*self.names, *_NOBODY):
                self._close()

    def _call(self, number: int, caller: str) -> _Round:
        current = self._open(number)
        if current.caller and name_key(current.caller) != name_key(caller):
            first = f"line {current.call_line} says that {isolated(current.caller)} called"
            raise InvalidArgument(f"{first}, and a round has one caller; {self._hint()}")
        current.caller, current.call_line = caller, number
        return current

    def _hint(self) -> str:
        following = len(self.sheets) + (2 if self.round else 1)
        return f"if a new round has begun, put 'Round {following}' above its first line"

    def _row(self, number: int, row: Row, text: str) -> None:
        key, edition = name_key(row.name), self.options.edition
        readings, unread = groupings(row.cards, edition, SLOTS)
        if key not in self.names:
            is_named = row.name and (":" in text or not is_five_cards(text, edition))
            require(is_named, "this row needs a name in front of it, like 'Ann: ollie, manual, ...'")
            is_row = re.search("[:,]", text) or readings[0] or text.count(" ") >= SLOTS
            require(is_row, f"cannot tell what {quoted(text)} means; {_FORMS}")
            self._newcomer(number, row)
        if not row.cards:  # still to be filled in
            return
        current = self._open(number)
        require(key not in current.rows, f"{isolated(row.name)} already has a row in this round; {self._hint()}")
        if not unread and len(cards := readings[-1]) < SLOTS:
            current.short_row = self._slip(number, f"this row has {plural(len(cards), 'card')}, and it needs {SLOTS}")
        else:
            cards = read_cards(row.cards, edition, f"{self.where}, line {number}", SLOTS)
        current.rows[key] = cards
        if row.called:
            self._call(number, row.name)

    def _newcomer(self, number: int, row: Row) -> None:
        """Below a first round that is whole, a name like `Anm` may begin a second round as well as be a player."""
        if self.all_named:
            late = "" if self.round or len(self.sheets) > 1 else " (a row of round 1 goes above its call)"
            raise InvalidArgument(self._not_a_player(row.name, late))
        others = [key for key in self.names if not (key[-1:].isdigit() and row.name[-1].isdigit())]  # as p1 is to p2
        like, current = difflib.get_close_matches(name_key(row.name), others, n=1, cutoff=0.5), self.round
        has_rows = current and len(current.rows) >= self.counts[0]
        if current and has_rows and (current.caller or row.called) and like:
            fix = "mend the name, or list the players at the top like 'Players: Ann, Ben'"
            current.odd_name = self._slip(number, f"{quoted(row.name)} is like {quoted(self.names[like[0]])}; {fix}")
        self._join(row.name)

    def _not_a_player(self, name: str, note: str = "") -> str:
        return f"{quoted(name)} is not one of the players{note}; {nearest(name, self.names.values())}"

    def _lack(self, current: _Round) -> ParseError | None:
        absent = listed(isolated(name) for key, name in self.names.items() if key not in current.rows)
        needs = [f"a row for {absent}"] if absent else ["more rows"] if len(self.names) < self.counts[0] else []
        if current.caller is None:
            needs.append("a line that says who called, like 'Ann called'")
        reason = f"round {len(self.sheets) + 1} needs {', and '.join(needs)}"
        return current.short_row or (self._slip(current.line, reason) if needs else None)

    def _close(self) -> None:
        current, self.round = self.round, None
        if current is None or not (current.rows or current.caller):
            return
        if lack := self._lack(current):
            self.unfinished = lack
            return
        self.all_named, caller = True, name_key(current.caller or "")
        if caller not in (*self.names, *_NOBODY):
            raise self._slip(current.call_line, self._not_a_player(current.caller or ""))
        sheet = self.sheets[-1] if self.sheets else ScoreSheet(len(self.names), self.options)
        seat = [*self.names].index(caller) if caller in self.names else None
        with on_line(self.where, current.line):
            self.sheets.append(sheet.add([current.rows[key] for key in self.names], seat))
        if current.number not in (None, due := len(self.sheets)):
            self.warnings.append(f"line {current.line} says round {current.number}, and it is round {due}")
