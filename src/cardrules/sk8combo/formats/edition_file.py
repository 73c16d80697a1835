"""Editions as TOML files, and as they are stored inside records and snapshots."""

import os
import re
from typing import Any

import attrs

from ..._core import limits
from ..._core.checks import require
from ..._core.wording import quoted
from ..._io import files
from ..._io.codec import structure
from ..._io.syntax import line_of
from ..._io.words import tidy
from ...errors import InvalidArgument, ParseError
from .._fast.scoring import score_row
from ..pieces.cards import SLOTS
from ..pieces.codes import tables_of
from ..pieces.edition import HOUSE, OURS, Edition
from ..pieces.ladder import entry
from .card_names import find_card


@attrs.frozen
class Example:
    """A worked example, which is scored when the file is read and then dropped."""

    row: tuple[str, ...]
    """Five cards, left to right."""
    total: int
    """What the row should be worth, with its bonus."""


# The keys of a file. The codec checks their types, and then `Edition` judges the values.
_KEYS = {field.name: attrs.field(type=field.type, default=field.default) for field in attrs.fields(Edition)}
File = attrs.make_class("File", {**_KEYS, "examples": attrs.field(type=tuple[Example, ...], default=())}, kw_only=True)


def load_edition(path: str | os.PathLike[str]) -> Edition:
    """Read an edition from a TOML file, and check its worked examples.

    `"house"` and `"park"` give our own two, unless a file has that name.
    """
    if isinstance(path, str) and not os.path.isfile(path) and (ours := OURS.get(path.lower())):
        return ours
    return read_edition(files.read_bytes(path, limits.EDITION_BYTES), os.fspath(path))


def parse_edition(text: str | bytes) -> Edition:
    """As `load_edition`, from the contents of the file."""
    return read_edition(text, "edition")


def read_edition(source: str | bytes, where: str) -> Edition:
    text = files.read_text(source, where, limits.EDITION_BYTES)
    data = files.read_toml(text, where)
    for table, key in (("tricks", "tags"), ("combos", "tag")):
        for item in data[table] if isinstance(data.get(table), list) else ():
            if isinstance(item, dict) and key in item:
                item[key] = _tags_as_meant(item[key])
    try:
        return _edition(data)
    except ParseError as error:
        raise ParseError(f"{where}, line {line_of(error, text)}, {error.where}".rstrip(", "), error.reason) from None


def _tags_as_meant(tags: object) -> object:
    """`"flip, regular"` is two tags, and `"#flip"` is `flip`. A stored game's tags are kept, and so are its scores."""
    texts = [tags] if isinstance(tags, str) else tags
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        return tags
    parts = [part for text in texts for part in re.split(r"[,;]|(?<![^\s,;])#+", tidy(text, "")) if part.strip()]
    return parts or tags


def to_data(edition: Edition) -> dict[str, Any]:
    """The keys of the TOML file, so that a stored game holds its edition whole."""
    data = attrs.asdict(edition, filter=lambda _, value: value is not None)
    return {"format": files.FORMATS["edition"], **data}


def from_stored(data: object) -> Edition:
    """The edition inside a record or snapshot. Someone who types one may give the House edition by name."""
    if isinstance(data, str) and data.strip().lower() == "house":
        return HOUSE
    if not isinstance(data, dict):
        raise InvalidArgument(f"only the House edition can be given by name, not {quoted(data)}; give its tables")
    # One object serves for equal editions, so that a table loading many snapshots builds its look-up tables once.
    return tables_of(_edition({"format": files.FORMATS["edition"], **data})).edition


def _edition(data: dict[str, Any]) -> Edition:
    """A slip's place is a path like `tricks, item 2`."""
    given = {key: value for key, value in files.without_format(data, "edition", "").items() if value is not None}
    fields = attrs.asdict(structure(given, File), recurse=False)
    examples = fields.pop("examples")
    try:
        edition = Edition(**fields)
        require(len(examples) <= limits.EXAMPLES, f"examples has more than the limit of {limits.EXAMPLES} items")
        for index, example in enumerate(examples):
            with entry("examples", index):
                _check(example, edition, f"examples, item {index + 1}")
    except InvalidArgument as error:
        raise ParseError(", ".join(getattr(error, "__notes__", ())), str(error)) from None
    return edition


def _check(example: Example, edition: Edition, where: str) -> None:
    require(len(example.row) == SLOTS, f"a row has {SLOTS} cards, and this one has {len(example.row)}")
    score = score_row([find_card(name, edition, where) for name in example.row], edition)
    require(score.total == example.total, f"the worked example says {example.total}, but the tables give: {score}")
