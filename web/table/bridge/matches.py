"""A match that is being played. The page holds it as the text of `tables.dumps`."""

from random import Random
from typing import Any

from cardrules import bots, records, ruleset, tables

from .kits import Data
from .scenes import scene
from .setups import options_of

_latest: dict[str, tables.Table] = {}  # one table, to spare playing the whole match again for each call


def _loaded(text: str) -> tables.Table:
    return _latest[text if text in _latest else _saved(tables.loads(text), text)]


def _saved(table: tables.Table, text: str | None = None) -> str:
    text = text or tables.dumps(table)
    _latest.clear()
    _latest[text] = table
    return text


def _movers_view(table: tables.Table, recall: bool = True) -> Any:
    return ruleset(table.state.game).view(table.state, table.state.to_act, recall=recall)


def start(setup: Data, players: int, seed: int | None) -> str:
    return _saved(tables.Table.start(ruleset(setup["game"]).new_game(players, options=options_of(setup), seed=seed)))


def look(table: str, seat: int | None, recall: bool) -> Data:
    at = _loaded(table)
    return scene(at.state, at.update(seat, since=max(at.moves - 60, 0), recall=recall))


def move(table: str, seat: int, move: int, at: int) -> str:
    return _saved(_loaded(table).submit(seat, move, at=at))


def bot_move(table: str, bot: str) -> str:
    """The choice depends on the table alone, so a reload does not change it."""
    at = _loaded(table)
    action = bots.bot(bot)(_movers_view(at), Random(f"{at.state.seed} {at.moves}"))
    return _saved(at.submit(at.state.to_act, action, at=at.moves))


def hint(table: str, recall: bool) -> Data:
    best = bots.advise(_movers_view(_loaded(table), recall))[0]
    return {"move": str(best.action), "reason": best.reason}


def record(table: str) -> str:
    return records.dumps(_loaded(table).record())
