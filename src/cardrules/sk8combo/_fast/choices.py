"""Every way to give the live G.O.A.T.s of one row a trick or none, and which of those ways make a shape (S8.9).

A set of choices is an integer with a bit for each, so one operation tries them all. The leftmost G.O.A.T. is the
highest digit of a choice's number, and "none" comes after the last trick.
"""

from functools import lru_cache, reduce
from itertools import combinations, permutations
from operator import or_
from typing import TypeAlias

from ..pieces.cards import GOAT
from ..pieces.ladder import Ladder, Tricks, members
from ..pieces.shapes import Shape, Slots, Term

ChoiceSet: TypeAlias = int


class Choices:
    def __init__(self, ladder: Ladder, live: bytes) -> None:
        self._ladder, self._live, tricks = ladder, live, len(ladder.tricks)
        self.goats = [slot for slot, card in enumerate(live) if card == GOAT]
        self.all: ChoiceSet = (1 << (tricks + 1) ** len(self.goats)) - 1
        # By slot and trick, the choices in which the slot holds that trick.
        self.holding: list[dict[int, ChoiceSet]] = [{card: self.all} if card < tricks else {} for card in live]
        for digit, slot in enumerate(reversed(self.goats)):
            width = (tricks + 1) ** digit
            first = self.all // ((1 << width * (tricks + 1)) - 1) * ((1 << width) - 1)
            self.holding[slot] = {trick: first << trick * width for trick in range(tricks)}
        self.among = lru_cache(maxsize=1024)(self._among)
        self._related = lru_cache(maxsize=1024)(self._relate)

    def making(self, shape: Shape, slots: Slots) -> ChoiceSet:
        """The choices in which these slots make the shape."""
        real = [self._live[slot] for slot in slots if self._live[slot] != GOAT]
        if not (real and all(self.holding[slot] for slot in slots)):  # S8.4
            return 0
        tagged = making = 0
        for tag in shape.tags.intersection(*(self._ladder.tags[trick] for trick in real)):  # S8.8
            tagged |= reduce(int.__and__, [self.among(slot, tag) for slot in slots])
        for terms in [shape.terms] if shape.ordered else set(permutations(shape.terms)):
            making |= self._meeting(list(zip(slots, terms, strict=True)), tagged)
        return making

    def _meeting(self, placed: list[tuple[int, Term]], some: ChoiceSet) -> ChoiceSet:
        """Those of some choices in which each slot meets its term (S8.7)."""
        letters = {term.letter: slot for slot, term in placed if term.letter and term.above is None}
        for slot, term in placed:
            if term.letter and slot != letters[term.letter]:
                some &= self._related(letters[term.letter], slot, term.above)
            elif term.tricks != self._ladder.all:
                some &= self.among(slot, term.tricks)
            if not some:
                return 0
        for one, other in combinations(letters.values(), 2):
            some ^= some & self._related(one, other, None)
        return some

    def _among(self, slot: int, tricks: Tricks) -> ChoiceSet:
        return reduce(or_, [self.holding[slot].get(trick, 0) for trick in members(tricks)], 0)

    def _relate(self, slot: int, other: int, above: int | None) -> ChoiceSet:
        """The choices in which the other slot holds the same trick, or one so many rungs above it."""
        related = 0
        for trick, some in self.holding[slot].items():
            related |= some & self.among(other, 1 << trick if above is None else self._ladder.above(trick, above))
        return related
