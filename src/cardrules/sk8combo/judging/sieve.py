"""Quick scoring. Most rows hold no combo, and a glance shows it. Only what a glance cannot rule out is searched.

The plain twin of all this is the test kit's `brute_force`.
"""

from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from ..pieces.cards import GOAT, SLOTS, WIPEOUT
from ..pieces.codes import Tables
from .every_combo import reading_of_every_combo
from .glance import Glance
from .patterns import Matcher
from .readings import BLANK, NO_TRICKS, Reading, Suspect, best_reading, dead_slots


class Tally(NamedTuple):
    """What a row scores, without the working. The total includes the bonus."""

    total: int
    bonus: int


_no_combo = lru_cache(maxsize=1024)(partial(Tally, bonus=0))  # found again faster than it is built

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


class _Lineup(NamedTuple):
    """Some suspects, and how much of a row they depend on."""

    suspects: list[Suspect]
    unused: list[int]  # the slots that none of them lies in
    any_order: bool
    any_tricks: bool  # all that matters is which cards are equal


class Sieve:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._ladder, self._values = tables, tables.ladder, tables.values
        self._matcher, self._glance = Matcher(tables.ladder), Glance(tables)
        self._look = self._glance.look
        self._lineup = lru_cache(maxsize=1024)(self._line_up)
        self._extra = lru_cache(maxsize=4096)(self._search)

    def reading(self, live: bytes) -> Reading:
        """The reading that counts, for a row whose dead cards are `BLANK`."""
        suspects = self._look(live)
        return self._read(live, suspects) if suspects else ()

    def tally(self, row: bytes) -> Tally:
        """What `apply` needs of `score_row`: the figures without the working."""
        live = without_dead(row) if WIPEOUT in row else row
        a, b, c, d, e = live
        values = self._values
        cards = values[a] + values[b] + values[c] + values[d] + values[e]
        if suspects := self._look(live):
            extra = self._extra(self._typical(live, suspects), suspects)
            return Tally(cards + extra.total, extra.bonus)
        return _no_combo(cards)

    def _line_up(self, bits: int) -> _Lineup:
        suspects, every = self._glance.suspects(bits), self._ladder.all
        used = {slot for suspect in suspects for slots in suspect.slot_sets for slot in slots}
        shapes = [suspect.shape for suspect in suspects]
        return _Lineup(
            suspects,
            unused=[slot for slot in range(SLOTS) if slot not in used],
            any_order=all(shape.anywhere for shape in shapes),
            any_tricks=all(every in s.tags and t.tricks == every and t.above is None for s in shapes for t in s.terms),
        )

    def _typical(self, live: bytes, suspects: int) -> bytes:
        """One row to stand for all those that the suspects cannot tell apart, so that one search serves them all."""
        lineup = self._lineup(suspects)
        if not lineup.any_order:
            part = bytearray(live)
            for slot in lineup.unused:
                part[slot] = BLANK
            return bytes(part)
        if GOAT in live or not lineup.any_tricks:
            return bytes(sorted(live))
        tricks = live.translate(None, NO_TRICKS)
        return _row_with(tuple(sorted(map(tricks.count, set(tricks)))))

    def _search(self, live: bytes, suspects: int) -> Tally:
        """A tally whose total leaves out what the cards are worth by themselves."""
        reading = self._read(live, suspects)
        bonus = sum([made.bonus for made in reading])
        return Tally(bonus + sum([made.gain for made in reading]), bonus)

    def _read(self, live: bytes, bits: int) -> Reading:
        suspects, stacking = self._lineup(bits).suspects, self._tables.edition.stacking
        if stacking == "all":
            return reading_of_every_combo(self._ladder, live, suspects)
        return best_reading(self._matcher, live, suspects, disjoint=stacking == "disjoint")


sieve_of = lru_cache(maxsize=32)(Sieve)


@lru_cache(maxsize=32)
def _row_with(copies: tuple[int, ...]) -> bytes:
    """A row with so many of each of the lowest tricks."""
    return bytes(trick for trick, count in enumerate(copies) for _ in range(count)).ljust(SLOTS, bytes([BLANK]))
