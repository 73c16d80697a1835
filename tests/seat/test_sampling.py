"""Samples: they give the view back, play on, and are spread evenly."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument, combo, testing
from cardrules import sk8combo as sk8
from cardrules.testing.walks import random_action
from tests.oracles.games import both_games, every_phase


def chi_square(counts, shares):
    total, whole = sum(counts.values()), sum(shares.values())
    assert set(counts) <= set(shares)
    return sum((counts[key] - total * share / whole) ** 2 / (total * share / whole) for key, share in shares.items())


@every_phase
@settings(max_examples=6)
@given(data=st.data(), seed=st.integers(), recall=st.booleans())
def test_a_sample_gives_its_view_back(rules, phase, data, seed, recall):
    state = data.draw(testing.states(rules, phase=phase))
    for seat in (None, *range(state.players)):
        view = rules.view(state, seat, recall=recall)
        manual, seeded = rules.sample_state(view, seed, manual_shuffles=True), rules.sample_state(view, seed)
        assert rules.view(manual, seat, recall=recall) == view
        assert (manual.seed, manual.to_shuffle and len(manual.to_shuffle)) == (
            None,
            state.to_shuffle and len(state.to_shuffle),
        )
        assert seeded == rules.reseed(manual, seeded.seed) == rules.sample_state(view, seed)
        assert not seeded.to_shuffle
        rules.check_state(seeded)


@settings(max_examples=20)
@given(testing.states(sk8))
def test_each_other_seat_knows_what_it_was_seen_to_look_at(state):
    sample = sk8.sample_state(sk8.view(state, 0), 5, manual_shuffles=True)
    for seat in range(state.players):
        real, imagined = (sk8.view(either, seat) for either in (state, sample))
        assert [[bool(card) for card in row] for row in imagined.rows] == [
            [bool(card) for card in row] for row in real.rows
        ]
        assert (imagined.memory.rows, len(imagined.hand)) == (real.memory.rows, len(real.hand))


@both_games
@pytest.mark.parametrize("recall", [True, False])
def test_a_sample_plays_on_to_the_end(rules, recall):
    rng, state = random.Random(1), rules.new_game(3, seed=1)
    while not state.is_over:  # every step is taken from a fresh sample
        state = rules.sample_state(rules.view(state, state.to_act, recall=recall), rng.getrandbits(32))
        state = rules.apply(state, random_action(rules.legal_actions(state), rng))
    assert state.winners


def test_combo_samples_are_spread_evenly():
    view = combo.view(combo.position("players: 4 \n line: W W W H C S \n p2: only T", seed=0), 0)
    samples = [combo.sample_state(view, seed) for seed in range(3000)]
    sizes = {**{seat: view.hand_sizes[seat] for seat in (1, 2, 3)}, "aside": 2}
    for card in set(combo.DECK) - {*view.line, *view.hand}:
        places = Counter(next((s for s in range(4) if card in sample.hands[s]), "aside") for sample in samples)
        assert chi_square(places, sizes) < 21.1  # one chance in 10,000, with 3 degrees of freedom


def test_sk8combo_samples_are_spread_evenly_within_each_pool():
    state = sk8.position(
        "p1: ollie ollie manual goat wipeout \n p2: ollie manual kickflip hardflip hardflip \n deck size: 0", seed=0
    )
    for move in ("draw", "swap 5"):
        state = sk8.apply(state, sk8.parse_action(state, move))
    view = sk8.view(state, 1)
    old, new = (Counter(pool.cards) for pool in view.memory.pools)
    assert old == Counter(ollie=3, manual=2, goat=1, kickflip=1, hardflip=2)
    samples = [sk8.sample_state(view, seed) for seed in range(3000)]
    assert chi_square(Counter(sample.rows[0][0] for sample in samples), old) < 23.6  # 4 degrees of freedom
    assert chi_square(Counter(sample.rows[1][4] for sample in samples), old) < 23.6
    assert chi_square(Counter(sample.rows[0][4] for sample in samples), new) < 42.6  # 14 degrees of freedom
    assert chi_square(Counter(sample.deck[0] for sample in samples), new) < 42.6
    assert chi_square(Counter(sample.deck[-1] for sample in samples), new) < 42.6


@both_games
@pytest.mark.parametrize("seed", [None, True, "1", 1.5])
def test_a_sample_needs_a_seed(rules, seed):
    with pytest.raises(InvalidArgument, match="a seed must be a whole number"):
        rules.sample_state(rules.view(rules.new_game(2), 0), seed)
