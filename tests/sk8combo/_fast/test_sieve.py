"""The quick scoring that `apply` uses gives what the plain scorer does, whatever kinds of combo it has to rule out."""

import random

import attrs
import pytest

from cardrules.sk8combo import Combo, Edition, Specials, Trick
from tests.sk8combo.judging.test_scoring import agree

TRICKS = (Trick("a", 5, tags=("x",)), Trick("b", 5, 30, ("x",)), Trick("c", 5, -4), Trick("d", 5, 9))
COMBOS = {
    "pair": {"groups": (2,)},
    "near pair": {"groups": (2,), "placement": "adjacent"},
    "two pair": {"groups": (2, 2)},
    "run": {"run": 3},
    "line": {"run": 3, "placement": "ordered"},
    "long line": {"run": 4, "placement": "ordered"},
    "step": {"run": 2, "placement": "ordered"},
    "listed": {"cards": ("d", "a", "c"), "placement": "ordered"},
    "set": {"cards": ("d", "a", "a")},
    "tag": {"same_tag": 3},
    "tagged pair": {"groups": (2,), "tag": "x"},
    "ends": {"shape": ("$a", "_", "_", "_", "$a"), "placement": "ordered"},
    "two steps": {"shape": ("$b", "$a", "$a+1", "$b+1"), "placement": "ordered"},
    "framed": {"shape": ("_", "#x", "*", "_"), "placement": "ordered"},
}


def edition_with(names, stacking="best"):
    combos = [Combo(name, bonus=10 + number, **COMBOS[name]) for number, name in enumerate(names)]
    small = Edition(name="T", min_players=2, max_players=2, target=9, tricks=TRICKS, specials=Specials(1, 1, 2, 5))
    return attrs.evolve(small, combos=combos, stacking=stacking)


@pytest.mark.parametrize("stacking", ["best", "disjoint", "all"])
@pytest.mark.parametrize(
    "names", [*zip(COMBOS), ("line", "listed"), ("pair", "two pair", "line", "long line"), tuple(COMBOS)], ids="+".join
)
def test_the_tally_is_that_of_the_plain_scorer(names, stacking):
    edition, rng, bonuses = edition_with(names, stacking), random.Random(0), 0
    for _ in range(70):
        row = rng.choices([*"abcd" * 4, "goat", "goat", "wipeout"], k=5)
        bonuses += agree(row, edition).bonus
    assert bonuses
