"""Holds a batch to the single game."""

from pathlib import Path

import numpy as np

from cardrules import batch as batches
from cardrules import combo, sk8combo
from cardrules.sk8combo import Combo, Edition, Specials, Trick

MANY = {combo: batches.combo, sk8combo: batches.sk8combo}
PARK = sk8combo.load_edition(Path(sk8combo.__file__).with_name("park-edition.toml"))


def largest_edition(stacking="best"):
    """At every limit: 20 players, 200 tricks, 200 combos and 5,000 cards."""
    tricks = [Trick(f"T{n}", 20, n * 7 % 23, (f"t{n % 3}", f"u{n // 10}"), rung=n // 2 + 1) for n in range(200)]
    patterns = [{"groups": [2]}, {"run": 3}, {"same_tag": 3}, {"shape": ["$a", "$b", "$a+2"]}, {"run": 2, "tag": "t1"}]
    combos = [Combo(f"C{n}", bonus=10**6 - n * 37 % 101, **patterns[n % 5]) for n in range(200)]
    specials = (
        Specials(spy_drone=400, switch_up=399, wipeout=200, goat=1) if stacking == "all" else Specials(*[250] * 4)
    )
    limits = {"min_players": 2, "max_players": 20, "target": 10**7}
    return Edition(name="Largest", stacking=stacking, tricks=tricks, combos=combos, specials=specials, **limits)


def played(rules, steps, size=8, players=2, **options):
    many, rng = MANY[rules], np.random.default_rng(0)
    batch = many.new_games(size, players, seed=1, options=rules.Options(**options))
    for _ in range(steps):
        batch = many.apply(batch, many.random_actions(batch, rng))
    return batch


def flat(rules, state, seat):
    return np.array([x for block in rules.features(rules.view(state, seat)).values() for x in block], np.float32)


def assert_holds(rules, batch, states):
    assert list(batch) == states
    assert batch.is_over.tolist() == [state.is_over for state in states]
    assert batch.to_act.tolist() == [-1 if state.is_over else state.to_act for state in states]
    assert batch.scores.tolist() == [list(state.scores) for state in states]
    assert [tuple(np.flatnonzero(row)) for row in batch.winners] == [state.winners for state in states]
    masks, table = MANY[rules].legal_mask(batch), rules.action_table(states[0])
    assert (masks.shape, masks.dtype) == ((len(states), len(table)), bool)
    assert [tuple(table[i] for i in np.flatnonzero(mask)) for mask in masks] == list(map(rules.legal_actions, states))


def assert_sees(rules, batch, states, seat):
    seen = MANY[rules].observe(batch, -1 if seat is None else seat)
    np.testing.assert_array_equal(seen, np.array([flat(rules, state, seat) for state in states]), strict=True)


def follow(rules, batch, steps, rng, *, look_every=1):
    """Yields every state that is reached. Game 0 takes its first action, so it fills the line or never calls."""
    many, states, table = MANY[rules], list(batch), rules.action_table(batch[0])
    for step in range(steps):
        ids = many.random_actions(batch, rng)
        ids[0] = many.legal_mask(batch)[0].argmax()
        batch = many.apply(batch, ids)
        states = [s if s.is_over else rules.apply(s, table[i]) for s, i in zip(states, ids, strict=True)]
        assert_holds(rules, batch, states)
        yield from states
        if step % look_every == 0:
            at, seat = step // look_every % len(states), [*range(batch.players), None][rng.integers(batch.players + 1)]
            assert_sees(rules, batch[[0, at]], [states[0], states[at]], seat)
        if step % 17 == 16:
            batch = many.restart(many.from_states(states) if step % 2 else batch)
            states = [
                rules.new_game(batch.players, seed=new.seed, options=batch.options) if state.is_over else state
                for state, new in zip(states, batch, strict=True)
            ]
            assert_holds(rules, batch, states)
