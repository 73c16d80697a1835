"""Text from outside: its normal form, and names that must leave their neighbours alone."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import sk8combo
from cardrules._core.text import isolated, normalized

CLUSTERS = [
    "e\u0301",
    "a\u0301\u0316",
    "\u1112\u1161\u11ab",
    "\uff76\uff9e",
    "\u30ab\u3099",
    "\ufdfa",
    " ",
    "\u0b47\u0b3e",
]


@pytest.mark.parametrize("form", ["NFC", "NFKC"])
@given(st.lists(st.sampled_from(CLUSTERS), min_size=1, max_size=7))
def test_text_in_pieces_has_the_normal_form_of_the_whole(form, clusters):
    text = ("".join(clusters) * 9 + ",") * 30  # names of the greatest length
    assert normalized(form, text) == unicodedata.normalize(form, text)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Two pair", "Two pair"),
        ("Caf\u00e9\u200d", "Caf\u00e9\u200d"),
        ("Pair\u202e", "Pair"),
        ("a\u2069\u2067b\u200f", "ab"),
        ("\u05d6\u05d5\u05d2\u2069", "\u2068\u05d6\u05d5\u05d2\u2069"),
    ],
)
def test_a_name_cannot_reorder_the_text_round_it(name, shown):
    assert isolated(name) == isolated(shown) == shown
    pair = sk8combo.Combo(name, groups=[2], bonus=15)
    tricks = [sk8combo.Trick("Ollie", 12)]
    edition = sk8combo.Edition(name=name, min_players=2, max_players=2, target=9, tricks=tricks, combos=[pair])
    score = sk8combo.score_row(["ollie"] * 5, edition)
    assert score.combos[0].name == edition.name == name
    assert (str(score.combos[0]), edition.label) == (f"{shown} in slots 1 and 2, bonus 15", f"{shown} edition")
    assert "\u202e" not in score._repr_svg_()
