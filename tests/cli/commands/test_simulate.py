import pytest

from cardrules import sk8combo
from cardrules.simulation import simulate


def test_simulate_gives_the_figures_of_the_library_with_any_workers(cli):
    options = sk8combo.Options(round_limit=1, dealer_rotates=False)
    report = simulate("sk8combo", 3, matches=12, options=options, bots=["quick", "random", "quick"], seed=4)
    command = "simulate sk8combo -n 12 --bots quick,random,quick --seed 4 -o Round-Limit=1 -o dealer_rotates=False"
    alone, pooled = (cli(*command.split(), "--json", "--workers", workers) for workers in (1, 2))
    assert alone.json == pooled.json
    assert [(at["seat"], at["win_rate"]) for at in alone.json["seats"]] == [
        (f"p{at.seat + 1}", at.win_rate) for at in report.seats
    ]
    assert alone.err.endswith("Played 12 of 12\n")
    prose = cli(*command.split(), "--workers", 1).prose
    assert "dealer_rotates=false, round_limit=1" in prose
    first = report.seats[0]
    assert f"p1 quick {first.wins} {first.win_rate:.1%} {first.low:.1%} to {first.high:.1%}" in prose
    assert f"Drops landed: {report.drops.landed} of {report.drops.called}" in prose
    assert f"Two pair {report.combos[0].rows} {report.combos[0].rate:.1%}" in prose


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_simulate_tells_matches_that_were_cut_off(cli, game):
    run = cli("simulate", game, "-n", 2, "--max-moves", 3, "--workers", 1)
    assert "Cut off after 3 moves, with no winner: 2 matches." in run.out
