"""The House edition's rows, read by brute force from S1.4 and sections 7 and 8. It imports nothing of the library.

The library searches a row for combos. This goes the other way: it writes out every way to make each combo, puts
G.O.A.T.s in for every choice of its cards, and offers that reading to each row that has those cards in those slots.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

LADDER = (
    "ollie", "manual", "shove-it", "frontside-180", "boardslide", "nosegrind",
    "kickflip", "heelflip", "smith-grind", "hardflip", "tre-flip", "laser-flip",
)  # fmt: skip
KINDS = (*LADDER, "spy-drone", "switch-up", "wipeout", "goat")
WORTH = dict.fromkeys(KINDS, 0) | {trick: place for place, trick in enumerate(LADDER, 1)} | {"goat": 15}
SLOTS = range(5)

Row = tuple[str, ...]
Making = tuple[tuple[int, ...], tuple[str, ...]]  # slots, and the trick in each


class Reading(NamedTuple):
    total: int
    bonus: int
    combos: list[tuple[str, tuple[int, ...]]]
    slots: list[tuple[int, bool, str | None]]  # each card's worth, whether it is dead, and what it stands in for


def groups(*sizes: int) -> Iterator[Making]:
    for tricks in product(LADDER, repeat=sum(sizes)):
        if len(set(tricks)) == len(sizes) and sorted(Counter(tricks).values()) == sorted(sizes):
            yield from ((slots, tricks) for slots in combinations(SLOTS, len(tricks)))


def line(length: int) -> Iterator[Making]:
    for low, left, way in product(range(len(LADDER) - length + 1), range(len(SLOTS) - length + 1), (1, -1)):
        yield tuple(SLOTS[left : left + length]), LADDER[low : low + length][::way]


def combos() -> list[tuple[str, int, Iterator[Making]]]:
    return [
        ("Two pair", 15, groups(2, 2)),
        ("Three of a kind", 15, groups(3)),
        ("Line of three", 15, line(3)),
        ("Line of four", 35, line(4)),
        ("Full house", 40, groups(3, 2)),
        ("Four of a kind", 55, groups(4)),
        ("Line of five", 60, line(5)),
        ("Five of a kind", 75, groups(5)),
    ]


def dead_slots(row: Row) -> set[int]:
    return {near for slot in SLOTS if row[slot] == "wipeout" for near in (slot - 1, slot, slot + 1)}  # S7.1, S7.2


def read(row: Row, bonus: int, made: list[tuple[str, tuple[int, ...]]], stand_ins: dict[int, str]) -> Reading:
    dead = dead_slots(row)
    slots = [
        (0 if slot in dead else WORTH[stand_ins.get(slot, row[slot])], slot in dead, stand_ins.get(slot))  # S7.5
        for slot in SLOTS
    ]
    return Reading(bonus + sum(worth for worth, _, _ in slots), bonus, made, slots)  # S7.4


def rows_that_make(slots: tuple[int, ...], tricks: tuple[str, ...]) -> Iterator[tuple[Row, dict[int, str]]]:
    wanted = dict(zip(slots, tricks, strict=True))
    for row in product(*((wanted[slot], "goat") if slot in wanted else KINDS for slot in SLOTS)):
        stand_ins = {slot: trick for slot, trick in wanted.items() if row[slot] == "goat"}
        if len(stand_ins) < len(slots) and dead_slots(row).isdisjoint(slots):  # S8.4, S7.1
            yield row, stand_ins


def all_rows() -> Iterator[tuple[Row, Reading]]:
    """Each of the 16^5 rows, with the reading that counts. Only one combo counts in this edition (S8.3)."""
    best = {}
    for place, (name, bonus, makings) in enumerate(combos()):
        for slots, tricks in makings:
            for row, stand_ins in rows_that_make(slots, tricks):
                reading = read(row, bonus, [(name, slots)], stand_ins)
                rungs = [LADDER.index(trick) for trick in stand_ins.values()]
                rank = (-bonus, len(stand_ins), -reading.total, place, slots, rungs)  # S8.5, then S8.6
                if row not in best or rank < best[row][0]:
                    best[row] = rank, reading
    for row in product(KINDS, repeat=len(SLOTS)):
        yield row, best[row][1] if row in best else read(row, 0, [], {})
