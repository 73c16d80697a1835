"""The seeded shuffle, against its definition in docs/formats.md."""

import hashlib
import os
import random
import subprocess
import sys
from collections import Counter

import pytest

from cardrules import InvalidArgument, Shuffle, combo, shuffled
from tests.oracles.games import both_games


def by_the_definition(cards, seed, number):
    """The order, and how many attempts were thrown away."""
    attempt = -1
    while True:
        attempt += 1
        stream = hashlib.shake_256(f"cardrules shuffle {seed} {number} {attempt}".encode()).digest(4 * len(cards))
        left, order = list(cards), []
        for start in range(0, len(stream), 4):
            word = int.from_bytes(stream[start : start + 4], "big")
            if word >= 2**32 - 2**32 % len(left):
                break
            order.append(left.pop(word % len(left)))
        else:
            return tuple(order), attempt


@pytest.mark.parametrize("size", [0, 1, 2, 18, 60, 500])
def test_the_shuffle_is_the_documented_one(size):
    for seed in (0, 1, -7, 2**200):
        for number in range(40):
            assert shuffled(range(size), seed, number) == by_the_definition(range(size), seed, number)[0]


def test_an_unfair_word_throws_the_attempt_away():
    order, attempts = by_the_definition(range(5000), 1366, 0)
    assert (attempts, shuffled(range(5000), 1366, 0)) == (1, order)


def test_every_order_is_equally_likely():
    counts = Counter(shuffled("abcd", 3, number) for number in range(12_000))
    assert len(counts) == 24
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 57.1  # one chance in 10,000


@both_games
def test_a_seeded_game_is_a_manual_one_with_those_shuffles(rules):
    rng, number = random.Random(0), 0
    seeded, manual = rules.new_game(3, seed=11), rules.new_game(3, manual_shuffles=True)
    seeded_events, manual_events = list(rules.opening_events(seeded, 1)), list(rules.opening_events(manual, 1))
    while not manual.is_over:
        if manual.to_shuffle:
            action, number = Shuffle(shuffled(manual.to_shuffle, 11, number)), number + 1
        else:
            assert rules.reseed(manual, 11) == seeded
            action = rng.choice(rules.legal_actions(seeded))
            seeded_events += rules.events(seeded, action, 1)
            seeded = rules.apply(seeded, action)
        manual_events += rules.events(manual, action, 1)
        manual = rules.apply(manual, action)
    assert number > 2
    assert seeded_events == manual_events


@both_games
def test_with_no_seed_each_game_has_its_own_secret(rules):
    random.seed(0)
    before = random.getstate()
    seeds = {rules.new_game(2).seed for _ in range(5)} | {
        rules.reseed(rules.new_game(2, seed=1)).seed for _ in range(5)
    }
    assert len(seeds) == 10
    assert max(seeds) > 2**120
    assert random.getstate() == before


GAMES = """
from cardrules import combo, sk8combo, records, snapshots
for rules in combo, sk8combo:
    state = start = rules.new_game(3, seed=5)
    actions = []
    for step in range(200):
        if legal := rules.legal_actions(state):
            actions.append(legal[step * 7 % len(legal)])
            state = rules.apply(state, actions[-1])
    print(records.dumps(records.Record.from_game(start, actions)))
    print(snapshots.dumps(rules.sample_state(rules.view(state, 0), 3)))
    print(snapshots.dumps(rules.position("players: 3", seed=0)))
"""


def test_the_hash_seed_changes_nothing():
    runs = [
        subprocess.run(
            [sys.executable, "-c", GAMES], env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        )
        for seed in ("1", "2")
    ]
    assert b"shuffle" in runs[0].stdout
    assert runs[0].stdout == runs[1].stdout


class bool_:
    """As `numpy.True_` was until NumPy 2.3: it passes for the integer 1."""

    def __index__(self):
        return 1


@pytest.mark.parametrize("wrong", [1.9, None, "1", True, bool_(), 10**5000], ids=lambda value: type(value).__name__)
def test_what_is_no_whole_number_is_no_seed_and_no_count(wrong):
    for call, message in [
        (lambda: shuffled("abc", wrong, 0), "a seed must"),
        (lambda: shuffled("abc", 0, wrong), "the number of a shuffle must"),
        (lambda: combo.Options(rounds_to_win=wrong), "rounds_to_win must be a whole number"),
        (lambda: combo.new_game(2, first=wrong), "first must be a whole number"),
    ]:
        with pytest.raises(InvalidArgument, match=message):
            call()


def test_only_a_sequence_is_shuffled_and_bytes_go_as_their_numbers_do():
    assert shuffled(bytes(range(9)), 2**600, 1) == shuffled(range(9), 2**600, 1)
    with pytest.raises(InvalidArgument, match="cards must be a sequence, not NoneType"):
        shuffled(None, 1, 0)
