"""A Combo state as a snapshot stores it: by plain names, whatever it packs inside."""

from typing import Any

import attrs

from .._data import structure, unstructure
from .cards import Card, Line
from .invariants import build_state, check_aside, packed_last
from .options import Options
from .state import Match, State


@attrs.frozen
class LastRound:
    winner: int | None
    line: Line


@attrs.frozen
class Layout:
    players: int
    options: Options
    seed: int | None
    round: int
    starter: int
    scores: tuple[int, ...]
    last_round: LastRound | None
    to_act: int | None
    idle: int
    line: Line
    hands: tuple[tuple[Card, ...], ...]
    aside: tuple[Card, ...]


def to_data(state: State) -> Any:
    plain = {name: getattr(state, name) for name in attrs.fields_dict(Layout)}
    if last := state.last_round:
        plain["last_round"] = LastRound(last.winner, last.line)
    return unstructure(Layout(**plain))


def from_data(data: object) -> State:
    at = structure(data, Layout)
    last = None if at.last_round is None else packed_last(at.last_round.winner, at.last_round.line)
    match = Match(at.players, at.options, at.seed, at.round, at.starter, at.scores, last)
    state = build_state(match, at.line, at.hands, at.to_act, at.idle)
    check_aside(state, at.aside)
    return state
