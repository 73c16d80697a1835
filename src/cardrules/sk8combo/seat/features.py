"""A view of SK8COMBO as numbers, for learners. docs/adapters.md describes each block."""

from collections import Counter
from typing import get_args

from ..._core.checks import instance
from ..._core.features import held, joined, marked, seats_from
from ..phases import PhaseName
from ..pieces.cards import HAND, SLOTS, Card
from .memory import Memory, Trace
from .views import View, is_filled

_USUAL_TURNS, _USUAL_ROUNDS = 30, 10  # the scales of counts that have no limit


def features(view: View) -> dict[str, list[float]]:
    """Named blocks of numbers from 0 to 1, with seats counted from the viewer.

    The names, their order and the lengths depend only on the players and options. Without recall, the blocks that
    come from `view.memory` are all 0.
    """
    options = instance("view", view, View).options
    seats, deck = seats_from(view.seat, view.players), options.edition.deck
    copies = Counter(deck)
    places = [(seat, slot) for seat in seats for slot in range(SLOTS)]
    return {
        "seat": marked(range(view.players), view.seat),  # the one block not counted from the viewer: actions name seats
        "phase": marked(get_args(PhaseName), view.phase),
        "to_act": marked(seats, view.to_act),
        "dealer": marked(seats, view.dealer),
        "caller": marked(seats, view.caller),
        "winners": marked(seats, *view.winners),
        "scores": [(1 + _squashed(view.scores[seat], options.target or 1)) / 2 for seat in seats],
        "round": [_squashed(view.round, options.round_limit or _USUAL_ROUNDS)],
        "turns": [_squashed(view.turns, options.turn_limit or _USUAL_TURNS)],
        "deck_size": [view.deck_size / len(deck)],
        "pile_size": [view.pile_size / len(deck)],
        "pile_top": marked(copies, *view.pile[-1:]),
        "pile": held(copies, view.pile),
        "hand": joined(marked(copies, card) for card in view.hand or [None] * HAND),
        "drawn": marked(copies, view.drawn),
        "filled": [float(is_filled(view, seat, slot)) for seat, slot in places],
        "rows": joined(marked(copies, view.rows[seat][slot]) for seat, slot in places),
        **_remembered(view, seats, places, copies),
    }


def _squashed(number: int, scale: int) -> float:
    """Any number, brought between -1 and 1 with no two made equal. The scale itself gives a half."""
    return number / (abs(number) + scale)


def _remembered(
    view: View, seats: list[int], places: list[tuple[int, int]], copies: dict[Card, int]
) -> dict[str, list[float]]:
    """The blocks of S11.5 and S11.6. Pools have no fixed number, so each unknown card carries the odds of its own."""
    memory = view.memory or Memory(((None,) * SLOTS,) * view.players, None, (), 0, ())
    pools = {pool.origin: [pool.cards.count(card) / len(pool.cards) for card in copies] for pool in memory.pools}

    def odds(card: Card | None, trace: Trace | None) -> list[float]:
        if trace is None:
            return marked(copies)
        return marked(copies, card) if card else list(pools[trace.origin])

    def seen_by(trace: Trace | None) -> list[float]:
        return marked(seats) if trace is None else marked(seats, *(seats if trace.public else trace.seen_by))

    under = [*[(None, None)] * ((HAND - 1) * view.players - len(memory.under_deck)), *memory.under_deck]
    top = memory.under_deck[0][1] if view.deck_size == len(memory.under_deck) > 0 else None
    return {
        "row_odds": joined(odds(view.rows[seat][slot], memory.rows[seat][slot]) for seat, slot in places),
        "row_seen_by": joined(seen_by(memory.rows[seat][slot]) for seat, slot in places),
        "drawn_odds": odds(view.drawn, memory.drawn),
        "drawn_seen_by": seen_by(memory.drawn),
        "deck_top_odds": odds(top, Trace(memory.reshuffles) if view.memory and view.deck_size else None),
        "under_deck": joined(marked(copies, card) for _, card in under),
        "under_deck_by": joined(marked(seats, seat) for seat, _ in under),
        "unseen": held(copies, [card for pool in memory.pools for card in pool.cards]),
    }
