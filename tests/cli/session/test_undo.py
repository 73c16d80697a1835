"""A move can be taken back, but never one that has shown something. A person can resign."""

from pathlib import Path

import pytest

from cardrules import combo, records, sk8combo, snapshots
from cardrules.bots.names import BOTS

ALONE = ("--seats", "human,quick")
ROWS = "p1: ollie ollie ollie ollie spy-drone\np2: manual manual manual manual goat\npile: kickflip\ndeck: heelflip"


def test_undo_takes_back_the_move_and_the_reply_on_disk_too(cli):
    lines, held = iter(["play CS left", "switch 1 2", "undo", "undo", "undo", "play SC right"]), []

    def typist(_):
        held.append(records.loads(Path("combo-saved.json").read_text()).moves)
        return next(lines, None)

    run = cli("play", "combo", "--seed", 0, *ALONE, typed=typist)
    assert [len(moves) for moves in held] == [1, 3, 5, 3, 1, 1, 3]
    assert "You take back: switch 1 2." in run.out
    assert "you have made no move in this sitting" in run.out
    cli("play", "combo", "--seed", 0, *ALONE, "--save", "straight.json", typed="play SC right\n")
    assert Path("combo-saved.json").read_text() == Path("straight.json").read_text()


def test_an_earlier_sitting_stands(cli):
    cli("play", "combo", "--seed", 0, *ALONE, typed="play CS left\n")
    assert "no move in this sitting" in cli("play", "--resume", "combo-saved.json", *ALONE, typed="undo\n").out


def test_there_is_no_undo_between_people(cli):
    run = cli("play", "combo", "--seed", 0, "--seats", "human,human", typed="play CS left\nundo\n")
    assert "undo is only for one person against bots" in run.out
    assert "Or: help, moves, hint, resign, quit." in run.prose


def test_a_card_from_one_of_two_rivals_was_hidden(cli):
    card = combo.new_game(3, seed=0).hand[0]
    assert "A hidden card" in cli("play", "combo", "--seed", 0, "-p", 3, typed=f"play {card} left\nundo\n").out


@pytest.mark.parametrize("moves", ["draw", "take 5", "drop"])
def test_a_sk8combo_move_that_shows_a_card_stands(cli, moves):
    Path("start.json").write_text(snapshots.dumps(sk8combo.position(ROWS, seed=0)))
    run = cli("play", "--resume", "start.json", *ALONE, typed=f"{moves}\nundo\n")
    assert "A hidden card has been shown since, so p1's last move stands" in run.prose


def test_an_anchor_can_be_taken_back(cli):
    card = sk8combo.new_game(2, seed=0).hand[0]
    run = cli("play", "sk8combo", "--seed", 0, *ALONE, typed=f"anchor {card} 1\nundo\nanchor {card} 2\n")
    assert f"You take back: anchor {card} 1." in run.out
    assert records.loads(Path("sk8combo-saved.json").read_text()).moves[1] == sk8combo.Anchor(card, 1)


def test_a_rivals_draw_ends_the_chance_to_undo(cli, monkeypatch):
    monkeypatch.setitem(BOTS, "quick", lambda view, rng: view.legal_actions[0])  # it draws, and swaps into slot 1
    Path("start.json").write_text(snapshots.dumps(sk8combo.position(f"{ROWS}\np1 knows: p1:1 p2:1", seed=0)))
    assert "p1's last move stands" in cli("play", "--resume", "start.json", *ALONE, typed="take 1\nundo\n").prose


@pytest.mark.parametrize("seats", ["human,quick", "human,human"])
def test_c11_1_a_person_may_resign_and_the_record_says_so(cli, seats):
    run = cli("play", "combo", "--seats", seats, "--save", "game.json", "--json", typed="resign\n")
    assert "p1 resigns. p2 wins the match.\nFinal scores" in run.err
    replayed = cli("replay", "game.json", "--json").json
    for data in (run.json, replayed):
        assert (data["is_over"], data["winners"], data["resigned"]) == (True, ["p2"], "p1")
    assert "p1 resigns. p2 wins the match." in cli("replay", "game.json").out
    assert "p1 resigns. p2 wins" in cli("play", "--resume", "game.json").out


def test_s12_1_a_resignation_is_kept_in_a_game_that_began_from_a_snapshot(cli):
    Path("start.json").write_text(snapshots.dumps(sk8combo.position(ROWS, seed=0)))
    cli("play", "--resume", "start.json", *ALONE, "--save", "end.json", typed="draw\nresign\n")
    assert cli("play", "--resume", "end.json", "--json").json["resigned"] == "p1"
