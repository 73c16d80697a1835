"""check, score, demo and simulate."""

import pytest

from cardrules import combo, sk8combo
from cardrules.bots import play_match
from cardrules.cli.commands import demo
from cardrules.simulation import simulate


def test_a_chain_is_placed_from_1(cli):
    chain = {"symbol": "H", "positions": [2, 3, 4, 5, 6], "lanes": ["top", "bottom", "bottom", "bottom"]}
    line = ["T", "HC", "H", "CH", "W", "DH"]
    answer = {"line": line, "has_chain": True, "chain": chain, "nearest": None}
    assert cli("check", "t, hc", *line[2:], "--json").json == answer


@pytest.mark.parametrize(
    ("arguments", "after", "cause"),
    [
        (["CH HS H W HT"], 1, "lanes"),
        (["H H H H T"], 4, "symbol"),
        (["HC H CH W DH", "--one-lane"], 1, "crossing"),
        (["H H H H"], 4, "short"),
    ],
)
def test_no_chain_is_an_answer_with_its_cause(cli, arguments, after, cause):
    run = cli("check", *arguments, "--json")
    assert (run.status, run.json["has_chain"]) == (0, False)
    assert run.json["nearest"]["breaks"] == [{"after": after, "cause": cause}]
    assert run.json["nearest"]["reason"] in cli("check", *arguments).prose


def test_a_whole_deck_fits_80_columns_and_a_longer_line_is_folded(cli):
    assert cli("check", *combo.DECK).out.count("top [") == 1
    lines = cli("check", *combo.DECK * 2).out.splitlines()
    assert sum(line.count("[") for line in lines) == 72
    assert max(map(len, lines)) <= 80


def test_score_counts_slots_from_1(cli):
    answer = cli("score", "Smith Grind, smith_grind, G.O.A.T., Shove-it, Spy Drone", "--json").json
    assert (answer["total"], answer["edition"]) == (45, sk8combo.HOUSE.label)
    assert answer["combos"] == [{"name": "Three of a kind", "bonus": 15, "slots": [1, 2, 3]}]
    assert answer["slots"][2] == {"card": "goat", "value": 9, "dead": False, "stands_for": "smith-grind"}


@pytest.mark.parametrize("command", [["score", "crème crème crème kickflip ollie"], ["play", "sk8combo"]])
def test_names_from_an_edition_stay_text(cli, odd_edition, command):
    prose = cli(*command, "--edition", odd_edition, typed="help\n").prose
    assert "[red]Café[/] :smile: edition" in prose
    assert "[/b]三" in prose
    assert "our own tables" not in prose


def test_the_house_edition_is_called_ours_wherever_it_shows(cli, games):
    commands = (["demo"], ["play", "sk8combo"], ["replay", games / "sk8combo-2p.json"], ["simulate", "sk8combo", "-n1"])
    for command in commands:
        for form in ([], ["--json"]):
            assert sk8combo.HOUSE.label in cli(*command, *form).prose


def test_the_demo_is_the_same_each_time_short_and_whole(cli):
    run = cli("demo")
    assert run == cli("demo") != cli("demo", "--seed", 1)
    lines = run.out.splitlines()
    assert len(lines) < 140
    assert max(map(len, lines)) <= 80
    winners = [match["winners"] for match in cli("demo", "--json").json["matches"]]
    assert [[line.split()[0]] for line in lines if line.endswith("wins the match.")] == winners
    assert "    top [" in run.out
    assert "slot 5" in run.out


def test_a_demo_that_stalls_says_so(cli, monkeypatch):
    monkeypatch.setattr(demo, "play_match", lambda *given, seed: play_match(*given, seed=seed, max_moves=3))
    assert cli("demo").out.count("Cut off after 3 moves, with no winner.") == 2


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
