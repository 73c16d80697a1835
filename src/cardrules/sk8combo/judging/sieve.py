"""Quick scoring. Most rows hold no combo, and a look shows it: the search tries only what the look cannot rule out.

The plain twin of all this is `best_reading` over every combo of the edition.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..pieces.cards import GOAT, SLOTS, SPECIAL_IDS, WIPEOUT
from ..pieces.codes import Tables
from ..pieces.edition import Combo
from .patterns import Codes
from .readings import BLANK, best_reading, dead_slots


class Tally(NamedTuple):
    """What a row scores, without the working. The total includes the bonus."""

    total: int
    bonus: int


_tally = lru_cache(maxsize=1024)(Tally)  # found again faster than it is built

Suspects = tuple[int, ...]  # places in the edition's table of combos

_SPECIALS = bytes(SPECIAL_IDS)
_ONLY_WIPEOUTS = bytes(WIPEOUT * (code == WIPEOUT) for code in range(256))
_DEAD = {bytes(row): dead_slots(row) for row in product((0, WIPEOUT), repeat=SLOTS)}


def dead_in(row: bytes) -> tuple[int, ...]:
    """`dead_slots`, from a table."""
    return _DEAD[row.translate(_ONLY_WIPEOUTS)]


def without_dead(row: bytes) -> bytes:
    """The row with `BLANK` for each dead card."""
    live = bytearray(row)
    for slot in dead_in(row):
        live[slot] = BLANK
    return bytes(live)


class Sieve:
    """The look counts two things in a row, and each combo needs so many of them.

    A *spare* is a repeated trick or a G.O.A.T.: groups take one for each card after the first of each group.
    A *stretch* is three neighbours that could be part of an ordered combo: one of n cards takes n - 2.
    """

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._values = tables.values
        self._usable = [int(code < tables.rungs or code == GOAT) for code in range(256)]
        self._bit = [(code < tables.rungs) << code for code in range(256)]
        self._thirds = _thirds(tables)
        needs = [_needs(combo) for combo in tables.combos]
        self._suspects = [
            [
                tuple(i for i, need in enumerate(needs) if need[0] <= spares and need[1] <= stretches)
                for stretches in range(SLOTS - 1)
            ]
            for spares in range(SLOTS + 1)
        ]
        self._all_groups = {i for i, c in enumerate(tables.combos) if c.groups and c.placement == "anywhere"}.issuperset
        self._all_lines = {i for i, (_, stretches) in enumerate(needs) if stretches > 0}.issuperset
        self._by_shape: dict[tuple[int, ...], Tally] = {}  # up to five tricks have just 19 shapes
        self._recall = lru_cache(maxsize=4096)(self._search)

    def suspects(self, live: bytes) -> Suspects:
        """The combos that a row might hold, once its dead cards are `BLANK`."""
        a, b, c, d, e = live
        usable, bit, thirds = self._usable, self._bit, self._thirds
        kinds = (bit[a] | bit[b] | bit[c] | bit[d] | bit[e]).bit_count()
        spares = usable[a] + usable[b] + usable[c] + usable[d] + usable[e] - kinds
        if c in thirds[a][b] or d in thirds[b][c] or e in thirds[c][d]:
            return self._suspects[spares][len(self._stretches(live))]
        return self._suspects[spares][0]

    def tally(self, row: bytes) -> Tally:
        """What `apply` needs of `score_row`: the figures without the working."""
        live = without_dead(row) if WIPEOUT in row else row
        a, b, c, d, e = live
        values = self._values
        cards = values[a] + values[b] + values[c] + values[d] + values[e]
        if suspects := self.suspects(live):
            extra = self._extra(live, suspects)
            return _tally(cards + extra.total, extra.bonus)
        return _tally(cards, 0)

    def _stretches(self, live: bytes) -> list[int]:
        return [at for at in range(SLOTS - 2) if live[at + 2] in self._thirds[live[at]][live[at + 1]]]

    def _extra(self, live: bytes, suspects: Suspects) -> Tally:
        """`_search`, remembered by just as much of the row as these combos depend on."""
        if self._all_lines(suspects):
            starts = self._stretches(live)
            return self._recall(live[starts[0] : starts[-1] + 3], suspects)
        if not self._all_groups(suspects):
            return self._search(live, suspects)
        if GOAT in live:
            return self._recall(bytes(sorted(live)), suspects)
        tricks = live.translate(None, _SPECIALS)
        shape = tuple(sorted(map(tricks.count, tricks)))
        if shape not in self._by_shape:
            self._by_shape[shape] = self._search(live, suspects)
        return self._by_shape[shape]

    def _search(self, live: bytes, suspects: Suspects) -> Tally:
        """A tally whose total leaves out what the cards are worth by themselves."""
        reading = best_reading(self._tables, live, suspects)
        bonus = sum(made.bonus for made in reading)
        return Tally(bonus + sum(made.gain for made in reading), bonus)


sieve_of = lru_cache(maxsize=32)(Sieve)


def tally_rows(rows: Iterable[bytes], tables: Tables) -> list[Tally]:
    return [*map(sieve_of(tables).tally, rows)]


def _needs(combo: Combo) -> tuple[int, int]:
    """The spares and the stretches without which a row cannot hold this combo."""
    return combo.size - len(combo.groups) if combo.groups else 0, combo.size - 2 if combo.placement == "ordered" else 0


def _thirds(tables: Tables) -> list[list[Codes]]:
    """By two neighbouring cards, those that would complete a stretch."""
    lines = [tables.listed[i] for i, combo in enumerate(tables.combos) if combo.placement == "ordered" and combo.cards]
    if any(combo.placement == "ordered" and combo.run for combo in tables.combos):
        lines += [tables.ladder, tables.ladder[::-1]]
    triples = {line[start : start + 3] for line in lines for start in range(len(line) - 2)}
    nothing: list[Codes] = [()] * 256
    thirds = [nothing.copy() if code < tables.rungs or code == GOAT else nothing for code in range(256)]
    for a, b, c in {cards for triple in triples for cards in product(*((trick, GOAT) for trick in triple))}:
        thirds[a][b] += (c,)
    return thirds
