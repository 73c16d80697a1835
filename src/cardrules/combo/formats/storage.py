"""A Combo state as a snapshot stores it: by plain names, whatever it packs inside."""

from typing import Any

import attrs

from ..._core.checks import require
from ..._core.wording import difference
from ..._io.codec import Stored, structure, unstructure
from ..builder import build_state, last_round
from ..pieces.cards import Card, Line
from ..pieces.options import Options
from ..state import Match, State


@attrs.frozen
class LastRound:
    """What is needed to judge a finished round again."""

    winner: int | None
    """The seat that won the round: none if it was void."""
    line: Line
    """The cards of the line, left to right, each the way up that it lies."""


@attrs.frozen
class Layout:
    """The whole truth about a match, secrets included."""

    players: int
    """How many players the match has."""
    options: Options
    """How the match is played."""
    seed: int | None
    """The secret behind every shuffle: none with manual shuffles. JSON holds it as text."""
    round: int
    """The round, counted from 1."""
    starter: int
    """The seat that starts the round."""
    scores: tuple[int, ...]
    """The rounds won, by seat."""
    last_round: LastRound | None
    """How the latest finished round ended, if there is one."""
    to_act: int | None
    """The seat to move: none when a shuffle is due or the match is over."""
    idle: int
    """The turns in a row that played no card, counted only under a stall limit."""
    line: Line
    """The cards of the line, left to right, each the way up that it lies."""
    hands: tuple[tuple[Card, ...], ...]
    """The cards that each seat holds."""
    aside: tuple[Card, ...]
    """The cards that are set aside for this round."""


def _to_data(state: State) -> Any:
    plain = {name: getattr(state, name) for name in attrs.fields_dict(Layout)}
    if last := state.last_round:
        plain["last_round"] = LastRound(last.winner, last.line)
    return unstructure(Layout(**plain))


def _from_data(data: object) -> State:
    at = structure(data, Layout)
    last = None if at.last_round is None else last_round(at.last_round.winner, at.last_round.line)
    match = Match(at.players, at.options, at.seed, at.round, at.starter, at.scores, last)
    state = build_state(match, at.line, at.hands, at.to_act, at.idle)
    wrong = difference([card.upright for card in at.aside], state.aside)
    require(not wrong, f"the cards set aside do not complete the deck: there are {wrong} (rule C1.1)")
    return state


HOOKS = {
    State: Stored(_to_data, _from_data),
    Line: Stored(lambda line: [str(card) for card in line], lambda data: Line(structure(data, tuple[Card, ...]))),
}
