"""A batch is held to the scalar rules, move for move."""

import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import IllegalAction, InvalidArgument, combo, testing
from cardrules.batch import combo as many
from cardrules.shuffle import stream


def played(steps, size=8, players=2, **options):
    batch, rng = many.new_games(size, players, seed=1, options=combo.Options(**options)), np.random.default_rng(0)
    for _ in range(steps):
        batch = many.apply(batch, many.random_actions(batch, rng))
    return batch


def flat(state, seat):
    return np.array([x for block in combo.features(combo.view(state, seat)).values() for x in block], np.float32)


def test_a_batch_follows_the_scalar_rules():
    reached = Counter()

    @settings(max_examples=60)
    @given(st.integers(2, 5), testing.options(combo), st.integers(0, 2**64))
    def check(players, options, seed):
        batch, rng = many.new_games(5, players, seed=seed, options=options), np.random.default_rng(seed)
        states, table = list(batch), combo.action_table(batch[0])
        assert states == [combo.new_game(players, seed=state.seed, options=options) for state in states]
        for step in range(90):
            masks, ids = many.legal_mask(batch), many.random_actions(batch, rng)
            assert masks.shape == (5, len(table))
            assert [tuple(table[i] for i in np.flatnonzero(m)) for m in masks] == list(map(combo.legal_actions, states))
            ids[0] = masks[0].argmax()  # one game plays every card before it does anything else
            before, old = batch, states
            batch = many.apply(batch, ids)
            states = [s if s.is_over else combo.apply(s, table[i]) for s, i in zip(states, ids, strict=True)]
            assert (list(batch), list(before)) == (states, old)
            assert batch.is_over.tolist() == [state.is_over for state in states]
            assert batch.to_act.tolist() == [-1 if state.is_over else state.to_act for state in states]
            assert batch.scores.tolist() == [list(state.scores) for state in states]
            for state in states:
                reached.update({players: 1, "over": state.is_over, "full line": len(state.line) == 18})
                reached["void"] += bool(state.last_round and state.last_round.winner is None)
            if step % 30 == 29:
                seen = many.observe(batch)
                assert np.array_equal(seen, [[flat(state, seat) for seat in range(players)] for state in states])
                assert np.array_equal(many.observe(batch, batch.to_act), [flat(s, s.to_act) for s in states])
                before, batch = batch, many.restart(batch)
                assert list(before) == states
                states = [
                    combo.new_game(players, seed=new.seed, options=options) if state.is_over else state
                    for state, new in zip(states, batch, strict=True)
                ]
                assert list(batch) == states

    check()
    assert all(reached[goal] for goal in (2, 3, 4, 5, "over", "void", "full line")), reached


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("steps", [0, 7, 14])
def test_each_illegal_id_is_refused_by_the_scalar_rule(players, steps):
    batch = played(steps, 3, players)
    legal, refused = many.random_actions(batch, np.random.default_rng(0)), np.flatnonzero(~many.legal_mask(batch)[1])
    assert len(refused)
    for number in refused:
        with pytest.raises(IllegalAction) as scalar:
            combo.apply(batch[1], combo.action_table(batch[1])[number])
        with pytest.raises(IllegalAction) as refusal:
            many.apply(batch, [legal[0], number, legal[2]])
        assert str(refusal.value) == f"Game 1: {scalar.value}"


@pytest.mark.parametrize("number", [-1, 223, 256, np.uint64(2**63), -(2**63)])
def test_a_number_that_is_no_id_does_not_wrap(number):
    with pytest.raises(IllegalAction, match=f"Game 0: ids run from 0 to 222, and this is {number}.*C3.4"):
        many.apply(played(9, 1), [number])


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int32, np.uint64])
def test_ids_of_any_integer_type(kind):
    batch = played(1)
    ids = many.random_actions(batch, np.random.default_rng(0))
    assert list(many.apply(batch, ids.astype(kind))) == list(many.apply(batch, ids))


def test_a_finished_game_ignores_its_id_until_it_is_restarted_with_a_new_seed():
    batch = played(400, rounds_to_win=1)
    assert batch.is_over.all()
    assert not many.legal_mask(batch).any()
    assert list(many.apply(batch, [-1, 0, 3, 60, 100, 222, 223, 10**9])) == list(batch)
    again = many.restart(batch)
    assert not again.is_over.any()
    assert len({state.seed for state in (*batch, *again)}) == 16


def test_an_unfair_word_throws_the_attempt_away_as_in_a_single_game(monkeypatch):
    def often_unfair(seed, number, attempt, size):
        words = stream(seed, number, attempt, size)
        return b"\xff" * 4 + words[4:] if seed % 2 and attempt == 0 else words

    monkeypatch.setattr("cardrules.shuffle.stream", often_unfair)
    monkeypatch.setattr("cardrules.batch._deals.stream", often_unfair)
    states = list(many.new_games(10, 4, seed=0))
    assert states == [combo.new_game(4, seed=state.seed) for state in states]


def test_random_actions_are_spread_evenly():
    batch, rng = played(14, 20), np.random.default_rng(1)
    counts = np.zeros(many.legal_mask(batch).shape)
    for _ in range(2000):
        counts[np.arange(20), many.random_actions(batch, rng)] += 1
    mask = many.legal_mask(batch)
    assert np.array_equal(counts > 0, mask)
    expected = np.broadcast_to(2000 / mask.sum(axis=1, keepdims=True), mask.shape)
    chi_squared, freedom = ((counts - expected) ** 2 / expected)[mask].sum(), mask.sum() - 20
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


def test_a_batch_cannot_be_changed_through_its_arrays_and_survives_pickling():
    batch = played(30)
    states = list(batch)
    for array in (batch.to_act, batch.scores, batch.is_over, many.legal_mask(batch), many.observe(batch)):
        array[...] = 1
    assert list(batch) == list(pickle.loads(pickle.dumps(batch))) == states
    assert (batch[-1], batch[np.int64(2)]) == (states[-1], states[2])
    assert repr(batch) == "<Batch of 8 games of Combo for 2 players, 0 over>"
    with pytest.raises(IndexError, match="no game 8 in a batch of 8"):
        batch[8]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: many.new_games(0, 2, seed=0), "size must be a whole number from 1"),
        (lambda _: many.new_games(10**9, 2, seed=0), "size must be a whole number from 1"),
        (lambda _: many.new_games(1, 6, seed=0), "players must be"),
        (lambda _: many.new_games(1, 2, seed="0"), "a seed must be"),
        (lambda _: many.new_games(1, 2, seed=0, options={}), "options must be"),
        (lambda batch: many.apply(batch, [0]), r"ids must have the shape \(2,\)"),
        (lambda batch: many.apply(batch, [0, [1]]), "one whole number for each game"),
        (lambda batch: many.apply(batch, [0.0, 1.0]), "whole numbers, not float64"),
        (lambda batch: many.apply(batch, [True, False]), "whole numbers, not bool"),
        (lambda batch: many.apply(batch[0], [0, 0]), "batch must be of type"),
        (lambda batch: many.random_actions(batch, 0), "rng must be of type"),
        (lambda batch: many.observe(batch, 2), "seats must be from 0 to 1"),
        (lambda batch: many.observe(batch, [0, -2]), "seats must be from 0 to 1"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(InvalidArgument, match=message):
        call(played(0, 2))
