"""Of all the ways to read a row, the one that counts (S7, S8.3, S8.5, S8.6). Cards are codes here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ._tables import Tables
from .cards import GOAT, GOAT_VALUE, SLOTS, SPY_DRONE, WIPEOUT
from .patterns import Codes, slot_sets, stand_ins

BLANK = SPY_DRONE  # worth 0 and in no combo (S7.3), so it serves for any dead card


class Made(NamedTuple):
    """A combo found in a row. These sort as S8.6 lists them."""

    combo: int  # its place in the edition's table
    slots: tuple[int, ...]
    stand_ins: tuple[tuple[int, int], ...]  # each G.O.A.T.'s slot and trick
    bonus: int
    gain: int  # what its G.O.A.T.s gain, or lose, by standing in


Reading = tuple[Made, ...]


def dead_slots(row: Sequence[int]) -> list[bool]:
    return [WIPEOUT in row[max(slot - 1, 0) : slot + 2] for slot in range(SLOTS)]  # S7.1, S7.2


def best_reading(tables: Tables, live: Sequence[int], combos: Iterable[int]) -> Reading:
    """The reading that counts, among those of these combos. In `live`, dead cards are `BLANK`."""
    best: dict[tuple[int, ...], Made] = {}  # on the same slots, only the best combo can count
    for made in _found(tables, live, combos):
        rival = best.get(made.slots)
        if rival is None or (made.bonus, made.gain, -made.combo) > (rival.bonus, rival.gain, -rival.combo):
            best[made.slots] = made
    found = sorted(best.values())
    if not found:
        return ()
    return min(_disjoint_sets(found) if tables.disjoint else [(), *zip(found)], key=_rank)  # S8.3


def _found(tables: Tables, live: Sequence[int], combos: Iterable[int]) -> Iterator[Made]:
    for index in combos:
        combo = tables.combos[index]
        tried: dict[Codes, Codes | None] = {}
        for slots in slot_sets(combo.size, combo.placement):
            cards = tuple([live[slot] for slot in slots])
            if cards not in tried:
                fit = all(card < tables.rungs or card == GOAT for card in cards)
                tried[cards] = stand_ins(tables, index, cards) if fit else None
            if (tricks := tried[cards]) is not None:
                goats = tuple(zip([slot for slot in slots if live[slot] == GOAT], tricks, strict=True))
                gain = sum([tables.values[trick] - GOAT_VALUE for trick in tricks])  # S7.5
                yield Made(index, slots, goats, combo.bonus, gain)


def _disjoint_sets(found: list[Made]) -> Iterator[Reading]:
    yield ()
    for at, made in enumerate(found):
        taken = set(made.slots)
        for rest in _disjoint_sets([later for later in found[at + 1 :] if taken.isdisjoint(later.slots)]):
            yield (made, *rest)


def _rank(reading: Reading) -> tuple[object, ...]:
    """Lower is better: the four tests of S8.5, then those of S8.6. Stand-ins are settled within each combo."""
    if not reading:
        return (0, 0, 0, 0, (), ())
    combos, slots, goats, bonuses, gains = zip(*reading, strict=True)
    return (-sum(bonuses), sum(map(len, goats)), -sum(gains), -max(bonuses), combos, slots)
