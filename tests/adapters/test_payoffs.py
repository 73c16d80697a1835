"""A ruleset's `payoffs` take the place of win or loss. Kuhn poker shows it, since its value is known."""

import attrs
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability

from cardrules import InvalidArgument
from cardrules.adapters.openspiel import load_game
from cardrules.adapters.pettingzoo import env
from cardrules.authoring import BaseRuleset, BaseState, BaseView


@attrs.frozen
class State(BaseState):
    cards: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


@attrs.frozen
class View(BaseView):
    card: str | None
    moves: tuple[str, ...]


class PlainKuhn(BaseRuleset):
    """Each player stakes a chip and may bet one more. To pass after a bet is to fold."""

    name, players, deck, actions, State, View = "plain-kuhn", range(2, 3), ("1", "2", "3"), ("pass", "bet"), State, View

    def deal(self, state, cards):
        return attrs.evolve(state, cards=cards, to_act=0)

    def play(self, state, action):
        moves, rival = (*state.moves, action), 1 - state.to_act
        if len(moves) == 1 or moves == ("pass", "bet"):
            return attrs.evolve(state, moves=moves, to_act=rival)
        winner = rival if moves[-2:] == ("bet", "pass") else int(state.cards[1] > state.cards[0])
        return attrs.evolve(state, moves=moves, to_act=None, winners=(winner,))

    def visible(self, state, seat):
        return {"card": state.cards[seat] if state.cards and seat is not None else None, "moves": state.moves}

    def tell_deal(self, state, seat):
        yield "The cards are dealt." if seat is None else f"You hold {state.cards[seat]}."

    def tell_move(self, state, action, seat):
        yield f"p{state.to_act + 1} chooses to {action}."

    def features(self, view):
        return {"card": [float(card == view.card) for card in self.deck]}


class Kuhn(PlainKuhn):
    name, payoff_range = "kuhn", (-2, 2)

    def payoffs(self, state):
        stake = 2 if state.moves[-2:] == ("bet", "bet") else 1
        return [stake if seat in state.winners else -stake for seat in range(2)]


KUHN = Kuhn()


def changed(**members):
    return type("Changed", (Kuhn,), members)()


def rewards_after(rules, *moves):
    table = env(rules)
    table.reset(seed=0)
    for move in moves:
        table.step(table.actions.index(move))
    return list(table.rewards.values())


def test_cfr_finds_the_value_of_kuhn_poker():
    game = load_game(KUHN)
    solver = cfr.CFRPlusSolver(game)
    for _ in range(100):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    values = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert values == pytest.approx([-1 / 18, 1 / 18], abs=1e-3)
    assert exploitability.nash_conv(game, policy) < 0.01


def test_openspiel_is_told_the_bounds_and_that_payoffs_need_not_cancel():
    def utility(game):
        pyspiel.random_sim_test(game, 5, serialize=False, verbose=False)
        return game.get_type().utility.name, game.min_utility(), game.max_utility(), game.utility_sum()

    prizes = changed(name="prizes", payoff_range=(1, 3), payoffs=lambda self, state: (1, len(state.moves)))
    assert utility(load_game(KUHN)) == ("GENERAL_SUM", -2, 2, None)
    assert utility(load_game(prizes)) == utility(load_game(prizes, max_game_length=1)) == ("GENERAL_SUM", 0, 3, None)
    assert utility(load_game(PlainKuhn())) == ("ZERO_SUM", -0.5, 0.5, 0)


def test_pettingzoo_pays_them_at_the_end():
    assert rewards_after(KUHN, "pass", "bet") == [0, 0]
    assert rewards_after(KUHN, "pass", "bet", "pass") == [-1, 1]
    assert sorted(rewards_after(KUHN, "bet", "bet")) == [-2, 2]
    assert rewards_after(PlainKuhn(), "bet", "pass") == [0.5, -0.5]


@pytest.mark.parametrize("wrong", [None, 2, (2, -2), ("low", "high"), (-2, 0, 2)])
def test_payoffs_need_a_range(wrong):
    with pytest.raises(InvalidArgument, match="kuhn has payoffs, so it needs a payoff_range"):
        env(changed(payoff_range=wrong))


@pytest.mark.parametrize("wrong", [(3, -3), (1,), (float("nan"), 0)])
def test_payoffs_that_do_not_fit_are_refused(wrong):
    with pytest.raises(InvalidArgument, match="each seat a number within payoff_range"):
        rewards_after(changed(payoffs=lambda self, state: wrong), "bet", "bet")
