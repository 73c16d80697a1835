"""A row's score by brute force, from the words of the specification. It shares no code with the library."""

from collections import Counter
from itertools import combinations, product
from typing import NamedTuple


class Reading(NamedTuple):
    total: int
    bonus: int
    top: int
    combos: list  # (name, slots)
    stand_ins: dict  # slot: card


def is_made(edition, combo, slots, rungs):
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
        names = [edition.tricks[rung].name for rung in rungs]
        return names == list(combo.cards) if ordered else sorted(names) == sorted(combo.cards)
    tags = [set(edition.tricks[rung].tags) for rung in rungs]
    return len(rungs) == combo.same_tag and bool(set.intersection(*tags))


def apart(found):
    """Every set of the found combos that share no slot."""
    yield []
    for at, first in enumerate(found):
        for rest in apart([other for other in found[at + 1 :] if not set(other[1]) & set(first[1])]):
            yield [first, *rest]


def brute_force(row, edition):
    """Try every trick, and none, for every live G.O.A.T., then every choice of combos."""
    ladder = edition.cards[: len(edition.tricks)]
    worth = [place if trick.value is None else trick.value for place, trick in enumerate(edition.tricks, 1)]
    live = [slot for slot in range(5) if all(abs(slot - at) > 1 for at in range(5) if row[at] == "wipeout")]
    real = {slot: ladder.index(row[slot]) for slot in live if row[slot] in ladder}
    goats = [slot for slot in live if row[slot] == "goat"]
    best = None
    for picks in product([None, *range(len(ladder))], repeat=len(goats)):
        standing = {slot: pick for slot, pick in zip(goats, picks, strict=True) if pick is not None}
        tricks = dict(sorted((real | standing).items()))
        cards = sum(worth[rung] for rung in tricks.values()) + 15 * (len(goats) - len(standing))
        found = [
            (index, slots)
            for index, combo in enumerate(edition.combos)
            for slots in combinations(
                tricks, combo.run or combo.same_tag or len(combo.cards or ()) or sum(combo.groups)
            )
            if set(slots) & set(real) and is_made(edition, combo, slots, [tricks[slot] for slot in slots])
        ]
        for chosen in apart(found) if edition.stacking == "disjoint" else [[], *([one] for one in found)]:
            if not set(standing) <= {slot for _, slots in chosen for slot in slots}:
                continue  # a G.O.A.T. stands in only within a combo
            bonuses = [edition.combos[index].bonus for index, _ in chosen]
            bonus, top = sum(bonuses), max(bonuses, default=0)
            shown = [index for index, _ in chosen], [slots for _, slots in chosen], list(standing.values())
            rank = (-bonus, len(standing), -(cards + bonus), -top, *shown)
            if best is None or rank < best[0]:
                combos = [(edition.combos[index].name, slots) for index, slots in chosen]
                best = rank, Reading(cards + bonus, bonus, top, combos, {s: ladder[r] for s, r in standing.items()})
    return best[1]
