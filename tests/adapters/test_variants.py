"""Both adapters play a game with house rules."""

import pickle
import random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

from cardrules import IllegalAction, sk8combo
from cardrules.adapters.openspiel import load_game
from cardrules.adapters.pettingzoo import env
from cardrules.variants import Adjust, variant
from examples.house_rules import club, strict
from tests.adapters.rulesets import PARK, PARK_FILE
from tests.adapters.spiel import advance, sampler

lowest_wins = variant(
    sk8combo, "lowest-wins", [Adjust("L1", "Totals count against you.", lambda _, scores: [-score for score in scores])]
)
SHORT = pytest.mark.parametrize(
    ("rules", "options"), [(strict, {"rounds_to_win": 1}), (club, {"round_limit": 2})], ids=["strict", "club"]
)


@SHORT
@pytest.mark.filterwarnings("ignore:Observation")
def test_each_librarys_own_checks(rules, options):
    api_test(env(rules, 3, **options), num_cycles=30)
    pyspiel.random_sim_test(load_game(rules, 3, max_game_length=25, **options), 1, serialize=True, verbose=False)


def test_pettingzoo_masks_and_refuses_a_forbidden_move():
    table = env(club, edition=PARK_FILE)
    table.reset(seed=0)
    for _ in range(2):
        table.step(table.last()[0]["action_mask"].argmax())
    table, drop = pickle.loads(pickle.dumps(table)), table.actions.index(sk8combo.Drop())
    assert table.game_state.options.edition == PARK
    assert sk8combo.Drop() in sk8combo.legal_actions(table.game_state.base)
    assert not table.last()[0]["action_mask"][drop]
    with pytest.raises(IllegalAction, match="rule H3"):
        table.step(drop)


def test_openspiel_leaves_out_and_refuses_a_forbidden_move_in_a_resample_too():
    state = advance(load_game(strict).new_initial_state(), random.Random(0), 2)
    switch = state.string_to_action("switch 1 2")
    state.apply_action(switch)
    for each in (state, state.resample_from_infostate(1, sampler(0))):
        assert switch not in each.legal_actions()
        with pytest.raises(IllegalAction, match="rule H1"):
            each.apply_action(switch)
    assert len(state.observation_tensor(0)) == load_game("combo").observation_tensor_size()


def test_the_rewards_follow_adjusted_totals():
    printed, adjusted = (
        advance(load_game(rules, round_limit=1).new_initial_state(), random.Random(1), 10**3)
        for rules in (sk8combo, lowest_wins)
    )
    assert adjusted.returns() == printed.returns()[::-1] != [0, 0]
    assert np.shape(adjusted.observation_tensor(0)) == np.shape(printed.observation_tensor(0))
