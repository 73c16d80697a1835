"""Quick scoring. Most rows hold no combo, and the prefilter shows it. Only what it lets through is searched.

Tests hold all this to its plain twin, `judging.scoring`, which is the one to read for the rules.
"""

from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from ..judging.scoring import dead_slots
from ..pieces.cards import GOAT, SLOTS, WIPEOUT
from ..pieces.codes import Tables
from .every_combo import reading_of_every_combo
from .matcher import Matcher
from .prefilter import Prefilter
from .readings import BLANK, NO_TRICKS, Candidate, Reading, best_reading


class Tally(NamedTuple):
    """What a row scores, without the working. The total includes the bonus."""

    total: int
    bonus: int


_no_combo = lru_cache(maxsize=1024)(partial(Tally, bonus=0))  # found again faster than it is built

_ONLY_WIPEOUTS = bytes(code == WIPEOUT for code in range(256))
_DEAD = {bytes(card == "wipeout" for card in row): dead_slots(row) for row in product((None, "wipeout"), repeat=SLOTS)}


def dead_in(row: bytes) -> tuple[int, ...]:
    """`dead_slots`, from a table."""
    return _DEAD[row.translate(_ONLY_WIPEOUTS)]


def without_dead(row: bytes) -> bytes:
    """The row with `BLANK` for each dead card."""
    live = bytearray(row)
    for slot in dead_in(row):
        live[slot] = BLANK
    return bytes(live)


class _Shortlist(NamedTuple):
    """Some candidates, and how much of a row they depend on."""

    candidates: list[Candidate]
    unused: list[int]  # the slots that none of them lies in
    any_order: bool
    any_tricks: bool  # all that matters is which cards are equal


class Sieve:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._ladder, self._values = tables, tables.ladder, tables.values
        self._matcher, self._prefilter = Matcher(tables.ladder), Prefilter(tables)
        self._passes = self._prefilter.passes
        self._shortlist = lru_cache(maxsize=1024)(self._make_shortlist)
        self._extra = lru_cache(maxsize=4096)(self._search)

    def reading(self, live: bytes) -> Reading:
        """The reading that counts, for a row whose dead cards are `BLANK`."""
        candidates = self._passes(live)
        return self._read(live, candidates) if candidates else ()

    def tally(self, row: bytes) -> Tally:
        """What `apply` needs of `score_row`: the figures without the working."""
        live = without_dead(row) if WIPEOUT in row else row
        a, b, c, d, e = live
        values = self._values
        cards = values[a] + values[b] + values[c] + values[d] + values[e]
        if candidates := self._passes(live):
            extra = self._extra(self._typical(live, candidates), candidates)
            return Tally(cards + extra.total, extra.bonus)
        return _no_combo(cards)

    def _make_shortlist(self, bits: int) -> _Shortlist:
        candidates, every = self._prefilter.candidates(bits), self._ladder.all
        used = {slot for candidate in candidates for slots in candidate.slot_sets for slot in slots}
        shapes = [candidate.shape for candidate in candidates]
        return _Shortlist(
            candidates,
            unused=[slot for slot in range(SLOTS) if slot not in used],
            any_order=all(shape.anywhere for shape in shapes),
            any_tricks=all(every in s.tags and t.tricks == every and t.above is None for s in shapes for t in s.terms),
        )

    def _typical(self, live: bytes, candidates: int) -> bytes:
        """One row to stand for all those that the candidates cannot tell apart, so that one search serves them all."""
        shortlist = self._shortlist(candidates)
        if not shortlist.any_order:
            part = bytearray(live)
            for slot in shortlist.unused:
                part[slot] = BLANK
            return bytes(part)
        if GOAT in live or not shortlist.any_tricks:
            return bytes(sorted(live))
        tricks = live.translate(None, NO_TRICKS)
        return _row_with(tuple(sorted(map(tricks.count, set(tricks)))))

    def _search(self, live: bytes, candidates: int) -> Tally:
        """A tally whose total leaves out what the cards are worth by themselves."""
        reading = self._read(live, candidates)
        bonus = sum([made.bonus for made in reading])
        return Tally(bonus + sum([made.gain for made in reading]), bonus)

    def _read(self, live: bytes, bits: int) -> Reading:
        candidates, stacking = self._shortlist(bits).candidates, self._tables.edition.stacking
        if stacking == "all":
            return reading_of_every_combo(self._ladder, live, candidates)
        return best_reading(self._matcher, live, candidates, disjoint=stacking == "disjoint")


sieve_of = lru_cache(maxsize=32)(Sieve)


@lru_cache(maxsize=32)
def _row_with(copies: tuple[int, ...]) -> bytes:
    """A row with so many of each of the lowest tricks."""
    return bytes(trick for trick, count in enumerate(copies) for _ in range(count)).ljust(SLOTS, bytes([BLANK]))
