"""An edition's combos as the compiled scorer reads them: each shape, in each way that its terms can lie in a row.

A row has a *signature*, with a bit for how each two of its tricks are related and one for each slot that holds no
trick. A *placing* forbids some of those bits, so one test rules out most placings.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

import numpy as np

from ...sk8combo.pieces.cards import GOAT, GOAT_VALUE, SLOTS
from ...sk8combo.pieces.codes import Tables
from ...sk8combo.pieces.shapes import Shape
from .._shared.primitives import Array, record

_NO_LETTER = ITSELF = -1
EVERY_SLOT = 2**SLOTS - 1

_SAME, _LEVEL, _ONE_UP, _ONE_DOWN, _APART = (1 << bit for bit in range(5))
_ANY = 0b11111
PAIR_BITS = _ANY.bit_length()
_PAIRS = list(combinations(range(SLOTS), 2))
NO_TRICK_SHIFT = PAIR_BITS * len(_PAIRS)

_LADDER = record(
    tricks=np.int64,
    values=(np.int64, 256),  # by code. The one after the tricks is for a G.O.A.T. that stands in for none.
    rungs=(np.int64, 256),
    relations=(np.uint8, (256, 256)),  # by two codes, and 0 unless both are tricks
)
_TERM = record(slot=np.uint8, tricks=np.uint32, letter=np.int8, above=np.int64)  # `tricks` is a row of `sets`
_PLACING = record(
    combo=np.int64,
    bonus=np.int64,
    slots=np.int64,  # a bit for each
    claims=np.int64,  # the slots that it keeps from other combos, which is how they stack (S8.3)
    first_tag=np.int64,  # its tags are these rows of `sets`
    last_tag=np.int64,
    size=np.int64,
    terms=(_TERM, SLOTS),
)

_Placed: TypeAlias = tuple[tuple[int, int, int, int], ...]  # each term's slot, tricks, letter and rungs above


class Scorer(NamedTuple):
    ladder: Array  # of one record
    placings: Array  # by combo
    forbidden: Array  # by placing
    sets: Array  # by set and code, whether it is a member. A G.O.A.T. is in every set.


@lru_cache(maxsize=32)
def scorer_of(tables: Tables) -> Scorer:
    sets = list({term.tricks for shapes in tables.shapes for shape in shapes for term in shape.terms})
    sets_at, rows, forbidden = {tricks: at for at, tricks in enumerate(sets)}, [], []
    for combo, shapes in enumerate(tables.shapes):
        first_tag, bonus = len(sets), tables.combos[combo].bonus
        sets += shapes[0].tags  # a combo's shapes differ only in direction
        for placed in {placed for shape in shapes for placed in _ways(shape)}:
            terms = [(slot, sets_at[among], letter, above) for slot, among, letter, above in placed]
            slots = sum(1 << term[0] for term in terms)
            claims = {"best": EVERY_SLOT, "disjoint": slots, "all": 0}[tables.edition.stacking]
            rows.append((combo, bonus, slots, claims, first_tag, len(sets) - 1, len(terms), (terms * SLOTS)[:SLOTS]))
            forbidden.append(_forbidden(placed) | slots << NO_TRICK_SHIFT)
    packed = b"".join([(tricks | 1 << GOAT).to_bytes(256 // 8, "little") for tricks in sets])
    members = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").reshape(-1, 256)
    return Scorer(_ladder(tables), np.array(rows, _PLACING), np.array(forbidden, np.int64), members.view(bool))


def _ladder(tables: Tables) -> Array:
    ladder, rungs = np.zeros((), _LADDER), np.array(tables.ladder.rungs)
    ladder["tricks"], ladder["values"], ladder["rungs"][: len(rungs)] = len(rungs), tables.values, rungs
    ladder["values"][len(rungs)] = GOAT_VALUE
    climb = rungs - rungs[:, None]
    relations = np.select([climb == 0, climb == 1, climb == -1], [_LEVEL, _ONE_UP, _ONE_DOWN], _APART)
    np.fill_diagonal(relations, _SAME)
    ladder["relations"][: len(rungs), : len(rungs)] = relations
    return ladder[None]


def _ways(shape: Shape) -> Iterator[_Placed]:
    """A letter is named after a slot where it stands bare, so that ways which differ only in their names are equal."""
    for terms in [shape.terms] if shape.ordered else set(permutations(shape.terms)):  # S8.2
        for slots in shape.slot_sets:
            laid = list(zip(slots, terms, strict=True))
            letters = {term.letter: slot for slot, term in laid if term.above is None} | {"": _NO_LETTER}
            yield tuple(
                (slot, term.tricks, letters[term.letter], ITSELF if term.above is None else term.above)
                for slot, term in laid
            )


def _forbidden(placed: _Placed) -> int:
    """The relations that two tricks cannot have in these slots (S8.7)."""
    bits = 0
    for (slot, _, letter, above), (other_slot, _, other_letter, other_above) in combinations(placed, 2):
        bare, climb = above == other_above == ITSELF, max(other_above, 0) - max(above, 0)
        if _NO_LETTER in (letter, other_letter):
            allowed = _ANY
        elif letter != other_letter:
            allowed = _ANY ^ _SAME if bare else _ANY
        else:
            allowed = _SAME if bare else {0: _SAME | _LEVEL, 1: _ONE_UP, -1: _ONE_DOWN}.get(climb, _APART)
        bits |= (_ANY ^ allowed) << PAIR_BITS * _PAIRS.index((slot, other_slot))
    return bits
