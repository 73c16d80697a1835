"""Editions as TOML files, and as they are stored inside records and snapshots."""

import os
from functools import lru_cache
from typing import Any

import attrs

from ..._core import limits
from ..._core.versions import FORMATS
from ..._core.wording import quoted
from ..._io import files
from ..._io.codec import structure
from ...errors import InvalidArgument, ParseError
from .._fast.scoring import score_row
from ..pieces.cards import SLOTS
from ..pieces.edition import HOUSE, Edition, Stacking
from ..pieces.entries import Combo, Specials, Trick, Values
from .card_names import find_card


@attrs.frozen
class Example:
    """A worked example, which is scored when the file is read and then dropped."""

    row: tuple[str, ...]
    """Five cards, left to right."""
    total: int
    """What the row should be worth, with its bonus."""


@attrs.frozen
class _File:
    """An edition of SK8COMBO: its deck and its combo table."""

    name: str
    """The edition's name."""
    min_players: int
    """The fewest players that it allows."""
    max_players: int
    """The most players that it allows."""
    target: int
    """The score that ends the match, unless the options set another."""
    tricks: tuple[Trick, ...]
    """The ladder, from the bottom up."""
    stacking: Stacking = "best"
    """Which of a row's combos pay: the `best` one, the best `disjoint` set, or `all` of them."""
    specials: Specials = attrs.Factory(Specials)
    """How many copies of each special card the deck holds."""
    values: Values | None = None
    """What a live Spy Drone or Switch Up is worth in a row."""
    combos: tuple[Combo, ...] = ()
    """The combo table."""
    examples: tuple[Example, ...] = ()
    """Worked examples, which are scored when the file is read. A wrong one is refused."""


def load_edition(path: str | os.PathLike[str]) -> Edition:
    """Read an edition from a TOML file, and check its worked examples."""
    source = files.read_bytes(path, limits.EDITION_BYTES)
    return _edition(files.read_toml(source, os.fspath(path)), os.fspath(path))


def parse_edition(text: str | bytes) -> Edition:
    """As `load_edition`, from the contents of the file."""
    return _edition(files.read_toml(text, "edition"), "edition")


def to_data(edition: Edition) -> dict[str, Any]:
    """The keys of the TOML file, so that a stored game holds its edition whole."""
    data = attrs.asdict(
        edition, filter=lambda field, value: value is not None and (value != () or field.name != "tags")
    )
    return {"format": FORMATS["edition"], **data}


def from_stored(data: object) -> Edition:
    """The edition inside a record or snapshot. Someone who types one may give the House edition by name."""
    if isinstance(data, str):
        if data.strip().lower() != "house":
            raise InvalidArgument(f"only the House edition can be given by name, not {quoted(data)}; give its tables")
        return HOUSE
    if not isinstance(data, dict):
        raise InvalidArgument(f"expected the edition's keys and values, not {quoted(data)}")
    edition = _edition({"format": FORMATS["edition"], **data}, "")
    return HOUSE if edition == HOUSE else _shared(edition)


@lru_cache(maxsize=8)
def _shared(edition: Edition) -> Edition:
    """One object for equal editions, so that a table loading many snapshots builds its look-up tables once."""
    return edition


def _edition(data: dict[str, Any], where: str) -> Edition:
    data = files.without_format(data, "edition", where)
    for key, most in (("tricks", limits.TRICKS), ("combos", limits.COMBOS), ("examples", limits.EXAMPLES)):
        if isinstance(items := data.get(key), list) and len(items) > most:
            raise ParseError(where, f"there are {len(items):,} {key}, and the limit is {most:,}")
    file = structure(data, _File, where)
    fields = attrs.asdict(
        file, recurse=False, filter=lambda field, value: value is not None and field.name != "examples"
    )
    try:
        edition = Edition(**fields)
    except InvalidArgument as error:
        place = ", ".join(filter(None, [where, *getattr(error, "__notes__", ())]))
        raise ParseError(place, str(error)) from None
    return _checked(edition, file.examples, where)


def _checked(edition: Edition, examples: tuple[Example, ...], where: str) -> Edition:
    for number, example in enumerate(examples, 1):
        place = f"{where}, examples, item {number}".lstrip(", ")
        if len(example.row) != SLOTS:
            raise ParseError(place, f"a row has {SLOTS} cards, and this one has {len(example.row)}")
        try:
            score = score_row([find_card(name, edition, place) for name in example.row], edition)
        except InvalidArgument as error:
            raise ParseError(place, str(error)) from None
        if score.total != example.total:
            raise ParseError(place, f"the worked example says {example.total}, but the tables give: {score}")
    return edition
