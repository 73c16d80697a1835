"""Chains and scores by brute force, from the words of the specification. They share no code with the rules."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, permutations, product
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
    top_with_cards: int
    combos: list[tuple[str, tuple[int, ...]]]
    stand_ins: dict[int, str]


def brute_force(row: Sequence[str], edition: Edition) -> Reading:
    """Try every trick, and none, for every live G.O.A.T., then every choice of combos."""
    ladder = edition.cards[: len(edition.tricks)]
    worth = [rung if t.value is None else t.value for rung, t in zip(_rungs(edition), edition.tricks, strict=True)]
    values = {"spy-drone": edition.values.spy_drone, "switch-up": edition.values.switch_up}
    live = [slot for slot in range(5) if all(abs(slot - at) > 1 for at in range(5) if row[at] == "wipeout")]
    real = {slot: ladder.index(row[slot]) for slot in live if row[slot] in ladder}
    specials = sum(values.get(row[slot], 0) for slot in live)
    goats = [slot for slot in live if row[slot] == "goat"]
    ranked: list[tuple[Any, Reading]] = []
    for picks in product([None, *range(len(ladder) if real else 0)], repeat=len(goats)):
        standing = {slot: pick for slot, pick in zip(goats, picks, strict=True) if pick is not None}
        tricks = dict(sorted((real | standing).items()))
        cards = specials + sum(worth[trick] for trick in tricks.values()) + 15 * (len(goats) - len(standing))
        found = [
            (index, slots)
            for index, combo in enumerate(edition.combos)
            for slots in combinations(tricks, combo.size)
            if set(slots) & set(real) and _is_made(edition, combo, slots, tuple(tricks[slot] for slot in slots))
        ]
        for chosen in _STACKINGS[edition.stacking](found):
            if set(standing) <= {slot for _, slots in chosen for slot in slots}:  # it stands in only within a combo
                bonuses = [edition.combos[index].bonus for index, _ in chosen]
                bonus, top = sum(bonuses), max(bonuses, default=0)
                shown = [index for index, _ in chosen], [slots for _, slots in chosen], list(standing.values())
                combos = [(edition.combos[index].name, slots) for index, slots in chosen]
                worths = [edition.combos[i].bonus + sum(worth[tricks[s]] for s in slots) for i, slots in chosen]
                reading = Reading(
                    cards + bonus,
                    bonus,
                    top,
                    max(worths, default=0),
                    combos,
                    {s: ladder[r] for s, r in standing.items()},
                )
                ranked.append(((-bonus, len(standing), -reading.total, -top, *shown), reading))
    return min(ranked, key=lambda pair: pair[0])[1]


def _is_made(edition: Edition, combo: Combo, slots: tuple[int, ...], tricks: tuple[int, ...]) -> bool:
    """Whether these tricks, given by their places in the edition's list, make the combo in these slots."""
    if combo.placement != "anywhere":
        terms = combo.shape or "*" * len(slots)
        spread = [at for at, term in enumerate(terms) if term != "_"]
        if all(slots != tuple(start + at for at in spread) for start in range(6 - len(terms))):
            return False
    return _meets(edition, combo, tricks if combo.placement == "ordered" else tuple(sorted(tricks)))


@lru_cache(maxsize=2**16)
def _meets(edition: Edition, combo: Combo, tricks: tuple[int, ...]) -> bool:
    ordered, rungs = combo.placement == "ordered", [_rungs(edition)[trick] for trick in tricks]
    shared = set.intersection(*({tag.lower() for tag in edition.tricks[trick].tags} for trick in tricks))
    if combo.tag and not shared & {tag.lower() for tag in combo.tag}:
        return False
    if combo.groups:
        return sorted(Counter(tricks).values()) == sorted(combo.groups)
    if combo.run:
        run = list(range(min(rungs), min(rungs) + combo.run))
        return rungs in (run, run[::-1]) if ordered else sorted(rungs) == run
    if combo.cards:
        wanted = tuple(_place(name, edition) for name in combo.cards)
        return tricks == wanted if ordered else sorted(tricks) == sorted(wanted)
    if combo.shape:
        terms = [term for term in combo.shape if term != "_"]
        return any(_meets_terms(edition, terms, order) for order in ([tricks] if ordered else permutations(tricks)))
    return bool(shared)


def _meets_terms(edition: Edition, terms: list[str], tricks: tuple[int, ...]) -> bool:
    pairs, rungs = list(zip(terms, tricks, strict=True)), _rungs(edition)
    letters = {term: trick for term, trick in pairs if term[0] == "$" and "+" not in term}

    def meets(term: str, trick: int) -> bool:
        if term[0] == "$":
            letter, plus, above = term.partition("+")
            return rungs[trick] == rungs[letters[letter]] + int(above) if plus else trick == letters[letter]
        if term[0] == "#":
            return term[1:].lower() in map(str.lower, edition.tricks[trick].tags)
        return term == "*" or trick == _place(term, edition)

    return len(set(letters.values())) == len(letters) and all(meets(*pair) for pair in pairs)


@lru_cache(maxsize=64)
def _rungs(edition: Edition) -> list[int]:
    rungs = [0]
    for trick in edition.tricks:
        rungs.append(rungs[-1] + 1 if trick.rung is None else trick.rung)
    return rungs[1:]


@lru_cache(maxsize=256)
def _place(name: str, edition: Edition) -> int:
    return [match_key(trick.name) for trick in edition.tricks].index(match_key(name))


def _apart(found: list[Found]) -> Iterator[list[Found]]:
    """Every set of the found combos that share no slot."""
    yield []
    for at, first in enumerate(found):
        for rest in _apart([other for other in found[at + 1 :] if not set(other[1]) & set(first[1])]):
            yield [first, *rest]


_STACKINGS: dict[str, Callable[[list[Found]], Iterable[list[Found]]]] = {
    "best": lambda found: [[], *([one] for one in found)],
    "disjoint": _apart,
    "all": lambda found: [sorted(dict(reversed(found)).items())],  # each combo once, in its leftmost slots
}
