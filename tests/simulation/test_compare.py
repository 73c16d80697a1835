from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import stdev

import attrs
import pytest

from cardrules import InvalidArgument, combo, sk8combo
from cardrules.simulation import compare, simulate
from cardrules.simulation.intervals import paired

SHORT = sk8combo.Options(round_limit=1, turn_limit=14)
RENAMED = (attrs.evolve(sk8combo.HOUSE.combos[0], name="Doubles"), *sk8combo.HOUSE.combos[1:])
OTHER = attrs.evolve(SHORT, edition=attrs.evolve(sk8combo.HOUSE, combos=RENAMED), turn_limit=30)


def test_both_sides_are_what_simulate_gives_with_any_executor():
    both = compare("sk8combo", 2, matches=12, options=SHORT, against=OTHER)
    with ThreadPoolExecutor(2) as pool:
        assert compare("sk8combo", 2, matches=12, options=SHORT, against=OTHER, executor=pool) == both
    for side, options in (("first", SHORT), ("second", OTHER)):
        report = getattr(both, side)
        assert report == simulate("sk8combo", 2, matches=12, options=options)
        figures = {(each.figure, each.of): getattr(each, side) for each in both.differences}
        expected = {
            **{("win_rate", seat.seat): seat.win_rate for seat in report.seats},
            ("cut_off", None): 0,
            ("rounds", None): report.rounds.mean,
            ("moves", None): report.moves.mean,
            ("drop_success", None): report.drops.success_rate,
            ("points", None): report.points.mean,
            **{("combo_rate", each.name): each.rate for each in report.combos},
            **{("combo_share", each.name): each.share for each in report.combos},
            **{("card_effect", each.card): each.effect for each in report.cards},
        }
        assert figures == pytest.approx(dict.fromkeys(figures) | expected)
    moves = next(each for each in both.differences if each.figure == "moves")
    assert 0 < moves.low < moves.change == moves.second - moves.first < moves.high


def test_equal_options_differ_in_nothing_as_the_seeds_are_the_same():
    options = combo.Options(rounds_to_win=1, stall_limit=4)
    both = compare(combo, 2, matches=10, options=options, against=options, bots="random")
    assert {(each.change, each.low, each.high) for each in both.differences} == {(0, 0, 0)}
    assert "void_rate" in [each.figure for each in both.differences]


def test_both_sides_are_checked():
    with pytest.raises(InvalidArgument, match=r"against must be of type combo\.Options"):
        compare("combo", 2, matches=1, against=SHORT)
    few = sk8combo.Options(edition=attrs.evolve(sk8combo.HOUSE, max_players=2))
    with pytest.raises(InvalidArgument, match="players must be a whole number from 2 to 2"):
        compare("sk8combo", 3, matches=1, against=few)


def test_the_interval_of_two_means_is_the_paired_t_interval():
    pairs = [(3, 4), (5, 5), (2, 6), (8, 7), (1, 3), (4, 4), (6, 9), (7, 7), (2, 1), (3, 4)]
    counts = Counter(((one, 1), (other, 1)) for one, other in pairs)
    margin = 2.2622 * stdev(other - one for one, other in pairs) / 10**0.5
    assert paired(counts) == pytest.approx((4.1, 5, margin), rel=1e-3)
    assert paired(counts - Counter([((3, 1), (4, 1))]))[2] is None


def test_the_interval_of_two_ratios_holds_the_truth_19_times_in_20():
    """The rounds of a match share its luck, which an interval over rounds would miss."""
    rng, held = Random(0), 0

    def match(luck, lift):
        rounds = rng.randint(1, 6)
        return sum(rng.random() < luck + lift for _ in range(rounds)), rounds

    for _ in range(400):
        lucks = [rng.uniform(0, 0.8) for _ in range(40)]
        first, second, margin = paired(Counter((match(luck, 0), match(luck, rng.choice([0, 0.2]))) for luck in lucks))
        held += abs(second - first - 0.1) <= margin
    assert 368 <= held <= 392
