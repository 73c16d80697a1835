"""What a batch accepts, and how it refuses the rest."""

import pickle

import attrs
import numpy as np
import pytest

from cardrules import IllegalAction, InvalidArgument, combo, sk8combo
from examples.house_rules import club, strict
from tests.batch.twins import MANY, played
from tests.oracles.games import both_games


@both_games
@pytest.mark.parametrize("players", [2, 5])
def test_each_illegal_id_is_refused_by_the_rule_of_the_single_game(rules, players):
    many, batches = MANY[rules], (played(rules, steps, 3, players) for steps in range(40))
    kinds = {frozenset(map(type, rules.legal_actions(batch[1]))): batch for batch in batches}
    assert len(kinds) > 1
    for batch in kinds.values():
        legal, state = many.random_actions(batch, np.random.default_rng(0)), batch[1]
        for number in np.flatnonzero(~many.legal_mask(batch)[1]):
            with pytest.raises(IllegalAction) as single:
                rules.apply(state, rules.action_table(state)[number])
            with pytest.raises(IllegalAction) as refusal:
                (many.step if number % 2 else many.apply)(batch, [legal[0], number, legal[2]])
            assert str(refusal.value) == f"Game 1: {single.value}"


@pytest.mark.parametrize(("rules", "last", "rule"), [(combo, 222, "C3.4"), (sk8combo, 128, "S2.4")])
def test_a_number_that_is_no_id_does_not_wrap(rules, last, rule):
    for number in (-1, last + 1, 256, 2**32, np.uint64(2**63), -(2**63)):
        with pytest.raises(IllegalAction, match=f"Game 0: ids run from 0 to {last}, and this is {number}.*{rule}"):
            MANY[rules].apply(played(rules, 9, 1), [number])


@both_games
def test_ids_of_any_integer_type_and_layout(rules):
    many, batch = MANY[rules], played(rules, 1)
    ids = many.random_actions(batch, np.random.default_rng(0))
    forms = [ids.astype(kind) for kind in (np.int8, np.uint8, ">i4", np.uint64)]
    for form in (*forms, ids.repeat(2)[::2], np.broadcast_to(ids, 8), ids.tolist()):
        assert list(many.apply(batch, form)) == list(many.apply(batch, ids))


@pytest.mark.parametrize(("rules", "options"), [(combo, {"rounds_to_win": 1}), (sk8combo, {"round_limit": 1})])
def test_a_finished_game_ignores_its_id_until_it_is_restarted(rules, options):
    many, batch, ids = MANY[rules], played(rules, 400, **options), np.array([-1, 0, 3, 60, 100, 222, 223, 10**9])
    assert batch.is_over.all()
    assert list(many.apply(batch, ids)) == list(batch)
    assert ids[0] == -1
    assert not many.restart(batch).is_over.any()
    assert many.restart(batch, np.arange(8) > 5).is_over.sum() == 6


@both_games
def test_a_batch_cannot_be_changed_and_survives_pickling(rules):
    many, batch = MANY[rules], played(rules, 30)
    states, ids = list(batch), many.random_actions(batch, np.random.default_rng(0))
    for array in (
        batch.to_act,
        batch.scores,
        batch.is_over,
        batch.winners,
        many.legal_mask(batch),
        many.observe(batch),
    ):
        array[...] = 1
    copy = pickle.loads(pickle.dumps(batch))
    assert list(many.step(copy, ids, max_moves=1).batch) == list(many.step(batch, ids, max_moves=1).batch)
    assert list(batch) == list(copy) == states
    assert repr(batch) == f"<Batch of 8 games of {'Combo' if rules is combo else 'SK8COMBO'} for 2 players, 0 over>"


@both_games
def test_indexes(rules):
    batch = played(rules, 12)
    states = list(batch)
    assert (batch[-1], batch[np.int64(2)], batch[np.array(3)]) == (states[-1], states[2], states[3])
    assert list(batch[6:1:-2]) == states[6:1:-2]
    assert list(batch[[-1, 2, 2]]) == list(batch[np.array([7, 2, 2], np.uint8)]) == [states[7], states[2], states[2]]
    assert list(batch[np.arange(8) % 4 == 1]) == states[1::4]
    for index in (8, -9, 10**30, [0, 8], [-9, 0], np.array([2**63], np.uint64)):
        with pytest.raises(IndexError, match="no index of a batch of 8 games"):
            batch[index]


@both_games
def test_a_batch_of_no_games_does_nothing(rules):
    many, batch = MANY[rules], played(rules, 0)[[]]
    result = many.step(many.restart(batch[:], []), many.random_actions(batch, np.random.default_rng(0)))
    arrays = (result.mask, result.observation, result.rewards, many.observe(batch), many.playouts(batch, 1, seed=0))
    assert [len(array) for array in arrays] == [0] * 5
    assert list(many.apply(batch, [])) == []


@both_games
@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda many, _: many.new_games(0, 2, seed=0), "size must be a whole number from 1"),
        (lambda many, _: many.new_games(10**9, 2, seed=0), "size must be a whole number from 1"),
        (lambda many, _: many.new_games(1, 7, seed=0), "players must be"),
        (lambda many, _: many.new_games(1, 2, seed="0"), "a seed must be"),
        (lambda many, _: many.new_games(1, 2, seed=0, options={}), "options must be"),
        (lambda many, batch: many.apply(batch, [0]), r"ids must have the shape \(2,\)"),
        (lambda many, batch: many.step(batch, [[0, 0]]), r"ids must have the shape \(2,\)"),
        (lambda many, batch: many.apply(batch, [0, [1]]), "one whole number for each game"),
        (lambda many, batch: many.apply(batch, [0.0, 1.0]), "whole numbers, not float64"),
        (lambda many, batch: many.apply(batch, [True, False]), "whole numbers, not bool"),
        (lambda many, batch: many.apply(batch[0], [0, 0]), "batch must be of type"),
        (lambda many, batch: many.step(batch, [0, 0], max_moves=0), "max_moves must be a whole number from 1"),
        (lambda many, batch: many.step(batch, [0, 0], max_moves="none"), "max_moves must be a whole number from 1"),
        (lambda many, batch: many.restart(batch, [0, 1]), "where must be booleans, not int"),
        (lambda many, batch: many.restart(batch, [True]), r"where must have the shape \(2,\)"),
        (lambda many, batch: many.random_actions(batch, 0), "rng must be of type"),
        (lambda many, batch: many.observe(batch, 2), "seats must be from 0 to 1"),
        (lambda many, batch: many.observe(batch, [0, -2]), "seats must be from 0 to 1"),
        (lambda many, batch: many.playouts(batch, 0, seed=0), "count must be a whole number from 1"),
        (lambda many, batch: many.playouts(batch, 1, seed=0.5), "a seed must be"),
        (lambda many, batch: many.playouts(batch, 1, seed=0, max_moves=None), "max_moves must be"),
        (lambda many, batch: many.from_states([]), "from 1 to 10,000,000 states, not 0"),
        (lambda many, batch: many.from_states(batch[0]), "a list of states, not State"),
        (lambda many, batch: many.from_states([batch[0], "x"]), "state 1 must be of type"),
        (lambda many, batch: many.from_states([attrs.evolve(batch[0], to_act=9)]), "state 0: "),
        (lambda _, batch: batch[0.5], "no index of a batch of 2 games: 'float' object"),
        (lambda _, batch: batch["first"], "no index of a batch of 2 games: 'str' object"),
        (lambda _, batch: batch[[0.5]], "no index of a batch of 2 games"),
        (lambda _, batch: batch[[0, [1]]], "no index of a batch of 2 games"),
        (lambda _, batch: batch[[[0]]], r"has the shape \(1, 1\)"),
        (lambda _, batch: batch[0, 1], "one axis"),
        (lambda _, batch: batch[::0], "step cannot be zero"),
        (lambda _, batch: batch[[True]], "boolean index did not match"),
    ],
)
def test_a_bad_argument_is_named(rules, call, message):
    with pytest.raises(InvalidArgument, match=message):
        call(MANY[rules], played(rules, 0, 2))


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (combo.new_game(2, manual_shuffles=True), "state 1 has manual shuffles"),
        (combo.new_game(3), "state 1 has 3 players, and state 0 has 2"),
        (combo.new_game(2, options=combo.Options(stall_limit=5)), "state 1 has other options"),
        (sk8combo.new_game(2), "state 1 is of sk8combo, and this batch plays only combo"),
        (combo.view(combo.new_game(2), 0), "state 1 must be of type combo.State, not combo.View"),
    ],
)
def test_states_that_cannot_share_a_batch_are_named(other, message):
    with pytest.raises(InvalidArgument, match=message):
        MANY[combo].from_states([combo.new_game(2), other])


@pytest.mark.parametrize("rules", [strict, club], ids=lambda rules: rules.name)
def test_a_variant_is_refused_by_name(rules):
    with pytest.raises(InvalidArgument, match=f"state 0 is of {rules.name}, .* with no house rules"):
        MANY[rules.base].from_states([rules.new_game(2, seed=0)])


@both_games
def test_the_first_illegal_id_of_a_batch_that_is_shared_among_cores_is_named(rules):
    many, batch = MANY[rules], played(rules, 0, 1)[[0] * 50_000]
    mask = many.legal_mask(batch[:1])[0]
    ids = np.full(len(batch), mask.argmax())
    ids[[20_000, 45_000]] = mask.argmin()
    with pytest.raises(IllegalAction, match="Game 20000: "):
        many.step(batch, ids)
