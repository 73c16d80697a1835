"""Every pattern as one or two shapes, so that whatever scores a row knows one kind of pattern (S8.1, S8.2, S8.7)."""

from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import attrs

from ..._core.checks import require
from .cards import SLOTS
from .entries import Combo
from .ladder import Ladder, Tricks
from .terms import Written, read_shape

Slots = tuple[int, ...]


class Term(NamedTuple):
    """What one card must be: one of `tricks`.

    With a `letter`, it is that letter's trick or so many rungs `above` it. Different letters are different tricks.
    """

    tricks: Tricks
    letter: str = ""
    above: int | None = None


@attrs.frozen(cache_hash=True)
class Shape:
    """The cards in one of the `slot_sets` must meet the `terms`, and must all have one of the `tags`."""

    terms: tuple[Term, ...]
    ordered: bool
    slot_sets: tuple[Slots, ...]  # leftmost first
    tags: frozenset[Tricks]

    @property
    def anywhere(self) -> bool:
        """Whether it is all the same to the shape where the cards of a row lie."""
        return not self.ordered and len(self.slot_sets) == comb(SLOTS, len(self.terms))


def shapes_of(combo: Combo, ladder: Ladder) -> tuple[Shape, ...]:
    """A row makes the combo if it makes any of these."""
    terms, tags, ordered = _terms(combo, ladder), _tags(combo, ladder), combo.placement == "ordered"
    both_ways = ordered and (combo.run or 0) > 1  # S8.2: an ordered run goes up or down
    ways = [terms, terms[::-1]] if both_ways else [terms]
    return tuple(Shape(tuple(way), ordered, placements(combo), tags) for way in ways)


def _terms(combo: Combo, ladder: Ladder) -> list[Term]:
    if combo.groups:
        return [Term(ladder.all, "abcde"[group]) for group, size in enumerate(combo.groups) for _ in range(size)]
    if combo.run:
        return [Term(ladder.all, "a", above or None) for above in range(combo.run)]  # S1.5
    if combo.cards:
        return [Term(ladder.named(name)) for name in combo.cards]
    if combo.same_tag:
        return [Term(ladder.all)] * combo.same_tag
    return [_resolved(term, ladder) for term in read_shape(combo.shape or ()) if term is not None]


def _resolved(term: Written, ladder: Ladder) -> Term:
    if term.name:
        return Term(ladder.named(term.name, ["$a", "$b", "$c", "$a+1", "$a+2", *(f"#{tag}" for tag in ladder.tagged)]))
    return Term(ladder.with_tag(term.tag) if term.tag else ladder.all, term.letter, term.above)


def _tags(combo: Combo, ladder: Ladder) -> frozenset[Tricks]:
    if combo.tag:
        return frozenset(map(ladder.with_tag, combo.tag))  # S8.8
    if combo.same_tag:
        require(ladder.tagged, "no trick has a tag")
        return frozenset(ladder.tagged.values())
    return frozenset([ladder.all])


@lru_cache(maxsize=1024)
def placements(combo: Combo) -> tuple[Slots, ...]:
    """The sets of slots in which the combo's cards may lie, from the left (S8.2)."""
    if combo.placement == "anywhere":
        return tuple(combinations(range(SLOTS), combo.size))
    is_used = [term is not None for term in read_shape(combo.shape)] if combo.shape else [True] * combo.size  # S8.7
    starts = range(SLOTS - len(is_used) + 1)
    return tuple(tuple(slot for slot, used in enumerate(is_used, start) if used) for start in starts)
