"""Quick scoring. Most rows hold no combo, and a look shows it: the search tries only what the look cannot rule out.

The plain twin of all this is the test kit's `brute_force`.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..pieces.cards import GOAT, SLOTS, WIPEOUT
from ..pieces.codes import Tables
from ..pieces.ladder import members
from ..pieces.shapes import Shape
from .every_combo import reading_of_every_combo
from .patterns import Matcher
from .readings import BLANK, NO_TRICKS, Reading, Suspect, best_reading, dead_slots


class Tally(NamedTuple):
    """What a row scores, without the working. The total includes the bonus."""

    total: int
    bonus: int


_tally = lru_cache(maxsize=1024)(Tally)  # found again faster than it is built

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
    """A set of suspects has a bit for each. An ordered shape is a suspect of its own in each place that it may lie.

    The look asks two things. Has the row the *spares* that the shape needs: a repeated trick or a G.O.A.T. for each
    repeated letter? And does each pair of neighbours suit an ordered shape?
    """

    def __init__(self, tables: Tables) -> None:
        self._tables, self._ladder, self._values = tables, tables.ladder, tables.values
        self._matcher, tricks = Matcher(tables.ladder), len(tables.ladder.tricks)
        self._suspects = [
            Suspect(index, combo.bonus, shape, slot_sets)
            for index, combo in sorted(enumerate(tables.combos), key=lambda entry: -entry[1].bonus)
            for shape in tables.shapes[index]
            for slot_sets in (zip(shape.slot_sets) if shape.ordered else [shape.slot_sets])
        ]
        needs = [_spares_needed(suspect.shape) for suspect in self._suspects]
        self._by_spares = [_bits(need <= spares for need in needs) for spares in range(SLOTS + 1)]
        self._usable = [int(code < tricks or code == GOAT) for code in range(256)]
        self._bit = [(code < tricks) << code for code in range(256)]
        self._pair = lru_cache(maxsize=4096)(self._suited_by)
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
            return _tally(cards + extra.total, extra.bonus)
        return _tally(cards, 0)

    def _look(self, live: bytes) -> int:
        a, b, c, d, e = live
        usable, bit, pair = self._usable, self._bit, self._pair
        kinds = (bit[a] | bit[b] | bit[c] | bit[d] | bit[e]).bit_count()
        spares = usable[a] + usable[b] + usable[c] + usable[d] + usable[e] - kinds
        return self._by_spares[spares] & pair(a, b)[0] & pair(b, c)[1] & pair(c, d)[2] & pair(d, e)[3]

    def _suited_by(self, left: int, right: int) -> list[int]:
        """By the slot of the left one, the suspects that these two neighbours do not rule out."""
        return [
            _bits(not one.shape.ordered or self._suits(one, {slot: left, slot + 1: right}) for one in self._suspects)
            for slot in range(SLOTS - 1)
        ]

    def _suits(self, suspect: Suspect, cards: dict[int, int]) -> bool:
        rungs: dict[str, int] = {}  # of each letter
        for slot, term in zip(suspect.slot_sets[0], suspect.shape.terms, strict=True):
            if (card := cards.get(slot, GOAT)) != GOAT:
                if not term.tricks & self._bit[card]:
                    return False
                rung = self._ladder.rungs[card] - (term.above or 0)
                if term.letter and rungs.setdefault(term.letter, rung) != rung:
                    return False
        return True

    def _line_up(self, bits: int) -> _Lineup:
        suspects, every = [self._suspects[number] for number in members(bits)], self._ladder.all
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


def _bits(flags: Iterable[bool]) -> int:
    return sum(1 << number for number, flag in enumerate(flags) if flag)


def _spares_needed(shape: Shape) -> int:
    letters = [term.letter for term in shape.terms if term.letter and term.above is None]
    return len(letters) - len(set(letters))


@lru_cache(maxsize=32)
def _row_with(copies: tuple[int, ...]) -> bytes:
    """A row with so many of each of the lowest tricks."""
    return bytes(trick for trick, count in enumerate(copies) for _ in range(count)).ljust(SLOTS, bytes([BLANK]))
