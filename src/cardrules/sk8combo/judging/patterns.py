"""Whether some cards make a combo (S8.1, S8.2, S8.4), and what any G.O.A.T.s among them then stand in for."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations

from ..pieces.cards import GOAT
from ..pieces.codes import Tables

Codes = tuple[int, ...]


@lru_cache(maxsize=512)
def slot_sets(usable: tuple[int, ...], size: int, placement: str) -> tuple[tuple[int, ...], ...]:
    """Where among these slots a combo may lie (S8.2), leftmost first."""
    return tuple(s for s in combinations(usable, size) if placement == "anywhere" or s[-1] - s[0] < size)


def stand_ins(tables: Tables, index: int, cards: Codes) -> Codes | None:
    """The tricks that the G.O.A.T.s among these cards are, if the cards make combo number `index`; else `None`.

    Of several ways, this is the dearest (S8.5) and then the lowest on the ladder (S8.6).
    """
    real = [card for card in cards if card != GOAT] if GOAT in cards else cards
    if not real:  # S8.4
        return None
    combo = tables.combos[index]
    if combo.groups:
        makings = _groups(tables, combo.groups, real)
    elif combo.run:
        makings = _runs(tables, combo.run, real, combo.placement == "ordered")
    elif combo.same_tag:
        makings = _same_tag(tables, combo.same_tag, real)
    else:
        makings = [tables.listed[index]]
    best = None
    for wanted in makings:
        way = _in_order(cards, wanted) if combo.placement == "ordered" else _in_any_order(real, wanted)
        if way is not None and (best is None or (tables.worth(way), best) > (tables.worth(best), way)):
            best = way
    return best


def _in_order(cards: Codes, wanted: Sequence[int]) -> Codes | None:
    missing: Codes = ()
    for at, card in enumerate(cards):
        if card == GOAT:
            missing += (wanted[at],)
        elif card != wanted[at]:
            return None
    return missing


def _in_any_order(real: Sequence[int], wanted: Sequence[int]) -> Codes | None:
    missing = sorted(wanted)
    for card in real:
        if card not in missing:
            return None
        missing.remove(card)
    return tuple(missing)


# Each of the rest lists sets of tricks that are its pattern. The best that includes the real tricks is among them.


def _groups(tables: Tables, groups: tuple[int, ...], real: Sequence[int]) -> list[Sequence[int]]:
    kinds = list(set(real))
    if len(kinds) > len(groups):
        return []
    for trick in tables.dearest:  # for groups of G.O.A.T.s alone
        if len(kinds) == len(groups):
            break
        if trick not in kinds:
            kinds.append(trick)
    return [[kinds[group] for group in layout] for layout in _layouts(groups)]


@lru_cache(maxsize=32)
def _layouts(groups: tuple[int, ...]) -> frozenset[tuple[int, ...]]:
    """Each way to share the sizes among the groups: `(0, 0, 1)` and `(0, 1, 1)` for groups of 2 and 1."""
    return frozenset(
        tuple(group for group, size in enumerate(sizes) for _ in range(size)) for sizes in permutations(groups)
    )


def _runs(tables: Tables, run: int, real: Sequence[int], both_ways: bool) -> list[Sequence[int]]:
    runs: list[Sequence[int]] = []
    for low in range(max(real) - run + 1, min(real) + 1):
        if 0 <= low <= tables.rungs - run:
            rising = tables.ladder[low : low + run]
            runs += (rising, rising[::-1]) if both_ways else (rising,)
    return runs


def _same_tag(tables: Tables, size: int, real: Sequence[int]) -> list[Sequence[int]]:
    shared = frozenset.intersection(*[tables.tags[trick] for trick in real])
    return [[*real, *[tables.dearest_with_tag[tag]] * (size - len(real))] for tag in shared]
