import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument
from cardrules.sheets.reading import read_sheet
from cardrules.sk8combo import HOUSE, Options, ScoreSheet, Trick, load_edition
from web.table.bridge.writing import write_sheet

ROWS = [["ollie", "ollie", "goat", "kickflip", "hardflip"], ["wipeout", "ollie", "boardslide", "kickflip", "hardflip"]]
ODD = Trick('Caf\u00e9 "flip", #1 \\ Drop', 2, value=-3, tags=("big air",))
TYPED = attrs.evolve(HOUSE, name="End edition", tricks=(*HOUSE.tricks, ODD))
AWKWARD = ["Round 2", "Nobody", "Players", "a: b", "#1", "Smith, Jo", "Al and Jo", "Ann called", "p2", "P2", "", "\n"]


def played(options):
    return ScoreSheet(2, options).add(ROWS, 0).add(ROWS[::-1], None).add(ROWS, 1)


def test_a_plain_sheet_is_written_as_a_person_would_type_it():
    assert write_sheet(ScoreSheet(2, Options(target=90)).add(ROWS, 1), ["Ann", "Mary Jo"]).splitlines() == [
        "Players: Ann, Mary Jo",
        "Option: target=90",
        "Edition: House",
        "",
        "Round 1",
        "Ann: ollie, ollie, goat, kickflip, hardflip",
        "Mary Jo: wipeout, ollie, boardslide, kickflip, hardflip",
        "Mary Jo called",
    ]


@pytest.mark.parametrize(
    "edition", [HOUSE, load_edition("park"), TYPED, attrs.evolve(load_edition("park"), target=999)]
)
def test_the_edition_and_every_option_travel_in_the_file(edition):
    options = Options(edition, 500, False, True, 9, 3, "cards", True, True, "bonus_and_cards")
    for sheet in (played(options), played(Options(edition))):
        assert read_sheet(write_sheet(sheet, ["Ann", "Ben"])).sheets[-1] == sheet
    empty = read_sheet(write_sheet(ScoreSheet(2, options), ["Ann", "Ben"]))
    assert (empty.names, empty.options, empty.sheets, empty.slip) == (("Ann", "Ben"), options, (), None)


@settings(max_examples=30)
@given(st.lists(st.sampled_from(AWKWARD) | st.text(), min_size=2, max_size=2, unique=True))
def test_any_names_come_back(names):
    read = read_sheet(write_sheet(played(Options()), names).encode())
    assert (list(read.names), read.sheets[-1]) == (names, played(Options()))


def test_equal_names_are_told_apart_by_seat():
    assert read_sheet(write_sheet(played(Options()), ["Jo", "Jo"])).names == ("Jo (p1)", "Jo (p2)")


def test_an_edition_that_would_be_read_otherwise_is_not_written():
    edition = attrs.evolve(HOUSE, tricks=(*HOUSE.tricks, Trick("Impossible", 1, tags=("flip, air",))))
    with pytest.raises(InvalidArgument, match="a tag of its edition"):
        write_sheet(ScoreSheet(2, Options(edition)), ["Ann", "Ben"])
