"""Nothing grows with play. How fast things are is for benchmarks/ to say."""

import gc
import pickle
import random
import sys
import weakref

import attrs

from cardrules import bots, combo, sk8combo, snapshots
from tests.oracles.games import both_games


@both_games
def test_a_state_holds_no_history(rules):
    options = combo.Options(rounds_to_win=10**9) if rules is combo else sk8combo.Options(target=10**9)
    state, rng, sizes = rules.new_game(3, seed=0, options=options), random.Random(0), []
    for move in range(20_000):
        state = rules.apply(state, rng.choice(rules.legal_actions(state)))
        if move % 20 == 0:
            sizes.append(len(pickle.dumps(state)))
    assert max(sizes[-50:]) < 1.1 * max(sizes[:50])


def use(rules, state, rng, moves):
    """Everything that might remember something: moves, views, events, samples, bots and files."""
    for move in range(moves):
        view = rules.view(state, state.to_act)
        action = rng.choice(view.legal_actions)
        if move % 25 == 0:
            rules.events(state, bots.quick_bot(view, rng), 0)
            rules.action_table(rules.sample_state(view, move))
        state = rules.apply(state, action)
    return state


def test_an_edition_that_is_no_longer_used_is_let_go():
    editions = []
    for number in range(80):
        edition = attrs.evolve(sk8combo.HOUSE, name=f"Edition {number}", target=10**9)
        state = use(sk8combo, sk8combo.new_game(2, seed=1, options=sk8combo.Options(edition)), random.Random(0), 30)
        sk8combo.parse_row(
            "Smith Grind ollie ollie ollie ollie", snapshots.loads(snapshots.dumps(state)).options.edition
        )
        editions.append(weakref.ref(edition))
    gc.collect()
    assert [edition() for edition in editions[:5]] == [None] * 5


def test_memory_stops_growing_in_a_long_match():
    state, rng, blocks = (
        combo.new_game(5, seed=0, options=combo.Options(stall_limit=1, rounds_to_win=10**9)),
        random.Random(0),
        [],
    )
    for _ in range(3):
        state = use(combo, state, rng, 10_000)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    assert blocks[2] - blocks[1] < 3000 < state.round
