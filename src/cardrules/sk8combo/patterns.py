"""Whether some cards make a combo (S8.1, S8.2, S8.4), and what any G.O.A.T.s among them then stand in for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, permutations

from ._tables import Tables
from .cards import GOAT, SLOTS

Codes = tuple[int, ...]

_ANY_SLOTS = {size: tuple(combinations(range(SLOTS), size)) for size in range(1, SLOTS + 1)}
_NEIGHBOURS = {size: tuple(s for s in sets if s[-1] - s[0] < size) for size, sets in _ANY_SLOTS.items()}


def slot_sets(size: int, placement: str) -> tuple[tuple[int, ...], ...]:
    """Where a combo may lie (S8.2), leftmost first."""
    return (_ANY_SLOTS if placement == "anywhere" else _NEIGHBOURS)[size]


def stand_ins(tables: Tables, index: int, cards: Codes) -> Codes | None:
    """The tricks that the G.O.A.T.s among these cards are, if the cards make combo number `index`; else `None`.

    Of several ways, this is the dearest (S8.5) and then the lowest on the ladder (S8.6).
    """
    real = [card for card in cards if card != GOAT]
    if not real:  # S8.4
        return None
    if tables.combos[index].placement == "ordered":
        ways = [_in_order(cards, wanted) for wanted in _completions(tables, index, real)]
    else:
        ways = [_in_any_order(real, wanted) for wanted in _completions(tables, index, real)]
    found = [way for way in ways if way is not None]
    return min(found, key=lambda way: (-sum(map(tables.values.__getitem__, way)), way)) if found else None


def _in_order(cards: Codes, wanted: Sequence[int]) -> Codes | None:
    missing = []
    for card, trick in zip(cards, wanted, strict=True):
        if card == GOAT:
            missing.append(trick)
        elif card != trick:
            return None
    return tuple(missing)


def _in_any_order(real: list[int], wanted: Sequence[int]) -> Codes | None:
    missing = sorted(wanted)
    for card in real:
        if card not in missing:
            return None
        missing.remove(card)
    return tuple(missing)


def _completions(tables: Tables, index: int, real: list[int]) -> Iterator[Sequence[int]]:
    """Sets of tricks that are the combo's pattern. The best that includes these real tricks is among them."""
    combo = tables.combos[index]
    if combo.cards:
        yield tables.listed[index]
    elif combo.run:
        for low in range(max(max(real) - combo.run + 1, 0), min(min(real), tables.rungs - combo.run) + 1):
            yield range(low, low + combo.run)
            if combo.placement == "ordered":
                yield range(low, low + combo.run)[::-1]
    elif combo.same_tag:
        for tag in frozenset.intersection(*(tables.tags[trick] for trick in real)):
            yield real + [tables.dearest_with_tag[tag]] * (combo.same_tag - len(real))
    elif combo.groups and len(kinds := list(set(real))) <= len(combo.groups):
        others = (trick for trick in tables.dearest if trick not in real)  # for groups of G.O.A.T.s alone
        kinds += islice(others, len(combo.groups) - len(kinds))
        for sizes in _orders(combo.groups):
            yield [trick for trick, size in zip(kinds, sizes, strict=True) for _ in range(size)]


@lru_cache(maxsize=32)
def _orders(groups: tuple[int, ...]) -> frozenset[tuple[int, ...]]:
    return frozenset(permutations(groups))
