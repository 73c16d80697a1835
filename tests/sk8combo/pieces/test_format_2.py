"""Editions of format 2: what is read, what is refused, and which format is written."""

import copy
import json
import pickle
from collections import Counter
from importlib.resources import files
from itertools import product
from random import Random

import attrs
import pytest

import cardrules
from cardrules import InvalidArgument, ParseError, combo, records, sk8combo, snapshots
from cardrules.sk8combo import HOUSE, Combo, Edition, Options, Specials, Trick, Values, parse_edition, score_row
from cardrules.sk8combo.pieces.phrases import in_words

TEXT = (files("cardrules.sk8combo") / "park-edition.toml").read_text()
PARK = parse_edition(TEXT)


def with_combo(keys):
    return TEXT.partition("examples =")[0].replace(
        "combos = [\n", f"combos = [\n{{ name = 'New', bonus = 99, {keys} }},\n"
    )


def test_park_loads_with_its_examples_and_a_wrong_one_is_caught():
    assert (PARK.values, PARK.tricks[8].rung, PARK.combos[3].tag) == (Values(1, 2), 9, ("flip",))
    assert attrs.evolve(PARK, values={"spy_drone": 1, "switch_up": 2}) == PARK
    with pytest.raises(ParseError, match="examples, item 12: the worked example says 72"):
        parse_edition(TEXT.replace("total = 71", "total = 72"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("shape = ['Olie']", "'Olie' is not a trick; did you mean 'Ollie'"),
        ("shape = ['grind', 'grind']", "'grind' is not a trick; did you mean '#grind'"),
        ("shape = ['a', 'a']", r"'a' is not a trick; did you mean '\$a'"),
        ("shape = ['Spy Drone']", "no combo names a special card"),
        ("shape = ['whatever']", "a term is a trick's name, '.' for any trick"),
        ("shape = ['#flp']", "no trick has the tag 'flp'; did you mean 'flip'"),
        ("run = 2, tag = ['air', 'swich']", "no trick has the tag 'swich'; did you mean 'switch'"),
        ("run = 2, tag = []", "tag is an empty list"),
        ("shape = ['#']", "needs a tag after it"),
        ("shape = ['$ab']", r"after \$ comes one letter"),
        ("shape = ['$a', '$a-1']", r"counts down.* '\$a\+1'"),
        ("shape = ['$b', '$a+1']", r"counts from '\$a'; put that in the shape too"),
        ("shape = ['$a', '_', '$a']", 'needs placement = "ordered"'),
        ("shape = ['_', '_'], placement = 'ordered'", "it has 0 cards"),
        ("shape = ['*', '_', '_', '_', '_', '*'], placement = 'ordered'", "shape has 6 items, and the limit is 5"),
        ("shape = ['*'], run = 1", "needs exactly one of"),
        ("shape = ['$a', '$a+9']", "no tricks on the rungs that it needs; look for a gap"),
        ("run = 2, tag = 'air'", "no tricks that share its tag on the rungs"),
        ("shape = ['Ollie'], tag = 'flip'", "not enough tricks that share its tag"),
        ("shape = ['The 900', 'The 900', 'The 900', 'The 900', 'The 900']", "1 card short of it"),
    ],
)
def test_s8_7_s8_8_a_bad_combo_is_refused_with_its_place(keys, message):
    with pytest.raises(ParseError, match=message) as error:
        parse_edition(with_combo(keys))
    line = next(number for number, text in enumerate(with_combo(keys).splitlines(), 1) if keys in text)
    assert error.value.where == f"edition, line {line}, combos, item 1"


def test_s1_5_a_falling_rung_is_refused():
    with pytest.raises(
        ParseError, match=r"tricks, item 6: 'Switch Flip' is on rung 2, below 'Kickflip'.* rung 3 or more"
    ):
        parse_edition(TEXT.replace("rung = 3", "rung = 2"))


def test_a_scored_rows_picture_names_its_editions_cards_and_so_does_its_copys():
    score = score_row(["switch-flip", "ollie", "nollie", "goat", "the-900"], PARK)
    for twin in (score, copy.copy(score), pickle.loads(pickle.dumps(score))):
        assert twin == score
        assert "Park edition" in cardrules.svg(twin) == cardrules.svg(score)


def test_terms_are_read_as_people_type_them():
    typed = parse_edition(with_combo("shape = [' $A', '$a + 1', '# Flip', 'the_900', '\uff0a']"))
    assert score_row(["ollie", "boardslide", "kickflip", "the-900", "ollie"], typed).bonus == 99


def test_a_trick_may_still_be_named_like_a_term():
    tricks, pair = [Trick("$a", 6), Trick("b", 6)], Combo("Pair", cards=["$a", "$a"], bonus=5)
    edition = Edition(name="Odd", min_players=2, max_players=2, target=9, tricks=tricks, combos=[pair])
    assert [score_row([card] * 5, edition).bonus for card in ("$a", "b")] == [5, 0]


def test_s1_2_a_shape_is_refused_exactly_when_no_row_of_the_deck_makes_it():
    rng, outcomes = Random(0), Counter()
    for _ in range(150):
        rungs = sorted(rng.choices([1, 2, 3], k=3))
        tricks = [
            Trick(n, rng.choice([1, 1, 2]), None, [rng.choice("xxy")], r) for n, r in zip("abc", rungs, strict=True)
        ]
        shape = ["$a", *rng.choices(["$a", "$b", "$a+1", "$a+0", "*", "a", "#x"], k=rng.randint(0, 3))]
        combos = [Combo("C", shape=shape, tag=rng.choice([None, None, "x"]), bonus=1)]
        tight = {"name": "T", "min_players": 2, "max_players": 2, "target": 9, "tricks": tricks, "combos": combos}
        goats = rng.choice([0, 0, 1])
        try:
            roomy = Edition(**tight, specials=Specials(12, goat=4))
        except InvalidArgument:
            continue
        copies = Counter([*roomy.deck[: sum(trick.copies for trick in tricks)], *["goat"] * goats])
        rows = (row for row in product(copies, repeat=len(shape)) if Counter(row) <= copies)
        possible = any(score_row([*row, *["spy-drone"] * 5][:5], roomy).bonus for row in rows)
        try:
            loads = bool(Edition(**tight, specials=Specials(12, goat=goats)))
        except InvalidArgument:
            loads = False
        assert loads == possible, (shape, tricks, goats)
        outcomes[loads] += 1
    assert min(outcomes[True], outcomes[False]) > 10


@pytest.mark.parametrize(("goats", "most"), [(2, 172), (3, 30), (4, 12), (9, 12)])
def test_s8_9_the_limit_on_tricks_and_goats(goats, most):
    def edition(count):
        tricks = [Trick(f"t{number}", 2) for number in range(count)]
        return attrs.evolve(
            HOUSE, stacking="all", tricks=tricks, combos=HOUSE.combos[:1], max_players=2, specials=Specials(goat=goats)
        )

    assert score_row(["t0", "t1", "goat", "goat", "t2"], edition(most)).bonus == 15
    with pytest.raises(InvalidArgument, match=f"the limit is {most} tricks, and there are {most + 1}"):
        edition(most + 1)
    if goats < 4:
        with pytest.raises(InvalidArgument, match=r"more G\.O\.A\.T\.s than the deck"):
            score_row(["t0", *["goat"] * 4], edition(most))


def test_a_new_key_works_under_format_1():
    assert parse_edition(TEXT.replace("format = 2", "format = 1")) == PARK


@pytest.mark.parametrize("options", [combo.Options(), combo.Options(next_starter="same"), Options(), Options(PARK)])
def test_the_newest_format_is_written_and_no_newer_one_is_read(options):
    rules = combo if isinstance(options, combo.Options) else sk8combo
    state = rules.new_game(2, seed=1, options=options)
    for module, value, newest in [
        (snapshots, state, 2),
        (snapshots, rules.view(state, 0), 2),
        (records, records.Record.from_game(state, []), 3),
    ]:
        data = json.loads(module.dumps(value))
        assert data["format"] == newest
        for version in range(1, newest + 1):
            assert module.loads(json.dumps(data | {"format": version})) == value
        with pytest.raises(ParseError, match=f"reads up to format {newest}; upgrade cardrules"):
            module.loads(json.dumps(data | {"format": newest + 1}))


def test_each_combo_in_words():
    assert [in_words(entry) for entry in (*PARK.combos[:4], PARK.combos[6], PARK.combos[7], *HOUSE.combos[2:5:2])] == [
        "trick A + a trick on A's rung, side by side in any order",
        "trick A in slot 1 and trick A in slot 5",
        "The 900 in slot 3",
        "3 tricks, all flip, in any slots",
        "trick A + a trick 1 rung above A + a trick 2 rungs above A, side by side in that order",
        "a run of 4 rungs, all regular or all switch, in any slots",
        "a run of 3 rungs, side by side, going up or down",
        "3 of one trick and 2 of another, in any slots",
    ]
