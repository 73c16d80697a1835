from pathlib import Path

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


def test_the_rules_tell_each_limit_that_is_set(cli):
    assert "After 3 turns in a row with no card played" in cli("play", "combo", "-o", "stall_limit=3").prose
    told = cli("play", "sk8combo", "-o", "round_limit=1", "-o", "turn_limit=4").prose
    assert "called the drop after 4 turns, the round is scored with no caller. - The match ends after 1 round" in told


def test_a_combo_player_sees_which_cards_connect(cli):
    Path("start.json").write_text(snapshots.dumps(combo.position("line: CH HS H W TD\np1: only CS HT D ST C DH")))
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
