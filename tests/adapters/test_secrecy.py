"""Change only cards that a seat has not seen, and all that either adapter gives it stays equal, at every step."""

from collections import Counter

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

from cardrules import CardRulesError, Shuffle, combo, sk8combo
from cardrules.adapters.openspiel import load_game
from cardrules.adapters.pettingzoo import env
from tests.adapters.rulesets import SMALL, Stacked
from tests.adapters.spiel import make, sampler
from tests.oracles.twins import steps_of, twin_games

STEPS = 50
CASES = [
    (combo, 3, combo.Options(stall_limit=5), [0, 1]),
    (combo, 5, combo.Options(rounds_to_win=1), [2, 3]),
    (sk8combo, 2, sk8combo.Options(SMALL), [0, 1, 2, 3]),
    (sk8combo, 3, sk8combo.Options(SMALL, round_limit=1), [4, 5, 6]),
    (sk8combo, 6, sk8combo.Options(), [7]),
]


def refusals(step, legal, size, turn):
    """The messages for a few of the illegal ids, different ones at each turn."""
    messages = []
    for action in sorted(set(range(size + 1)) - set(legal))[turn % 23 :: 23]:
        with pytest.raises(CardRulesError) as caught:
            step(action)
        messages.append(str(caught.value))
    return messages


def through_pettingzoo(rules, players, options, seat, moves):
    moves = list(moves)
    while list(steps_of(rules, players, options, moves))[-1][2].to_shuffle:
        moves.pop()  # its shuffle is not among the moves
    shuffles = [move for move in moves if isinstance(move, Shuffle)]
    table, agent = env(Stacked(rules, shuffles), players, options=options, render_mode="ansi"), f"player_{seat}"
    table.reset(seed=0)
    for turn, move in enumerate([*(move for move in moves if move not in shuffles), None]):
        seen = table.observe(agent)
        yield {name: array.tolist() for name, array in seen.items()}, table.view(agent), table.render()
        yield table.agent_selection, *map(repr, (table.rewards, table.terminations, table.truncations, table.infos))
        if seen["action_mask"].any():
            yield refusals(table.step, seen["action_mask"].nonzero()[0], len(table.actions), turn)
        if move is not None:
            table.step(table.actions.index(move))


def through_openspiel(rules, players, options, seat, moves):
    game = load_game(rules, players, options=options)
    state = game.new_initial_state()
    kinds = [
        pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE),
        pyspiel.IIGObservationType(perfect_recall=False, public_info=False),
    ]
    observers = [make_observation(game, kind) for kind in kinds]
    for turn, move in enumerate(moves):
        for card, _ in enumerate(make(state, move)):
            if state.is_chance_node() and card % 16:
                continue
            yield state.information_state_string(seat), state.observation_string(seat), state.observation_tensor(seat)
            yield state.current_player(), state.returns(), state.move_number()
            yield [observer.string_from(state, seat) for observer in observers]
            sample = state.resample_from_infostate(seat, sampler(turn))
            yield sample.game_state, vars(sample), str(sample), sample.history()
            if not state.is_chance_node():
                yield state.legal_actions_mask(seat)
            if state.current_player() == seat:
                yield refusals(state.apply_action, state.legal_actions(), game.num_distinct_actions(), turn)


@pytest.mark.parametrize("through", [through_pettingzoo, through_openspiel])
def test_a_seat_cannot_tell_twin_games_apart(through):
    reached = Counter()
    for rules, players, options, seeds in CASES:
        for seed in seeds:
            seat = seed % players
            twins = twin_games(rules, players, options, seat, seed, STEPS)
            for one, other in zip(*(through(rules, players, options, seat, moves) for moves in twins), strict=True):
                assert one == other
            for one, other in zip(*(steps_of(rules, players, options, moves) for moves in twins), strict=True):
                reached[getattr(one[0], "phase", "combo")] += one[2] != other[2]
    assert set(+reached) == {"combo", "deal", "anchor", "turn", "drawn", "effect", "reshuffle"}
