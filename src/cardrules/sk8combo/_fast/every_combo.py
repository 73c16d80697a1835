"""The reading that counts when every combo pays (S8.9). A G.O.A.T. serves them all at once, so each choice is tried."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from ..._core import limits
from ..._core.checks import require
from ..pieces.cards import GOAT, GOAT_VALUE
from ..pieces.ladder import Ladder
from ..pieces.shapes import Slots
from .choices import Choices, Some
from .readings import NO_TRICKS, Candidate, Made, Reading


def reading_of_every_combo(ladder: Ladder, live: bytes, candidates: Sequence[Candidate]) -> Reading:
    if not live.translate(None, NO_TRICKS):  # S8.4
        return ()
    require(
        (len(ladder.tricks) + 1) ** live.count(GOAT) <= limits.STAND_IN_CHOICES,
        'this row has more G.O.A.T.s than the deck, and too many to score under stacking = "all"',
    )
    choices = Choices(ladder, live)
    places: dict[int, dict[Slots, Some]] = {}  # by combo and slots, the choices that make it there
    for combo, _, shape, slot_sets, _ in sorted(candidates, key=lambda candidate: candidate.combo):
        for slots in slot_sets:
            if some := choices.making(shape, slots):
                places.setdefault(combo, {})[slots] = places.get(combo, {}).get(slots, 0) | some
    bonuses = {candidate.combo: candidate.bonus for candidate in candidates}
    making = {combo: reduce(or_, at.values()) for combo, at in places.items()}

    best = _highest(choices.all, [(bonuses[combo], some) for combo, some in making.items()])  # S8.5
    best = _highest(best, [(1, choices.all ^ choices.among(slot, ladder.all)) for slot in choices.goats])
    worth = [value - min(ladder.values) for value in ladder.values]  # as many stand in, in each choice that is left
    best = _highest(best, [(worth[t], some) for slot in choices.goats for t, some in choices.holding[slot].items()])
    best = _highest_single(best, making, bonuses)
    best = _listed_first(best, making)  # S8.6
    shown = {}
    for combo in [combo for combo, some in making.items() if best & some]:
        shown[combo] = min(slots for slots, some in places[combo].items() if best & some)
        best &= places[combo][shown[combo]]
    lowest = best & -best
    standing = {slot: t for slot in choices.goats for t, some in choices.holding[slot].items() if some & lowest}

    reading, gains = [], {slot: ladder.values[trick] - GOAT_VALUE for slot, trick in standing.items()}  # S7.5
    for combo, slots in shown.items():
        stand_ins = tuple((slot, standing[slot]) for slot in slots if slot in standing)
        reading.append(Made(combo, slots, stand_ins, bonuses[combo], gain=sum(gains.pop(slot, 0) for slot in slots)))
    return tuple(reading)


def _highest(some: Some, awards: Iterable[tuple[int, Some]]) -> Some:
    """Those of some choices that earn the most. The sums are kept in binary: a set of choices for each digit."""
    digits: dict[int, Some] = {}
    for amount, earners in awards:
        for digit in [digit for digit in range(amount.bit_length()) if amount >> digit & 1]:
            carry, place = earners & some, digit
            while carry:
                before = digits.get(place, 0)
                digits[place], carry, place = before ^ carry, before & carry, place + 1
    for place in sorted(digits, reverse=True):
        some = some & digits[place] or some
    return some


def _highest_single(some: Some, making: dict[int, Some], bonuses: dict[int, int]) -> Some:
    top = max((bonuses[combo] for combo in making if some & making[combo]), default=0)
    return some & reduce(or_, [making[combo] for combo in making if bonuses[combo] == top]) if top else some


def _listed_first(some: Some, making: dict[int, Some]) -> Some:
    """Those of some choices whose lists of combos come first, as words do in a dictionary."""
    later = [0]
    for makers in reversed(making.values()):
        later.append(later[-1] | makers)
    for makers in making.values():
        if ended := some & ~later.pop():
            return ended
        some = some & makers or some
    return some
