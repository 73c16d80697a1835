"""The terms of a shape, as an edition writes them (S8.7)."""

import re
import unicodedata
from typing import NamedTuple

from ..._core.wording import quoted
from ...errors import InvalidArgument

_LETTERED = re.compile(r"\$ ?([a-z])(?: ?([-+\N{MINUS SIGN}\N{EN DASH}]) ?([0-9]{1,7}))?")


class Written(NamedTuple):
    """A term asks for a named trick, a tag or a letter. With none of them, it is `*`."""

    name: str = ""
    tag: str = ""
    letter: str = ""
    above: int | None = None  # how many rungs above the letter's trick


def tag_key(tag: str) -> str:
    """Tags are compared without regard to case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", tag).casefold().split())


def read_term(text: str) -> Written | None:
    """`None` is a slot that is passed over."""
    plain = tag_key(text)
    if plain in ("_", "*"):
        return Written() if plain == "*" else None
    if plain == "#":
        raise InvalidArgument("the term '#' needs a tag after it, like '#flip'")
    if plain.startswith("#"):
        return Written(tag=plain[1:].strip())
    if not plain.startswith("$"):
        return Written(name=text)
    if not (found := _LETTERED.fullmatch(plain)):
        raise InvalidArgument(f"{quoted(text)} is not a term; after $ comes one letter, like '$a' or '$a+1'")
    letter, sign, rungs = found.groups()
    if sign not in (None, "+"):
        hint = f"give the lower trick the letter, and write the higher as '${letter}+{rungs}'"
        raise InvalidArgument(f"the term {quoted(text)} counts down, and terms count only up; {hint}")
    return Written(letter=letter, above=None if rungs is None else int(rungs))


def read_shape(texts: tuple[str, ...]) -> list[Written | None]:
    terms = [read_term(text) for text in texts]
    for text, term in zip(texts, terms, strict=True):
        if term and term.above is not None and Written(letter=term.letter) not in terms:
            raise InvalidArgument(f"the term {quoted(text)} counts from '${term.letter}'; put that in the shape too")
    return terms
