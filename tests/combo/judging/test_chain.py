"""Chains (C7.1 to C7.5)."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument
from cardrules.combo import Card, Chain, find_chain, has_chain, parse_line
from cardrules.testing import lines
from tests.oracles.chains import holds_chain

TOP, BOTTOM = "top", "bottom"


@pytest.mark.parametrize(
    ("line", "crossing", "one_lane"),
    [
        ("", None, None),
        ("W W W H", None, None),
        ("H HC W HT HS", Chain(0, "H", (TOP,) * 4), "same"),
        ("T CH SH W TH DH", Chain(1, "H", (BOTTOM,) * 4), "same"),
        ("HC HS H TH DH", Chain(0, "H", (TOP, TOP, BOTTOM, BOTTOM)), None),
        ("DC W CD W TD", Chain(0, "D", (TOP, BOTTOM, BOTTOM, BOTTOM)), None),
        ("CD W DC W TD", Chain(0, "D", (BOTTOM, TOP, TOP, BOTTOM)), None),
        ("DC W CD W DT", Chain(0, "D", (TOP, BOTTOM, BOTTOM, TOP)), None),
        ("CT ST T TH W", Chain(0, "T", (BOTTOM, BOTTOM, TOP, TOP)), None),
        ("HC SH W H HT", None, None),
        ("H W W W C", None, None),
        ("SC W W W SC", Chain(0, "C", (BOTTOM,) * 4), "same"),
        ("S W W W SC W C", Chain(0, "S", (TOP,) * 4), "same"),
    ],
)
def test_where_the_chain_is(line, crossing, one_lane):
    assert find_chain(parse_line(line)) == crossing
    assert has_chain(parse_line(line)) is (crossing is not None)
    assert find_chain(parse_line(line), cross_lanes=False) == (crossing if one_lane else None)


def test_a_chain_says_where_it_is():
    chain = find_chain(parse_line("C " * 3 + "T " * 40))
    assert (list(chain.positions), str(chain)) == ([3, 4, 5, 6, 7], "a chain of triangles at positions 4 to 8")


@settings(max_examples=400)
@given(lines() | st.lists(st.sampled_from(Card), max_size=18), st.booleans())
def test_the_plain_and_fast_checkers_equal_brute_force(line, cross_lanes):
    expected = holds_chain(line, cross_lanes)
    assert has_chain(line, cross_lanes=cross_lanes) == expected
    assert (find_chain(line, cross_lanes=cross_lanes) is not None) == expected


@pytest.mark.parametrize("cross_lanes", [True, False])
@pytest.mark.parametrize("size", [5, 18, 19, 32, 33, 60])
def test_has_chain_sees_a_chain_at_every_position_of_any_line(size, cross_lanes):
    filler = parse_line("C S " * 30)[:size]
    for start in range(size - 4):
        line = filler[:start] + parse_line("TD HD W D SD") + filler[start + 5 :]
        assert has_chain(line, cross_lanes=cross_lanes) is True
        assert has_chain(map(str, line), cross_lanes=cross_lanes) is True
        assert has_chain((*line[: start + 2], "T", *line[start + 3 :]), cross_lanes=cross_lanes) is False


def test_a_long_line_keeps_its_lane_reading():
    line = parse_line("C S " * 10 + "HC HS H TH DH")
    assert (has_chain(line), has_chain(line, cross_lanes=False)) == (True, False)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("H HC W", "parse_line reads text"),
        (None, "not None"),
        (["H", "X"], "'X' is not a card"),
        ([[]], "not a card"),
        (["H"] * 40 + ["X"], "'X' is not a card"),
    ],
)
def test_what_is_no_line_is_refused(line, message):
    with pytest.raises(InvalidArgument, match=message):
        has_chain(line)


def test_the_lane_reading_must_be_a_flag():
    with pytest.raises(InvalidArgument, match=r"^cross_lanes must be true or false, not 'no'"):
        has_chain((), cross_lanes="no")


def test_c8_2_of_two_chains_on_the_same_cards_the_earlier_symbol_is_named():
    assert find_chain(["W", "HC", "W", "W", "W"]).symbol == "H"
    assert find_chain(["W", "TD", "W", "W", "W"]).symbol == "T"


@pytest.mark.parametrize("check", [has_chain, find_chain])
def test_both_checkers_refuse_text_and_a_reading_that_is_no_flag(check):
    with pytest.raises(InvalidArgument, match="parse_line reads text"):
        check("HW")
    with pytest.raises(InvalidArgument, match=r"^cross_lanes must be true or false, not 1"):
        check((), cross_lanes=1)
