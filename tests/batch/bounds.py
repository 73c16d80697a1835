"""What `make batch-bounds` adds to its run of these tests with numba's bounds checks on."""

from random import Random

import numpy as np
import pytest
from hypothesis import example, given, settings

from cardrules import combo, sk8combo, testing
from cardrules.batch._shared.compiler import kernel
from cardrules.batch.sk8combo.placings import scorer_of
from cardrules.batch.sk8combo.readings import TALLY, tally_row
from cardrules.sk8combo.pieces.codes import tables_of
from tests.batch.twins import PARK, largest_edition, played


def test_the_bounds_checks_are_on():
    batch = played(combo, 3, 1)
    with pytest.raises(IndexError):
        batch._engine.menus.first_illegal(batch._setup.tables, batch._arrays, np.array([0, 0]) + 10**6)


@kernel
def tally_rows(scorer, rows, tallies):
    for at in range(len(rows)):
        tally_row(scorer, rows[at], tallies[at])


def tally_of(score):
    with_cards = [made.bonus + sum(score.slots[slot].value for slot in made.slots) for made in score.combos]
    return score.total, score.bonus, max((made.bonus for made in score.combos), default=0), max(with_cards, default=0)


@settings(max_examples=600)
@given(testing.editions())
@example(sk8combo.HOUSE)
@example(PARK)
@example(largest_edition("disjoint"))
def test_the_compiled_scorer_reads_each_row_as_the_plain_one_does(edition):
    """Play shows a row's best combo only when it breaks a tie, so this asks the scorer itself."""
    rng, tables, rows = Random(0), tables_of(edition), []
    for _ in range(60):
        few = {"goat", *rng.choices(edition.cards, k=rng.randint(1, 8))}
        deck = [card for card in edition.deck if card in few]
        rows.append(rng.sample(deck if len(deck) >= 5 else edition.deck, 5))
    tallies = np.zeros(len(rows), TALLY)
    tally_rows(scorer_of(tables), np.array([tables.coded(row) for row in rows], np.int64), tallies)
    assert tallies.tolist() == [tally_of(sk8combo.score_row(row, edition)) for row in rows]
