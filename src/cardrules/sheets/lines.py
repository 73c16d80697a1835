"""What one line of a score sheet says."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .._core import limits
from .._io.words import tidy
from ..errors import InvalidArgument, ParseError
from ..sk8combo.formats.card_names import groupings
from ..sk8combo.pieces.cards import SLOTS
from ..sk8combo.pieces.edition import Edition

_EDGES = " ,.!*_=~-\N{EN DASH}\N{EM DASH}\N{BULLET}"
_NOTE = re.compile(r"(?:^|(?<!round)[\s,;|])#.*", re.IGNORECASE)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMBER_FIRST = re.compile(rf"^(?:([0-9]+)(?:st|nd|rd|th)|({'|'.join(_ORDINALS)})) round\b", re.IGNORECASE)
_HEADING = re.compile(rf"round(?:[ ,:#.-]*([0-9]{{1,6}}|{'|'.join(_NUMBERS)})\b[ ,:.(-]*(.*?)\)?|:?)", re.IGNORECASE)
_CALL = r"(?:called|calls|caller|call|dropped|drops|drop)(?: (?:the drop|drop in|drop|it|in))?"
_CALL_FIRST = re.compile(rf"(?:who )?{_CALL}(?: by\b ?[:,]?| ?[?:=,-])[ ,]*([^:,]*)", re.IGNORECASE)
_CALL_LAST = re.compile(rf"(?<=[ ,:(\[-]){_CALL}[)\]]?$", re.IGNORECASE)
_AFTER_NAME = re.compile(r"[=,]| [-\N{EN DASH}\N{EM DASH}] ")


class Heading(NamedTuple):
    """`Round 2`. The `rest` may say who called."""

    number: int | None
    rest: str


class Row(NamedTuple):
    """`is_whole` says that there are five cards."""

    name: str
    cards: str
    called: bool
    is_whole: bool


@contextmanager
def on_line(where: str, number: int) -> Iterator[None]:
    """What is refused inside is a slip on that line."""
    try:
        yield
    except InvalidArgument as error:
        raise ParseError(f"{where}, line {number}", str(error)) from None


def name_key(name: str) -> str:
    return name.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").strip(_EDGES)


def plain(line: str) -> str:
    """The line without its note, its ornaments and a spreadsheet's quotes, and with one comma between any cells."""
    unquoted = re.sub('["\u201c\u201d]', "", tidy(line, "")).strip()
    cells = (" ".join(cell.split()) for cell in re.split(r"[,;|\t]", _NOTE.sub("", unquoted)))
    return re.sub(r"^[0-9]{1,2}[.)] ", "", ", ".join(filter(None, cells)).strip(_EDGES))


def read_heading(line: str, after: int) -> Heading | None:
    """A note like `# Round 2` is a heading too, unless it speaks of a round that has begun: `after` have."""
    text = plain(line.lstrip('#" \t'))
    text = _NUMBER_FIRST.sub(lambda nth: f"round {nth[1] or _ORDINALS.index(nth[2].lower()) + 1}", text)
    if not (found := _HEADING.fullmatch(text)):
        return None
    word = (found[1] or "").lower()
    number = _NUMBERS.index(word) + 1 if word in _NUMBERS else int(word) if word else None
    return None if not plain(line) and (number or 0) <= after else Heading(number, found[2] or "")


def read_call(line: str, known: Collection[str]) -> str | None:
    """The name in `Ann called` or `Caller: Ann`. It is empty if it is still to be filled in."""
    name = _without_call(line)
    if name != line and name_key(name) in known:
        return name
    if found := _CALL_FIRST.fullmatch(line):
        return found[1] if found[1].count(" ") < SLOTS - 1 or name_key(found[1]) in known else None
    return name if name != line and name.count(" ") < SLOTS and not re.search("[:,]", name) else None


def _without_call(text: str) -> str:
    found = _CALL_LAST.search(text)
    return text[: found.start()].rstrip(_EDGES + ":([") if found else text


def read_row(line: str, known: Collection[str], edition: Edition) -> Row:
    """The first way to read the line that gives five cards, or else the likeliest. A trick may be named `Drop`."""
    rows = []
    for written, rest in _splits(line, known):
        name = written if name_key(written) in known else _without_call(written)
        unmarked = _without_call(rest)
        for cards in dict.fromkeys([rest, unmarked, re.sub(" (?:and|&) ", ", ", unmarked)]):
            called = name != written or (unmarked != rest and cards != rest)
            rows.append(Row(name.strip(_EDGES), cards.strip(_EDGES), called, is_five_cards(cards, edition)))
    likeliest = [row for row in rows if row.name == rows[0].name][-1]
    return next((row for row in rows if row.is_whole), likeliest)


def is_five_cards(text: str, edition: Edition) -> bool:
    readings, unread = groupings(text, edition, SLOTS)
    return not unread and any(len(cards) == SLOTS for cards in readings)


def _splits(line: str, known: Collection[str]) -> list[tuple[str, str]]:
    """A colon ends the name. Without one, a known name does, or else a lesser mark or the first word."""
    if ":" in line:
        return [(line.partition(":")[0].strip(), line.partition(":")[2])]
    gaps = [gap.start() for gap in re.finditer("[ ,=]|$", line[: limits.NAME_LENGTH + 1])]
    after_known = [at for at in reversed(gaps) if name_key(line[:at]) in known]
    mark = _AFTER_NAME.search(line)
    ends = [*after_known[:1], *([mark.start()] if mark else []), *([] if after_known else gaps[:1])]
    return [(line[:at].strip(), line[at:].lstrip(_EDGES)) for at in dict.fromkeys(ends)]
