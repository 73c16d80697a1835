"""A move can be taken back, but never one that has shown something."""

from pathlib import Path
from random import Random

import attrs
import pytest

from cardrules import combo, records, ruleset, sk8combo, snapshots
from cardrules.cli.screen.presenters import presenter_for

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
    assert "Or: help, moves, hint, quit." in run.prose


def test_a_card_from_one_of_two_rivals_was_hidden(cli):
    card = combo.new_game(3, seed=0).hand[0]
    assert "a hidden card" in cli("play", "combo", "--seed", 0, "-p", 3, typed=f"play {card} left\nundo\n").out


@pytest.mark.parametrize("moves", ["draw", "take 5", "drop"])
def test_a_sk8combo_move_that_shows_a_card_stands(cli, moves):
    Path("start.json").write_text(snapshots.dumps(sk8combo.position(ROWS, seed=0)))
    run = cli("play", "--resume", "start.json", *ALONE, typed=f"{moves}\nundo\n")
    assert "a hidden card has been shown since, so your last move stands" in run.out


def test_an_anchor_can_be_taken_back(cli):
    card = sk8combo.new_game(2, seed=0).hand[0]
    run = cli("play", "sk8combo", "--seed", 0, *ALONE, typed=f"anchor {card} 1\nundo\nanchor {card} 2\n")
    assert f"You take back: anchor {card} 1." in run.out
    assert records.loads(Path("sk8combo-saved.json").read_text()).moves[1] == sk8combo.Anchor(card, 1)


@pytest.mark.parametrize(("game", "players"), [("combo", 2), ("combo", 3), ("sk8combo", 2)])
def test_a_move_that_is_said_to_show_nothing_looks_the_same_whatever_is_hidden(game, players):
    rules, presenter, rng = ruleset(game), presenter_for(game), Random(1)
    state, quiet = rules.new_game(players, seed=1), 0
    for seed in range(300):
        action, known = rng.choice(rules.legal_actions(state)), rules.view(state, 0)
        events = rules.events(state, action, 0)
        if not any(presenter.shows_hidden_card(event, known) for event in events):
            other = rules.sample_state(known, seed)
            if isinstance(action, sk8combo.Anchor) and state.to_act != 0:  # its card is not told
                assert rules.events(other, attrs.evolve(action, card=other.hand[0]), 0) == events
            else:
                assert rules.events(other, action, 0) == events
            quiet += 1
        state = rules.apply(state, action)
        state = rules.new_game(players, seed=seed) if state.is_over else state
    assert quiet > 50
