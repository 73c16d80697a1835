"""What a G.O.A.T. stands in for when every combo pays (S8.9). In each row, it pairs with the trick `x`."""

import pytest

from cardrules import InvalidArgument
from cardrules.sk8combo import Combo, Edition, Specials, Trick, score_row
from tests.sk8combo.judging.test_scoring import agree

ROW = ["x", "goat", "spy-drone", "spy-drone", "spy-drone"]


def edition(combos, values=(5, 5, 5, 5), names="axbc"):
    tricks = [Trick(name, 4, value) for name, value in zip(names, values, strict=True)]
    parts = {"tricks": tricks, "combos": combos, "specials": Specials(spy_drone=3, goat=1)}
    return Edition(name="All", min_players=2, max_players=2, target=9, stacking="all", **parts)


@pytest.mark.parametrize(
    ("bonuses", "chosen"),
    [
        ("b3 b3 c5 a4 a2", "a"),  # the highest single combo, among the choices with the highest bonus
        ("a1 a1 b3", "b"),
        ("a4 b2 b3", "b"),
        ("a2 a2 b3", "a"),  # two combos with one shape both pay
        ("b0 a0 *1", "b"),  # the combos that are listed first
        ("*1 b0 c0", "a"),  # a shorter list comes first
        ("*1 a0 b0 c0 x0", "a"),
    ],
)
def test_s8_9_the_choice_that_counts(bonuses, chosen):
    tables = edition(
        [Combo(f"{at}", shape=["x", word[0]], bonus=int(word[1])) for at, word in enumerate(bonuses.split())]
    )
    assert score_row(ROW, tables).slots[1].stands_for == chosen
    agree(ROW, tables)


@pytest.mark.parametrize(("values", "chosen"), [((9, 5, 1, 0), "a"), ((1, 5, 9, 0), "b")])
def test_s8_9_a_run_may_go_either_way(values, chosen):
    tables = edition([Combo("Step", run=2, placement="ordered", bonus=1)], values)
    assert score_row(ROW, tables).slots[1].stands_for == chosen


def test_a_row_with_more_goats_than_the_deck_is_refused_only_past_the_limit():
    row, pair = ["a", *["goat"] * 4], [Combo("Pair", groups=[2], bonus=1)]
    assert score_row(row, edition(pair, [1] * 12, "abcdefghijkl")).bonus == 1
    large = edition(pair, [1] * 13, "abcdefghijklm")
    assert score_row(["goat"] * 5, large).total == 75
    with pytest.raises(InvalidArgument, match=r'^this row has more G\.O\.A\.T\.s than the deck, .* = "all"$'):
        score_row(row, large)
