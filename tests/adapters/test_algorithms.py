"""Each row of the manual's table of OpenSpiel's algorithms that says yes, with the settings that the row gives."""

import random
import re
import sys
from pathlib import Path

import attrs
import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, mcts, outcome_sampling_mccfr, tabular_qlearner

from cardrules import sk8combo
from cardrules.adapters.openspiel import load_game
from tests.adapters.duel import seeded_ismcts
from tests.adapters.rulesets import SMALL
from tests.adapters.spiel import advance

MANUAL = (Path(__file__).parents[2] / "docs" / "learning.md").read_text(encoding="utf-8")
TABLE = re.findall(r"^\| `(.*?)`.*? \| (.*?) \| (.*?) \|", MANUAL.split("### Algorithms\n")[1].split("\n#")[0], re.M)


def opened(game):
    return advance(game.new_initial_state(), random.Random(0), 2)


def ismcts(game):
    state = opened(game)
    for keywords in ({}, {"use_observation_string": True}):
        one, other = (seeded_ismcts(game, np.random.RandomState(0), 30, 5, **keywords) for _ in range(2))
        assert one.get_policy(state) == other.get_policy(state)
        assert one.step(state) in state.legal_actions()


def python_mcts(game):
    state, rng = opened(game), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 1.0, 3, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    assert bot.step(state) in state.legal_actions()


def python_mccfr(game):
    np.random.seed(0)  # the solver has no generator of its own
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(game)
    with np.errstate(all="raise"):
        for _ in range(3):
            solver.iteration()
    assert sum(solver.average_policy().action_probabilities(opened(game)).values()) == pytest.approx(1)


def cpp_mccfr(game):
    solver = pyspiel.OutcomeSamplingMCCFRSolver(game, seed=0)
    for _ in range(3):
        solver.run_iteration()
    assert sum(odds for _, odds in solver.average_policy().get_state_policy(opened(game))) == pytest.approx(1)


def q_learning(game):
    table = rl_environment.Environment(game)
    table.seed(0)
    np.random.seed(0)
    learners = [tabular_qlearner.QLearner(seat, game.num_distinct_actions()) for seat in range(2)]
    step = table.reset()
    for _ in range(20):
        assert len(step.observations["info_state"][0]) == game.observation_tensor_size()
        step = table.reset() if step.last() else table.step([learners[step.current_player()].step(step).action])
    assert learners[0].loss is not None


def random_bots(game):
    state = game.new_initial_state()
    returns = pyspiel.evaluate_bots(state, [pyspiel.make_uniform_random_bot(seat, 0) for seat in range(2)], 0)
    assert (state.is_terminal(), returns) == (True, state.returns())


def playthrough(game):
    assert "IsTerminal() = True" in generate_playthrough.playthrough(str(game), None, seed=0)


RUNS = {
    "ismcts.ISMCTSBot": ismcts,
    "mcts.MCTSBot": python_mcts,
    "outcome_sampling_mccfr": python_mccfr,
    "pyspiel.OutcomeSamplingMCCFRSolver": cpp_mccfr,
    "rl_environment": q_learning,
    "pyspiel.evaluate_bots": random_bots,
    "generate_playthrough": playthrough,
}
YES = [
    (algorithm, f"cardrules_{name}({''.join(re.findall('`(.*?)`', cell))})")
    for algorithm, *cells in TABLE
    for name, cell in zip(("combo", "sk8combo"), cells, strict=True)
    if cell.startswith("Yes")
]


@pytest.mark.parametrize(("algorithm", "game"), YES)
def test_it_runs(algorithm, game):
    RUNS[algorithm](pyspiel.load_game(game))


def test_each_algorithm_that_is_tried_is_in_the_table_for_both_games():
    assert sorted(algorithm for algorithm, _ in YES) == sorted([*RUNS, *RUNS])


def test_ismcts_searches_across_the_largest_deal_once_python_may_recurse_that_far():
    tricks = tuple(sk8combo.Trick(name, 1000) for name in "ABCDE")
    edition = attrs.evolve(SMALL, tricks=tricks, specials=sk8combo.Specials())
    game = load_game("sk8combo", edition=edition, turn_limit=1)
    state = advance(game.new_initial_state(), random.Random(0), 2)
    state.apply_action(state.string_to_action("draw"))  # each next move ends the round
    bot, limit = seeded_ismcts(game, np.random.RandomState(0), 2, 1), sys.getrecursionlimit()
    with pytest.raises(RecursionError):
        bot.step(state)
    sys.setrecursionlimit(limit + len(edition.deck))
    try:
        assert bot.step(state) in state.legal_actions()
    finally:
        sys.setrecursionlimit(limit)
