"""Why no row of an edition can make a combo, even with every G.O.A.T. (S1.2)."""

from collections.abc import Iterable, Sequence
from heapq import nlargest

from ..._core.wording import plural
from .cards import SLOTS
from .ladder import Ladder, Tricks, members
from .shapes import Shape, Term


def obstacle(shape: Shape, ladder: Ladder, goats: int) -> str | None:
    fewest = SLOTS
    for tag in sorted(shape.tags, key=lambda tag: -sum(ladder.tricks[trick].copies for trick in members(tag))):
        fewest = min(fewest, _Search(shape.terms, ladder, tag).fewest_goats())
        if fewest <= min(goats, SLOTS - 1):
            return None
    if fewest < SLOTS:
        return f"the deck is {plural(fewest - goats, 'card')} short of it, counting each G.O.A.T.; add copies"
    terms = shape.terms
    different = {(term.letter, term.above or None) for term in terms if term.letter}
    if len(different) > len(ladder.tricks):
        return f"it needs {len(different)} different tricks, and the ladder has {len(ladder.tricks)}"
    tagged = "" if ladder.all in shape.tags else " that share its tag"
    if any(term.above for term in terms):
        return f"there are no tricks{tagged} on the rungs that it needs; look for a gap in the ladder"
    return f"there are not enough tricks{tagged} to meet its terms; look at the tricks' tags"


class _Search:
    """For tricks of one tag that meet the terms. A G.O.A.T. is spent on each copy that the deck lacks."""

    def __init__(self, terms: Sequence[Term], ladder: Ladder, tag: Tricks) -> None:
        self._terms = sorted(terms, key=lambda term: (not term.letter, term.letter, term.above is not None))
        self._ladder, self._tag = ladder, tag
        self._counted_from = {term.letter for term in terms if term.above is not None}
        # What each letter needs by itself is kept back for it, so that a hopeless start is given up at once.
        parts = {term.letter: [other for other in terms if other.letter == term.letter] for term in terms}
        needs = {letter: _Search(part, ladder, tag).fewest_goats() for letter, part in parts.items() if len(parts) > 1}
        later = [{term.letter for term in self._terms[at:]} - {one.letter} for at, one in enumerate(self._terms)]
        self._kept_back = [sum(needs[letter] for letter in letters) for letters in later]
        self._least = sum(needs.values())

    def fewest_goats(self) -> int:
        """Five means that no number of them is enough."""
        return next((goats for goats in range(self._least, SLOTS) if self._can_finish([], goats)), SLOTS)

    def _can_finish(self, chosen: list[int], goats: int) -> bool:
        if len(chosen) == len(self._terms):
            return True
        for trick in self._choices(chosen):
            left = goats - (chosen.count(trick) >= self._ladder.tricks[trick].copies)
            if left >= self._kept_back[len(chosen)] and self._can_finish([*chosen, trick], left):
                return True
        return False

    def _choices(self, chosen: list[int]) -> Iterable[int]:
        term, met = self._terms[len(chosen)], zip(self._terms, chosen, strict=False)
        letters = {earlier.letter: trick for earlier, trick in met if earlier.letter and earlier.above is None}
        fitting = term.tricks & self._tag
        if term.letter in letters:
            own = letters[term.letter]
            fitting &= 1 << own if term.above is None else self._ladder.above(own, term.above)
        elif term.letter:
            fitting &= ~sum(1 << trick for trick in letters.values())
            if term.letter in self._counted_from:
                return members(fitting)
        # The four other cards can spoil only four choices, so the five with the most copies are enough.
        return nlargest(SLOTS, members(fitting), key=lambda trick: self._ladder.tricks[trick].copies)
