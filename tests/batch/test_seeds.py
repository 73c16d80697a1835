"""Deals, restarts and random actions: the same as in a single game, and on any number of cores."""

import hashlib
import multiprocessing
import struct
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import numba
import numpy as np
import pytest

from cardrules import combo, sk8combo
from cardrules.shuffle import derived_seed, stream
from tests.batch.twins import MANY, largest_edition, played
from tests.oracles.games import both_games


@both_games
def test_each_place_counts_on_through_seeds_of_its_own(rules):
    many, base = MANY[rules], derived_seed(b"batch", 3)
    batch = many.restart(many.restart(many.new_games(3, 2, seed=3), [True, False, True]), [False, False, True])
    assert list(batch) == [rules.new_game(2, seed=base + number) for number in (3, 1, 8)]


@both_games
def test_copies_of_a_game_restart_with_different_seeds(rules):
    many, batch = MANY[rules], played(rules, 5, 4)
    groups = [batch, batch[[1, 1, 1]], batch[:2], batch[2:], batch[[1, 1, 1]][[0, 0]], many.from_states([batch[1]] * 3)]
    seeds = [state.seed for state in batch]
    for copies in groups:
        for _ in range(2):
            copies = many.restart(copies, np.ones(len(copies), bool))
            assert list(copies) == [rules.new_game(2, seed=state.seed) for state in copies]
            seeds += [state.seed for state in copies]
    assert len(set(seeds)) == len(seeds)


def next_deals_agree(seeds, options):
    """The first round ends with a call and a discard, and the batch then makes each seed's shuffle number 1."""
    ending = sk8combo.position("caller: p2 \n drawn: " + options.edition.cards[0], options=options, seed=0)
    states, discard = [sk8combo.reseed(ending, seed) for seed in seeds], sk8combo.Discard()
    ids = [sk8combo.action_table(ending).index(discard)] * len(states)
    dealt = MANY[sk8combo].apply(MANY[sk8combo].from_states(states), ids)
    return not dealt.is_over.any() and list(dealt) == [sk8combo.apply(state, discard) for state in states]


def test_a_seed_of_any_length_deals_as_in_a_single_game():
    assert next_deals_agree([0, *(sign * 10**digits for digits in range(155) for sign in (1, -1))], sk8combo.Options())


def test_an_unfair_word_throws_the_attempt_away_as_in_a_single_game():
    def is_unfair(seed):
        words = np.array(struct.unpack(">5000I", stream(seed, 1, 0, 5000)))
        return (words >= 2**32 - 2**32 % np.arange(5000, 0, -1)).any()

    unfair = next(filter(is_unfair, count()))
    assert next_deals_agree([1, unfair, 2, unfair], sk8combo.Options(edition=largest_edition("disjoint")))


@both_games
def test_a_random_action_lies_as_far_along_the_legal_ones_as_its_number(rules):
    for steps in (0, 3, 9, 40):
        batch = played(rules, steps, 300, 3)
        masks, luck = MANY[rules].legal_mask(batch), np.random.default_rng(1).random(300)
        wanted = [np.flatnonzero(m)[int(x * m.sum())] if m.any() else 0 for m, x in zip(masks, luck, strict=True)]
        assert MANY[rules].random_actions(batch, np.random.default_rng(1)).tolist() == wanted


def large_run(name):
    many, rng, digest = MANY[{"combo": combo, "sk8combo": sk8combo}[name]], np.random.default_rng(0), hashlib.sha256()
    batch = many.new_games(50_001, 2, seed=0)
    for _ in range(8):
        result = many.step(batch, many.random_actions(batch, rng), max_moves=7)
        batch = result.batch
        digest.update(result.truncated.tobytes() + batch.scores.tobytes())
    assert batch[-1].seed == derived_seed(b"batch", 0) + 2 * len(batch) - 1
    digest.update(result.mask.tobytes() + many.playouts(batch[:300], 10, seed=0).tobytes())
    return digest.hexdigest()


@both_games
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")  # pytest-xdist has threads of its own
def test_results_are_the_same_on_any_number_of_cores_in_threads_and_after_a_fork(rules, monkeypatch):
    monkeypatch.setattr(numba.config, "NUMBA_NUM_THREADS", 1)
    alone = large_run(rules.name)
    monkeypatch.setattr(numba.config, "NUMBA_NUM_THREADS", 3)
    with ThreadPoolExecutor(2) as callers:
        assert list(callers.map(large_run, [rules.name] * 2)) == [alone] * 2
    method = "fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn"
    with multiprocessing.get_context(method).Pool(1) as child:
        assert child.apply_async(large_run, [rules.name]).get(timeout=300) == alone
