"""A view of Combo as numbers, for learners. docs/adapters.md describes each block."""

from collections import Counter
from operator import truediv

from ..._core.checks import instance
from ..._core.features import joined, marked, marks, seats_from
from ..pieces.cards import DECK, HAND_SIZES, SYMBOLS, Card
from .views import View

LANES = {card: marked(SYMBOLS, *card.top) + marked(SYMBOLS, *card.bottom) for card in Card}

_COPIES = [float(count) for count in Counter(DECK).values()]
_KIND = {card: list(Counter(DECK)).index(card.upright) for card in Card}
_SEATS = {
    (seat, players): marks(seats_from(seat, players)) for players in HAND_SIZES for seat in (*range(players), None)
}


def features(view: View) -> dict[str, list[float]]:
    """Named blocks of numbers from 0 to 1, with seats counted from the viewer.

    The names, their order and the lengths depend only on the players and options.
    """
    options, players = instance("view", view, View).options, view.players
    seats, seat_marks, dealt = seats_from(view.seat, players), _SEATS[view.seat, players], HAND_SIZES[players]
    lanes = joined(map(LANES.__getitem__, view.line))
    lanes += [0.0] * (2 * len(SYMBOLS) * dealt * players - len(lanes))
    held, unseen = [0.0] * len(_COPIES), _COPIES.copy()
    for card in view.hand:
        held[_KIND[card]] += 1.0
    for card in view.hand + view.line:
        unseen[_KIND[card]] -= 1.0
    return {
        "line": lanes,
        "hand": [*map(truediv, held, _COPIES)],
        "unseen": [*map(truediv, unseen, _COPIES)],
        "hand_sizes": [view.hand_sizes[seat] / dealt for seat in seats],
        "scores": [view.scores[seat] / options.rounds_to_win for seat in seats],
        "to_act": seat_marks[view.to_act].copy(),
        "starter": seat_marks[view.starter].copy(),
        "idle": [view.idle / (options.stall_limit or 1)],
    }
