"""The compiled scorer is held to the plain one. Play shows a row's best combo only when it breaks a tie."""

from random import Random

import attrs
import numpy as np
from hypothesis import example, given, settings

from cardrules import sk8combo, testing
from cardrules.batch.sk8combo.layout import SEAT
from cardrules.batch.sk8combo.placings import scorer_of
from cardrules.batch.sk8combo.readings import tally_rows
from cardrules.sk8combo.judging.scoring import plain_score
from cardrules.sk8combo.pieces.codes import tables_of
from tests.batch.twins import PARK, largest_edition


def tally_of(score):
    with_cards = [made.bonus + sum(score.slots[slot].value for slot in made.slots) for made in score.combos]
    return score.total, score.bonus, max((made.bonus for made in score.combos), default=0), max(with_cards, default=0)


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
    tallies = tally_rows(scorer_of(tables), seats, np.arange(count))[["total", "bonus", "top", "top_with_cards"]]
    assert tallies[:, 0].tolist() == [tally_of(score(row, edition)) for row in rows]


@settings(max_examples=settings().max_examples // 4)
@given(testing.editions())
@example(sk8combo.HOUSE)
@example(PARK)
@example(attrs.evolve(PARK, stacking="all"))
def test_each_row_is_read_as_the_plain_scorer_reads_it(edition):
    assert_scored_alike(edition, plain_score, 8, most_goats=2)  # it tries every stand-in, which is slow for more


def test_the_largest_edition_is_read_as_the_sieve_reads_it():
    assert_scored_alike(largest_edition("disjoint"), sk8combo.score_row, 20)
