"""What one line of a score sheet says, in the many ways that people write it."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from .._core.limits import NAME_LENGTH
from .._core.wording import plural
from ..errors import ParseError
from ..sk8combo.formats.card_names import read_cards
from ..sk8combo.pieces.cards import SLOTS, Card
from ..sk8combo.pieces.edition import Edition

LONGEST = 2_000  # characters in a line

_COMMENT = re.compile(r"(?:^|(?<!round)[\s,;])#.*|^//.*", re.IGNORECASE)
_EDGES = " ,.!*_=~-\N{EN DASH}\N{EM DASH}\N{BULLET}"
_CALL = r"(?:called|calls|caller|call|dropped|drops|drop)(?: (?:the drop|drop in|drop|it|in))?"
_NUMBER = "([0-9]{1,6})|one|two|three|four|five|six|seven|eight|nine|ten"
_HEADING = re.compile(rf"(?:round|rnd)(?:[ ,:#.-]*(?:{_NUMBER})\b[ ,:.(-]*(.*?)\)?|:?)", re.IGNORECASE)
_PLAYERS = re.compile(r"players ?[:=,] ?(.*)", re.IGNORECASE)
_CALLS = [
    re.compile(rf"(?:(?:who |drop )?{_CALL}(?: by[ :,]|\??(?: ?[:=,]| -| )))[ ,]*([^:,]+)", re.IGNORECASE),
    re.compile(rf"([^:,]+?)[ :,]+\(?{_CALL}\)?", re.IGNORECASE),
]
_MARK = re.compile(rf"[ ,(\[-]+{_CALL}[)\]]?$", re.IGNORECASE)
_AFTER_NAME = re.compile(r"[=,]| [-\N{EN DASH}\N{EM DASH}] ")


class Heading(NamedTuple):
    """`Round 2`. The `rest` may say who called."""

    number: int | None
    rest: str


class Players(NamedTuple):
    names: list[str]


class Call(NamedTuple):
    name: str


class Row(NamedTuple):
    name: str
    cards: str
    called: bool


class CutShort(ParseError):
    """A row that is good as far as it goes."""


def name_key(name: str) -> str:
    return name.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").strip(_EDGES)


def bare(line: str) -> str:
    """The line without its comment, ornaments and a spreadsheet's quotes, and with commas between any cells."""
    cells = re.sub(r"[\t;|]", ",", re.sub('["\u201c\u201d]', "", _COMMENT.sub("", line.strip())))
    plain = re.sub(r"^[0-9]{1,2}[.)] ", "", " ".join(cells.split()).strip(_EDGES))
    left_blank = re.fullmatch(f"{_CALL}(?: by)? ?:", plain, re.IGNORECASE)
    return plain if any(map(str.isalnum, plain)) and not left_blank else ""


def read_line(line: str, known: Collection[str]) -> Heading | Players | Call | Row:
    """`known` are the keys of the players' names so far. What is nothing else is taken for a row."""
    if name_key(line.partition(":")[0]) not in known:
        if found := _HEADING.fullmatch(line):
            return Heading(int(found[1]) if found[1] else None, found[2] or "")
        if found := _PLAYERS.fullmatch(line):
            names = re.split(r",|&|\band\b", found[1])
            return Players([name.strip() for name in names if name.strip()])
    callers = [found[1].strip() for form in _CALLS if (found := form.fullmatch(line))]
    if likely := [name for name in callers if name_key(name) in known] or [n for n in callers if n.count(" ") < 4]:
        return Call(likely[0])
    name, cards = _split(line, known)
    unmarked = name if name_key(name) in known else _MARK.sub("", name)
    return Row(unmarked.strip(_EDGES), cards.strip(_EDGES), called=unmarked != name)


def _split(line: str, known: Collection[str]) -> tuple[str, str]:
    """A colon ends the name. Without one, a known name does, or else a lesser mark, or else the first word."""
    if ":" in line:
        name, _, cards = line.partition(":")
        return name.strip(), cards
    for gap in reversed([*re.finditer("[ ,=]|$", line[: NAME_LENGTH + 1])]):
        if name_key(line[: gap.start()]) in known:
            return line[: gap.start()], line[gap.start() :]
    parts = _AFTER_NAME.split(line, maxsplit=1)
    if len(parts) == 2 and not (
        line.count(",") == SLOTS - 1 and parts[0] == line.partition(",")[0] and " " in parts[0]
    ):
        return parts[0].strip(), parts[1]
    name, _, cards = line.partition(" ")
    return name, cards


def read_row(text: str, edition: Edition, where: str) -> tuple[tuple[Card, ...], bool]:
    """Five cards, and whether `called` follows them. A trick may be named `Drop`, so cards are tried first."""
    unmarked = _MARK.sub("", text)
    plainest = re.sub(r" (?:and|&|\+) ", ", ", unmarked)
    for attempt in dict.fromkeys([text, unmarked, plainest]):
        with suppress(ParseError):
            return tuple(read_cards(attempt, edition, where, SLOTS)), attempt != text and unmarked != text
    try:
        count = len(read_cards(plainest, edition, where))
    except ParseError:
        return tuple(read_cards(plainest, edition, where, SLOTS)), False  # which names the card at fault
    kind = CutShort if count < SLOTS else ParseError
    raise kind(where, f"this row has {plural(count, 'card')}, and it needs {SLOTS}")
