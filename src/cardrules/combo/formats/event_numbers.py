"""What a seat has just seen happen in Combo, as numbers. docs/adapters.md describes each block."""

from collections.abc import Sequence

from ..._core.features import marked, seats_from
from ..pieces.actions import ENDS
from ..pieces.cards import HAND_SIZES, SYMBOLS
from ..seat.event_types import Event, Played, Rotated, Switched, event_types
from ..seat.features import LANES
from ..seat.views import View


def event_features(view: View, events: Sequence[Event]) -> dict[str, list[float]]:
    """With the features of the view that follows them, these tell the events of one move from any others."""
    mover, lanes, end = None, [0.0] * (2 * len(SYMBOLS)), None
    positions: list[int] = []
    for event in events:
        match event:
            case Played():
                mover, lanes, end = event.seat, LANES[event.card].copy(), event.end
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
