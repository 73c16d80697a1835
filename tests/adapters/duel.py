"""OpenSpiel's Python ISMCTS bot against a random player.

python -m tests.adapters.duel GAME MATCHES SIMULATIONS [ROLLOUT_LENGTH]

The test here is too long for `make test`. `make duels` runs it.
"""

import math
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from cardrules import sk8combo
from cardrules.adapters.openspiel import load_game

LITTLE_LUCK = sk8combo.Edition(
    name="Flat", min_players=2, max_players=2, target=50, tricks=(sk8combo.Trick("A", 29), sk8combo.Trick("B", 1))
)


def seeded_ismcts(game, rng, simulations, rollout_length=None, **keywords):
    evaluator = mcts.RandomRolloutEvaluator(1, rng, rollout_length)
    bot = ismcts.ISMCTSBot(game, evaluator, 0.5, simulations, random_state=rng, **keywords)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    return bot


def duel(game, matches, simulations, rollout_length=None):
    """The bot's wins, ties and losses. Match n has seed n, and the bot changes seat each match."""
    results = Counter()
    for seed in range(matches):
        rng, seat = np.random.RandomState(seed), seed % 2
        bot = seeded_ismcts(game, rng, simulations, rollout_length)
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choice(outcomes, p=odds))
            elif state.current_player() == seat:
                state.apply_action(bot.step(state))
            else:
                state.apply_action(rng.choice(state.legal_actions()))
        results[["tied", "won", "lost"][int(np.sign(state.returns()[seat]))]] += 1
    return results


@pytest.mark.parametrize(
    ("name", "keywords", "search"),
    [
        ("combo", {"rounds_to_win": 1, "max_game_length": 30}, (16, 100, 1)),
        ("sk8combo", {"round_limit": 1, "edition": LITTLE_LUCK}, (20, 25)),
    ],
)
def test_openspiels_ismcts_bot_beats_a_random_player(name, keywords, search):
    """An equal player would do as well less than one time in a hundred."""
    results = duel(load_game(name, **keywords), *search)
    decided = results["won"] + results["lost"]
    assert sum(math.comb(decided, lost) for lost in range(results["lost"] + 1)) / 2**decided < 0.01, results


if __name__ == "__main__":
    print(dict(duel(pyspiel.load_game(sys.argv[1]), *map(int, sys.argv[2:]))))
