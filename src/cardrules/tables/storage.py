"""A table as a file: a snapshot of where it started, and its entries. It holds every secret."""

import json
from collections.abc import Iterable
from typing import Any

from .. import snapshots
from .._core import limits
from .._core.checks import instance, require
from .._core.wording import seat_name
from .._io.codec import check_keys
from .._io.files import read_stored, stored_text
from ..errors import CardRulesError, InvalidArgument, ParseError
from ..protocol import Ruleset, ruleset
from ..records import _move_list, _read_move, _read_seat
from ..shuffle import Shuffle
from .entries import Resigned, TakenBack
from .table import Table, empty_table

_KEYS: dict[type, str] = {TakenBack: "take_back", Resigned: "resign"}


def dumps(table: Table[Any]) -> str:
    """The whole table as one line of JSON, for a restart. It holds the seed, so never send it to a client."""
    dealer = instance("table", table, Table)._history.dealer
    moves: list[object] = [*map(str, dealer.shuffles_after(0))]
    for number in range(1, table.moves + 1):
        seat, entry = table._history.entry(number)
        moves.append({_KEYS[type(entry)]: seat_name(seat)} if type(entry) in _KEYS else str(entry))
        moves += map(str, dealer.shuffles_after(number))
    require(len(moves) <= limits.MOVES, f"the table would pass the limit of {limits.MOVES:,} moves")
    seed = {"seed": str(dealer.seed)} if dealer.recorded else {}
    body = {"start": json.loads(snapshots.dumps(dealer.start)), **seed, "names": table.names, "moves": moves}
    return stored_text("table", {"table": body})


def loads(text: str | bytes, *, rulesets: Iterable[Ruleset] = ()) -> Table[Any]:
    """The table that `dumps` wrote. Every entry is checked again, and any fault raises `ParseError`."""
    data = check_keys(read_stored(text, "table"), ["table"], ["table"], "table")["table"]
    body = check_keys(data, ["start", "seed", "names", "moves"], ["start", "moves"], "table")
    rulesets = [*rulesets] if isinstance(rulesets, Iterable) else rulesets
    items, where = _move_list(body["moves"], "table"), "table, start"
    try:
        start = snapshots.loads(json.dumps(body["start"]), rulesets=rulesets)
    except ParseError as error:
        raise ParseError(where + error.where.removeprefix("snapshot"), error.reason) from None
    try:
        require(hasattr(start, "to_shuffle"), f"a table starts from a state, not from {type(start).__name__}")
        rules = ruleset(start.game, rulesets=rulesets)
        moves = [
            item if isinstance(item, dict) else _read_move(rules, start, item, f"table, move {number}")
            for number, item in enumerate(items, 1)
        ]
        seed = body.get("seed")  # the codec has checked a key of this name
        table = empty_table(start, body.get("names"), rulesets, seed and int(seed), moves)
        for number, move in enumerate(moves, 1):
            where = f"table, move {number}"
            table = _with_entry(table, move, where)
    except ParseError:
        raise
    except CardRulesError as error:
        raise ParseError(where, str(error)) from None
    return table


def _with_entry(table: Table[Any], move: object, where: str) -> Table[Any]:
    if isinstance(move, Shuffle):  # the table made it with the move before
        return table
    if not isinstance(move, dict):
        return table.submit(table.state.to_act or 0, move, at=table.moves)
    is_early = table.moves + 1 < len(table._history.dealer.recorded)
    if len(check_keys(move, _KEYS.values(), [], where)) != 1 or is_early or table.is_over:
        raise InvalidArgument("expected one take-back or resignation, after the last shuffle and before the end")
    ((key, name),) = move.items()
    seat = _read_seat(name, table.state.players, where)
    return table.resign(seat) if key == "resign" else table.take_back(seat, at=table.moves)
