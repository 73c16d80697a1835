"""Positions in which only a search finds the move, for the library's search bot and for the example's."""

from functools import partial
from random import Random

import pytest

from cardrules import bots, combo, sk8combo
from examples import search_bot as example

# p2 threatens to play a hexagon at either end, so every play loses, and the quick bot tries plays first.
THREATENED = "line: H HC HS HT\np1: only C S T D CS CT CD"


def chooser(name, rules):
    return partial(example.choose, rules) if name == "example" else bots.bot(name)


@pytest.mark.parametrize(("name", "least", "most"), [("quick", 0, 11), ("search", 15, 20)])
def test_a_search_parries_a_threat_that_the_quick_bot_often_misses(name, least, most):
    state = combo.position(THREATENED, options=combo.Options(stall_limit=1), seed=0)  # so that playouts are short

    def is_safe(action):
        after = combo.apply(state, action)
        return all(combo.apply(after, reply).scores == (0, 0) for reply in combo.legal_actions(after))

    safe = sum(is_safe(bots.bot(name)(combo.view(state, 0), Random(seed))) for seed in range(20))
    assert least <= safe <= most


@pytest.mark.parametrize(("name", "least", "most"), [("quick", 0, 0), ("search", 4, 6), ("example", 6, 6)])
def test_a_search_sees_that_a_call_wins_the_match(name, least, most):
    """The lead is too small for the quick bot. But p2 wins unless p1 doubles."""
    known = " ".join(f"p{seat}:{slot}" for seat in (1, 2) for slot in range(1, 6))
    rows = "p1: " + "tre-flip " * 4 + "goat\np2: " + "laser-flip " * 4 + "hardflip"
    options = sk8combo.Options(round_limit=2, turn_limit=2)
    state = sk8combo.position(f"{rows}\np1 knows: {known}\nscores: 0 100\nround: 2", options=options, seed=0)
    calls = sum(chooser(name, sk8combo)(sk8combo.view(state, 0), Random(seed)) == sk8combo.Drop() for seed in range(6))
    assert least <= calls <= most


def test_the_example_finds_the_one_card_that_makes_a_chain():
    state = combo.position("line: H HC W HT\np1: only HS C S T D CS CT", options=combo.Options(stall_limit=1), seed=0)
    for seed in range(3):
        assert combo.apply(state, example.choose(combo, combo.view(state, 0), Random(seed))).scores == (1, 0)
