"""Quick scoring. Most rows hold no combo, and the prefilter shows it. Only what it lets through is searched.

Tests hold all this to its plain twin, `judging.scoring`, which is the one to read for the rules.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..judging.patterns import ladder_of
from ..judging.scoring import Reading, dead_slots
from ..pieces.cards import GOAT_VALUE, SLOTS, WIPEOUT
from ..pieces.codes import Tables
from .every_combo import reading_of_every_combo
from .matcher import BLANK, Matcher
from .prefilter import Candidate, Prefilter
from .readings import NO_COMBO, best_reading


class Tally(NamedTuple):
    """What a row scores, without the working. The total includes the bonus."""

    total: int
    bonus: int


_ONLY_WIPEOUTS = bytes(code == WIPEOUT for code in range(256))
_DEAD = {bytes(card == "wipeout" for card in row): dead_slots(row) for row in product((None, "wipeout"), repeat=SLOTS)}


def without_dead(row: bytes) -> bytes:
    """The row with `BLANK` for each dead card."""
    live = bytearray(row)
    for slot in _DEAD[row.translate(_ONLY_WIPEOUTS)]:
        live[slot] = BLANK
    return bytes(live)


class Sieve:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._values = tables, tables.values
        self._matcher, self._prefilter = Matcher(tables.ladder), Prefilter(tables)
        self._passes, self._tricks = self._prefilter.passes, [*ladder_of(tables.edition).values()]
        self._shortlist = lru_cache(maxsize=1024)(self._make_shortlist)
        self._extra = lru_cache(maxsize=16_384)(self._search)

    def reading(self, live: bytes) -> Reading:
        """The reading that counts, for a row whose dead cards are `BLANK`."""
        candidates = self._passes(live)
        return self._read(live, candidates) if candidates else NO_COMBO

    def tally(self, row: bytes) -> Tally:
        """What `apply` needs of `score_row`: the figures without the working."""
        live = without_dead(row) if WIPEOUT in row else row
        a, b, c, d, e = live
        values = self._values
        cards = values[a] + values[b] + values[c] + values[d] + values[e]
        if candidates := self._passes(live):
            _, any_order, used = self._shortlist(candidates)  # one search serves the rows that are alike to these
            alike = sorted(live) if any_order else [card if slot in used else BLANK for slot, card in enumerate(live)]
            extra = self._extra(bytes(alike), candidates)
            return Tally(cards + extra.total, extra.bonus)
        return Tally(cards, 0)

    def _make_shortlist(self, bits: int) -> tuple[list[Candidate], bool, set[int]]:
        """These candidates, whether it is all the same to them where the cards lie, and the slots that they use."""
        candidates = self._prefilter.candidates(bits)
        used = {slot for candidate in candidates for slots in candidate.slot_sets for slot in slots}
        return candidates, all(candidate.shape.anywhere for candidate in candidates), used

    def _search(self, live: bytes, candidates: int) -> Tally:
        """A tally whose total leaves out what the cards are worth by themselves."""
        stand_ins, combos = self._read(live, candidates)
        bonus = sum([made.bonus for made in combos])
        return Tally(bonus + sum([trick.value - GOAT_VALUE for trick in stand_ins.values()]), bonus)  # S7.5

    def _read(self, live: bytes, bits: int) -> Reading:
        (candidates, *_), stacking = self._shortlist(bits), self._tables.edition.stacking
        if stacking == "all":
            return reading_of_every_combo(self._tables.ladder, self._tricks, live, candidates)
        return best_reading(self._matcher, self._tricks, live, candidates, disjoint=stacking == "disjoint")


sieve_of = lru_cache(maxsize=32)(Sieve)
