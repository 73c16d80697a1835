"""A match that is being played. The page holds it as the text of `tables.dumps`."""

from random import Random
from typing import Any

import attrs

from cardrules import bots, records, ruleset, tables
from cardrules.bots.names import why_endless

from . import changes
from .kits import Data
from .lessons import in_words, without_notation
from .scenes import scene, summary
from .setups import options_of

_TOLD = 60  # how many moves the log reaches back
_latest: dict[str, tables.Table[Any]] = {}  # one table, to spare playing the whole match again for each call


def _loaded(text: str) -> tables.Table[Any]:
    return _latest[text if text in _latest else _saved(tables.loads(text), text)]


def _saved(table: tables.Table[Any], text: str | None = None) -> str:
    text = text or tables.dumps(table)
    _latest.clear()
    _latest[text] = table
    return text


def start(setup: Data, names: list[str], first: int, seed: int | None) -> str:
    state = ruleset(setup["game"]).new_game(len(names), first=first, options=options_of(setup), seed=seed)
    return _saved(tables.Table.start(state, names=names))


def rematch(table: str, names: list[str]) -> str:
    """The same game with new cards, and the next seat starts."""
    old = _loaded(table).record()
    state = ruleset(old.game).new_game(old.players, first=(old.first + 1) % old.players, options=old.options)
    return _saved(tables.Table.start(state, names=names))


def is_endless(game: str, seats: list[str | None]) -> bool:
    """A seat is a bot's name, or `None` for a person."""
    return all(seats) and why_endless(game, [*filter(None, seats)]) is not None


def look(table: str, people: list[int], claim: int | None, recall: bool, read: int) -> Data:
    """What the screen may show, and whom the match waits for.

    A result or a peek stays on show until `read` is the table's count. When several people share the screen, it shows
    a seat's cards only while the match waits for that seat, and its player has made the `claim` to be holding it.
    """
    at = _loaded(table)
    since = max(at.moves - _TOLD, 0)
    public = at.update(None, since=since, recall=True)["events"]
    latest = {event["type"]: event for event in public if event["move"] == at.moves}
    is_unread, is_shared = read != at.moves, len(people) > 1
    peeker = latest["peeked"]["seat"] if "peeked" in latest and "round_ended" not in latest else None
    if at.is_over or ("round_ended" in latest and is_unread):
        stage, awaited = "result", None
    elif peeker in people and is_unread and (is_shared or not recall):
        stage, awaited = "peek", peeker
    else:
        stage, awaited = "move", at.state.to_act
    seat = (claim if claim == awaited else None) if is_shared else next(iter(people), None)

    update = at.update(seat, since=since, recall=recall)
    if not recall:
        update["events"] = changes.since_my_turn(public, seat, at.state.to_act)  # the rest is to be remembered
        if stage != "peek" and "rows" in update["view"] and not at.state.is_over:
            update["view"]["rows"] = at.view(None, recall=False).rows
    if stage == "result":  # the next deal is not on the table yet
        next_deal = ("dealt", at.moves)
        update["events"] = [event for event in update["events"] if (event["type"], event["move"]) != next_deal]
    return {
        "scene": scene(at.state, update, story=public),
        "stage": stage,
        "awaited": awaited,
        "undoer": _undoer(at, public, people),
    }


def _undoer(table: tables.Table[Any], public: list[Data], people: list[int]) -> int | None:
    """The person who moved last, if that move can be taken back."""
    seat = next((seat for seat in map(changes.mover, reversed(public)) if seat in people), None)
    if seat is None or table.is_over:
        return None
    try:
        table.take_back(seat, at=table.moves)
    except tables.NoTakeBack:
        return None
    return seat


def move(table: str, seat: int, move: int, at: int) -> str:
    return _saved(_loaded(table).submit(seat, move, at=at))


def take_back(table: str, seat: int, at: int) -> str:
    return _saved(_loaded(table).take_back(seat, at=at))


def resign(table: str, seat: int) -> str:
    return _saved(_loaded(table).resign(seat))


def bot_move(table: str, bot: str) -> str:
    """The choice depends on the table alone, so a reload does not change it."""
    at = _loaded(table)
    action = bots.bot(bot)(at.view(at.state.to_act, recall=True), Random(f"{at.state.seed} {at.moves}"))
    return _saved(at.submit(at.state.to_act, action, at=at.moves))


def hint(table: str) -> Data:
    at = _loaded(table)
    best = bots.advise(at.view(at.state.to_act, recall=True))[0]
    return {"move": str(best.action), "text": in_words(best.action), "reason": without_notation(best.reason)}


def rounds(table: str) -> Data:
    at = _loaded(table)
    return summary(at.state, at.update(None, recall=True)["events"])


def record(table: str, names: list[str]) -> str:
    """The names are the page's, since a table that 0.2.0 saved has none."""
    return records.dumps(attrs.evolve(_loaded(table).record(), names=tuple(names)))


CALLS = {
    "start": start,
    "rematch": rematch,
    "isEndless": is_endless,
    "look": look,
    "move": move,
    "takeBack": take_back,
    "resign": resign,
    "botMove": bot_move,
    "hint": hint,
    "rounds": rounds,
    "record": record,
}
