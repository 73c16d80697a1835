"""Many random rows, the same ones each time, and how many of them make a combo."""

from functools import reduce
from itertools import permutations
from math import inf
from operator import and_, or_
from random import Random

from ..sk8combo._fast.choices import Choices, Some
from ..sk8combo._fast.matcher import Matcher
from ..sk8combo._fast.readings import BLANK, NO_TRICKS
from ..sk8combo._fast.sieve import without_dead
from ..sk8combo.pieces.cards import GOAT, SLOTS, WIPEOUT
from ..sk8combo.pieces.codes import Tables
from ..sk8combo.pieces.shapes import Shape, Slots

_UNUSABLE = frozenset(NO_TRICKS) - {GOAT}


class RandomRows(Choices):
    """Each row is a bit, as each choice of stand-ins is in `Choices`, so one operation tries them all.

    That cannot serve for a row with a live G.O.A.T. Those are tried one by one, and `most_wild` of them end the deal.
    """

    def __init__(self, tables: Tables, matcher: Matcher, most_wild: int, most: int) -> None:
        super().__init__(tables.ladder, bytes([BLANK] * SLOTS))
        self._matcher, self.count, rng = matcher, 0, Random(0)
        self._wild: list[bytes] = []
        plain = bytearray()
        while self.count < most and (len(self._wild) < most_wild or self.count % 100):
            row, self.count = bytes(rng.sample(tables.deck, SLOTS)), self.count + 1
            if GOAT in (live := without_dead(row) if WIPEOUT in row else row):
                self._wild.append(live)
            else:
                plain += live
        self.holding = [
            {trick: _where(plain[slot::SLOTS], trick) for trick in range(len(tables.ladder.tricks))}
            for slot in range(SLOTS)
        ]

    def hits(self, shapes: tuple[Shape, ...]) -> int:
        places = [(shape, slots) for shape in shapes for slots in shape.slot_sets]
        plain = reduce(or_, (self._plain_rows(shape, slots) for shape, slots in places))
        return plain.bit_count() + sum(any(self._makes(row, *place) for place in places) for row in self._wild)

    def _plain_rows(self, shape: Shape, slots: Slots) -> Some:
        tagged = reduce(or_, (reduce(and_, (self.among(slot, tag) for slot in slots)) for tag in shape.tags))  # S8.8
        orders = [shape.terms] if shape.ordered else set(permutations(shape.terms))
        return reduce(or_, (self._meeting(list(zip(slots, terms, strict=True)), tagged) for terms in orders))

    def _makes(self, live: bytes, shape: Shape, slots: Slots) -> bool:
        cards = tuple([live[slot] for slot in slots])
        return _UNUSABLE.isdisjoint(cards) and self._matcher.way(shape, cards, least=-inf) is not None


def _where(cards: bytearray, trick: int) -> Some:
    """A bit for each of the cards, set where it is this trick."""
    return int(b"0" + cards.translate(b"0" * trick + b"1" + b"0" * (255 - trick)), 2)
