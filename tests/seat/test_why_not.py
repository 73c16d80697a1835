"""`why_not` gives, from the mover's view, the very refusal that `apply` raises."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import IllegalAction, InvalidArgument, Shuffle, combo, sk8combo, testing
from tests.oracles.games import both_games, every_phase


@every_phase
@settings(max_examples=3)
@given(data=st.data(), recall=st.booleans())
def test_it_is_the_refusal_of_apply(rules, phase, data, recall):
    state = data.draw(testing.states(rules, phase=phase))
    view, table = rules.view(state, state.to_act, recall=recall), rules.action_table(state)
    odd = [None, combo.Switch(3, 1), sk8combo.Swap(7), sk8combo.Switch(0, 0, 0, 1)]
    shuffles = [Shuffle(state.to_shuffle), Shuffle(["x"])] * (recall or phase != "reshuffle")
    for action in [*Random(0).sample(table, 15), *view.legal_actions[:3], *odd, *shuffles]:
        expected = None
        try:
            rules.apply(state, action)
        except IllegalAction as error:
            expected = error.args
        refusal = rules.why_not(view, action)
        assert (refusal and refusal.args) == expected


@both_games
def test_it_needs_the_movers_view(rules):
    state = rules.new_game(2, seed=0)
    for view, message in [
        (rules.view(state, 1), "mover, p1, and not that of p2"),
        (rules.view(state, None), "a spectator"),
    ]:
        with pytest.raises(InvalidArgument, match=message):
            rules.why_not(view, rules.legal_actions(state)[0])
    with pytest.raises(InvalidArgument, match="view must be of type"):
        rules.why_not(state, rules.legal_actions(state)[0])


def test_a_view_that_has_forgotten_the_pile_cannot_judge_its_shuffle():
    state = sk8combo.position("deck size: 0", manual_shuffles=True, seed=0)
    with pytest.raises(InvalidArgument, match="without recall"):
        sk8combo.why_not(sk8combo.view(state, None, recall=False), Shuffle(state.to_shuffle))
