from pathlib import Path

import attrs
import pytest

from cardrules import combo, sk8combo, snapshots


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


TOLD = {
    "chains_cross_lanes=false": "must be in the same lane. (rule C7.5)",
    "rounds_to_win=2": "it takes 2 rounds to win",
    "next_starter=same": "(rule C8.8)",
    "next_starter=winner": "(rule C8.5)",
    "stall_limit=3": "when 3 turns in a row",
    "dealer_rotates=false": "(rule S3.8)",
    "failed_drop_keeps_bonus=true": "(rule S9.5)",
    "turn_limit=4": "when 4 turns",
    "round_limit=1": "after round 1,",
    "drop_compares=cards": "(rule S9.6)",
    "drop_needs_combo=true": "(rule S9.7)",
    "all_past_target_tie=true": "(rule S10.5)",
    "tie_break=bonus_and_cards": "(rule S10.6)",
}


@pytest.mark.parametrize("rules", [combo, sk8combo], ids=lambda rules: rules.name)
def test_every_option_is_told_by_its_rule_and_saved(cli, rules):
    assert "With " not in cli("play", rules.name).prose
    for key in attrs.fields_dict(rules.Options).keys() - {"edition", "target"}:
        settings = [setting for setting in TOLD if setting.startswith(f"{key}=")]
        assert settings
        for setting in settings:
            cli("play", rules.name, "-o", setting, "--save", "game.json", "--overwrite")
            told = cli("play", "--resume", "game.json", "--seats", "human,quick").prose
            assert (told.count(f"- With {setting}, "), TOLD[setting] in told) == (1, True)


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
