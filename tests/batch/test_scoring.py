"""The compiled scorer is held to the plain one."""

from random import Random

import attrs
import numpy as np
from hypothesis import example, given, settings

from cardrules import sk8combo, testing
from cardrules.batch.sk8combo.layout import SEAT
from cardrules.batch.sk8combo.readings import tally_rows
from cardrules.sk8combo.judging.scoring import plain_score
from cardrules.sk8combo.pieces.codes import tables_of
from tests.batch.twins import PARK, largest_edition


def assert_scored_alike(edition, score, count, most_goats=5):
    """Each row is made from a few kinds of card, so that combos are common."""
    rng, tables, rows = Random(0), tables_of(edition), []
    while len(rows) < count:
        few = {"goat", *rng.choices(edition.cards, k=rng.randint(1, 8))}
        deck = [card for card in edition.deck if card in few]
        row = rng.sample(deck if len(deck) >= 5 else edition.deck, 5)
        while row.count("goat") > most_goats:
            row[row.index("goat")] = edition.cards[0]
        rows.append(row)
    seats = np.zeros((count, 1), SEAT)
    seats["row"][:, 0] = [tables.coded(row) for row in rows]
    tallies, scores = tally_rows(tables, seats, np.arange(count))[:, 0], [score(row, edition) for row in rows]
    assert tallies[["total", "bonus"]].tolist() == [(each.total, each.bonus) for each in scores]
    assert tallies["may_combo"][[bool(each.combos) for each in scores]].all()


@settings(max_examples=settings().max_examples // 4)
@given(testing.editions())
@example(sk8combo.HOUSE)
@example(PARK)
@example(attrs.evolve(PARK, stacking="all"))
def test_each_row_is_read_as_the_plain_scorer_reads_it(edition):
    assert_scored_alike(edition, plain_score, 8, most_goats=2)  # it tries every stand-in, which is slow for more


def test_rows_with_any_number_of_goats_are_read_as_the_sieve_reads_them():
    """The kernel tries each way for up to three of these to stand in, and leaves a row with more to the sieve."""
    for stacking in ("best", "disjoint"):
        specials = attrs.evolve(sk8combo.HOUSE.specials, goat=30)
        edition = attrs.evolve(sk8combo.HOUSE, specials=specials, stacking=stacking)
        assert_scored_alike(edition, sk8combo.score_row, 200)


def test_the_largest_edition_is_read_as_the_sieve_reads_it():
    assert_scored_alike(largest_edition("disjoint"), sk8combo.score_row, 20)


def test_of_stand_ins_with_one_bonus_the_most_valuable_count_though_they_are_tried_last():
    tricks = tuple(attrs.evolve(trick, value=20 - at) for at, trick in enumerate(sk8combo.HOUSE.tricks))
    specials = attrs.evolve(sk8combo.HOUSE.specials, goat=4)
    edition = attrs.evolve(sk8combo.HOUSE, tricks=tricks, specials=specials)
    assert_scored_alike(edition, sk8combo.score_row, 200, most_goats=3)
