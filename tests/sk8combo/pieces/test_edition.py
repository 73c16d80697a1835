"""Editions (S1.1 to S1.4): what is read, and what is refused."""

from collections import Counter
from importlib.resources import files

import attrs
import pytest

from cardrules import ParseError
from cardrules.sk8combo import HOUSE, load_edition, parse_edition, parse_row, score_row

PATH = files("cardrules.sk8combo") / "house-edition.toml"
TEXT = PATH.read_text()


def edited(*swaps):
    text = TEXT.partition("# Worked examples")[0]
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def with_combo(combo):
    return ("combos = [\n", f"combos = [\n{{ name = 'New', bonus = 99, {combo} }},\n")


def test_s1_4_the_house_edition_is_the_shipped_file_and_its_examples_hold():
    assert load_edition(PATH) == load_edition(str(PATH)) == HOUSE
    assert (len(HOUSE.deck), Counter(HOUSE.deck)["wipeout"], len(HOUSE.cards)) == (60, 3, 16)
    assert "not the publisher's" in HOUSE.label in repr(HOUSE)


def test_s1_3_values_tags_and_names_as_typed():
    edition = parse_edition(
        edited(
            ('"House"', '"Box"'),
            ('"best"', '"Disjoint"'),
            ('"Ollie", copies = 4', '"Ollie", copies = 4, value = -3, tags = ["Flat "]'),
            ('"Manual", copies = 4', '"Manual", copies = 4, value = 0, tags = ["flat"]'),
            with_combo("same_tag = 2"),
            with_combo("cards = ['tre_flip', 'LASER FLIP'], placement = 'Ordered'"),
        )
    )
    assert score_row(parse_row("ollie manual tre-flip laser-flip shove-it"), edition).total == 198 - 3 + 0 + 23 + 3
    assert edition.label == "Box edition"


NO_GOAT = ("goat = 1", "goat = 0")
REFUSED = [
    ([('"Manual"', '"shove_it!"')], "the tricks 'shove_it!' and 'Shove-it' give one card id, 'shove-it'"),
    ([('"Manual"', '"Caf\u00e9"'), ('"Ollie"', '"CAFE\u0301"')], "give one card id"),
    ([('"Manual"', '"The G.O.A.T."')], "tricks, item 2: the trick 'The G.O.A.T.' is named like a special"),
    ([('"Manual"', '"Switch Up"')], "named like a special"),
    ([('"Manual"', '"?!"')], "no letter or digit"),
    ([('"Manual"', '"A\\u001b[2J"')], "holds a control character"),
    ([('"Manual"', f'"{"x" * 65}"')], "longer than the limit of 64"),
    ([("copies = 4", "copies = 1000000000")], "tricks, item 1: copies must be a whole number from 1 to 1,000"),
    ([("copies = 4", "copies = 0")], "copies must be a whole number from 1"),
    ([("copies = 4", "copies = 1000")] * 6, "the deck has 6,036 cards, and the limit is 5,000"),
    ([("copies = 4", "copies = true")], "tricks, item 1, copies: expected a whole number, not true"),
    ([("copies = 4", "copies = 4.0")], "expected a whole number, not 4.0"),
    ([("copies = 4", "copys = 4")], "tricks, item 1: unknown key 'copys'; did you mean 'copies'"),
    ([("copies = 4", "copies = 4, tags = 3")], "tags: expected a list"),
    ([("copies = 4", "copies = 4, value = 1000001")], "value must be a whole number from -1,000,000 to 1,000,000"),
    ([("goat = 1", "goats = 1")], "specials: unknown key 'goats'; did you mean 'goat'"),
    ([("goat = 1", "goat = -1")], "goat must be a whole number from 0"),
    ([("max_players = 6", "max_players = 12")], "too few cards: 12 players need 62, and the deck has 60"),
    ([("max_players = 6", "max_players = 21")], "max_players must be a whole number from 2 to 20"),
    ([("min_players = 2", "min_players = 1")], "min_players must be a whole number from 2"),
    ([("min_players = 2", "min_players = 7")], "max_players must be a whole number from 7"),
    ([("target = 300", "")], "the key 'target' is missing"),
    ([("target = 300", "target = 2026-01-01")], "target: expected a whole number"),
    ([("format = 1", "format = 3\nnovelty = 1")], "it is in format 3"),
    ([('"best"', '"bset"')], "did you mean 'best'"),
    ([NO_GOAT], "'Five of a kind' can never be made: the deck is 1 card short"),
    ([with_combo("groups = [3, 3]")], "'New' can never be made: it has 6 cards"),
    ([with_combo("groups = []")], "it has 0 cards"),
    ([with_combo("groups = [2, 0]")], "each item of groups must be a whole number from 1"),
    ([with_combo("run = 6")], "it has 6 cards"),
    ([with_combo("same_tag = 2")], "no trick has a tag"),
    ([with_combo("same_tag = 3"), ("copies = 4", "copies = 1, tags = ['a', 'A']")], "1 card short"),
    ([with_combo("cards = ['Ollie', 'ollie', 'OLLIE']"), ("copies = 4", "copies = 1")], "1 card short"),
    ([with_combo("cards = ['Olie']")], "'Olie' is not a trick; did you mean 'Ollie'"),
    ([with_combo("cards = ['Wipeout']")], "'Wipeout' is not a trick"),
    ([with_combo("run = 2, groups = [2]")], "needs exactly one of"),
    ([with_combo("placement = 'adjacent'")], "needs exactly one of"),
    ([with_combo("groups = [2], placement = 'ordered'")], "cannot be ordered"),
    ([("bonus = 15", "bonus = -1")], "combos, item 1: bonus must be a whole number from 0"),
    ([("tricks = [", "tricks = [" + '{name="a",copies=1},' * 189)], "tricks has 201 items, and the limit is 200"),
    (
        [("combos = [\n", "combos = [" + '{name="a",run=2,bonus=1},' * 193)],
        "combos has 201 items, and the limit is 200",
    ),
]


@pytest.mark.parametrize(("swaps", "message"), REFUSED, ids=range(len(REFUSED)))
def test_s1_2_an_edition_is_refused_with_the_reason(swaps, message):
    with pytest.raises(ParseError, match=message):
        parse_edition(edited(*swaps))


@pytest.mark.parametrize("pattern", ["run = 3", "groups = [1, 1, 1]"])
def test_a_combo_needs_enough_different_tricks(pattern):
    text = f"""
        format = 1
        name = "Tiny"
        min_players = 2
        max_players = 2
        target = 9
        specials = {{ goat = 4 }}
        tricks = [{{ name = "a", copies = 6 }}, {{ name = "b", copies = 6 }}]
        combos = [{{ name = "Three", {pattern}, bonus = 1 }}]
    """
    with pytest.raises(ParseError, match="it needs 3 different tricks, and the ladder has 2"):
        parse_edition(text)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("total = 11", "total = 12", "examples, item 2: the worked example says 12, but the tables give: .*total 11"),
        ('"Spy Drone"]', '"Spy Dron"]', "examples, item 1: 'Spy Dron' is not a card .* did you mean 'spy-drone'"),
        (', "Spy Drone"]', "]", "a row has 5 cards, and this one has 4"),
    ],
)
def test_a_wrong_worked_example_is_refused(old, new, message):
    with pytest.raises(ParseError, match=message):
        parse_edition(TEXT.replace(old, new))


def test_a_file_that_cannot_be_opened_is_named(tmp_path):
    for path, reason in ((tmp_path / "none.toml", "No such file"), (tmp_path, "cannot be read")):
        with pytest.raises(ParseError, match=reason) as error:
            load_edition(path)
        assert error.value.where == str(path)


def test_s1_4_a_changed_house_edition_still_says_whose_tables_it_has():
    label = attrs.evolve(HOUSE, target=100).label
    assert label == "House edition (changed from our own tables, not the publisher's)"
