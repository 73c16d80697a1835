"""A Combo state as a snapshot stores it: by plain names, whatever it packs inside."""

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
    """The fields of a round's result that are needed to judge it again."""

    winner: int | None
    line: Line


@attrs.frozen
class Layout:
    """The whole truth about a match: the public fields of a view, and every secret."""

    players: int
    options: Options
    seed: int | None
    """The secret behind every shuffle: none with manual shuffles. JSON holds it as text."""
    round: int
    starter: int
    scores: tuple[int, ...]
    last_round: LastRound | None
    to_act: int | None
    idle: int
    line: Line
    hands: tuple[tuple[Card, ...], ...]
    """The cards that each seat holds."""
    aside: tuple[Card, ...]
    """The cards that are set aside for this round."""


def _from_data(data: object) -> State:
    at = structure(data, Layout)
    last = None if at.last_round is None else last_round(at.last_round.winner, at.last_round.line)
    match = Match(at.players, at.options, at.seed, at.round, at.starter, at.scores, last)
    state = build_state(match, at.line, at.hands, at.to_act, at.idle)
    wrong = difference([card.upright for card in at.aside], state.aside)
    require(not wrong, f"the cards set aside do not complete the deck: there are {wrong} (rule C1.1)")
    return state


HOOKS = {
    State: Stored(lambda state: unstructure(state, Layout), _from_data),
    Line: Stored(lambda line: [str(card) for card in line], lambda data: Line(structure(data, tuple[Card, ...]))),
}
