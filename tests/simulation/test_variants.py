import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from cardrules import InvalidArgument, sk8combo
from cardrules.simulation import compare, simulate
from cardrules.variants import Forbid, variant
from examples.house_rules import club

OPTIONS = sk8combo.Options(round_limit=1, turn_limit=20)


def test_a_variant_has_its_base_games_figures_in_other_processes_too():
    report = simulate(club, 2, matches=4, options=OPTIONS)
    assert (report.game, report.drops.called + report.drops.uncalled, len(report.combos)) == ("club", 4, 8)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert simulate(club, 2, matches=4, options=OPTIONS, executor=pool) == report


def test_a_variant_is_compared_with_its_base_game():
    no_call = Forbid("H1", "Nobody calls.", lambda view, action, past: action == sk8combo.Drop())
    quiet = variant(sk8combo, "quiet", [no_call])
    both = compare("sk8combo", 2, matches=10, options=OPTIONS, against=quiet)
    assert both.first == simulate("sk8combo", 2, matches=10, options=OPTIONS)
    assert (both.second.game, both.second.drops.called, both.second.drops.uncalled) == ("quiet", 0, 10)
    assert next(each for each in both.differences if each.figure == "moves").second == both.second.moves.mean
    assert compare(quiet, 2, matches=1, options=OPTIONS, against="sk8combo").second.game == "sk8combo"


def test_two_different_games_are_not_compared():
    with pytest.raises(InvalidArgument, match="club and combo are not forms of one game"):
        compare(club, 2, matches=1, against="combo")
