"""A view of SK8COMBO and its events as numbers, for learners. docs/fields.md describes each block."""

from collections.abc import Sequence
from itertools import chain
from typing import get_args

from ..._core.checks import instance
from ..._core.features import joined, marked, marks, seats_from, shares
from ..phases import PhaseName
from ..pieces.cards import HAND, SLOTS, Card
from .event_types import Anchored, Discarded, Event, Peeked, Revealed, Swapped, Switched, Took
from .memory import Memory, Trace
from .views import View, is_filled

USUAL_TURNS, USUAL_ROUNDS = 30, 10  # the scales of counts that have no limit


def features(view: View) -> dict[str, list[float]]:
    """Named blocks of numbers from 0 to 1, with seats counted from the viewer.

    The names, their order and the lengths depend only on the players and options. Without recall, the blocks that
    come from `view.memory` are all 0.
    """
    options, players = instance("view", view, View).options, view.players
    copies, size, seats = options._tables.in_deck, len(options._tables.deck), seats_from(view.seat, players)
    card_marks, cards = marks(tuple(copies)), [card for seat in seats for card in view.rows[seat]]
    return {
        "seat": marked(range(players), view.seat),  # not counted from the viewer: actions name seats
        "phase": marked(get_args(PhaseName), view.phase),
        "to_act": marks(seats)[view.to_act].copy(),
        "dealer": marks(seats)[view.dealer].copy(),
        "caller": marks(seats)[view.caller].copy(),
        "winners": marked(seats, *view.winners),
        "scores": [(1 + _squashed(view.scores[seat], options.target or 1)) / 2 for seat in seats],
        "round": [_squashed(view.round, options.round_limit or USUAL_ROUNDS)],
        "turns": [_squashed(view.turns, options.turn_limit or USUAL_TURNS)],
        "deck_size": [view.deck_size / size],
        "pile_size": [view.pile_size / size],
        "pile_top": card_marks[view.pile[-1] if view.pile else None].copy(),
        "pile": shares(view.pile, copies),
        "hand": joined(map(card_marks.__getitem__, view.hand)) if view.hand else card_marks[None] * HAND,
        "drawn": card_marks[view.drawn].copy(),
        "filled": [1.0 if is_filled(view, seat, slot) else 0.0 for seat in seats for slot in range(SLOTS)],
        "rows": joined(map(card_marks.__getitem__, cards)),
        **_remembered(view, seats, cards),
    }


def _squashed(number: int, scale: int) -> float:
    """Any number, brought between -1 and 1 with no two made equal. The scale itself gives a half."""
    return number / (abs(number) + scale)


def _remembered(view: View, seats: tuple[int, ...], cards: list[Card | None]) -> dict[str, list[float]]:
    """The blocks of S11.5 and S11.6. Pools have no fixed number, so each unknown card carries the odds of its own."""
    memory = view.memory or Memory(((None,) * SLOTS,) * view.players, None, (), 0, ())
    copies = view.options._tables.in_deck
    seat_marks, card_marks = marks(seats), marks(tuple(copies))
    no_card, nobody, everybody = card_marks[None], seat_marks[None], [1.0] * view.players
    pools = {pool.origin: shares(pool.cards, dict.fromkeys(copies, len(pool.cards))) for pool in memory.pools}

    def odds(card: Card | None, trace: Trace | None) -> list[float]:
        return no_card if trace is None else card_marks[card] if card else pools[trace.origin]

    def seen_by(trace: Trace | None) -> list[float]:
        if trace is None or not trace.seen_by:
            return everybody if trace and trace.public else nobody
        return seat_marks[trace.seen_by[0]] if len(trace.seen_by) == 1 else marked(seats, *trace.seen_by)

    traces = [trace for seat in seats for trace in memory.rows[seat]]
    gone = (HAND - 1) * view.players - len(memory.under_deck)
    under, under_by = no_card * gone, nobody * gone
    for seat, card in memory.under_deck:
        under += card_marks[card]
        under_by += seat_marks[seat]
    top = memory.under_deck[0][1] if view.deck_size == len(memory.under_deck) > 0 else None
    top_odds = (card_marks[top] if top else pools[memory.reshuffles]) if view.memory and view.deck_size else no_card
    return {
        "row_odds": joined(map(odds, cards, traces)),
        "row_seen_by": joined(map(seen_by, traces)),
        "drawn_odds": odds(view.drawn, memory.drawn).copy(),
        "drawn_seen_by": seen_by(memory.drawn).copy(),
        "deck_top_odds": top_odds.copy(),
        "under_deck": under,
        "under_deck_by": under_by,
        "unseen": shares(chain(*(pool.cards for pool in memory.pools)), copies),
    }


def event_features(view: View, events: Sequence[Event]) -> dict[str, list[float]]:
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
            case Anchored():
                touched = [(event.seat, event.slot)]
            case Swapped() | Took():
                touched, discarded = [(event.seat, event.slot)], event.discarded
            case Discarded():
                discarded = event.card
            case Peeked():
                touched = [(event.owner, event.slot)]
            case Switched():
                touched = [event.first, event.second]
            case Revealed():
                shown |= {(event.seat, slot): read.card for slot, read in enumerate(event.reading.slots)}
    return {
        "event_types": marked(get_args(Event), *map(type, events)),
        "event_seat": marked(seats, *(getattr(move, "seat", None) for move in events[:1])),
        "event_slots": marked(places, *touched),
        "event_discard": marked(kinds, discarded),
        "event_rows": joined(marked(kinds, shown.get(place)) for place in places),
    }
