"""A row in which a combo counts, or the proof that there is none.

Unless every combo pays, a combo with a bonus that counts in a row also counts with only its own cards there: more
live cards can only add rivals. So it never counts if each of its lone rows is read in another way.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from ..sk8combo._fast.matcher import BLANK
from ..sk8combo._fast.sieve import sieve_of, without_dead
from ..sk8combo.pieces.cards import GOAT, WIPEOUT
from ..sk8combo.pieces.codes import Tables
from .ways import Ways

_FILLINGS = 6  # tried for each lone row


def find_sample(ways: Ways, combo: int, tries: int) -> tuple[bytes | None, bool | None]:
    """A row that makes the combo, and whether it counts there: `None` if about `tries` rows cannot tell."""
    tables, rng = ways.tables, Random(0)
    reading = sieve_of(tables).reading

    def counts(row: bytes) -> bool:
        return any(made.place == combo for made in reading(without_dead(row)).combos)

    found = rng.sample(ways.found, len(ways.found))
    found.sort(key=lambda way: (way[1].count(GOAT), -len(set(way[1]))))  # the plainest samples first
    lone_rows = (row for way in found for row in ways.lone_rows(way))
    outscored, hopeful = None, 0
    for lone in islice(lone_rows, tries):
        outscored = outscored or next(_filled(tables, lone, rng))
        if tables.edition.stacking == "all" and GOAT not in outscored and WIPEOUT not in outscored:  # S8.9
            return outscored, True
        if counts(lone):
            if row := next(filter(counts, _filled(tables, lone, rng)), None):
                return row, True
            if (hopeful := hopeful + _FILLINGS) > tries:
                break
    lone_rows_tell = tables.edition.stacking != "all" and tables.combos[combo].bonus > 0
    if lone_rows_tell and ways.is_whole and not hopeful and next(lone_rows, None) is None:
        return outscored, False
    if (rows := ways.rows(tries)) is None:
        return outscored, None
    row = next((row for row in map(bytes, sorted(rows)) if not tables.overused(row) and counts(row)), None)
    return row or outscored, row is not None


def _filled(tables: Tables, lone: bytes, rng: Random) -> Iterator[bytes]:
    """The row with cards of the deck in its blanks: tricks at first, and then cards that join no combo."""
    rest = list(tables.deck)
    for card in lone.replace(bytes([BLANK]), b""):
        rest.remove(card)
    tricks = len(tables.ladder.tricks)
    for attempt in range(_FILLINGS):
        some = rng.sample(rest, min(len(rest), 60))
        some.sort(key=lambda card: (card == WIPEOUT, card == GOAT, (card < tricks) == (attempt == _FILLINGS - 1)))
        fillers = iter(some)
        yield bytes(next(fillers) if card == BLANK else card for card in lone)
