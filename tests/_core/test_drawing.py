"""`cardrules.svg` finds the right game's picture. tests/_io/test_pictures.py judges the pictures."""

import pytest

import cardrules
from cardrules import bots, combo, sk8combo
from tests.oracles.games import both_games


@both_games
def test_a_state_a_view_and_a_result_are_drawn_as_in_a_notebook(rules):
    state = bots.play_match(rules.new_game(2, seed=1), ["quick", "quick"]).state
    for value in (state, rules.view(state, 0), state.last_round):
        assert cardrules.svg(value) == value._repr_svg_()


def test_plain_cards_of_combo_are_a_line():
    assert cardrules.svg(["H", "HC"]) == cardrules.svg(combo.parse_line("H HC"))


@pytest.mark.parametrize("value", [None, 3, [1], combo.Options(), {"H"}], ids=repr)
def test_anything_else_is_refused(value):
    with pytest.raises(cardrules.InvalidArgument, match="svg draws a state, view, result, line, row or card"):
        cardrules.svg(value)


def test_a_view_has_its_own_edition():
    with pytest.raises(cardrules.InvalidArgument, match="an edition goes with a card or a row"):
        cardrules.svg(sk8combo.view(sk8combo.new_game(2), 0), edition=sk8combo.HOUSE)
