"""Of all the ways to read a row, the one that counts (S7, S8.3, S8.5, S8.6). Cards are codes here."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from ..pieces.cards import GOAT, GOAT_VALUE, SPECIAL_IDS
from ..pieces.shapes import Shape, Slots
from .matcher import Matcher

BLANK = 250  # a code that no card has: it is worth 0 and is in no combo, so it serves for any dead card
NO_TRICKS = bytes([BLANK, *SPECIAL_IDS])
_UNUSABLE = frozenset(NO_TRICKS) - {GOAT}  # S7.3, S7.6


class Candidate(NamedTuple):
    """A shape that a row might make, in one of these sets of slots."""

    combo: int  # its place in the edition's table
    bonus: int
    shape: Shape
    slot_sets: tuple[Slots, ...]
    spares: int  # the repeated tricks or G.O.A.T.s that it needs


class Made(NamedTuple):
    """A combo found in a row. These sort as S8.6 lists them."""

    combo: int
    slots: Slots
    stand_ins: tuple[tuple[int, int], ...]  # each G.O.A.T.'s slot and trick
    bonus: int
    gain: int  # what those of its G.O.A.T.s that are in no earlier combo gain, or lose, by standing in


Reading = tuple[Made, ...]


def best_reading(matcher: Matcher, live: bytes, candidates: Sequence[Candidate], *, disjoint: bool) -> Reading:
    """The reading that counts. In `live`, dead cards are `BLANK`. The candidates come by falling bonus."""
    found = _found(matcher, live, candidates, disjoint)
    return min(_disjoint_sets(found) if disjoint else [(), *zip(found)], key=_rank)  # S8.3


def _found(matcher: Matcher, live: bytes, candidates: Sequence[Candidate], disjoint: bool) -> list[Made]:
    """The best combo of the row, or where combos add up, the best on each set of slots. No other can count."""
    unusable = {slot for slot, card in enumerate(live) if card in _UNUSABLE}
    best: dict[Slots | None, Made] = {}
    for combo, bonus, shape, slot_sets, spares in candidates:
        if None in best and best[None].bonus > bonus:
            break
        for slots in filter(unusable.isdisjoint, slot_sets):
            rival, goats = best.get(slots if disjoint else None), [slot for slot in slots if live[slot] == GOAT]
            if rival and (-rival.bonus, len(rival.stand_ins)) < (-bonus, len(goats)):
                continue
            cards = tuple([live[slot] for slot in slots])
            if spares and len({*cards, GOAT}) - 1 > len(cards) - spares:  # too many different tricks
                continue
            level = rival and len(rival.stand_ins) == len(goats)  # then it must gain as much as the rival does
            least = rival.gain + GOAT_VALUE * len(goats) if rival and level else -inf
            if way := matcher.way(shape, cards, least):
                stand_ins = tuple([(slot, trick) for slot, (_, trick) in zip(goats, way.picks, strict=True)])
                made = Made(combo, slots, stand_ins, bonus, gain=-way.cost - GOAT_VALUE * len(goats))  # S7.5
                if not (rival and level) or (-made.gain, made) < (-rival.gain, rival):
                    best[slots if disjoint else None] = made
    return sorted(best.values())


def _disjoint_sets(found: list[Made]) -> Iterator[Reading]:
    yield ()
    for at, made in enumerate(found):
        taken = set(made.slots)
        for rest in _disjoint_sets([later for later in found[at + 1 :] if taken.isdisjoint(later.slots)]):
            yield (made, *rest)


def _rank(reading: Reading) -> tuple[object, ...]:
    """Lower is better: the four tests of S8.5, then those of S8.6. Stand-ins are settled within each combo."""
    bonus = goats = gain = top = 0
    for made in reading:
        bonus += made.bonus
        goats += len(made.stand_ins)
        gain += made.gain
        top = max(top, made.bonus)
    return (-bonus, goats, -gain, -top, [made.combo for made in reading], [made.slots for made in reading])
