"""The tables and figures that the pages print are the library's."""

import re

import attrs

from cardrules import combo, sk8combo
from cardrules.sk8combo import HOUSE, Combo, Specials
from cardrules.variants import Forbid
from examples import house_rules
from tools.spec import measures
from tools.spec.pages import all_rules, page

[HOUSE_RULE] = [rule.text for rule in all_rules() if rule.id == "S1.4"]


def test_s1_4_states_the_players_target_stacking_and_deck_of_the_house_edition():
    words = {2: "Two", 6: "six"}
    [copies] = {trick.copies for trick in HOUSE.tricks}
    specials = HOUSE.specials
    assert (HOUSE.stacking, len(attrs.fields(Specials))) == ("best", 4)
    assert " ".join(HOUSE_RULE.partition("\n\n")[0].split()) == (
        f"**House.** {words[HOUSE.min_players]} to {words[HOUSE.max_players]} play, to a target of {HOUSE.target}, "
        f"and only the best combo of a row counts. The deck has {len(HOUSE.deck)} cards: "
        f"{specials.spy_drone} Spy Drones, {specials.switch_up} Switch Ups, {specials.wipeout} Wipeouts, "
        f"{specials.goat} G.O.A.T., and {copies} copies of each of twelve tricks, which are worth 1 to 12."
    )


def test_s1_4_prints_the_house_ladder():
    printed = sorted((int(value), name) for value, name in re.findall(r"\| (\d+) \| ([^|]+?) (?=\|)", HOUSE_RULE))
    values = [sk8combo.score_row([card, *["spy-drone"] * 4]).total for card in HOUSE.cards]
    assert printed == [(value, trick.name) for value, trick in zip(values, HOUSE.tricks, strict=False)]


def test_s1_4_prints_the_house_combos_in_their_order():
    printed = []
    for name, pattern, placement, bonus in re.findall(r"^\| ([A-Z].*) \| (.*) \| (.*) \| (\d+) \|$", HOUSE_RULE, re.M):
        sizes = tuple(map(int, re.findall(r"\d", pattern)))
        shape = {"groups": sizes} if "group" in pattern else {"run": int(pattern.removeprefix("a run of "))}
        printed.append(Combo(name, **shape, placement=placement, bonus=int(bonus)))
    assert tuple(printed) == HOUSE.combos


def test_the_findings_measure_every_option():
    listed = set(re.findall(r"^\| `(\w+)", page("findings"), re.M))
    assert listed == {*attrs.fields_dict(combo.Options), *attrs.fields_dict(sk8combo.Options)}


def test_the_findings_have_the_rows_and_the_method_that_are_measured():
    """`make findings-check` compares the figures too, which takes minutes."""

    def labels(text):
        return re.findall(r"^\|[^|]*", text, re.M)

    text = page("findings")
    assert labels(measures.with_tables(text, measures.tables(games=3, longest_round=1))) == labels(text)
    assert f"played {measures.GAMES} games" in text
    assert f"stopped after {measures.LONGEST_ROUND} turns" in " ".join(text.split())
    assert f"seeds 0 to {measures.GAMES - 1}," in text


def test_the_findings_link_to_the_house_rules_that_play_a_reading():
    linked = set(re.findall(r"\[`(\w+)`\]\(\.\./examples/house_rules\.py\)", page("findings")))
    assert linked == {name for name, value in vars(house_rules).items() if isinstance(value, Forbid)}


def test_the_findings_count_the_chains():
    counts = f"{measures.chains(True):,} different chains, and {measures.chains(False):,} of them keep to one lane"
    assert counts in " ".join(page("findings").split())
