"""A position to try moves in. docs/live-table.md gives the form of its link."""

import json
from typing import Any

from cardrules import CardRulesError, ParseError, ruleset, snapshots, tables

from .scenes import scene
from .setups import Data, options_of

_KEYS = {"game": str, "position": str, "options": dict, "snapshot": dict, "moves": list, "at": int}
_KINDS = {str: "text", dict: "an object", list: "a list", int: "a whole number"}


def read_link(text: str) -> Data:
    """The link's request with its defaults filled in, once its position and all of its moves are found sound."""
    try:
        link = json.loads(text)
    except (ValueError, RecursionError):
        raise ParseError("link", "it is cut short or garbled; ask for the whole link again") from None
    if not (isinstance(link, dict) and "game" in link and ("position" in link) != ("snapshot" in link)):
        raise ParseError("link", "it needs a game, and either a position or a snapshot")
    for key, value in link.items():
        if key not in _KEYS:
            raise ParseError("link", f"unknown key {key[:40]!r}")
        if type(value) is not _KEYS[key]:
            raise ParseError(f"link, {key}", f"expected {_KINDS[_KEYS[key]]}")
    link = {"moves": [], "at": 0} | link
    if not 0 <= link["at"] <= len(link["moves"]):
        raise ParseError("link, at", f"expected 0 to {len(link['moves'])}, the number of its moves")
    table = tables.Table.start(_start(link))
    for number, move in enumerate(link["moves"], 1):
        try:
            table = _after(table, str(move))
        except CardRulesError as error:
            raise ParseError(f"link, move {number}", str(error)) from None
    return link | {"game": table.state.game, "moves": [*map(str, link["moves"])]}


def explore(link: Data, seat: int | str | None, reveal: bool) -> Data:
    """The scene after the link's first `at` moves. The seat "mover" follows the turn."""
    table = _table(link)
    state = table.state
    viewer = seat if seat is None or (isinstance(seat, int) and seat < state.players) else state.to_act
    every_move = [str(action) for action in ruleset(state.game).action_table(state)]
    examples = {move.split()[0]: move for move in reversed(every_move)}
    return {"scene": scene(state, table.update(viewer), reveal=reveal), "examples": [*reversed(examples.values())]}


def try_move(link: Data, move: str) -> str:
    """The move in its usual notation, if the rules allow it."""
    state = _table(link).state
    rules = ruleset(state.game)
    action = rules.parse_action(state, move)
    rules.apply(state, action)
    return str(action)


def _start(link: Data) -> Any:
    if "snapshot" in link:
        return snapshots.loads(json.dumps(link["snapshot"]))
    rules: Any = ruleset(link["game"])
    return rules.position(link["position"], options=options_of(link), seed=0)


def _table(link: Data) -> tables.Table:
    table = tables.Table.start(_start(link))
    for move in link["moves"][: link["at"]]:
        table = _after(table, move)
    return table


def _after(table: tables.Table, move: str) -> tables.Table:
    return table.submit(table.state.to_act or 0, move, at=table.moves)
