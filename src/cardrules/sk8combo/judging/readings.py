"""Of all the ways to read a row, the one that counts (S7, S8.3, S8.5, S8.6). Cards are codes here."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..pieces.cards import GOAT, GOAT_VALUE, SLOTS, SPY_DRONE, WIPEOUT
from ..pieces.codes import Tables
from .patterns import slot_sets, stand_ins

BLANK = SPY_DRONE  # worth 0 and in no combo (S7.3), so it serves for any dead card


class Made(NamedTuple):
    """A combo found in a row. These sort as S8.6 lists them."""

    combo: int  # its place in the edition's table
    slots: tuple[int, ...]
    stand_ins: tuple[tuple[int, int], ...]  # each G.O.A.T.'s slot and trick
    bonus: int
    gain: int  # what its G.O.A.T.s gain, or lose, by standing in


Reading = tuple[Made, ...]


def dead_slots(row: Sequence[int]) -> tuple[int, ...]:
    return tuple(slot for slot in range(SLOTS) if WIPEOUT in row[max(slot - 1, 0) : slot + 2])  # S7.1, S7.2


def best_reading(tables: Tables, live: Sequence[int], combos: Sequence[int]) -> Reading:
    """The reading that counts, among those of these combos. In `live`, dead cards are `BLANK`."""
    found = _found(tables, live, combos) if combos else []
    if not found:
        return ()
    return min(_disjoint_sets(found) if tables.disjoint else [(), *zip(found)], key=_rank)  # S8.3


def _found(tables: Tables, live: Sequence[int], combos: Sequence[int]) -> list[Made]:
    """The best combo on each set of slots: no other on those slots can count."""
    usable = tuple([slot for slot, card in enumerate(live) if card < tables.rungs or card == GOAT])  # S7.3, S8.1
    best: dict[tuple[int, ...], Made] = {}
    for index in combos:
        size, placement, bonus = tables.terms[index]
        for slots in slot_sets(usable, size, placement):
            rival = best.get(slots)
            if rival is not None and rival.bonus > bonus:
                continue
            tricks = stand_ins(tables, index, tuple([live[slot] for slot in slots]))
            if tricks is None:
                continue
            gain = tables.worth(tricks) - GOAT_VALUE * len(tricks)  # S7.5
            if rival is None or (bonus, gain, -index) > (rival.bonus, rival.gain, -rival.combo):
                goats = tuple(zip([slot for slot in slots if live[slot] == GOAT], tricks, strict=True))
                best[slots] = Made(index, slots, goats, bonus, gain)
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
