"""Shapes under each stacking, against the plain scorer, in editions so small that readings often tie."""

from contextlib import suppress
from random import Random

import attrs
import pytest

from cardrules import InvalidArgument
from cardrules.sk8combo import Combo, Edition, Specials, Trick, Values, score_row
from tests.sk8combo.judging.test_scoring import agree

TERMS = ["$a", "$a", "$a", "$b", "$b", "$c", "$a+0", "$a+1", "$a+2", "$b+1", "*", "#x", "#y", "t0", "t1", "_"]


def small_edition(rng, stacking):
    rungs = sorted(rng.choices([1, 2, 3, 4, 18], k=rng.randint(2, 4)))
    tricks = [
        Trick(f"t{number}", 4, rng.choice([None, -2, 5, 5, 20]), rng.sample(["x", "y"], rng.randint(0, 2)), rung)
        for number, rung in enumerate(rungs)
    ]
    parts = {"tricks": tricks, "specials": Specials(1, 1, 1, 4), "values": Values(1, 2), "stacking": stacking}
    edition, size = Edition(name="Small", min_players=2, max_players=2, target=9, **parts), rng.randint(1, 5)
    while len(edition.combos) < size:
        with suppress(InvalidArgument):
            combo = Combo(
                f"Combo {len(edition.combos)}",
                shape=rng.choices(TERMS, k=rng.choice([1, 2, 2, 3, 3, 4, 5])),
                tag=rng.choice([None, None, "x", ["x", "y"]]),
                placement=rng.choice(["anywhere", "adjacent", "ordered"]),
                bonus=rng.choice([0, 1, 1, 2, 3]),
            )
            edition = attrs.evolve(edition, combos=[*edition.combos, combo])
    return edition


@pytest.mark.parametrize("stacking", ["best", "disjoint", "all"])
@pytest.mark.parametrize("seed", range(12))
def test_s8_7_s8_8_s8_9_shapes_score_as_the_plain_scorer_does(stacking, seed):
    rng = Random(f"{stacking} {seed}")
    for _ in range(3):
        edition = small_edition(rng, stacking)
        for goats in (0, 0, 0, 1, 1, 1, 2, 2, 3):
            cards = rng.choices([*edition.cards[: len(edition.tricks)] * 5, "spy-drone", "wipeout"], k=5 - goats)
            agree(rng.sample([*cards, *["goat"] * goats], 5), edition)


@pytest.mark.parametrize(
    ("pattern", "row", "stand_ins", "bonus"),
    [
        ({"run": 2, "placement": "ordered"}, "b goat", ["a"], 1),  # going down is found later, and ties
        ({"shape": ["$a", "$b"]}, "f goat", ["a"], 1),  # the dearest trick is taken
        ({"groups": [2], "tag": "x"}, "f f", [], 1),
        ({"groups": [4]}, "f f goat goat", ["f", "f"], 1),
        ({"cards": ["f", "f"]}, "f f", [], 1),
    ],
)
def test_corners_of_the_search(pattern, row, stand_ins, bonus):
    tricks = [*(Trick(name, 4, 5) for name in "abcde"), Trick("f", 4, 9, ["x"])]
    combos = [Combo("Only", bonus=1, **pattern)]
    edition = Edition(name="Six", min_players=2, max_players=2, target=9, tricks=tricks, combos=combos)
    cards = [*row.split(), "spy-drone", "spy-drone", "spy-drone"][:5]
    score = score_row(cards, edition)
    assert ([slot.stands_for for slot in score.slots if slot.stands_for], score.bonus) == (stand_ins, bonus)
    agree(cards, edition)
