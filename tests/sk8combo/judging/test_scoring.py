"""Scoring a row (S7, S8): by example, and the sieve against the plain scorer on generated editions."""

import random
from itertools import product

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument
from cardrules.sk8combo import HOUSE, Combo, Edition, Specials, Trick, parse_row, score_row
from cardrules.sk8combo.judging.scoring import dead_slots, every_combo_made, plain_score
from cardrules.sk8combo.lookahead import row_tally
from cardrules.testing import editions, rows

TRICKS = (
    Trick("a", 5, tags=("x",)),
    Trick("b", 5, 30, ("x", "y")),
    Trick("c", 5, -4, ("y",)),
    Trick("d", 5, 30, ("y",)),
)


def edition(*combos, stacking="best"):
    return Edition(
        name="Test",
        min_players=2,
        max_players=2,
        target=9,
        stacking=stacking,
        tricks=TRICKS,
        specials=Specials(1, 1, 2, 5),
        combos=combos,
    )


def agree(row, tables):
    score = plain_score(row, tables)
    assert score_row(row, tables) == score
    assert row_tally(tables)(row) == (score.total, score.bonus)
    return score


@pytest.mark.parametrize(
    ("row", "working"),
    [
        (
            "ollie wipeout goat manual kickflip",
            "ollie (dead) 0, wipeout (dead) 0, goat (dead) 0, manual 2, kickflip 7; total 9",
        ),
        (
            "wipeout wipeout ollie goat spy-drone",
            "wipeout (dead) 0, wipeout (dead) 0, ollie (dead) 0, goat 15, spy-drone 0; total 15",
        ),
        (
            "ollie manual switch-up manual wipeout",
            "ollie 1, manual 2, switch-up 0, manual (dead) 0, wipeout (dead) 0; total 3",
        ),
        (
            "ollie ollie goat manual spy-drone",
            "ollie 1, ollie 1, goat as manual 2, manual 2, spy-drone 0; "
            "Two pair in slots 1, 2, 3 and 4, bonus 15; total 21",
        ),
        (
            "shove-it manual ollie goat spy-drone",
            "shove-it 3, manual 2, ollie 1, goat 15, spy-drone 0; "
            "Line of three in slots 1, 2 and 3, bonus 15; total 36",
        ),
        (
            "ollie ollie goat ollie ollie",
            "ollie 1, ollie 1, goat as ollie 1, ollie 1, ollie 1; "
            "Five of a kind in slots 1, 2, 3, 4 and 5, bonus 75; total 80",
        ),
    ],
)
def test_s7_1_to_s7_5_the_working_of_house_rows(row, working):
    assert str(agree(parse_row(row), HOUSE)) == working


@pytest.mark.parametrize(
    ("pattern", "row", "total", "stand_ins"),
    [
        ({"groups": (2, 2)}, "a a a a c", 0, ""),
        ({"groups": (3, 2)}, "a goat goat goat goat", 100 + 2 + 90, "a b b b"),
        ({"groups": (2,)}, "goat goat goat goat goat", 75, ""),
        ({"groups": (2,), "placement": "adjacent"}, "a c a c spy-drone", -6, ""),
        ({"run": 3}, "c spy-drone a c b", 100 + 23, ""),
        ({"run": 3}, "d a a goat d", 62 + 15, ""),
        ({"run": 3, "placement": "adjacent"}, "b a c spy-drone spy-drone", 100 + 27, ""),
        ({"run": 3, "placement": "ordered"}, "b a c spy-drone spy-drone", 27, ""),
        ({"run": 3, "placement": "ordered"}, "goat c goat spy-drone spy-drone", 100 + 56, "b d"),
        ({"cards": ("a", "c", "a"), "placement": "ordered"}, "c a a c spy-drone", -6, ""),
        ({"cards": ("a", "c"), "placement": "ordered"}, "c a goat spy-drone spy-drone", 100 - 7, "c"),
        ({"same_tag": 3}, "a c d goat spy-drone", 100 + 57, "b"),
    ],
)
def test_s8_1_s8_2_s8_4_patterns_and_placements(pattern, row, total, stand_ins):
    score = agree(row.split(), edition(Combo("It", bonus=100, **pattern)))
    assert (score.total, " ".join(slot.stands_for for slot in score.slots if slot.stands_for)) == (total, stand_ins)


def test_s8_3_disjoint_combos_add_up_and_may_repeat():
    pair, row = Combo("Pair", groups=(2,), bonus=10), ["a", "c", "a", "c", "a"]
    assert agree(row, edition(pair)).bonus == 10
    assert [c.slots for c in agree(row, edition(pair, stacking="disjoint")).combos] == [(0, 2), (1, 3)]


def test_s8_5_the_highest_single_combo_comes_last():
    combos = Combo("Pair", groups=(2,), bonus=10), Combo("Four", groups=(4,), bonus=20)
    assert [c.name for c in agree(["a", "a", "a", "a", "c"], edition(*combos, stacking="disjoint")).combos] == ["Four"]


def test_s8_6_a_tie_shows_the_combo_listed_first():
    combos = (
        Combo("Late", cards=("c",), bonus=5),
        Combo("Early", cards=("a",), bonus=5),
        Combo("Too", cards=("c",), bonus=5),
    )
    assert str(agree(["a", "c", "c", "b", "b"], edition(*combos)).combos[0]) == "Late in slot 2, bonus 5"


@settings(max_examples=60)
@given(editions(), st.data())
def test_generated_editions_score_as_the_plain_scorer_does(tables, data):
    for _ in range(5):
        agree(data.draw(rows(tables)), tables)


@pytest.mark.parametrize("stacking", ["best", "disjoint"])
def test_house_rows_score_as_the_plain_scorer_does(stacking):
    rng, tables = random.Random(0), attrs.evolve(HOUSE, stacking=stacking)
    for _ in range(400):
        low = rng.randrange(12)
        few = [*HOUSE.cards[low : low + rng.randint(2, 6)] * 3, "goat", "wipeout"]
        agree(rng.sample(few, 5), tables)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("ollie", "^a row is a sequence of 5 cards, not 'ollie'; parse_row reads text"),
        (["ollie"] * 4, "sequence of 5 cards"),
        (None, "sequence of 5 cards"),
        (["ollie"] * 4 + ["olie"], "'olie' is not a card of this edition; did you mean 'ollie'"),
        (["ollie"] * 4 + [None], "^the card in slot 5 is unknown, and only a whole row can be scored$"),
    ],
)
def test_what_is_no_row_is_refused(row, message):
    with pytest.raises(InvalidArgument, match=message):
        score_row(row)


def test_what_is_no_edition_is_refused():
    with pytest.raises(InvalidArgument, match=r"^edition must be of type sk8combo.Edition"):
        score_row(["ollie"] * 5, "House")


def test_s8_5_s8_6_of_two_combos_on_the_same_slots_the_dearer_then_the_first_counts():
    cheap, dear = Combo("Cheap", cards=("a", "c"), bonus=5), Combo("Dear", cards=("a", "b"), bonus=5)
    score = agree(["a", "goat", *["spy-drone"] * 3], edition(cheap, dear, attrs.evolve(dear, name="Too")))
    assert str(*score.combos) == "Dear in slots 1 and 2, bonus 5"


def test_s7_1_a_wipeout_kills_itself_and_its_neighbours_and_the_row_does_not_wrap():
    for row in product(["ollie", "wipeout"], repeat=5):
        near = {slot for slot in range(5) for at in range(5) if row[at] == "wipeout" and abs(slot - at) < 2}
        assert dead_slots(row) == tuple(sorted(near))


def test_s8_3_a_row_makes_combos_that_do_not_count():
    def made(row):
        return [(combo.name, combo.slots) for combo in every_combo_made(score_row(parse_row(row)), HOUSE)]

    assert made("ollie ollie ollie manual shove-it") == [("Three of a kind", (0, 1, 2)), ("Line of three", (2, 3, 4))]
    assert made("ollie manual shove-it ollie goat") == [("Line of three", (0, 1, 2))]  # the G.O.A.T. keeps its 15
    assert made("ollie goat shove-it frontside-180 ollie") == [
        ("Line of three", (0, 1, 2)),
        ("Line of three", (1, 2, 3)),
        ("Line of four", (0, 1, 2, 3)),
    ]
