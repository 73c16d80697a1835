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
        fewest = min(fewest, _fewest_goats(shape.terms, ladder, tag))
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


def _fewest_goats(terms: Sequence[Term], ladder: Ladder, tag: Tricks) -> int:
    """To meet the terms within one tag: one for each copy that the deck lacks. Five means that no number is enough."""
    terms = sorted(terms, key=lambda term: (not term.letter, term.letter, term.above is not None))
    # What each letter needs by itself is kept back for it, so that a hopeless start is given up at once.
    parts = {term.letter: [other for other in terms if other.letter == term.letter] for term in terms}
    needs = {letter: _fewest_goats(part, ladder, tag) for letter, part in parts.items() if len(parts) > 1}

    def can_finish(chosen: list[int], goats: int) -> bool:
        if len(chosen) == len(terms):
            return True
        begun = {term.letter for term in terms[: len(chosen) + 1]}
        kept_back = sum(need for letter, need in needs.items() if letter not in begun)
        for trick in _next_tricks(terms, chosen, ladder, tag):
            left = goats - (chosen.count(trick) >= ladder.tricks[trick].copies)
            if left >= kept_back and can_finish([*chosen, trick], left):
                return True
        return False

    return next((goats for goats in range(sum(needs.values()), SLOTS) if can_finish([], goats)), SLOTS)


def _next_tricks(terms: Sequence[Term], chosen: list[int], ladder: Ladder, tag: Tricks) -> Iterable[int]:
    term, met = terms[len(chosen)], zip(terms, chosen, strict=False)
    letters = {earlier.letter: trick for earlier, trick in met if earlier.letter and earlier.above is None}
    fitting = term.tricks & tag
    if term.letter in letters:
        own = letters[term.letter]
        fitting &= 1 << own if term.above is None else ladder.above(own, term.above)
    elif term.letter:
        fitting &= ~sum(1 << trick for trick in letters.values())
        if any(other.letter == term.letter and other.above is not None for other in terms):
            return members(fitting)
    # The four other cards can spoil only four choices, so the five with the most copies are enough.
    return nlargest(SLOTS, members(fitting), key=lambda trick: ladder.tricks[trick].copies)
