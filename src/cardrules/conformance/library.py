"""The library's values as the protocol writes them. specs/vectors/README.md describes each key."""

import json
from functools import lru_cache, partial
from types import ModuleType
from typing import Any, TypeAlias

import attrs

from .. import combo, sk8combo
from .._core.wording import type_name
from .._io.codec import unstructure
from .._io.settings import changed_options
from .process import Answer

State: TypeAlias = combo.State | sk8combo.State
GAMES: dict[str, ModuleType] = {"combo": combo, "sk8combo": sk8combo}
_notation = lru_cache(maxsize=2048)(str)  # spelling the legal moves is most of the cost of an answer


def first_seat(state: State) -> int:
    return state.starter if isinstance(state, combo.State) else state.dealer


def setup_of(state: State) -> dict[str, Any]:
    """The request that starts this new match."""
    options = changed_options(state.options)
    if edition := options.get("edition"):
        options["edition"] = stored = _plain(state, unstructure(edition))
        stored["tricks"] = [trick | {"id": card} for trick, card in zip(stored["tricks"], edition.cards, strict=False)]
    return {"game": state.game, "players": state.players, "first": first_seat(state), "options": options}


def position(state: State) -> Answer:
    """The answer to a set-up or a move. Causes come before effects, since a report names the first key that differs."""
    fields = _named(state, "last_round scores winners round")
    if isinstance(state, combo.State):
        phase = "over" if state.is_over else "shuffle" if state.to_shuffle else "turn"
        fields |= {"starter": state.starter, "phase": phase, "line": state.line}
        fields |= {"hands": [*map(sorted, state.hands)], "aside": sorted(state.aside), "idle": state.idle}
    else:
        fields["effect"] = state.pile[-1] if state.phase == "effect" else None
        fields |= _named(state, "dealer phase caller hands rows drawn pile deck turns")
    fields |= {"to_act": state.to_act, "to_shuffle": sorted(state.to_shuffle)}
    return {"state": _plain(state, fields), "legal": sorted(map(_notation, GAMES[state.game].legal_actions(state)))}


def seen(before: State, move: str, after: State, seat: int | None) -> Answer:
    """The answer to `{"seat": seat}` after an accepted move."""
    rules = GAMES[after.game]
    events = rules.events(before, rules.parse_action(before, move), seat)
    return {
        "events": [{"type": type_name(type(event))} | _plain(after, event) for event in events],
        "view": _plain(after, rules.view(after, seat)),
        "without_recall": _plain(after, rules.view(after, seat, recall=False)),
    }


def _plain(state: State, value: object) -> Any:
    """As JSON would read it back."""
    return json.loads(json.dumps(value, default=partial(_fields, state)))


def _fields(state: State, value: Any) -> dict[str, Any]:
    """An event or a view keeps every field but its options, so that one that a port lacks is noticed."""
    match value:
        case combo.RoundResult():
            return _named(value, "line winner chain")
        case combo.Chain():
            return _named(value, "start symbol")
        case sk8combo.RoundResult():
            return _named(value, "rows caller readings") | {"landed": bool(value.landed), "points": value.points}
        case sk8combo.RowScore() if isinstance(state, sk8combo.State):
            names = [listed.name for listed in state.options.edition.combos]
            combos = [{"combo": names.index(made.name), "slots": made.slots} for made in value.combos]
            stand_ins = [slot.stands_for for slot in value.slots]
            return {"combos": combos, "stand_ins": stand_ins, "bonus": value.bonus, "total": value.total}
    fields = {name: getattr(value, name) for name in attrs.fields_dict(type(value)) if name != "options"}
    unordered = ("legal_actions", "hand") if isinstance(state, combo.State) else ("legal_actions",)
    return fields | {name: sorted(map(str, fields[name])) for name in unordered if name in fields}


def _named(value: object, names: str) -> dict[str, Any]:
    return {name: getattr(value, name) for name in names.split()}
