"""An edition's combos as the compiled scorer reads them: each shape, in each way that its terms can lie in a row.

A row has a *signature*, with a bit for how each two of its real tricks are related and one for each slot that can join
no combo. A *placing* forbids some of those bits, so one test rules out most placings.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

import numpy as np

from ..._core import limits
from ...sk8combo.pieces.cards import SLOTS
from ...sk8combo.pieces.codes import Tables
from ...sk8combo.pieces.shapes import Shape, Term
from .._shared.primitives import Array, record

BEST, DISJOINT, ALL = range(3)
NO_LETTER = ITSELF = -1

_SAME, _LEVEL, _ONE_UP, _ONE_DOWN, _APART = (1 << bit for bit in range(5))
_ANY = 0b11111
PAIR_BITS = _ANY.bit_length()
_PAIRS = list(combinations(range(SLOTS), 2))
UNUSABLE_SHIFT = PAIR_BITS * len(_PAIRS)
_FROM_THE_LEFT = sorted(slots for size in range(SLOTS) for slots in combinations(range(SLOTS), size + 1))

_LADDER = record(
    tricks=np.int64,
    stacking=np.int64,
    values=(np.int64, 256),  # by code. A dead card's is 0.
    dearest=(np.uint8, limits.TRICKS),  # the tricks, by falling value
    rungs=(np.int64, limits.TRICKS),
    relations=(np.uint8, (256, 256)),  # by two codes, and 0 unless both are tricks
)
_TERM = record(slot=np.uint8, tricks=np.uint32, letter=np.int64, above=np.int64)  # `tricks` is a row of `sets`
_PLACING = record(
    combo=np.int64,
    leftness=np.int64,  # its slots' place in `_FROM_THE_LEFT`
    slots=np.int64,  # a bit for each
    bonus=np.int64,
    letters=np.int64,
    first_tag=np.int64,  # its tags are these rows of `sets`
    last_tag=np.int64,
    size=np.int64,
    terms=(_TERM, SLOTS),
)

Placed: TypeAlias = tuple[tuple[int, int, int, int], ...]  # each term's slot, tricks, letter and rungs above


class Scorer(NamedTuple):
    ladder: Array  # of one record
    placings: Array  # by combo, and then from the left (S8.6)
    forbidden: Array  # by placing
    sets: Array  # by set and trick, whether it is a member


@lru_cache(maxsize=8)
def scorer_of(tables: Tables) -> Scorer:
    sets = list({term.tricks for shapes in tables.shapes for shape in shapes for term in shape.terms})
    sets_at, rows, forbidden, tags_at = {tricks: at for at, tricks in enumerate(sets)}, [], [], {}
    for combo, shapes in enumerate(tables.shapes):
        tags, bonus = shapes[0].tags, tables.combos[combo].bonus  # a combo's shapes differ only in direction
        if tags not in tags_at:
            tags_at[tags] = (len(sets), len(sets) + len(tags) - 1)
            sets += tags
        for placed in sorted({placed for shape in shapes for placed in _ways(shape)}, key=_leftness):
            terms = [(slot, sets_at[among], letter, above) for slot, among, letter, above in placed]
            slots, letters = sum(1 << term[0] for term in terms), max(term[2] for term in terms) + 1
            padded = (terms * SLOTS)[:SLOTS]
            rows.append((combo, _leftness(placed), slots, bonus, letters, *tags_at[tags], len(terms), padded))
            forbidden.append(_forbidden(placed) | slots << UNUSABLE_SHIFT)
    tricks = range(len(tables.ladder.rungs))
    members = np.array([[each >> trick & 1 for trick in tricks] for each in sets], bool).reshape(-1, len(tricks))
    return Scorer(_ladder(tables), np.array(rows, _PLACING), np.array(forbidden, np.int64), members)


def _ladder(tables: Tables) -> Array:
    ladder, rungs = np.zeros((), _LADDER), np.array(tables.ladder.rungs)
    ladder["tricks"], ladder["values"], ladder["rungs"][: len(rungs)] = len(rungs), tables.values, rungs
    ladder["stacking"] = {"best": BEST, "disjoint": DISJOINT, "all": ALL}[tables.edition.stacking]
    ladder["dearest"][: len(rungs)] = np.argsort(tables.ladder.values)[::-1]
    climb = rungs - rungs[:, None]
    relations = np.select([climb == 0, climb == 1, climb == -1], [_LEVEL, _ONE_UP, _ONE_DOWN], _APART)
    np.fill_diagonal(relations, _SAME)
    ladder["relations"][: len(rungs), : len(rungs)] = relations
    return ladder[None]


def _ways(shape: Shape) -> Iterator[Placed]:
    """Letters are numbered from the left, so that ways which differ only in their names are equal."""
    for terms in [shape.terms] if shape.ordered else set(permutations(shape.terms)):  # S8.2
        letters = [*dict.fromkeys(term.letter for term in terms if term.letter)]
        for slots in shape.slot_sets:
            yield tuple([(slot, *_numbered(term, letters)) for slot, term in zip(slots, terms, strict=True)])


def _numbered(term: Term, letters: list[str]) -> tuple[int, int, int]:
    letter = letters.index(term.letter) if term.letter else NO_LETTER
    return term.tricks, letter, ITSELF if term.above is None else term.above


def _leftness(placed: Placed) -> int:
    return _FROM_THE_LEFT.index(tuple([slot for slot, *_ in placed]))


def _forbidden(placed: Placed) -> int:
    """The relations that two real tricks cannot have in these slots (S8.7)."""
    bits = 0
    for (slot, _, letter, above), (other_slot, _, other_letter, other_above) in combinations(placed, 2):
        bare, climb = above == other_above == ITSELF, max(other_above, 0) - max(above, 0)
        if NO_LETTER in (letter, other_letter):
            allowed = _ANY
        elif letter != other_letter:
            allowed = _ANY ^ _SAME if bare else _ANY
        else:
            allowed = _SAME if bare else {0: _SAME | _LEVEL, 1: _ONE_UP, -1: _ONE_DOWN}.get(climb, _APART)
        bits |= (_ANY ^ allowed) << PAIR_BITS * _PAIRS.index((slot, other_slot))
    return bits
