"""Whatever snapshot loads stays sound, under all later play, and holds the numbers that were stored."""

import json
from contextlib import suppress
from random import Random

import pytest

from cardrules import InvalidArgument, ParseError, combo, sk8combo, snapshots
from cardrules.testing.walks import random_action, random_shuffle

EDGES = [10**15 - 1, 10**15, 6 * 10**15, 9 * 10**15 - 1, 9 * 10**15]
SMALL = sk8combo.Edition(
    name="Small",
    min_players=2,
    max_players=3,
    target=60,
    tricks=[sk8combo.Trick("a", 6), sk8combo.Trick("b", 5, -3)],
    specials=sk8combo.Specials(2, 2, 1, 1),
)
OPTIONS = {
    combo: [combo.Options(), combo.Options(stall_limit=2)],
    sk8combo: [sk8combo.Options(SMALL), sk8combo.Options(SMALL, turn_limit=5, round_limit=3)],
}


def moved(rules, state, rng):
    actions = rules.legal_actions(state)
    return rules.apply(state, random_action(actions, rng) if actions else random_shuffle(state.to_shuffle, rng))


def play_on(rules, state, rng, moves):
    """Only saving may refuse a number that play has taken past the limit."""
    for _ in range(moves):
        if state.is_over:
            break
        state = moved(rules, state, rng)
        rules.check_state(state)
    for value in (state, rules.view(state, 0)):
        try:
            text = snapshots.dumps(value)
        except InvalidArgument as error:
            assert "larger than the limit of 9,000,000,000,000,000" in str(error)  # noqa: PT017
        else:
            assert snapshots.loads(text) == value


def numbers_in(data):
    """Each place in a stored state that holds a number, or could."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list) and key != "options":
            yield from numbers_in(value)
        elif value is None or type(value) is int:
            yield data, key


@pytest.mark.parametrize("rules", OPTIONS, ids=lambda rules: rules.name)
def test_a_snapshot_with_changed_numbers_is_refused_or_plays_on(rules):
    rng, played = Random(0), 0
    while played < 60:
        state = rules.new_game(rng.choice([2, 3]), options=rng.choice(OPTIONS[rules]), manual_shuffles=True)
        for _ in range(rng.choice([0, 3, 6, 20, 60])):
            state = state if state.is_over else moved(rules, state, rng)
        text = snapshots.dumps(state)
        for _ in range(12):
            data = json.loads(text)
            edge = rng.choice(EDGES)
            counts = [(data["state"], key) for key, value in data["state"].items() if type(value) is int]
            for holder, key in rng.sample(counts * 5 + list(numbers_in(data["state"])), rng.randint(1, 3)):
                holder[key] = rng.choice([(holder[key] or 0) + rng.randint(-2, 3), edge, edge, -edge])
            loaded = None
            with suppress(ParseError):
                loaded = snapshots.loads(json.dumps(data))
            if loaded and loaded != state:
                play_on(rules, loaded, rng, rng.choice([2, 8, 30]))
                played += 1


@pytest.mark.parametrize("count", EDGES)
def test_every_count_may_start_at_a_limit(count):
    data = json.loads(snapshots.dumps(sk8combo.position("deck size: 1\nround: 2", manual_shuffles=True, seed=0)))
    data["state"] |= {"to_act": count % 2, "scores": [-count, -count]}
    data["state"] |= dict.fromkeys(["turns", "round", "earlier_shuffles", "reshuffles"], count)
    data["state"]["row_traces"][0][0]["origin"] = count
    state = snapshots.loads(json.dumps(data))
    assert json.loads(snapshots.dumps(state)) == data
    for moves in (2, 10, 200):
        play_on(sk8combo, state, Random(0), moves)


def test_a_combo_round_loads_as_it_is():
    data = json.loads(snapshots.dumps(combo.new_game(2, options=combo.Options(stall_limit=2), manual_shuffles=True)))
    data["state"]["round"] = 6 * 10**15
    assert snapshots.loads(json.dumps(data)).round == 6 * 10**15


def test_a_position_at_the_limit_can_be_saved_after_two_turns():
    state = sk8combo.position("turns: 999999999999999\npile: ollie\np1: manual ? ? ? ?\np2: manual ? ? ? ?", seed=0)
    state = sk8combo.apply(sk8combo.apply(state, sk8combo.Take(0)), sk8combo.Take(0))
    assert snapshots.loads(snapshots.dumps(state)) == state
    assert state.turns == 10**15 + 1


def test_a_due_reshuffle_that_loads_can_be_made():
    data = json.loads(snapshots.dumps(sk8combo.position("deck size: 0", manual_shuffles=True, seed=0)))
    data["state"]["reshuffles"] = 1
    play_on(sk8combo, snapshots.loads(json.dumps(data)), Random(0), 1)
    data["state"]["reshuffles"] = 2
    with pytest.raises(ParseError, match="more reshuffles than turns"):
        snapshots.loads(json.dumps(data))
