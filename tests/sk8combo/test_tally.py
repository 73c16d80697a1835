"""The quick scoring that `apply` uses, against its plain twin: a search of every combo."""

import random
from itertools import product

import attrs
import pytest

from cardrules.sk8combo import Combo, Edition, Specials, Trick
from cardrules.sk8combo._tally import without_dead
from cardrules.sk8combo.cards import GOAT, WIPEOUT
from cardrules.sk8combo.readings import best_reading, dead_slots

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
}


def tables(names, stacking="best"):
    combos = [Combo(name, bonus=10 + number, **COMBOS[name]) for number, name in enumerate(names)]
    small = Edition(name="T", min_players=2, max_players=2, target=9, tricks=TRICKS, specials=Specials(1, 1, 2, 5))
    return attrs.evolve(small, combos=combos, stacking=stacking)._tables


@pytest.mark.parametrize("stacking", ["best", "disjoint"])
@pytest.mark.parametrize(
    "names", [*zip(COMBOS), ("line", "listed"), ("pair", "two pair", "line", "long line"), tuple(COMBOS)], ids="+".join
)
def test_the_tally_is_that_of_a_search_of_every_combo(names, stacking):
    known, rng, bonuses = tables(names, stacking), random.Random(0), 0
    for _ in range(600):
        row = bytes(rng.choices([0, 1, 2, 3] * 3 + [GOAT, GOAT, WIPEOUT], k=5))
        reading = best_reading(known, without_dead(row), range(len(names)))
        each = [made.bonus for made in reading]
        total = known.worth(without_dead(row)) + sum(each) + sum(made.gain for made in reading)
        assert known.tally(row) == (total, sum(each), max(each, default=0)), row
        bonuses += bool(each)
    assert bonuses


def test_the_look_rules_out_groups_by_repeats_and_lines_by_neighbours():
    names = ("pair", "two pair", "line", "long line", "listed", "set")
    sieve, lines = tables(names).sieve, ["012", "123", "210", "321", "302"]
    for row in product([0, 1, 2, 3, GOAT, WIPEOUT], repeat=5):
        live = without_dead(bytes(row))
        spares = sum(card == GOAT or (card < 4 and card in live[:at]) for at, card in enumerate(live))
        stretches = sum(
            any(all(card in (GOAT, int(trick)) for card, trick in zip(live[at:], line, strict=False)) for line in lines)
            for at in range(3)
        )
        possible = [spares >= 1, spares >= 2, stretches >= 1, stretches >= 2, stretches >= 1, True]
        assert sieve.suspects(live) == tuple(index for index in range(6) if possible[index]), row


def test_s7_1_a_wipeout_kills_itself_and_its_neighbours_and_the_row_does_not_wrap():
    for row in product([0, WIPEOUT], repeat=5):
        near = {slot for slot in range(5) for at in range(5) if row[at] == WIPEOUT and abs(slot - at) < 2}
        assert dead_slots(row) == tuple(sorted(near))
