"""A view of Combo and its events as numbers, for learners. docs/fields.md describes each block."""

from collections.abc import Sequence

from ..._core.checks import instance
from ..._core.features import joined, marked, marks, seats_from, shares
from ..pieces.actions import ENDS
from ..pieces.cards import DECK, HAND_SIZES, SYMBOLS, Card, spare_cards
from .event_types import Event, Played, Rotated, Switched, event_types
from .views import View

_LANES = {card: marked(SYMBOLS, *card.top) + marked(SYMBOLS, *card.bottom) for card in Card}
_COPIES = {card: DECK.count(card) for card in DECK}


def features(view: View) -> dict[str, list[float]]:
    """Named blocks of numbers from 0 to 1, with seats counted from the viewer.

    The names, their order and the lengths depend only on the players and options.
    """
    options, players = instance("view", view, View).options, view.players
    seats, dealt = seats_from(view.seat, players), HAND_SIZES[players]
    lanes = joined(map(_LANES.__getitem__, view.line))
    lanes += [0.0] * (2 * len(SYMBOLS) * dealt * players - len(lanes))
    return {
        "line": lanes,
        "hand": shares(view.hand, _COPIES),
        "unseen": shares(spare_cards(view.hand + view.line, "the view"), _COPIES),
        "hand_sizes": [view.hand_sizes[seat] / dealt for seat in seats],
        "scores": [view.scores[seat] / options.rounds_to_win for seat in seats],
        "to_act": marks(seats)[view.to_act].copy(),
        "starter": marks(seats)[view.starter].copy(),
        "idle": [view.idle / (options.stall_limit or 1)],
    }


def event_features(view: View, events: Sequence[Event]) -> dict[str, list[float]]:
    """With the features of the view that follows them, these tell the events of one move from any others."""
    mover, lanes, end = None, [0.0] * (2 * len(SYMBOLS)), None
    positions: list[int] = []
    for event in events:
        match event:
            case Played():
                mover, lanes, end = event.seat, _LANES[event.card].copy(), event.end
            case Rotated():
                mover, positions = event.seat, [event.position]
            case Switched():
                mover, positions = event.seat, [event.first, event.second]
    return {
        "event_types": marked(event_types, *map(type, events)),
        "event_seat": marked(seats_from(view.seat, view.players), mover),
        "event_card": lanes,
        "event_end": marked(ENDS, end),
        "event_positions": marked(range(HAND_SIZES[view.players] * view.players), *positions),
    }
