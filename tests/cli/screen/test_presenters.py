from pathlib import Path

import attrs
import pytest

from cardrules import combo, sk8combo, snapshots
from cardrules.cli.screen import presenter_for
from cardrules.cli.screen.console import Screen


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


def test_the_rules_tell_each_limit_that_is_set(cli):
    assert "the turns in a row with no card played come to 3" in cli("play", "combo", "-o", "stall_limit=3").prose
    told = cli("play", "sk8combo", "-o", "round_limit=1", "-o", "turn_limit=4").prose
    assert "a round with no caller is scored after turn 4. - In this match, round 1 is the last." in told


def test_a_combo_player_sees_which_cards_connect(cli):
    Path("start.json").write_text(
        snapshots.dumps(combo.position("line: CH HS H W TD\np1: only CS HT D ST C DH", seed=0))
    )
    lines = cli("play", "--resume", "start.json", "--seats", "human,quick").out.splitlines()
    assert "    top [C] [H]=[H]=[W]=[T]" in lines
    assert " bottom [H] [S] [H]=[W]=[D]" in lines
    assert "  Would connect on the left: C CS DH TH" in lines
    assert "  Would connect on the right: D HD TH TS" in lines


def test_a_sk8combo_player_can_look_up_the_combos(cli):
    told = cli("play", "sk8combo", typed="combos\n").prose.partition("p1> combos")[2]
    for entry in sk8combo.HOUSE.combos:
        assert f"{entry.name} {entry.bonus} " in told
    assert "face-down" not in told


@pytest.mark.parametrize(
    ("game", "option", "told"),
    [
        ("combo", "next_starter=same", "not the next seat, but the same."),
        ("combo", "next_starter=winner", "not the next seat, but the winner."),
        ("sk8combo", "drop_compares=cards", "compares rows without their bonuses"),
        ("sk8combo", "drop-needs-combo=True", "a caller with no bonus fails"),
        ("sk8combo", "all_past_target_tie=true", "all who reach the target count as tied"),
        ("sk8combo", "tie_break=bonus_and_cards", "counts with its cards in a tie"),
    ],
)
def test_an_option_is_told_and_saved(cli, game, option, told):
    assert told in cli("play", game, "-o", option, "--save", "game.json").prose
    assert told in cli("play", "--resume", "game.json", "--seats", "human,quick").prose
    assert told not in cli("play", game).prose


PAIRS, HIGH = "ollie ollie manual manual kickflip", "hardflip nosegrind boardslide shove-it ollie"  # 13 + 15, and 25


@pytest.mark.parametrize(
    ("caller", "rival", "options", "told"),
    [
        (PAIRS, HIGH, {}, "Another reading (--option drop_compares=cards)"),
        (PAIRS, HIGH, {"drop_compares": "cards"}, "p1's 13 loses to p2's 25. (rule S9.6)"),
        (HIGH, PAIRS, {"drop_compares": "cards"}, "p1's 25 beats p2's 13. (rule S9.6)"),
        (HIGH, "ollie manual ollie kickflip shove-it", {"drop_needs_combo": True}, "(rule S9.7)"),
        (HIGH, PAIRS, {"drop_compares": "cards", "target": 20, "all_past_target_tie": True}, "tied. (rule S10.5)"),
    ],
)
def test_an_end_that_the_totals_do_not_explain_gets_its_reason(cli, caller, rival, options, told):
    text = f"p1: {caller}\np2: {rival}\ndeck: tre-flip\npile: heelflip"
    Path("start.json").write_text(snapshots.dumps(sk8combo.position(text, options=sk8combo.Options(**options), seed=0)))
    assert told in cli("play", "--resume", "start.json", "--seats", "human,human", typed="drop\ndraw\ndiscard\n").prose


def test_the_aid_shows_rungs_tags_values_and_shapes(cli, park):
    prose = cli("play", "sk8combo", "--edition", park, typed="combos\n").prose
    assert "nollie (1, air, switch), boardslide (2, grind, regular)" in prose
    assert "the-900 (20, rung 9, air), spy-drone (1), switch-up (2)" in prose
    assert "Three flips 12 3 tricks, all flip, in any slots" in prose


def test_the_primer_tells_only_of_what_the_edition_has(cli):
    Path("bare.toml").write_text(
        'format = 1\nname = "Bare"\nmin_players = 2\nmax_players = 2\ntarget = 9\n'
        'tricks = [{ name = "a", copies = 9, value = 5 }, { name = "b", copies = 9 }]'
    )
    primer = cli("play", "sk8combo", "--edition", "bare.toml").prose.partition("Round 1")[0]
    assert "Once someone has 9," in primer
    assert not any(word in primer for word in ("goat", "wipeout", "drone", "switch-up"))


@pytest.mark.parametrize("rules", [combo, sk8combo], ids=lambda rules: rules.name)
def test_the_primer_has_words_for_every_option_that_the_table_does_not_show(rules):
    told = presenter_for(rules.name, rules.Options(), Screen()).house_options
    assert set(attrs.fields_dict(rules.Options)) - set(told) <= {"edition", "target", "rounds_to_win"}
