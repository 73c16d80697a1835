"""Why no row of an edition can make a combo, even with every G.O.A.T. (S1.2)."""

from collections.abc import Sequence
from itertools import islice

from ..._core.wording import plural
from .cards import SLOTS
from .ladder import Ladder, Tricks, members
from .shapes import Shape, Term


def obstacle(shape: Shape, ladder: Ladder, goats: int) -> str | None:
    letters = [term.letter for term in shape.terms]
    # The largest letter first, with its own term before those that count from it: failures then show early.
    terms = sorted(
        shape.terms, key=lambda t: (-letters.count(t.letter) * bool(t.letter), t.letter, t.above is not None)
    )
    tags = [tag for tag in ladder.commonest_tags if tag in shape.tags]
    for short in range(SLOTS):
        if any(_can_meet(terms, [], ladder, tag, goats + short) for tag in tags):
            cards = plural(short, "card")
            return f"the deck is {cards} short of it, counting each G.O.A.T.; add copies" if short else None
    different = {(term.letter, term.above or None) for term in terms if term.letter}
    if len(different) > len(ladder.tricks):
        return f"it needs {len(different)} different tricks, and the ladder has {len(ladder.tricks)}"
    tagged = "" if ladder.all in shape.tags else " that share its tag"
    if any(term.above for term in terms):
        return f"there are no tricks{tagged} on the rungs that it needs; look for a gap in the ladder"
    return f"there are not enough tricks{tagged} to meet its terms; look at the tricks' tags"


def _can_meet(terms: Sequence[Term], chosen: list[int], ladder: Ladder, tag: Tricks, goats: int) -> bool:
    """Whether the rest of the terms can be met too. A G.O.A.T. is spent on each copy that the deck lacks."""
    if len(chosen) == len(terms):
        return True
    term = terms[len(chosen)]
    letters = {met.letter: trick for met, trick in zip(terms, chosen, strict=False) if met.letter and met.above is None}
    fitting = term.tricks & tag
    if term.letter in letters:
        fitting &= 1 << letters[term.letter] if term.above is None else ladder.above(letters[term.letter], term.above)
    elif term.letter:
        fitting &= ~sum(1 << trick for trick in letters.values())
    leads_others = term.letter and term.letter not in letters and [t.letter for t in terms].count(term.letter) > 1
    # The four other cards can spoil only four choices, so five are enough, unless other terms depend on the choice.
    for trick in islice(members(fitting), None if leads_others else SLOTS):
        left = goats - (chosen.count(trick) >= ladder.tricks[trick].copies)
        if left >= 0 and _can_meet(terms, [*chosen, trick], ladder, tag, left):
            return True
    return False
