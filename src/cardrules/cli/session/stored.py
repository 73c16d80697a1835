"""A match as the text of a file, and back."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from ... import records, snapshots, tables
from ..._core import limits
from ..._io.files import kind_of, read_bytes, read_json
from ...errors import CardRulesError, ParseError
from ...protocol import ruleset
from ...shuffle import seed_or_secret
from ...tables import Table


class File(NamedTuple):
    path: str
    form: str  # "record", "snapshot" or "table"
    content: bytes


def as_text(table: Table[Any], try_record: bool) -> tuple[str, str]:
    """The most useful form that can hold the match. Each has its limits, and a snapshot knows of no resignation."""
    with suppress(CardRulesError):
        if try_record:
            return "record", records.dumps(table.record())
    with suppress(CardRulesError):
        if table.resigned is None:
            return "snapshot", snapshots.dumps(table.state) + "\n"
    return "table", tables.dumps(table) + "\n"


def read_file(path: str) -> File:
    content = read_bytes(path, limits.JSON_BYTES)
    return File(path, kind_of(read_json(content, path), "record"), content)


def as_table(file: File, seed: int | None) -> Table[Any]:
    """A stored table keeps its own seed, on which its moves depend."""
    if file.form == "record":
        return Table.from_record(records.loads(file.content), seed=seed)
    if file.form == "table":
        data = read_json(file.content, file.path)
        bare = {"format": 1, "table": {"seed": str(seed_or_secret(seed)), **data}}  # 0.2.0 saved `start` and `moves`
        return tables.loads(file.content if "table" in data else json.dumps(bare))
    state = snapshots.loads(file.content)
    if not hasattr(state, "to_shuffle"):
        raise ParseError(file.path, "this holds only what one seat sees; a game goes on from a state or a record")
    return Table.start(ruleset(state.game).reseed(state, seed) if seed is not None or state.seed is None else state)
