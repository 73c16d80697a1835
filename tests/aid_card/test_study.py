"""The chances, samples and warnings, against every row of small decks."""

from collections import Counter
from itertools import product
from math import comb, perm, prod

import attrs
import pytest
from hypothesis import given, settings

from cardrules.aid_card.chances import Chance, estimate
from cardrules.aid_card.study import study
from cardrules.sk8combo import HOUSE, Combo, Edition, Specials, Trick, score_row
from cardrules.sk8combo.lookahead import row_tally
from cardrules.testing import editions

TRICKS = (Trick("A", 5, tags=("x",)), Trick("B", 3, tags=("x",)), Trick("C", 2))
TABLE = (
    Combo("Three", groups=(3,), bonus=20),
    Combo("Four", groups=(4,), bonus=10),
    Combo("Ends", shape=("#x", "_", "$a", "_", "$a"), placement="ordered", bonus=5),
    Combo("Run", run=3, placement="ordered", bonus=20),
)
SMALL = Edition(
    name="Small", min_players=2, max_players=2, target=9, tricks=TRICKS, specials=Specials(0, 0, 1, 1), combos=TABLE
)


def check_against_every_row(edition):
    copies = Counter(edition.deck)
    ways = {row: prod(perm(copies[card], row.count(card)) for card in set(row)) for row in product(copies, repeat=5)}
    deals = {row: count for row, count in ways.items() if count}
    counting = {made.name for row in deals for made in score_row(row, edition).combos}
    studies = [*study(edition)]
    for each in studies:
        alone = row_tally(attrs.evolve(edition, stacking="best", combos=(attrs.evolve(each.combo, bonus=1),)))
        assert each.chance == Chance(sum(n for row, n in deals.items() if alone(row).bonus), sum(deals.values()), True)
        assert each.can_count == (each.combo.name in counting)
        sample = tuple(slot.card for slot in each.sample.slots)
        assert (sample in deals, alone(sample).bonus) == (True, 1)
        assert (each.combo.name in [made.name for made in each.sample.combos]) == each.can_count
    return studies


@pytest.mark.parametrize(("stacking", "warned"), [("best", ["Four"]), ("disjoint", ["Four"]), ("all", [])])
def test_four_of_a_kind_below_three_is_warned_of_unless_both_pay(stacking, warned):
    studies = check_against_every_row(attrs.evolve(SMALL, stacking=stacking))
    assert [each.combo.name for each in studies if each.warning] == warned


@settings(max_examples=12)
@given(editions().filter(lambda edition: edition.combos and len(edition.cards) <= 5))
def test_generated_editions(edition):
    check_against_every_row(edition)


def test_combos_that_leave_no_room_for_a_wipeout():
    loose = Combo("Steps", shape=("$a", "$a+1", "$b", "#x"), bonus=5), Combo("Full", groups=(3, 2), bonus=9)
    check_against_every_row(attrs.evolve(SMALL, combos=loose))


def test_a_combo_that_is_outscored_only_in_some_rows_is_not_warned_of():
    side_by_side = attrs.evolve(TABLE[0], placement="adjacent")
    _, four = study(attrs.evolve(SMALL, combos=(side_by_side, TABLE[1])))
    assert (four.warning, four.sample.combos[0].slots) == (None, (0, 1, 3, 4))


def test_a_bonus_of_0_may_count_beside_a_later_combo_though_never_alone():
    table = Combo("Nothing", cards=("C",), bonus=0), TABLE[0]
    assert check_against_every_row(attrs.evolve(SMALL, stacking="disjoint", combos=table))[0].can_count


def test_the_house_deck_by_hand():
    five, nothing = HOUSE.combos[-1], Combo("Nothing", cards=("Ollie",), bonus=0)
    first, second = study(attrs.evolve(HOUSE, combos=(five, nothing)))
    assert first.chance.value == pytest.approx(12 / comb(60, 5))  # all four of a trick, and the G.O.A.T.
    assert (str(first.chance), first.warning) == ("1 in 455,126", None)
    assert "bonus of 0" in second.warning


def test_an_estimate_is_near_the_exact_chance_even_of_a_combo_that_never_counts():
    for each in study(SMALL):
        assert estimate(SMALL, each.combo, 2_000).value == pytest.approx(each.chance.value, rel=0.15)


def test_an_estimate_says_what_it_is():
    assert str(Chance(7, 25_000, exact=False)) == "about 1 in 4,000 (7 of 25,000 random rows)"
    assert str(Chance(0, 1_000, exact=False)) == "none in 1,000 random rows"


def test_a_search_that_is_cut_short_gives_no_warning():
    tricks = tuple(Trick(f"T{number}", 5) for number in range(200))
    rare = Combo("Rare", cards=("T199",) * 5, bonus=1)
    four = next(study(attrs.evolve(HOUSE, tricks=tricks, combos=(TABLE[1], TABLE[0], *[rare] * 30))))
    assert (four.can_count, four.warning, four.chance.exact) == (None, None, False)
