"""What a seat has just seen happen in SK8COMBO, as numbers. docs/adapters.md describes each block."""

from collections.abc import Sequence
from typing import get_args

from ..._core.features import joined, marked, seats_from
from ..pieces.cards import SLOTS
from ..seat import event_types as seen
from ..seat.views import View


def event_features(view: View, events: Sequence[seen.Event]) -> dict[str, list[float]]:
    """With the features of the view that follows them, these tell the events of one move from any others.

    A move that ends a round is followed by an empty table, so the discard and the rows that were shown are here too.
    """
    kinds, seats = view.options.edition.cards, seats_from(view.seat, view.players)
    places = [(seat, slot) for seat in seats for slot in range(SLOTS)]
    touched: list[tuple[int, int]] = []
    shown: dict[tuple[int, int], str] = {}
    discarded = None
    for event in events:
        match event:
            case seen.Anchored():
                touched = [(event.seat, event.slot)]
            case seen.Swapped() | seen.Took():
                touched, discarded = [(event.seat, event.slot)], event.discarded
            case seen.Discarded():
                discarded = event.card
            case seen.Peeked():
                touched = [(event.owner, event.slot)]
            case seen.Switched():
                touched = [event.first, event.second]
            case seen.Revealed():
                shown |= {(event.seat, slot): read.card for slot, read in enumerate(event.reading.slots)}
    return {
        "event_types": marked(get_args(seen.Event), *map(type, events)),
        "event_seat": marked(seats, *(getattr(move, "seat", None) for move in events[:1])),
        "event_slots": marked(places, *touched),
        "event_discard": marked(kinds, discarded),
        "event_rows": joined(marked(kinds, shown.get(place)) for place in places),
    }
