"""OpenSpiel's Python ISMCTS bot against a random player.

python -m tests.adapters.duel GAME MATCHES SIMULATIONS [ROLLOUT_LENGTH]
"""

import sys
from collections import Counter

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import cardrules.adapters.openspiel  # noqa: F401


def duel(game, matches, simulations, rollout_length=None):
    """The bot's wins, ties and losses. Match n has seed n, and the bot changes seat each match."""
    results = Counter()
    for seed in range(matches):
        rng, seat = np.random.RandomState(seed), seed % 2
        evaluator = mcts.RandomRolloutEvaluator(1, rng, rollout_length)
        bot = ismcts.ISMCTSBot(game, evaluator, 0.5, simulations, random_state=rng)
        bot.set_resampler(lambda state, player, rng=rng: state.resample_from_infostate(player, rng.uniform))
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


if __name__ == "__main__":
    print(dict(duel(pyspiel.load_game(sys.argv[1]), *map(int, sys.argv[2:]))))
