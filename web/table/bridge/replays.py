"""A record, step by step. Its shuffles are steps too, which a table's are not, so its updates are put together here."""

import json
from functools import lru_cache
from typing import Any

from cardrules import bots, records, ruleset, snapshots
from cardrules.tables.entries import Resigned
from cardrules.tables.plain import tagged

from .kits import Data, faces
from .scenes import scene, summary

_TOLD = 30  # how many moves the log reaches back


@lru_cache(maxsize=1)
def _opened(text: str) -> tuple[records.Record, list[Any]]:
    record = records.loads(text)
    return record, [*record.states()]


def replay(record: str, step: int, seat: int | None, reveal: bool) -> Data:
    """The scene after that many of the record's moves, shuffles among them, or after the last if there are fewer."""
    opened, states = _opened(record)
    rules, step = ruleset(opened.game), min(step, len(opened.moves))
    events = []
    for number in range(max(step - _TOLD, 0), step):
        events += [tagged(event, move=number + 1) for event in rules.events(states[number], opened.moves[number], seat)]
    view, cards = _data(rules.view(states[step], seat))["view"], faces(opened.game, opened.options)
    if step == len(opened.moves) and (result := opened.result) and result.resigned is not None:
        view |= {"is_over": True, "winners": result.winners, "to_act": None, "legal_actions": []}
        events.append(tagged(Resigned(result.resigned, result.winners), move=step))
    update = {"moves": step, "view": view, "events": events, "actions": [], "cards": cards}
    update |= {"names": opened.names, "winners": view["winners"]}
    rounds = _rounds(record) if view["is_over"] else None
    return {"scene": scene(states[step], update, reveal=reveal), "steps": len(opened.moves), "rounds": rounds}


def _rounds(record: str) -> Data:
    opened, states = _opened(record)
    rules, steps = ruleset(opened.game), zip(states, opened.moves, strict=False)
    events = [tagged(event) for state, move in steps for event in rules.events(state, move, None)]
    return summary(states[-1], events)


def branch(record: str, step: int) -> Data:
    """The request of a link to that step, from which to try other moves."""
    opened, states = _opened(record)
    state = ruleset(opened.game).reseed(states[min(step, len(opened.moves))], 0)
    return {"game": opened.game, "snapshot": _data(state), "moves": [], "at": 0}


def sample(game: str) -> str:
    """The record of a short match between three bots."""
    rules = ruleset(game)
    options = rules.Options(**({"rounds_to_win": 1} if game == "combo" else {"round_limit": 2}))
    start = rules.new_game(3, options=options, seed=1)
    return records.dumps(records.Record.from_game(start, bots.play_match(start, "casual").actions))


def _data(value: Any) -> Data:
    return dict(json.loads(snapshots.dumps(value)))


CALLS = {"replay": replay, "branch": branch, "sample": sample}
