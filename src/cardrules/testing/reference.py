"""Chains and scores by brute force, from the words of the specification. They share no code with the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple

from ..sk8combo import Combo, Edition
from ..sk8combo.pieces.cards import match_key

Found = tuple[int, tuple[int, ...]]  # a combo's place in the table, and its slots


def holds_chain(line: Sequence[str], cross_lanes: bool) -> bool:
    """Try every symbol along every path through the lanes of every five cards."""
    paths = list(product((0, -1), repeat=4)) if cross_lanes else [(0,) * 4, (-1,) * 4]
    for start, symbol in product(range(len(line) - 4), "HCSTD"):
        five = [card.replace("W", symbol) for card in line[start : start + 5]]
        for path in paths if all(symbol in card for card in five) else ():
            if all(a[lane] == b[lane] == symbol for lane, (a, b) in zip(path, pairwise(five), strict=True)):
                return True
    return False


class Reading(NamedTuple):
    total: int
    bonus: int
    top: int
    combos: list[tuple[str, tuple[int, ...]]]
    stand_ins: dict[int, str]


def brute_force(row: Sequence[str], edition: Edition) -> Reading:
    """Try every trick, and none, for every live G.O.A.T., then every choice of combos."""
    ladder = edition.cards[: len(edition.tricks)]
    worth = [place if trick.value is None else trick.value for place, trick in enumerate(edition.tricks, 1)]
    live = [slot for slot in range(5) if all(abs(slot - at) > 1 for at in range(5) if row[at] == "wipeout")]
    real = {slot: ladder.index(row[slot]) for slot in live if row[slot] in ladder}
    goats = [slot for slot in live if row[slot] == "goat"]
    ranked: list[tuple[Any, Reading]] = []
    for picks in product([None, *range(len(ladder) if real else 0)], repeat=len(goats)):
        standing = {slot: pick for slot, pick in zip(goats, picks, strict=True) if pick is not None}
        tricks = dict(sorted((real | standing).items()))
        cards = sum(worth[rung] for rung in tricks.values()) + 15 * (len(goats) - len(standing))
        found = [
            (index, slots)
            for index, combo in enumerate(edition.combos)
            for slots in combinations(tricks, combo.size)
            if set(slots) & set(real) and _is_made(edition, combo, slots, [tricks[slot] for slot in slots])
        ]
        for chosen in _apart(found) if edition.stacking == "disjoint" else [[], *([one] for one in found)]:
            if set(standing) <= {slot for _, slots in chosen for slot in slots}:  # it stands in only within a combo
                bonuses = [edition.combos[index].bonus for index, _ in chosen]
                bonus, top = sum(bonuses), max(bonuses, default=0)
                shown = [index for index, _ in chosen], [slots for _, slots in chosen], list(standing.values())
                combos = [(edition.combos[index].name, slots) for index, slots in chosen]
                reading = Reading(cards + bonus, bonus, top, combos, {s: ladder[r] for s, r in standing.items()})
                ranked.append(((-bonus, len(standing), -reading.total, -top, *shown), reading))
    return min(ranked, key=lambda pair: pair[0])[1]


def _is_made(edition: Edition, combo: Combo, slots: tuple[int, ...], rungs: list[int]) -> bool:
    """Whether these tricks, given by their places on the ladder, make the combo in these slots."""
    if combo.placement != "anywhere" and slots != tuple(range(slots[0], slots[0] + len(slots))):
        return False
    ordered = combo.placement == "ordered"
    if combo.groups:
        return sorted(Counter(rungs).values()) == sorted(combo.groups)
    if combo.run:
        run = list(range(min(rungs), min(rungs) + combo.run))
        return rungs in (run, run[::-1]) if ordered else sorted(rungs) == run
    if combo.cards:
        wanted = _rungs(combo.cards, edition)
        return rungs == wanted if ordered else sorted(rungs) == sorted(wanted)
    return bool(set.intersection(*({tag.lower() for tag in edition.tricks[rung].tags} for rung in rungs)))


@lru_cache(maxsize=64)
def _rungs(names: tuple[str, ...], edition: Edition) -> list[int]:
    ladder = [match_key(trick.name) for trick in edition.tricks]
    return [ladder.index(match_key(name)) for name in names]


def _apart(found: list[Found]) -> Iterator[list[Found]]:
    """Every set of the found combos that share no slot."""
    yield []
    for at, first in enumerate(found):
        for rest in _apart([other for other in found[at + 1 :] if not set(other[1]) & set(first[1])]):
            yield [first, *rest]
