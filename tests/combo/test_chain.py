"""Chains (C7.1 to C7.5), and the packed forms against plain tuples."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument
from cardrules.combo import DECK, Card, Chain, Rotate, _menus, _packed, find_chain, has_chain, parse_line
from cardrules.testing import lines
from cardrules.testing.reference import holds_chain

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
    assert bool(_packed.chain_bits(_packed.pack_line(line), cross_lanes)) == expected


@pytest.mark.parametrize("start", range(14))
@pytest.mark.parametrize("cross_lanes", [True, False])
def test_the_fast_checker_sees_a_chain_at_every_position(start, cross_lanes):
    filler = parse_line("C S " * 9)
    line = filler[:start] + parse_line("TD HD W D SD") + filler[start + 5 :]
    assert _packed.chain_bits(_packed.pack_line(line), cross_lanes)
    assert not _packed.chain_bits(_packed.pack_line(line[: start + 2] + (Card.T,) + line[start + 3 :]), cross_lanes)


@given(lines())
def test_packing_a_line_loses_nothing(line):
    assert _packed.unpack_line(_packed.pack_line(line)) == line


@given(st.permutations(DECK), st.integers(0, 18))
def test_a_packed_hand_is_the_sorted_hand(cards, size):
    assert _packed.unpack_hand(_packed.pack_hand(cards[:size])) == tuple(sorted(cards[:size]))


@pytest.mark.parametrize(
    ("line", "message"),
    [("H HC W", "parse_line reads text"), (None, "not None"), (["H", "X"], "'X' is not a card"), ([[]], "not a card")],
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


def test_a_packed_lines_length():
    assert [repr(_packed.length(_packed.pack_line(DECK[:size]))) for size in range(19)] == [*map(str, range(19))]


def test_what_the_tables_are_built_from():
    assert [_packed._lane(symbols) for symbols in ("H", "S", "D", "HCSTD")] == [0b00001, 0b00100, 0b10000, 0b11111]
    assert _packed.subsets([("a",), ("b", "c")]) == [(), ("a",), ("b", "c"), ("a", "b", "c")]
    table = _menus._rotations(range(1, 3))
    assert (len(table), table[0]) == (4, ())
    for text, positions in [("HC H W", []), ("H HC W", [1]), ("H H SD", [2]), ("H HC SD", [1, 2])]:
        assert table[_packed.pack_line(parse_line(text)) & max(table)] == tuple(map(Rotate, positions))
