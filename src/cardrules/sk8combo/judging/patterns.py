"""Whether some tricks make one combo of an edition's table. Read it beside S8.1, S8.2, S8.7 and S8.8."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ..pieces.cards import Card, match_key
from ..pieces.edition import Edition
from ..pieces.entries import Combo
from ..pieces.terms import Written, read_shape, tag_key


class LadderTrick(NamedTuple):
    """A trick, with what the edition says of it. `place` is its place in the edition's list."""

    place: int
    card: Card
    name_key: str
    rung: int  # S1.5
    value: int  # S1.3
    tags: frozenset[str]


@lru_cache(maxsize=32)
def ladder_of(edition: Edition) -> dict[Card, LadderTrick]:
    facts = zip(edition.cards, edition.tricks, edition._ladder.rungs, edition._ladder.values, strict=False)
    return {
        card: LadderTrick(place, card, match_key(trick.name), rung, value, frozenset(map(tag_key, trick.tags)))
        for place, (card, trick, rung, value) in enumerate(facts)
    }


@lru_cache(maxsize=2**16)
def is_pattern(combo: Combo, tricks: Sequence[LadderTrick]) -> bool:
    """Whether these tricks, from the left, are exactly the combo's pattern (S8.1)."""
    ordered = combo.placement == "ordered"  # S8.2
    shared_tags = frozenset.intersection(*(trick.tags for trick in tricks))
    if combo.tag and shared_tags.isdisjoint(map(tag_key, combo.tag)):  # S8.8
        return False
    if combo.groups:
        return sorted(Counter(tricks).values()) == sorted(combo.groups)
    if combo.run:
        rungs = [trick.rung for trick in tricks]
        going_up = list(range(min(rungs), min(rungs) + combo.run))
        return rungs in (going_up, going_up[::-1]) if ordered else sorted(rungs) == going_up
    if combo.same_tag:
        return bool(shared_tags)
    if combo.shape:
        terms = [term for term in read_shape(combo.shape) if term is not None]  # S8.7
    else:
        terms = [Written(name=name) for name in combo.cards or ()]
    terms = [term._replace(name=match_key(term.name)) if term.name else term for term in terms]
    return any(_meet_terms(terms, order) for order in ([tricks] if ordered else set(permutations(tricks))))


def _meet_terms(terms: Sequence[Written], tricks: Sequence[LadderTrick]) -> bool:
    """Whether each trick meets the term in its own position (S8.7)."""
    pairs = list(zip(terms, tricks, strict=True))
    letters = {term.letter: trick for term, trick in pairs if term.letter and term.above is None}

    def meets(term: Written, trick: LadderTrick) -> bool:
        if term.above is not None:
            return trick.rung == letters[term.letter].rung + term.above
        if term.letter:
            return trick == letters[term.letter]  # the same letter is the same trick
        if term.tag:
            return term.tag in trick.tags
        return not term.name or term.name == trick.name_key

    letters_differ = len(set(letters.values())) == len(letters)  # different letters are different tricks
    return letters_differ and all(meets(term, trick) for term, trick in pairs)
