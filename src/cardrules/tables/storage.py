"""A table as a file: a snapshot of where it started, and its moves. It holds every secret."""

import json
from collections.abc import Iterable

from .. import snapshots
from .._core import limits
from .._core.checks import instance, require
from .._core.versions import FORMATS
from .._io.codec import check_keys, structure
from .._io.files import read_stored
from ..errors import IllegalAction, InvalidArgument, ParseError
from ..protocol import Ruleset
from .refusals import OutOfTurn
from .table import Table


def dumps(table: Table) -> str:
    """The whole table as one line of JSON, for a restart. It holds the seed, so never send it to a client."""
    history = instance("table", table, Table)._history
    require(len(history) <= limits.MOVES, f"the table would pass the limit of {limits.MOVES:,} moves")
    start = json.loads(snapshots.dumps(history.start))
    body = {"start": start, "moves": [*map(table._catalogue.text, history.actions())]}
    text = json.dumps({"format": FORMATS["table"], "table": body}, separators=(",", ":"))
    require(len(text) <= limits.JSON_BYTES, f"the table would pass the limit of {limits.JSON_BYTES:,} bytes")
    return text


def loads(text: str | bytes, *, rulesets: Iterable[Ruleset] = ()) -> Table:
    """The table that `dumps` wrote. Every move is checked again, and any fault raises `ParseError`."""
    data = read_stored(text, "table")
    body = check_keys(data, ["table"], ["table"], "table")["table"]
    check_keys(body, ["start", "moves"], ["start", "moves"], "table")
    moves = body["moves"]
    if not isinstance(moves, list):
        raise ParseError("table, moves", "expected a list of moves")
    if len(moves) > limits.MOVES:
        raise ParseError("table, moves", f"there are more than the limit of {limits.MOVES:,} moves")
    table = _started(body["start"], [*rulesets] if isinstance(rulesets, Iterable) else rulesets)
    for at, move in enumerate(moves):
        try:
            table = table.submit(table.state.to_act or 0, structure(move, str), at=at)
        except ParseError as error:
            raise ParseError(f"table, move {at + 1}, {error.where}".rstrip(", "), error.reason) from None
        except (IllegalAction, OutOfTurn) as error:
            raise ParseError(f"table, move {at + 1}", str(error)) from None
    return table


def _started(snapshot: object, rulesets: list[Ruleset]) -> Table:
    try:
        return Table.start(snapshots.loads(json.dumps(snapshot), rulesets=rulesets), rulesets=rulesets)
    except ParseError as error:
        raise ParseError("table, start" + error.where.removeprefix("snapshot"), error.reason) from None
    except InvalidArgument as error:
        raise ParseError("table, start", str(error)) from None
