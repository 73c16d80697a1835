"""A quick look at a row, which rules out most shapes before any search. It never rules out one that the row makes."""

from typing import NamedTuple

from ..pieces.cards import GOAT, SLOTS
from ..pieces.codes import Tables
from ..pieces.entries import Combo
from ..pieces.ladder import Ladder, members
from ..pieces.shapes import Shape, Slots

_RUNGS = 16  # a candidate has this many bits: one for each rung that its letter may be on, counted round and round
_ANY_RUNG = (1 << _RUNGS) - 1


class Candidate(NamedTuple):
    """A shape that a row might make, in one of these sets of slots. `place` is its combo's place in the table."""

    place: int
    combo: Combo
    shape: Shape
    slot_sets: tuple[Slots, ...]
    spares: int  # how many it needs


class Prefilter:
    """It asks whether the row has enough spares for a shape, and whether each card suits its term of an ordered one.

    A *spare* is a repeated trick or a G.O.A.T., and a shape needs one for each repeat of a letter. An ordered shape is
    a candidate of its own in each place that it may lie.
    """

    def __init__(self, tables: Tables) -> None:
        tricks = len(tables.ladder.tricks)
        self._candidates = [
            Candidate(place, combo, shape, slot_sets, _spares_needed(shape))
            for place, combo in sorted(enumerate(tables.combos), key=lambda entry: -entry[1].bonus)
            for shape in tables.shapes[place]
            for slot_sets in (zip(shape.slot_sets) if shape.ordered else [shape.slot_sets])
        ]
        needs = [candidate.spares for candidate in self._candidates]
        self._by_spares = [_joined([_ANY_RUNG if need <= has else 0 for need in needs]) for has in range(SLOTS + 1)]
        self._usable = [int(code < tricks or code == GOAT) for code in range(256)]
        self._bit = [1 << code if code < tricks else 0 for code in range(256)]
        self._by_slot = [self._suited(tables.ladder, slot) for slot in range(SLOTS)]

    def passes(self, live: bytes) -> int:
        """The bits of the candidates that the row might make. Its dead cards must be `BLANK`."""
        a, b, c, d, e = live
        usable, bit, (first, second, third, fourth, fifth) = self._usable, self._bit, self._by_slot
        kinds = (bit[a] | bit[b] | bit[c] | bit[d] | bit[e]).bit_count()
        spares = usable[a] + usable[b] + usable[c] + usable[d] + usable[e] - kinds
        return self._by_spares[spares] & first[a] & second[b] & third[c] & fourth[d] & fifth[e]

    def candidates(self, bits: int) -> list[Candidate]:
        """Those that `passes` found, by falling bonus."""
        return [candidate for at, candidate in enumerate(self._candidates) if bits >> _RUNGS * at & _ANY_RUNG]

    def _suited(self, ladder: Ladder, slot: int) -> list[int]:
        """By code, the bits that a card in this slot leaves possible."""
        unconcerned = [0 if one.shape.ordered and slot in one.slot_sets[0] else _ANY_RUNG for one in self._candidates]
        by_trick = [unconcerned.copy() for _ in ladder.tricks]
        for at, (_, _, shape, slot_sets, _) in enumerate(self._candidates):
            if not unconcerned[at]:
                term, letters = shape.terms[slot_sets[0].index(slot)], [term.letter for term in shape.terms]
                counted = term.letter and term.letter == max(filter(None, letters), key=letters.count)
                for trick in members(term.tricks):
                    rung = (ladder.rungs[trick] - (term.above or 0)) % _RUNGS
                    by_trick[trick][at] = 1 << rung if counted else _ANY_RUNG
        suited = [*map(_joined, by_trick), *[_joined(unconcerned)] * (256 - len(by_trick))]
        suited[GOAT] = _joined([_ANY_RUNG] * len(unconcerned))
        return suited


def _joined(by_candidate: list[int]) -> int:
    return int.from_bytes(b"".join([bits.to_bytes(_RUNGS // 8, "little") for bits in by_candidate]), "little")


def _spares_needed(shape: Shape) -> int:
    letters = [term.letter for term in shape.terms if term.letter and term.above is None]
    return len(letters) - len(set(letters))
