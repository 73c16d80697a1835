"""Each rule of examples/house_rules.py, by just the moves that it forbids or the totals that it makes."""

import pytest

from cardrules import combo, sk8combo
from examples.house_rules import club, strict


def played(rules, state, *moves):
    for move in moves:
        state = rules.apply(state, rules.parse_action(state, move))
    return state


def forbidden(rules, state):
    view = rules.view(state, state.to_act)
    refusals = {str(action): rules.why_not(view, action) for action in rules.base.legal_actions(state.base)}
    assert [*map(str, view.legal_actions)] == [move for move, refusal in refusals.items() if not refusal]
    return {move: refusal.rule for move, refusal in refusals.items() if refusal}


@pytest.mark.parametrize("move", ["rotate 2", "switch 1 3"])
def test_no_undoing(move):
    state = played(strict, strict.position("line: HC SD T", seed=0), move)
    assert forbidden(strict, state) == {move: "H1"}
    assert forbidden(strict, played(strict, state, str(combo.Play(state.hand[0], "right")))) == {}


def test_no_passing():
    assert forbidden(strict, strict.position("line: W SD W", seed=0)) == {"switch 1 3": "H2"}


def test_no_early_call():
    states = [club.position(f"players: 3 \n turns: {turns}", seed=0) for turns in (2, 3)]
    assert [forbidden(club, state) for state in states] == [{"drop": "H3"}, {}]


@pytest.mark.parametrize("card", ["spy-drone", "switch-up"])
def test_the_callers_row_is_safe(card):
    state = club.position(f"players: 3 \n caller: p2 \n fired: {card}", seed=0)
    touching = [str(action) for action in sk8combo.legal_actions(state.base) if "p2:" in str(action)]
    assert forbidden(club, state) == dict.fromkeys(touching, "H4") != {}


def test_no_drone_at_the_anchors_slot():
    deck = sorted(sk8combo.HOUSE.deck, key=lambda card: card == "spy-drone")
    deck.insert(14, deck.pop())  # the first card to be drawn
    state = club.apply(club.new_game(2, manual_shuffles=True), sk8combo.Shuffle(deck))
    state = played(club, state, "anchor ollie 4", "anchor ollie 2", "draw", "discard")
    assert forbidden(club, state) == {"peek p1:4": "H5"}


@pytest.mark.parametrize(
    ("caller", "before", "after"),
    [("p1", "0 0", (-20, 38)), ("p2", "0 0", (23, 76)), ("p2", "77 124", (50, 100)), ("p1", "120 63", (50, 101))],
)
def test_a_failed_drop_costs_20_and_an_exact_score_is_halved(caller, before, after):
    rows = "p1: ollie ollie ollie manual shove-it \n p2: manual manual manual kickflip hardflip"
    state = club.position(f"{rows} \n caller: {caller} \n scores: {before} \n drawn: hardflip", seed=0)
    assert played(club, state, "discard").scores == after
