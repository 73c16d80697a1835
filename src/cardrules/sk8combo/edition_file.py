"""Editions as TOML files, and as they are stored inside records and snapshots."""

import os
from functools import lru_cache
from typing import Any, Literal

import attrs

from .. import _files, _limits
from .._data import structure
from .._wording import quoted
from ..errors import InvalidArgument, ParseError
from .cards import SLOTS
from .edition import Combo, Edition, Specials, Trick
from .names import find_card


@attrs.frozen
class Example:
    """A worked example, which is scored when the file is read and then dropped."""

    row: tuple[str, ...]
    total: int


@attrs.frozen
class _File:
    name: str
    min_players: int
    max_players: int
    target: int
    tricks: tuple[Trick, ...]
    stacking: Literal["best", "disjoint"] = "best"
    specials: Specials = attrs.Factory(Specials)
    combos: tuple[Combo, ...] = ()
    examples: tuple[Example, ...] = ()


def load_edition(path: str | os.PathLike[str]) -> Edition:
    """Read an edition from a TOML file, and check its worked examples."""
    source = _files.read_bytes(path, _limits.EDITION_BYTES)
    return _checked(*read_tables(source, os.fspath(path)), os.fspath(path))


def parse_edition(text: str | bytes) -> Edition:
    """As `load_edition`, from the contents of the file."""
    return _checked(*read_tables(text, "edition"), "edition")


def read_tables(source: str | bytes, where: str) -> tuple[Edition, tuple[Example, ...]]:
    return _tables(_files.read_toml(source, where), where)


def to_data(edition: Edition) -> dict[str, Any]:
    """The keys of the TOML file, so that a stored game holds its edition whole."""
    data = attrs.asdict(
        edition, filter=lambda field, value: value is not None and (value != () or field.name != "tags")
    )
    return {"format": _files.FORMAT, **data}


def from_stored(data: object) -> Edition:
    """The edition inside a record or snapshot. Someone who types one may give the House edition by name."""
    from .house import HOUSE

    if isinstance(data, str):
        if data.strip().lower() != "house":
            raise InvalidArgument(f"only the House edition can be given by name, not {quoted(data)}; give its tables")
        return HOUSE
    if not isinstance(data, dict):
        raise InvalidArgument(f"expected the edition's keys and values, not {quoted(data)}")
    edition = _checked(*_tables({"format": _files.FORMAT, **data}, ""), "")
    return HOUSE if edition == HOUSE else _shared(edition)


@lru_cache(maxsize=8)
def _shared(edition: Edition) -> Edition:
    """One object for equal editions, so that a table loading many snapshots builds its look-up tables once."""
    return edition


def _tables(data: dict[str, Any], where: str) -> tuple[Edition, tuple[Example, ...]]:
    data = _files.without_format(data, where)
    for key, most in (("tricks", _limits.TRICKS), ("combos", _limits.COMBOS), ("examples", _limits.EXAMPLES)):
        if isinstance(items := data.get(key), list) and len(items) > most:
            raise ParseError(where, f"there are {len(items):,} {key}, and the limit is {most:,}")
    fields = attrs.asdict(structure(data, _File, where), recurse=False)
    examples = fields.pop("examples")
    try:
        return Edition(**fields), examples
    except InvalidArgument as error:
        raise ParseError(where, str(error)) from None


def _checked(edition: Edition, examples: tuple[Example, ...], where: str) -> Edition:
    from .scoring import score_row  # which imports the House edition, and so this module

    for number, example in enumerate(examples, 1):
        place = f"{where}, examples, item {number}".lstrip(", ")
        if len(example.row) != SLOTS:
            raise ParseError(place, f"a row has {SLOTS} cards, and this one has {len(example.row)}")
        score = score_row([find_card(name, edition, place) for name in example.row], edition)
        if score.total != example.total:
            raise ParseError(place, f"the worked example says {example.total}, but the tables give: {score}")
    return edition
