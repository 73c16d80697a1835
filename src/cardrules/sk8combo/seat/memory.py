"""What a seat with recall remembers of the face-down cards (S11.5, S11.6)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import attrs

from ..._core.checks import counter, require, whole
from ..._core.replace import constructor
from .._fast.rows import EMPTY
from .._fast.tokens import CODE, ORIGIN_SHIFT, PUBLIC, SEEN_BY, SPECTATOR, seen_bit
from ..phases import DealDue, Holding
from ..pieces.cards import HAND, Card
from ..pieces.codes import Tables
from ..state import State


@attrs.frozen
class Trace:
    """What everyone knows about a face-down card, whatever it is."""

    origin: int = 0
    """0 for a card from the deal, and n for one from the round's nth reshuffle."""
    seen_by: tuple[int, ...] = ()
    """The seats that have been shown it."""
    public: bool = False
    """Whether it has been face up. It then needs no origin and no list of seats."""


@attrs.frozen
class Pool:
    """The cards of one origin that the viewer cannot place, in the edition's order."""

    origin: int
    """0 for the deal, and n for the round's nth reshuffle."""
    cards: tuple[Card, ...]
    """The cards, in the edition's order."""


@attrs.frozen
class Memory:
    """The traces of the cards in the rows and of a drawn one, and what is known of the deck."""

    rows: tuple[tuple[Trace | None, ...], ...]
    """The trace of each card in the rows, by seat and slot: none for an empty slot."""
    drawn: Trace | None
    """The trace of the card that the mover has drawn, if there is one."""
    under_deck: tuple[tuple[int, Card | None], ...]
    """The cards still under the deck, bottom last: the seat that put each there, and the card if it is known."""
    reshuffles: int
    """How often the pile has become the deck in this round."""
    pools: tuple[Pool, ...]
    """The cards that the viewer cannot place, by origin."""


Marks: TypeAlias = int  # a token without its card
_MARKS = ~CODE
_SEAT_OF = {bit: seat for seat, bit in enumerate(SEEN_BY)}
_new_memory, _new_pool = constructor(Memory), constructor(Pool)


@lru_cache(maxsize=1024)
def trace(marks: Marks) -> Trace:
    if marks & SPECTATOR:
        return Trace(public=True)
    return Trace(marks >> ORIGIN_SHIFT, tuple(seat for seat, bit in enumerate(SEEN_BY) if marks & bit))


def marks_of(known: Trace, players: int) -> Marks:
    if known.public:
        require(not (known.origin or known.seen_by), "a public card has no origin and no list of seats")
        return PUBLIC
    marks = counter("an origin", known.origin, 0) << ORIGIN_SHIFT
    for seat in known.seen_by:
        marks |= SEEN_BY[whole("a seat that has seen a card", seat, 0, players - 1)]
    return marks


def row_traces(state: State) -> tuple[tuple[Trace | None, ...], ...]:
    return tuple([tuple([None if card == EMPTY else trace(card & _MARKS) for card in row]) for row in state._rows])


def drawn_trace(state: State) -> Trace | None:
    return trace(state._phase.drawn & _MARKS) if type(state._phase) is Holding else None


def under_deck(state: State) -> list[tuple[int, int]]:
    """The seat and token of each card that was put under the deck and is still there (S3.5)."""
    bottom = state._deck[-(HAND - 1) * state._match.players :]
    return [(_SEAT_OF[token & PUBLIC], token) for token in bottom if token & PUBLIC]


def remember(state: State, seat: int | None, on_show: Iterable[Card | None]) -> Memory:
    """`on_show` has the cards that the rest of the view places."""
    match, tables, placed, under = state._match, state._match.options._tables, [*filter(None, on_show)], []
    for by, token in under_deck(state):
        if card := tables.ids[token & CODE] if by == seat else None:
            placed.append(card)
        under.append((by, card))
    one_pool = not match.reshuffles and type(state._phase) is not DealDue
    pools = _deck_less(placed, tables) if one_pool else _by_origin(state, seen_bit(seat))
    return _new_memory(row_traces(state), drawn_trace(state), tuple(under), match.reshuffles, pools)


def _deck_less(placed: list[Card], tables: Tables) -> tuple[Pool, ...]:
    """Until a reshuffle there is one pool: the whole deck, less the cards that the viewer can place."""
    cards = [*tables.named_deck]
    for place in sorted(map(tables.place_in_deck.__getitem__, placed), reverse=True):
        del cards[place]
    return (_new_pool(0, tuple(cards)),) if cards else ()


def _by_origin(state: State, shown: int) -> tuple[Pool, ...]:
    """A pool is known from the cards that went into its shuffle less those seen since, so it gives nothing away."""
    pools: dict[int, list[int]] = {}
    for token in state._face_down():
        if not token & shown:
            pools.setdefault(token >> ORIGIN_SHIFT, []).append(token & CODE)
    return tuple([_new_pool(origin, state.options._tables.named(sorted(pools[origin]))) for origin in sorted(pools)])
