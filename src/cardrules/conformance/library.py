"""The library's values as the protocol writes them. specs/vectors/README.md describes each key.

Causes come before their effects, since a report names the first key that differs.
"""

import json
from functools import lru_cache
from types import ModuleType
from typing import Any, TypeAlias

import attrs

from .. import combo, sk8combo
from .._core.wording import type_name
from .._io.codec import unstructure
from .process import Answer

State: TypeAlias = combo.State | sk8combo.State
GAMES: dict[str, ModuleType] = {"combo": combo, "sk8combo": sk8combo}
_notation = lru_cache(maxsize=2048)(str)


def first_seat(state: State) -> int:
    return state.starter if isinstance(state, combo.State) else state.dealer


def changed_options(state: State) -> dict[str, Any]:
    given = {field.alias: getattr(state.options, field.alias) for field in attrs.fields(type(state.options))}
    usual = {name: getattr(type(state.options)(), name) for name in given}
    if "edition" in given:
        usual["target"] = given["edition"].target
    return {name: value for name, value in given.items() if value != usual[name]}


def setup_of(state: State) -> dict[str, Any]:
    """The request that starts this new match."""
    options = changed_options(state)
    if edition := options.get("edition"):
        options["edition"] = stored = _plain(unstructure(edition))
        stored["tricks"] = [trick | {"id": card} for trick, card in zip(stored["tricks"], edition.cards, strict=False)]
    return {"game": state.game, "players": state.players, "first": first_seat(state), "options": options}


def position(state: State) -> Answer:
    """The answer to a set-up or an accepted action."""
    fields: dict[str, object] = {
        "last_round": _result(state, state.last_round),
        "scores": state.scores,
        "winners": state.winners,
        "round": state.round,
    }
    if isinstance(state, combo.State):
        fields |= {
            "starter": state.starter,
            "phase": "over" if state.is_over else "shuffle" if state.to_shuffle else "turn",
        }
        fields |= {
            "line": state.line,
            "hands": [*map(sorted, state.hands)],
            "aside": sorted(state.aside),
            "idle": state.idle,
        }
    else:
        fields["effect"] = state.pile[-1] if state.phase == "effect" else None
        names = ("dealer", "phase", "caller", "hands", "rows", "drawn", "pile", "deck", "turns")
        fields |= {name: getattr(state, name) for name in names}
    fields |= {"to_act": state.to_act, "to_shuffle": sorted(state.to_shuffle)}
    return {"state": _plain(fields), "legal": sorted(map(_notation, GAMES[state.game].legal_actions(state)))}


def seen(before: State, action: object, after: State, seat: int | None) -> Answer:
    """The answer to `{"seat": seat}` after an accepted action."""
    rules = GAMES[after.game]
    events = [{"type": type_name(type(event))} | _told(event, after) for event in rules.events(before, action, seat)]
    view, without_recall = (_told(rules.view(after, seat, recall=recall), after) for recall in (True, False))
    return {"events": events, "view": view, "without_recall": without_recall}


def _told(value: Any, state: State) -> dict[str, Any]:
    """An event or a view, with every field that it has, so that one that a port lacks is noticed."""
    fields = {name: getattr(value, name) for name in attrs.fields_dict(type(value)) if name != "options"}
    for name, field in fields.items():
        if name in ("last_round", "result"):
            fields[name] = _result(state, field)
        elif name == "reading" and isinstance(state, sk8combo.State):
            fields[name] = _reading(field, state.options.edition)
        elif name == "legal_actions" or (name == "hand" and isinstance(state, combo.State)):
            fields[name] = sorted(map(_notation, field))
    return dict(_plain(fields))


def _result(state: State, result: Any) -> dict[str, Any] | None:
    if result is None:
        return None
    if isinstance(state, combo.State):
        chain = result.chain and {"start": result.chain.start, "symbol": result.chain.symbol}
        return {"line": result.line, "winner": result.winner, "chain": chain}
    readings = [_reading(reading, state.options.edition) for reading in result.readings]
    return {
        "rows": result.rows,
        "caller": result.caller,
        "readings": readings,
        "landed": bool(result.landed),
        "points": result.points,
    }


def _reading(reading: sk8combo.RowScore, edition: sk8combo.Edition) -> dict[str, Any]:
    names = [listed.name for listed in edition.combos]
    combos = [{"combo": names.index(made.name), "slots": made.slots} for made in reading.combos]
    stand_ins = [slot.stands_for for slot in reading.slots]
    return {"combos": combos, "stand_ins": stand_ins, "bonus": reading.bonus, "total": reading.total}


def _plain(value: object) -> Any:
    """As JSON would read it back."""
    return json.loads(json.dumps(value, default=attrs.asdict))
