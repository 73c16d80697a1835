"""A checked state of Combo from plain cards, for snapshots, samples and positions."""

from collections.abc import Sequence

from ._fast.hands import pack_hand
from ._fast.lines import pack_line
from .invariants import check_table
from .pieces.cards import Card, spare_cards
from .rounds import match_winners
from .state import LastRound, Match, State, replace_in_match


def last_round(winner: int | None, line: Sequence[Card]) -> LastRound:
    spare_cards(line, "the last round's line")
    return LastRound(winner, pack_line(line))


def build_state(
    match: Match, line: Sequence[Card], hands: Sequence[Sequence[Card]], to_act: int | None, idle: int
) -> State:
    """The match's winners are worked out here."""
    spare_cards([*line, *(card for hand in hands for card in hand)], "the position")
    if to_act is None:
        match = replace_in_match(match, winners=match_winners(match.scores, match.options))
    state = State(match, to_act, pack_line(line), len(line), tuple(map(pack_hand, hands)), idle)
    check_table(state)
    return state
