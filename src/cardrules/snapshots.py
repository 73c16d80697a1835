"""Snapshots: a state, a view or a tuple of events as JSON. A state's holds every secret; the others are a seat's."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import attrs

from ._core.checks import require
from ._core.wording import listed, quoted
from ._io.codec import check_keys, from_tagged, structure, tagged, unstructure
from ._io.files import SNAPSHOT_KINDS, read_stored, stored_text
from .errors import InvalidArgument, ParseError
from .protocol import GameState, GameView, Ruleset, checked_players, ruleset
from .records import Result, _read_move

__all__ = ["dumps", "loads"]
__dir__ = __all__.copy


def dumps(value: GameState | GameView | tuple[object, ...]) -> str:
    """A state, a view, or the tuple that `events` returns, as one line of JSON."""
    parts: list[Any] = list(value) if type(value) in (tuple, list) else [value]  # type: ignore[arg-type]
    known = all(attrs.has(type(part)) and hasattr(part, "game") for part in parts)
    whole = [hasattr(part, "to_act") for part in parts]
    if type(value) in (tuple, list):
        require(known and not any(whole), "a tuple to be saved must hold events alone")
        body = {"events": [*map(tagged, parts)]}
    else:
        require(known and all(whole), f"expected a state, a view or a tuple of events, not {type(value).__name__}")
        body = {"view" if hasattr(value, "seat") else "state": unstructure(value)}
    games = {part.game for part in parts} - {getattr(part, "base_game", None) for part in parts}  # a variant's, if any
    require(len(games) < 2, "the events are of different games")
    return stored_text("snapshot", {"game": min(games, default=None), **body})


def loads(text: str | bytes, *, rulesets: Iterable[Ruleset] = ()) -> Any:
    """The state, view or events that `dumps` wrote. One that breaks an invariant raises `ParseError`."""
    data = read_stored(text, "snapshot")
    check_keys(data, ["game", *SNAPSHOT_KINDS], ["game"], "snapshot")
    kinds = [kind for kind in SNAPSHOT_KINDS if kind in data]
    if len(kinds) != 1:
        raise ParseError("snapshot", f"it must have exactly one of {listed(SNAPSHOT_KINDS, 'or')}")
    if data == {"game": None, "events": []}:
        return ()
    kind, where = kinds[0], "snapshot, game"
    try:
        rules = ruleset(structure(data["game"], str, where), rulesets=rulesets)
        where = f"snapshot, {kind}"
        return {"state": _state, "view": _view, "events": _events}[kind](rules, data[kind], where)
    except InvalidArgument as error:
        raise ParseError(where, str(error)) from None


def _state(rules: Ruleset, data: object, where: str) -> Any:
    state = structure(data, rules.State, where)
    rules.check_state(state)
    return state


def _view(rules: Ruleset, data: Any, where: str) -> Any:
    """A view is sound if some state gives it. After a resignation it also has winners, and no mover."""
    view = structure(data, rules.View, where)
    if texts := structure(data.get("legal_actions", ()), tuple[str, ...], f"{where}, legal_actions"):
        start = rules.sample_state(view, 0, manual_shuffles=True)
        actions = tuple(_read_move(rules, start, text, f"{where}, legal_actions") for text in texts)
        view = attrs.evolve(view, legal_actions=actions)
    elif view.to_act is None and view.is_over and len(view.scores) == view.players:
        seats = range(checked_players(rules, view.options, view.players))
        is_resigned = any(view.winners == Result.by_resignation(view.scores, seat).winners for seat in seats)
        under_way = {"winners": (), **({"is_over": False} if "is_over" in attrs.fields_dict(rules.View) else {})}
        for mover in seats if is_resigned else ():
            with suppress(InvalidArgument):
                if _odd_fields(rules, attrs.evolve(view, to_act=mover, **under_way)) in ([], ["legal_actions"]):
                    return view
    odd = _odd_fields(rules, view)
    require(not odd, f"the rest of the view does not agree with its {listed(odd)}")
    return view


def _odd_fields(rules: Ruleset, view: Any) -> list[str]:
    """Those that a sample does not give back: with recall, without, or after a take-back has hidden a peek again."""
    rules.check_state(sample := rules.sample_state(view, 0, manual_shuffles=True))
    sound = [rules.view(sample, view.seat, recall=recall) for recall in (True, False)]
    public, names = rules.view(sample, None, recall=False), attrs.fields_dict(rules.View)
    sound.append(attrs.evolve(sound[1], **{key: getattr(public, key) for key in getattr(rules, "memory_fields", ())}))
    return min(([name for name in names if getattr(view, name) != getattr(each, name)] for each in sound), key=len)


def _events(rules: Ruleset, data: Any, where: str) -> tuple[object, ...]:
    require(isinstance(data, list), f"expected a list, not {quoted(data)}")
    return tuple(from_tagged(item, rules.event_types, f"{where}, item {n}") for n, item in enumerate(data, 1))
