"""A view of SK8COMBO and its events as numbers, for learners. docs/fields.md describes each block."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add, truediv
from typing import get_args

from ..._core.checks import instance
from ..._core.features import joined, marked, marks, seats_from
from ..phases import PhaseName
from ..pieces.cards import HAND, SLOTS, Card
from ..pieces.options import Options
from .event_types import Anchored, Discarded, Event, Peeked, Revealed, Swapped, Switched, Took
from .memory import Memory, Trace
from .views import View, is_filled

USUAL_TURNS, USUAL_ROUNDS = 30, 10  # the scales of counts that have no limit
_PHASES = marks(get_args(PhaseName))


class _Deck:
    """What the blocks need to know of an edition's deck, worked out once."""

    def __init__(self, options: Options) -> None:
        copies = Counter(options.edition.deck)
        self.size, self.copies = copies.total(), [float(count) for count in copies.values()]
        self.marks = marks(list(copies))
        self._kinds = {card: kind for kind, card in enumerate(copies)}

    def counts(self, cards: Iterable[Card]) -> list[float]:
        counts, kinds = [0.0] * len(self.copies), self._kinds
        for card in cards:
            counts[kinds[card]] += 1.0
        return counts

    def shares(self, counts: Iterable[float]) -> list[float]:
        """For each kind of card, its count as a share of its copies."""
        return [*map(truediv, counts, self.copies)]


_deck_of = lru_cache(maxsize=16)(_Deck)


@lru_cache(maxsize=64)
def _seats_of(seat: int | None, players: int) -> tuple[list[int], dict[int | None, list[float]]]:
    seats = seats_from(seat, players)
    return seats, marks(seats)


def features(view: View) -> dict[str, list[float]]:
    """Named blocks of numbers from 0 to 1, with seats counted from the viewer.

    The names, their order and the lengths depend only on the players and options. Without recall, the blocks that
    come from `view.memory` are all 0.
    """
    options, players = instance("view", view, View).options, view.players
    deck, (seats, seat_marks) = _deck_of(options), _seats_of(view.seat, players)
    card_marks, cards = deck.marks, [card for seat in seats for card in view.rows[seat]]
    return {
        "seat": _seats_of(0, players)[1][view.seat].copy(),  # not counted from the viewer: actions name seats
        "phase": _PHASES[view.phase].copy(),
        "to_act": seat_marks[view.to_act].copy(),
        "dealer": seat_marks[view.dealer].copy(),
        "caller": seat_marks[view.caller].copy(),
        "winners": marked(seats, *view.winners),
        "scores": [(1 + _squashed(view.scores[seat], options.target or 1)) / 2 for seat in seats],
        "round": [_squashed(view.round, options.round_limit or USUAL_ROUNDS)],
        "turns": [_squashed(view.turns, options.turn_limit or USUAL_TURNS)],
        "deck_size": [view.deck_size / deck.size],
        "pile_size": [view.pile_size / deck.size],
        "pile_top": card_marks[view.pile[-1] if view.pile else None].copy(),
        "pile": deck.shares(deck.counts(view.pile)),
        "hand": joined(map(card_marks.__getitem__, view.hand)) if view.hand else card_marks[None] * HAND,
        "drawn": card_marks[view.drawn].copy(),
        "filled": [1.0 if is_filled(view, seat, slot) else 0.0 for seat in seats for slot in range(SLOTS)],
        "rows": joined(map(card_marks.__getitem__, cards)),
        **_remembered(view, deck, cards),
    }


def _squashed(number: int, scale: int) -> float:
    """Any number, brought between -1 and 1 with no two made equal. The scale itself gives a half."""
    return number / (abs(number) + scale)


def _remembered(view: View, deck: _Deck, cards: list[Card | None]) -> dict[str, list[float]]:
    """The blocks of S11.5 and S11.6. Pools have no fixed number, so each unknown card carries the odds of its own."""
    memory = view.memory or Memory(((None,) * SLOTS,) * view.players, None, (), 0, ())
    (seats, seat_marks), card_marks = _seats_of(view.seat, view.players), deck.marks
    no_card, nobody, everybody = card_marks[None], seat_marks[None], [1.0] * view.players
    unseen, pools = no_card, {}
    for pool in memory.pools:
        counts, size = deck.counts(pool.cards), float(len(pool.cards))
        pools[pool.origin] = [count / size for count in counts]
        unseen = counts if unseen is no_card else [*map(add, unseen, counts)]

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
        "unseen": deck.shares(unseen),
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
