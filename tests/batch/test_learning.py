"""`step` and `playouts`."""

import threading
import time
from random import Random

import numba
import numpy as np
import pytest

from cardrules import combo, sk8combo
from tests.batch.interrupts import ctrl_c_soon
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
        assert list(result.final[ended]) == list(after[ended])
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


@both_games
def test_the_final_batch_is_that_of_the_ids_as_they_were_given(rules):
    many, batch = MANY[rules], played(rules, 5)
    ids = many.random_actions(batch, np.random.default_rng(0))
    after, result = many.apply(batch, ids), many.step(batch, ids, max_moves=6)
    ids[:] = 0
    assert list(result.final) == list(after) != list(result.batch)
    assert result.final is result.final


@pytest.mark.parametrize("players", [2, 3])
def test_by_default_a_match_is_cut_off_where_pettingzoo_cuts_it_off(players):
    state = combo.position(f"players: {players} \n line: H C S", seed=0)
    many, idling = MANY[combo], [combo.action_table(state).index(combo.Switch(0, 1))]
    batch = many.from_states([state])
    for _ in range(2000 * players - 2):
        batch = many.apply(batch, idling)
    result = many.step(batch, idling)
    assert not result.truncated.any()
    assert many.step(result.batch, idling).truncated.all()
    assert not many.step(result.batch, idling, max_moves=None).truncated.any()


@pytest.mark.parametrize("cores", [1, 2])
def test_ctrl_c_stops_playouts(cores, monkeypatch):
    """Python would raise it anyway once they were all played, which takes over a minute."""
    monkeypatch.setattr(numba.config, "NUMBA_NUM_THREADS", cores)
    batch = played(combo, 0)
    MANY[combo].playouts(batch, 1, seed=0)
    started, threads = time.process_time(), threading.active_count()
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        MANY[combo].playouts(batch, 10**7, seed=0)
    assert time.process_time() - started < 10
    assert threading.active_count() == threads


def test_playouts_that_take_several_goes_are_all_counted_and_all_differ():
    batch = played(combo, 0, 2**15)
    gains = MANY[combo].playouts(batch[:1][[0] * len(batch)], 5, seed=0, max_moves=10**6)
    assert np.allclose(gains.sum(axis=1), 1)
    assert np.var(gains[:, 0]) == pytest.approx(gains[:, 0].mean() * gains[:, 1].mean() / 5, rel=0.05)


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
