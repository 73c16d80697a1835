"""Reading text as people type it: what the notation of both games has in common."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from .._core import limits
from .._core.text import normalized
from .._core.wording import nearest, quoted, seat_name
from ..errors import ParseError


def tidy(text: object, what: str) -> str:
    """The text, with look-alike characters made plain and invisible ones gone."""
    if not isinstance(text, str):
        raise ParseError(what, f"expected text, not {type(text).__name__}")
    if len(text) > limits.TEXT_LENGTH:
        raise ParseError(what, f"the text is longer than the limit of {limits.TEXT_LENGTH:,} characters")
    if text.isascii():  # nearly every move
        return text
    return "".join(character for character in normalized("NFKC", text) if unicodedata.category(character) != "Cf")


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def keyword(word: str, choices: Sequence[str], what: str, where: str) -> str:
    if word.lower() not in choices:
        raise ParseError(where, f"{quoted(word)} is not {what}; {nearest(word, choices)}")
    return word.lower()


def split_verb(text: object, forms: Mapping[str, str]) -> tuple[str, str, str]:
    """An action's verb, the rest of it, and its name for messages. `forms` has an example of each verb."""
    line = tidy(text, "action").strip()
    where = f"action {quoted(line)}"
    if not (parts := re.fullmatch(r"([^\s,]+)[\s,]*(.*)", line.lstrip(","), re.DOTALL)):
        raise ParseError(where, f"there is no action here; try {next(iter(forms.values()))!r}")
    return keyword(parts[1].rstrip("!"), list(forms), "an action", where), parts[2], where


def arguments(rest: str, form: str, where: str) -> list[str]:
    """The words after the verb, which must be as many as the example `form` has."""
    found = words(":".join(part.strip() for part in rest.split(":")))
    if len(found) != len(form.split()) - 1:
        raise ParseError(where, f"write it like {form!r}")
    return found


def integer(word: str, what: str, where: str) -> int:
    plain = word.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,15}", plain):
        raise ParseError(where, f"{what} must be a whole number of up to 15 digits, not {quoted(word)}")
    return int(plain)


def ordinal(word: str, what: str, where: str) -> int:
    """The index of a position or slot, which text counts from 1."""
    number = integer(word, f"a {what}", where)
    if number < 1:
        raise ParseError(where, f"{what}s are counted from 1, so there is no {what} {number}")
    return number - 1


def seat(word: str, where: str) -> int:
    if not (found := re.fullmatch(r"[pP]([0-9]{1,15})", word.strip())):
        raise ParseError(where, f"{quoted(word)} is not a seat; seats are written p1, p2 and so on")
    return ordinal(found[1], "seat", where)


def seat_among(word: str, players: int, where: str) -> int:
    if (found := seat(word, where)) >= players:
        raise ParseError(where, f"there is no {seat_name(found)} among {players} players")
    return found
