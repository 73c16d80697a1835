"""A view of Combo as numbers, for learners. docs/adapters.md describes each block."""

from collections import Counter

from ..._core.checks import instance
from ..._core.features import held, joined, marked, seats_from
from ..pieces.cards import DECK, HAND_SIZES, SYMBOLS
from .views import View

_COPIES: dict[str, int] = Counter(DECK)


def features(view: View) -> dict[str, list[float]]:
    """Named blocks of numbers from 0 to 1, with seats counted from the viewer.

    The names, their order and the lengths depend only on the players and options.
    """
    options = instance("view", view, View).options
    seats, dealt = seats_from(view.seat, view.players), HAND_SIZES[view.players]
    lanes = joined(marked(SYMBOLS, *lane) for card in view.line for lane in (card.top, card.bottom))
    seen = Counter([*view.hand, *(card.upright for card in view.line)])
    return {
        "line": lanes + [0.0] * (2 * len(SYMBOLS) * dealt * view.players - len(lanes)),
        "hand": held(_COPIES, view.hand),
        "unseen": held(_COPIES, list((Counter(DECK) - seen).elements())),
        "hand_sizes": [view.hand_sizes[seat] / dealt for seat in seats],
        "scores": [view.scores[seat] / options.rounds_to_win for seat in seats],
        "to_act": marked(seats, view.to_act),
        "starter": marked(seats, view.starter),
        "idle": [view.idle / (options.stall_limit or 1)],
    }
