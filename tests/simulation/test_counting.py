from collections import defaultdict
from statistics import fmean

import attrs
import pytest

from cardrules import bots, sk8combo
from cardrules.shuffle import derived_seed
from cardrules.simulation import simulate
from cardrules.simulation.counting import Counts, count_rows

ROWS = [["ollie", "ollie", "goat", "manual", "wipeout"], ["kickflip", "kickflip", "kickflip", "manual", "spy-drone"]]


@pytest.mark.parametrize(
    ("caller", "keeps", "paid", "points"),
    [(None, False, 30, 18 + 38), (1, False, 45, 18 + 76), (0, False, 15, 38), (0, True, 30, 15 + 38)],
)
def test_a_bonus_is_counted_as_it_was_paid(caller, keeps, paid, points):
    counts, options = Counts(), sk8combo.Options(failed_drop_keeps_bonus=keeps)
    count_rows(counts, (sk8combo.score_round(ROWS, caller=caller, options=options),), options)
    assert counts.ratio("combo_rate", "Three of a kind") == (2, 2)
    assert counts.ratio("combo_share", "Three of a kind") == (paid, points)


def test_a_cards_effect_is_what_its_row_would_lose_without_it():
    counts = Counts()
    count_rows(counts, (sk8combo.score_round(ROWS),), sk8combo.Options())
    ratios = {card: counts.ratio("card_effect", card) for card in sk8combo.HOUSE.cards}
    effects = {card: (times, lost / times) for card, (lost, times) in ratios.items() if times}
    assert effects == {
        "ollie": (2, 18 - 16),  # the G.O.A.T. would be worth 15 again
        "manual": (2, (0 + 2) / 2),
        "kickflip": (3, 7 + 15),
        "spy-drone": (1, 0),
        "wipeout": (1, 18 - 21),  # there would be two pair
        "goat": (1, 1 + 15),
    }


def test_the_points_are_those_of_the_matches():
    options, points = sk8combo.Options(target=90, turn_limit=8), defaultdict(list)
    for seed in (derived_seed(b"match %d" % number, 0) for number in range(6)):
        outcome = bots.play_match(sk8combo.new_game(2, seed=seed, options=options), seed=seed)
        for number, result in enumerate(outcome.rounds, 1):
            points[number] += result.points
    found, every = simulate("sk8combo", 2, matches=6, options=options).points, sum(points.values(), [])  # noqa: RUF017
    assert [attrs.astuple(each) for each in found.by_round] == [(n, len(p) / 2, fmean(p)) for n, p in points.items()]
    assert (found.mean, found.lowest, found.highest) == (fmean(every), min(every), max(every))
    assert [number for number, times in found.counts for _ in range(times)] == sorted(every)
