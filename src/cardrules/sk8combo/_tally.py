"""The fast twin of `score_row`, for `apply`: a row's figures without its working.

Most rows hold no combo, and a quick look shows it. Only the combos that the look cannot rule out are searched for.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

from ._tables import Tables
from .cards import GOAT, SLOTS, SPECIAL_IDS, WIPEOUT
from .readings import BLANK, best_reading

Tally = tuple[int, int, int]  # the total, the bonus, and the highest bonus of a single combo

_SPECIALS = bytes(SPECIAL_IDS)


def make_tally(tables: Tables) -> Callable[[bytes], Tally]:
    """The function that tallies a row of this edition."""
    values, combos = tables.values, tables.combos
    ordered = tuple(i for i, combo in enumerate(combos) if combo.placement == "ordered" and combo.size >= 3)
    openings = _openings(tables, ordered)
    # Groups take a repeated trick or a G.O.A.T., a "spare", for each card after the first of each group.
    needs = {i: c.size - len(c.groups) if c.groups else 0 for i, c in enumerate(combos) if i not in ordered}
    by_spares = [tuple(i for i, need in needs.items() if need <= spares) for spares in range(SLOTS + 1)]
    any_order = [all(combos[i].placement == "anywhere" for i in suspects) for suspects in by_spares]

    def search(live: bytes, suspects: tuple[int, ...]) -> Tally:
        reading = best_reading(tables, live, suspects)
        bonuses = [made.bonus for made in reading]
        cards = sum(map(values.__getitem__, live)) + sum([made.gain for made in reading])
        return cards + sum(bonuses), sum(bonuses), max(bonuses, default=0)

    @lru_cache(maxsize=4096)
    def search_sorted(live: bytes, spares: int) -> Tally:
        return search(live, by_spares[spares])

    def tally(live: bytes) -> Tally:
        if WIPEOUT in live:
            live = _without_dead(live)
        a, b, c, d, e = live
        tricks = live.translate(None, _SPECIALS)
        spares = len(tricks) - len(set(tricks)) + live.count(GOAT)
        if (a, b, c) in openings or (b, c, d) in openings or (c, d, e) in openings:
            return search(live, by_spares[spares] + ordered)
        if not by_spares[spares]:
            return values[a] + values[b] + values[c] + values[d] + values[e], 0, 0
        return search_sorted(bytes(sorted(live)), spares) if any_order[spares] else search(live, by_spares[spares])

    return tally


def _without_dead(row: bytes) -> bytes:
    padded = bytearray((BLANK, *row, BLANK))
    for slot, card in enumerate(row):
        if card == WIPEOUT:
            padded[slot] = padded[slot + 1] = padded[slot + 2] = BLANK
    return bytes(padded[1:-1])


def _openings(tables: Tables, ordered: tuple[int, ...]) -> set[tuple[int, ...]]:
    """Every three cards with which one of these ordered combos can begin."""
    starts = {tables.listed[i][:3] for i in ordered if tables.listed[i]}
    if any(tables.combos[i].run for i in ordered):
        starts |= {(low, low + 1, low + 2)[::way] for low in range(tables.rungs - 2) for way in (1, -1)}
    return {cards for start in starts for cards in product(*((trick, GOAT) for trick in start))}
