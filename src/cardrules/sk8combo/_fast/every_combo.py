"""The reading that counts when every combo pays (S8.9). A G.O.A.T. serves them all at once, so each choice is tried."""

from collections.abc import Iterable, Sequence

from ..._core import limits
from ..._core.checks import require
from ..judging.patterns import LadderTrick
from ..judging.scoring import MadeCombo, Reading, rank
from ..pieces.cards import GOAT
from ..pieces.ladder import Ladder
from .choices import Choices, ChoiceSet
from .prefilter import Candidate


def reading_of_every_combo(
    ladder: Ladder, tricks: Sequence[LadderTrick], live: bytes, candidates: Sequence[Candidate]
) -> Reading:
    if min(live) >= len(tricks):  # S8.4
        return Reading({}, [])
    require(
        (len(tricks) + 1) ** live.count(GOAT) <= limits.STAND_IN_CHOICES,
        'this row has more G.O.A.T.s than the deck, and too many to score under stacking = "all"',
    )
    choices = Choices(ladder, live)
    making: dict[int, ChoiceSet] = {}  # by the place of each combo, the choices that make it
    made: dict[MadeCombo, ChoiceSet] = {}  # the same for each set of its slots
    for place, combo, shape, slot_sets, _ in candidates:
        for slots in slot_sets:
            if some := choices.making(shape, slots):
                one = MadeCombo(place, slots, combo.name, combo.bonus)
                making[place], made[one] = making.get(place, 0) | some, made.get(one, 0) | some
    bonuses = {one.place: one.bonus for one in made}
    standing = [(slot, tricks[code], some) for slot in choices.goats for code, some in choices.holding[slot].items()]

    # The first three lines of the plain scorer's `rank` leave few readings, and it picks one of those (S8.5, S8.6).
    best = _highest(choices.all, [(bonuses[place], some) for place, some in making.items()])
    best = _highest(best, [(1, choices.all ^ choices.among(slot, ladder.all)) for slot in choices.goats])
    best = _highest(best, [(trick.value - min(ladder.values), some) for _, trick, some in standing])
    readings = []
    while best:
        shown: dict[int, MadeCombo] = {}
        first, alike = best & -best, best  # of choices that make the same combos, only the first can count
        for one, some in sorted(made.items()):
            if some & first:
                shown.setdefault(one.place, one)
            alike &= some if some & first else ~some
        readings.append(Reading({slot: trick for slot, trick, some in standing if some & first}, [*shown.values()]))
        best ^= alike
    return min(readings, key=rank)


def _highest(some: ChoiceSet, awards: Iterable[tuple[int, ChoiceSet]]) -> ChoiceSet:
    """Those of some choices that earn the most. The sums are kept in binary: a set of choices for each digit."""
    digits: dict[int, ChoiceSet] = {}
    for amount, earners in awards:
        for digit in [digit for digit in range(amount.bit_length()) if amount >> digit & 1]:
            carry, place = earners & some, digit
            while carry:
                before = digits.get(place, 0)
                digits[place], carry, place = before ^ carry, before & carry, place + 1
    for place in sorted(digits, reverse=True):
        some = some & digits[place] or some
    return some
