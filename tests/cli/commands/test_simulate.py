import html
import re

import attrs
import pytest

from cardrules import sk8combo
from cardrules.simulation import compare, simulate
from tests.cli.screen.test_presenter import install  # noqa: F401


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


QUICK = ["simulate", "sk8combo", "-n", 10, "--workers", 1, "-o", "round_limit=1", "-o", "turn_limit=6"]


def test_against_changes_only_what_it_names(cli, park):
    run = [*QUICK, "--against", park, "--against", "Turn-Limit=12"]
    first = sk8combo.Options(round_limit=1, turn_limit=6)
    second = sk8combo.Options(edition=sk8combo.load_edition(park), round_limit=1, turn_limit=12)
    both, data = compare("sk8combo", 2, matches=10, options=first, against=second), cli(*run, "--json").json
    assert {key: data[key] for key in data.keys() - {"against", "differences"}} == cli(*QUICK, "--json").json
    assert (data["against"]["edition"], data["against"]["points"]["mean"]) == ("Park edition", both.second.points.mean)
    assert data["differences"][0] == attrs.asdict(both.differences[0]) | {"of": "p1"}
    moves, prose = next(each for each in both.differences if each.figure == "moves"), cli(*run).prose
    assert "B: SK8COMBO, Park edition, turn_limit=12, round_limit=1." in prose
    assert f"{moves.first:.2f} {moves.second:.2f} {moves.change:+.2f} {moves.low:+.2f} to {moves.high:+.2f} *" in prose


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--against", "trun_limit=3"], "--against: unknown key 'trun_limit'; did you mean 'turn_limit'?"),
        (["--against", "turn_limit"], "needs a value: write turn_limit=VALUE"),
        (["--against", "a.toml", "--against", "b.toml"], "--against takes one edition"),
        (["--against", "lost.toml"], "lost.toml: cannot be read"),
        (["--html", "nowhere/report.html"], "there is no folder 'nowhere'"),
        (["--html", "."], "is a folder"),
    ],
)
def test_a_bad_flag_is_named_before_any_match_is_played(cli, flags, message):
    run = cli(*QUICK, *flags)
    assert (run.status, "Played" in run.err) == (2, False)
    assert message in run.err


@pytest.mark.parametrize("more", [[], ["--against", "turn_limit=9"]])
def test_the_page_has_the_terminals_figures_and_needs_nothing_else(cli, folder, odd_edition, more):
    text = (folder / odd_edition).read_text("utf-16")
    (folder / odd_edition).write_text(text.replace("Two pair", "<script>&"), "utf-8")
    run = cli(*QUICK, "--edition", odd_edition, "--html", "report.html", *more)
    page = (folder / "report.html").read_text("utf-8")
    assert not re.search("<script|src=|url\\(|@import|http", page)
    rows = [re.findall("<td[^>]*>([^<]+)</td>", row) for row in page.split("<tr>")]
    lines = [" ".join(" ".join(map(html.unescape, cells)).split()) for cells in rows if cells]
    assert [line for line in lines if line not in run.prose] == []
    assert any(line.startswith("<script>& ") for line in lines)
    assert page.count("<svg") >= len(lines) > 20


def test_another_games_options_are_told_as_they_are(cli, install):  # noqa: F811
    more = "\n@attrs.frozen\nclass Worded:\n    edition: str = 'First'\n\nHighCard.Options = Worded\n"
    install("worded", more=more)
    run = cli("simulate", "worded", "-n", 10, "--workers", 1, "--against", "edition=Second", "--html", "report.html")
    assert "A: worded. B: worded, edition=Second." in run.prose


@pytest.mark.parametrize(("seed", "written"), [(7, 7), (2**53 + 1, "9007199254740993"), (-(2**70), str(-(2**70)))])
def test_a_seed_that_javascript_would_round_is_written_as_text(cli, seed, written):
    data = cli("simulate", "combo", "-n", 1, f"--seed={seed}", "--against", "rounds_to_win=1", "--json").json
    assert data["seed"] == data["against"]["seed"] == written


def test_an_installed_variant_is_set_against_its_base_game(cli, install):  # noqa: F811
    rule = "Adjust('H1', 'All get 1,000 more.', lambda _, scores: [score + 1000 for score in scores])"
    install("rich", f"\nfrom cardrules.variants import *\nhigh_card = variant('sk8combo', 'rich', [{rule}])")
    command = ["simulate", "rich", "-n", 3, "--workers", 1, "-o", "round_limit=2", "--against", "sk8combo"]
    data = cli(*command, "--json").json
    assert (data["rounds"]["mean"], data["against"]["rounds"]["mean"], data["edition"]) == (1, 2, sk8combo.HOUSE.label)
    assert "A: rich, a variant of SK8COMBO, House edition" in cli(*command).prose
    assert "give it alone" in cli(*command, "--against", "target=9").err
