"""`step` and `playouts`."""

from random import Random

import numpy as np
import pytest

from cardrules import combo, sk8combo
from tests.batch.twins import MANY, played
from tests.oracles.games import both_games

SHORT = {combo: {"rounds_to_win": 1}, sk8combo: {"round_limit": 1, "all_past_target_tie": True, "target": 1}}


@pytest.mark.parametrize(("rules", "max_moves"), [(combo, 40), (sk8combo, 12)], ids=["combo", "sk8combo"])
def test_a_step_applies_rewards_and_restarts(rules, max_moves):
    many, batch, rng = MANY[rules], played(rules, 0, 40, 3, **SHORT[rules]), np.random.default_rng(0)
    moves, rewards, cut_off, won_at_the_limit = np.zeros(40, int), set(), 0, 0
    for _ in range(300):
        ids = many.random_actions(batch, rng)
        result, after, moves = many.step(batch, ids, max_moves=max_moves), many.apply(batch, ids), moves + 1
        assert np.array_equal(result.terminated, after.is_over)
        assert np.array_equal(result.truncated, (moves == max_moves) & ~after.is_over)
        shares = after.winners / np.maximum(after.winners.sum(axis=1, keepdims=True), 1)
        wanted = np.where(after.is_over[:, None], shares - 1 / 3, 0).astype(np.float32)
        np.testing.assert_array_equal(result.rewards, wanted, strict=True)
        ended = result.terminated | result.truncated
        batch = many.restart(after, ended)
        assert list(result.batch[ended]) == list(batch[ended])
        assert np.array_equal(result.mask, many.legal_mask(batch))
        assert np.array_equal(result.observation, many.observe(batch, batch.to_act))
        rewards |= set(result.rewards.max(axis=1))
        cut_off += result.truncated.sum()
        won_at_the_limit += (result.terminated & (moves == max_moves)).sum()
        batch, moves = result.batch, moves * ~ended
    assert cut_off
    assert won_at_the_limit
    assert len(rewards) >= (2 if rules is combo else 3)  # a shared win


@both_games
def test_a_step_reports_and_restarts_a_match_that_was_already_over(rules):
    batch = played(rules, 600, **SHORT[rules])
    result = MANY[rules].step(batch, [-1] * 8)
    assert result.terminated.all()
    assert np.array_equal(result.rewards >= 0, batch.winners)
    assert list(result.batch) == list(MANY[rules].restart(batch))


@both_games
def test_moves_made_by_apply_count_towards_the_cut_off_and_go_with_a_slice(rules):
    many, batch = MANY[rules], played(rules, 3)[2:5]
    ids = many.random_actions(batch, np.random.default_rng(0))
    assert [many.step(batch, ids, max_moves=limit).truncated.all() for limit in (1, 4, 5, None)] == [1, 1, 0, 0]
    assert not many.step(many.from_states(batch), ids, max_moves=2).truncated.any()


def gain_of_a_playout(rules, start, rng):
    state = rules.reseed(start, rng.getrandbits(64))
    while state.round == start.round and not state.is_over:
        state = rules.apply(state, rng.choice(rules.legal_actions(state)))
    return np.subtract(state.scores, start.scores)


@pytest.mark.parametrize(
    "state",
    [
        combo.position("line: H HC W HT \n p1: HS HD W \n scores: 1 2", seed=0),
        combo.position("players: 3 \n line: H HC W HT S", options=combo.Options(stall_limit=3), seed=0),
        sk8combo.position("p1: ollie ollie ollie goat manual \n players: 3 \n scores: 40 7 0 \n round: 3", seed=0),
        sk8combo.position("p1: tre-flip tre-flip ? ? ? \n deck size: 1 \n turns: 60", seed=0),
    ],
    ids=["combo", "stalls", "sk8combo", "reshuffle"],
)
def test_playouts_gain_what_random_play_gains_in_the_single_game(state):
    rules, rng = {"combo": combo, "sk8combo": sk8combo}[state.game], Random(0)
    gains = np.array([gain_of_a_playout(rules, state, rng) for _ in range(600)])
    (mean,) = MANY[rules].playouts(MANY[rules].from_states([state]), 50_000, seed=0)
    assert (abs(mean - gains.mean(axis=0)) < 4 * gains.std(axis=0) / 600**0.5).all()


@both_games
def test_playouts_follow_their_seed_and_leave_the_batch_alone(rules):
    many, batch = MANY[rules], played(rules, 6)[[0, 0, 1]]
    states, gains = list(batch), many.playouts(batch, 500, seed=1)
    assert list(batch) == states
    assert np.array_equal(gains, many.playouts(batch, 500, seed=1))
    assert not np.array_equal(gains, many.playouts(batch, 500, seed=2))
    assert not np.array_equal(gains[0], gains[1])


@both_games
def test_a_playout_gains_nothing_if_it_is_cut_off_or_the_match_is_over(rules):
    assert not MANY[rules].playouts(played(rules, 0), 50, seed=0, max_moves=3).any()
    assert not MANY[rules].playouts(played(rules, 600, **SHORT[rules]), 50, seed=0).any()


def test_a_playout_may_end_on_its_last_allowed_move():
    rows = "p1: ollie manual kickflip hardflip heelflip \n p2: goat spy-drone wipeout ollie ollie"
    state = sk8combo.position(f"{rows} \n caller: p2 \n fired: spy-drone", seed=0)
    assert MANY[sk8combo].playouts(MANY[sk8combo].from_states([state]), 9, seed=0, max_moves=1).tolist() == [[28, -10]]
