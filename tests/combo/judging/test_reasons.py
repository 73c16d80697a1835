"""`combo.explain`."""

import attrs
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import cardrules
from cardrules import InvalidArgument, combo, testing

ONE_LANE = combo.Options(chains_cross_lanes=False)


def told(line, options=combo.Options()):  # noqa: B008
    return {reason.rule: reason.text for reason in combo.explain(line.split(), options=options) if not reason.option}


def test_c7_1_five_cards_show_one_symbol_or_do_not():
    assert told("T H HC HS HT HD")["C7.1"] == "The five cards at positions 2 to 6 all show a hexagon."
    assert "position 3 shows no hexagon" in told("H HC D HT HD")["C7.1"]
    assert told("H W") == {"C7.1": "The line has 2 cards and a chain needs five, so there is no chain."}


def test_c7_2_a_wild_is_named():
    assert told("H HC W HT HD")["C7.2"] == "The wild at position 3 counts as a hexagon in both lanes."
    assert "C7.2" not in told("H HC HS HT HD W")


def test_c7_3_five_cards_that_all_show_a_symbol_are_the_nearest_miss():
    assert told("CH HS H W HT")["C7.3"].startswith("Positions 1 and 2 show the hexagon in different lanes")
    assert "hexagon in different lanes" in told("HC SH HT DH H S SC ST SD")["C7.3"]


def test_c7_4_c7_5_a_change_of_lane():
    assert "change lane at position 3" in told("HC HS H TH DH")["C7.4"]
    reasons = combo.explain(combo.parse_line("T HS HT W CH DH"), options=ONE_LANE)
    assert [reason.text for reason in reasons if reason.rule == "C7.5" and not reason.option] == [
        "Positions 2 and 3 connect only in the top lane, and positions 4 and 5 only in the bottom, "
        "but a chain may not change lane, and there is no chain."
    ]


@given(testing.lines(), st.booleans())
@example(combo.parse_line("HC HS H TH DH"), True)
@example(combo.parse_line("HC HS H TH DH"), False)
def test_the_reasons_give_the_verdict_and_just_the_reading_that_changes_it(line, cross):
    reasons = combo.explain(line, options=combo.Options(chains_cross_lanes=cross))
    chain, other = combo.find_chain(line, cross_lanes=cross), combo.find_chain(line, cross_lanes=not cross)
    changes = [f"chains_cross_lanes={str(not cross).lower()}"] if bool(chain) != bool(other) else []
    assert [reason.option for reason in reasons] == [None] * (len(reasons) - len(changes)) + changes
    text = " ".join(reason.text for reason in reasons if not reason.option)
    assert (text.count("this is a chain"), text.count("there is no chain")) == ((1, 0) if chain else (0, 1))
    assert not chain or f"positions {chain.start + 1} to {chain.start + 5}" in text
    assert all(cardrules.rule(reason.rule) for reason in reasons)


def test_a_result_names_its_winner_and_must_fit_the_options():
    state = combo.position("line: HC HS H TH \n p1: DH", seed=0)
    result = combo.apply(state, combo.Play(combo.Card.DH, "right")).last_round
    assert any(reason.text.startswith("{Jo} took the turn") for reason in combo.explain(result, names=["{Jo}", "Al"]))
    void = combo.RoundResult(None, combo.parse_line("H C"), None)
    assert combo.explain(void, options=combo.Options(stall_limit=2))[-1].rule == "C8.7"
    for wrong, options in [(result, ONE_LANE), (void, ONE_LANE), (attrs.evolve(result, winner=None), combo.Options())]:
        with pytest.raises(InvalidArgument, match="would not give"):
            combo.explain(wrong, options=options)
    for names in ("Jo", [], [1, 2]):
        with pytest.raises(InvalidArgument, match="names must be"):
            combo.explain(result, names=names)
    for winner in (-1, 5, "p1"):
        with pytest.raises(InvalidArgument, match="the winner must be a whole number from 0 to 4"):
            combo.explain(attrs.evolve(result, winner=winner))
