"""The casual bot is right more often than not, and wrong often enough."""

from random import Random

import pytest

from cardrules import bots, combo, sk8combo

casual = bots.bot("casual")


@pytest.mark.parametrize(
    ("text", "least", "most"), [("line: H HC W HT\np1: HS", 80, 98), ("line: H HC T HT HS W", 45, 80)]
)
def test_it_overlooks_some_chains(text, least, most):
    state = combo.position(text, seed=0)
    made = sum(combo.apply(state, casual(combo.view(state, 0), Random(seed))).scores[0] for seed in range(100))
    assert least <= made <= most


def test_it_remembers_more_than_a_view_without_recall_and_less_than_one_with():
    text = "p1: hardflip hardflip ollie hardflip tre-flip\np1 knows: p1:1 p1:2 p1:3 p1:4 p1:5\ndrawn: hardflip"
    state, best = sk8combo.position(text, seed=0), sk8combo.Swap(2)
    assert bots.quick_bot(sk8combo.view(state, 0), Random()) == best
    assert bots.quick_bot(sk8combo.view(state, 0, recall=False), Random()) != best
    assert 50 <= sum(casual(sk8combo.view(state, 0), Random(seed)) == best for seed in range(100)) <= 95
