"""From the lines of a score sheet to its rounds. Whatever stops the reading, the rounds before it are kept."""

import re
from collections import Counter
from contextlib import suppress

import attrs

from .._core.text import isolated
from .._core.wording import listed, nearest, plural, quoted
from .._io.files import read_text
from .._io.words import tidy
from ..errors import InvalidArgument, ParseError
from ..sk8combo.formats.faces import card_faces
from ..sk8combo.pieces.cards import SLOTS, Card, match_key
from ..sk8combo.pieces.entries import checked_name
from ..sk8combo.pieces.options import DEFAULT, Options
from ..sk8combo.rounds import player_counts
from ..sk8combo.score_sheet import ScoreSheet
from .lines import LONGEST, Call, CutShort, Heading, Players, Row, bare, name_key, read_line, read_row

SHEET_BYTES = 256 * 2**10

_NOBODY = ("nobody", "no one", "no-one", "noone", "none", "no")
_FORMS = "write a row like 'Ann: ollie, manual, ...', or 'Ann called', or 'Round 2', or put # before a note"


@attrs.frozen
class Evening:
    """What a sheet says. `sheets` has the score as it stood after each round, with seats in the order of `names`.

    `waiting` says what the last round still lacks. `slip` is what stopped the reading, if anything else did.
    """

    title: tuple[str, ...]
    names: tuple[str, ...]
    sheets: tuple[ScoreSheet, ...]
    warnings: tuple[str, ...]
    waiting: str | None
    slip: ParseError | None


def read_sheet(source: str | bytes, options: Options = DEFAULT, what: str = "sheet") -> Evening:
    """Only a file that is not text raises `ParseError`."""
    lines = tidy(_text(source, what), what).split("\n")
    reader, waiting, slip = _Reader(options, what), None, None
    try:
        for number, line in enumerate(lines, 1):
            reader.read(number, line)
        waiting = reader.finish()
    except ParseError as error:
        slip = error
    names = tuple(reader.names.values())
    return Evening(tuple(reader.title), names, tuple(reader.sheets), tuple(reader.warnings), waiting, slip)


def _text(source: str | bytes, what: str) -> str:
    """A spreadsheet on Windows saves `José` in its own code. A wrong guess can garble a name, but never a score."""
    try:
        return read_text(source, what, SHEET_BYTES)
    except ParseError as error:
        if isinstance(source, bytes) and "not UTF-8" in error.reason:
            with suppress(UnicodeDecodeError):
                return read_text(source.decode("cp1252"), what, SHEET_BYTES)
        raise


@attrs.define
class _Round:
    line: int
    number: int | None = None  # as its heading has it
    rows: dict[str, tuple[Card, ...]] = attrs.Factory(dict)  # by the key of a name, as are the next two
    lines: dict[str, int] = attrs.Factory(dict)
    short: dict[str, ParseError] = attrs.Factory(dict)
    call: tuple[str, int] | None = None  # a name, and its line

    @property
    def opens_with_call(self) -> bool:
        return self.call is not None and all(self.call[1] < line for line in self.lines.values())


class _Reader:
    def __init__(self, options: Options, what: str) -> None:
        self.options, self.what = options, what
        self.title: list[str] = []
        self.names: dict[str, str] = {}
        self.all_named = False  # by a `Players` line, or by the end of the first round
        self.round: _Round | None = None
        self.unfinished: _Round | None = None  # it is no slip if only empty rounds follow it
        self.sheets: list[ScoreSheet] = []
        self.warnings: list[str] = []

    def read(self, number: int, text: str) -> None:
        if len(text) > LONGEST:
            raise self._slip(number, f"it is longer than the limit of {LONGEST:,} characters")
        if not (line := bare(text)):
            return
        match said := read_line(line, self.names):
            case Heading():
                self._heading(number, said)
            case Players(names):
                self._players(number, names)
            case _ if self.round is None and not self.sheets and self._is_title(number, line, said):
                self.title.append(line)
            case Call(name):
                if self.round and self._is_whole(self.round) and self.round.opens_with_call:
                    self._close()
                self._call(number, name)
            case Row():
                self._row(number, said, line)

    def finish(self) -> str | None:
        """What the last round still lacks."""
        self._close()
        if not (last := self.unfinished):
            if not self.sheets and not self.names:
                raise ParseError(self.what, f"it has no rounds; {_FORMS}")
            return None
        return str(self._lack(last)).removeprefix(f"{self.what}, ")

    def _slip(self, number: int, reason: str) -> ParseError:
        return ParseError(self._place(number), reason)

    def _place(self, number: int) -> str:
        return f"{self.what}, line {number}"

    def _is_title(self, number: int, line: str, said: Call | Row) -> bool:
        """Words above the first round are, unless they look like a row, a call or a setting."""
        key, value = (part.strip() for part in [*re.split("[:=]", line, maxsplit=1), ""][:2])
        key = re.sub("[ -]", "_", key.lower())
        if value and key in attrs.fields_dict(Options):
            flag = "--edition and its file" if key == "edition" else f"--option {key}={value}"
            raise self._slip(number, f"a sheet holds no settings; take this line out, and add {flag} to the command")
        if isinstance(said, Call) or (":" in line and said.cards.count(",") == SLOTS - 1):
            return False
        return name_key(said.name) not in self.names and not self._names_cards(said.cards)

    def _names_cards(self, text: str) -> bool:
        known = {word for card in self.options._tables.by_key for word in card.split("-")}
        return sum(word in known for word in match_key(text).split("-")) > 1

    def _holds_five_cards(self, text: str) -> bool:
        try:
            return bool(read_row(text, self.options.edition, ""))
        except ParseError:
            return False

    def _heading(self, number: int, heading: Heading) -> None:
        self._close()
        self.round = _Round(number, heading.number)
        if heading.rest:
            said = read_line(heading.rest, self.names)
            if isinstance(said, Call):
                self._call(number, said.name)
            elif isinstance(said, Row) and said.cards.count(" ") + said.cards.count(",") > 3:
                raise self._slip(number, f"put {quoted(heading.rest)} on a line of its own, or # before a note")

    def _players(self, number: int, names: list[str]) -> None:
        if self.names:
            self._close()
            raise self._slip(number, "the players are named once, at the top; start a new file for a new match")
        for name in names:
            if name_key(name) in self.names:
                raise self._slip(number, f"two players are called {quoted(name)}; add an initial to one of them")
            self._join(number, name)
        self._all_are_named(number, "put a comma after each name")

    def _join(self, number: int, name: str) -> None:
        try:
            self.names[name_key(name)] = checked_name("a player's name", name)
        except InvalidArgument as error:
            raise self._slip(number, str(error)) from None

    def _all_are_named(self, number: int, hint: str) -> None:
        counts = player_counts(self.options)
        if len(self.names) not in counts:
            allowed = f"this edition is for {counts[0]} to {counts[-1]}"
            few = f"; {hint}" * (len(self.names) < counts[0])
            raise self._slip(number, f"this has {plural(len(self.names), 'player')}, and {allowed}{few}")
        self.all_named = True

    def _open(self, number: int) -> _Round:
        """The round to which this line adds something."""
        if self.unfinished:
            raise self._lack(self.unfinished)
        if self.sheets and self.sheets[-1].is_over:
            hint = "start a new file for a new match, or play on with a higher --option target=N"
            raise self._slip(number, f"the match ended with round {len(self.sheets)}; {hint}")
        self.round = self.round or _Round(number)
        return self.round

    def _call(self, number: int, name: str) -> None:
        current = self._open(number)
        if current.call and name_key(current.call[0]) != name_key(name):
            first = f"line {current.call[1]} says that {isolated(current.call[0])} called"
            raise self._slip(number, f"{first}, and a round has one caller; take one of the two out")
        current.call = name, number

    def _row(self, number: int, row: Row, line: str) -> None:
        key = name_key(row.name)
        could_be_new = not self.all_named and key not in self.names and row.cards
        if self.round and not could_be_new and self._is_whole(self.round):
            self._close()  # the heading of the next round may be left out
        if key not in self.names:
            self._stranger(number, row, line)
        try:
            cards, called = read_row(row.cards, self.options.edition, self._place(number))
        except CutShort as error:
            if self.round and key in self.round.rows:
                raise
            if self.unfinished and not row.cards:
                return
            self._open(number).short[key] = error
            return
        current = self._open(number)
        if key in current.rows:
            twice = f"{isolated(row.name)} already has a row in this round, on line {current.lines[key]}"
            lack = f", finish this one first: {self._lack(current).reason}"
            raise self._slip(number, f"{twice}; if a new round starts here{lack}")
        current.short.pop(key, None)
        current.rows[key], current.lines[key] = cards, number
        if called or row.called:
            self._call(number, row.name)

    def _stranger(self, number: int, row: Row, line: str) -> None:
        if not row.name or (":" not in line and self._holds_five_cards(line)):
            raise self._slip(number, "this row needs a name in front of it, like 'Ann: ollie, manual, ...'")
        if ":" not in line and not self._names_cards(row.cards):
            if self.round and self._is_whole(self.round) and line.count(" ") < 2:
                self._close()
            raise self._slip(number, f"cannot tell what {quoted(line)} means; {_FORMS}")
        if self.all_named:
            raise self._not_a_player(number, row.name)
        self._join(number, row.name)

    def _not_a_player(self, number: int, name: str) -> ParseError:
        return self._slip(number, f"{quoted(name)} is not one of the players; {nearest(name, self.names.values())}")

    def _is_whole(self, current: _Round) -> bool:
        enough = len(current.rows) == len(self.names) >= player_counts(self.options)[0]
        return enough and current.call is not None and not current.short

    def _lack(self, current: _Round) -> ParseError:
        if current.short:
            return next(iter(current.short.values()))
        rows = listed(isolated(name) for key, name in self.names.items() if key not in current.rows)
        needs = [f"a row for {rows}"] if rows else ["another player's row"] * (len(self.names) < 2)
        if len(self.names) < player_counts(self.options)[0] and not needs:
            needs = ["more players' rows"]
        if current.call is None:
            needs.append(
                f"a line that says who called, like {quoted(next(iter(self.names.values()), 'Ann') + ' called')}"
            )
        return self._slip(current.line, f"round {len(self.sheets) + 1} needs {', and '.join(needs)}")

    def _close(self) -> None:
        current, self.round = self.round, None
        if current is None or self.unfinished:
            return
        if not self._is_whole(current):
            self.unfinished = current if current.rows or current.short or current.call else None
            return
        self._all_are_named(current.line, "")
        self._check_copies(current)
        sheet = self.sheets[-1] if self.sheets else ScoreSheet(len(self.names), self.options)
        self.sheets.append(sheet.add([current.rows[key] for key in self.names], self._caller(current)))
        if current.number not in (None, due := len(self.sheets)):
            self.warnings.append(
                f"line {current.line} says round {current.number}, and it is round {due} of this sheet"
            )

    def _caller(self, current: _Round) -> int | None:
        assert current.call is not None
        name, number = current.call
        if name_key(name) in self.names:
            return list(self.names).index(name_key(name))
        if name_key(name) in _NOBODY:
            return None
        raise self._not_a_player(number, name)

    def _check_copies(self, current: _Round) -> None:
        faces = card_faces(self.options)
        for card, count in Counter(card for row in current.rows.values() for card in row).items():
            name, copies = (faces[card].name, faces[card].copies) if card in faces else (card, 0)
            if count > copies:
                lines = [current.lines[key] for key, row in current.rows.items() if card in row]
                fault = f"this round has {count} of {isolated(name)}, and the deck has {copies or 'none'}"
                hint = f"look again at line{'s' * (len(lines) > 1)} {listed(lines)}, or give your deck with --edition"
                raise self._slip(lines[-1], f"{fault}; {hint}")
