import re
from xml.etree import ElementTree

import pytest

from cardrules import sk8combo

TEXT = """format = 2
name = "<Yard> & co"
min_players = 2
max_players = 2
target = 50
tricks = [{ name = "Ollie", copies = 6, tags = ["air"] }, { name = "Nollie", copies = 6, rung = 1, value = 3 }]
combos = [{ name = "Three", groups = [3], bonus = 20 }, { name = "Four", groups = [4], bonus = 10 }]
"""


@pytest.fixture
def yard(folder):
    (folder / "yard.toml").write_text(TEXT)
    return "yard.toml"


def test_the_aid_card_and_its_warning(cli, yard):
    run = cli("edition", yard)
    assert run.status == 0
    assert "For 2 players, with 12 cards. A match goes to 50 points." in run.prose
    assert "Ollie 1 1 6 air Nollie 1 3 6 Three, bonus 20 Needs: 3 of one trick, in any slots" in run.prose
    assert "Chance: 24.2%" in run.prose  # (15 * 6 + 6) * 2 of 792 hands
    assert (
        run.err
        == "Warning: Four (10) can never count: every row that makes it is read in another way, such as Three (20).\n"
    )
    data = cli("edition", yard, "--json").json
    assert [(each["chance"], each["random_rows"], each["can_count"]) for each in data["combos"]] == [
        (1, None, True),
        (pytest.approx(192 / 792), None, False),
    ]
    sample = data["combos"][0]["sample"]
    assert sk8combo.score_row(sample["row"], sk8combo.parse_edition(TEXT)).total == sample["total"]


def test_the_card_to_print_has_every_card_and_combo(cli, folder, yard):
    for _ in range(2):
        assert cli("edition", yard, "--svg", "card.svg").status == 0
    picture = ElementTree.parse(folder / "card.svg")
    words = " ".join(text.text for text in picture.iterfind(".//{*}text"))
    for part in ("<Yard> & co edition", "Nollie", "rung 1", "air", "+20 for Three", "24.2%. It never counts."):
        assert part in words


@pytest.mark.parametrize("command", [["edition", "house", "--svg"], ["simulate", "combo", "-n", "1", "--html"]])
@pytest.mark.parametrize("text", [TEXT, "<!doctype html><h1>Mine</h1>", '<svg xmlns="http://www.w3.org/2000/svg"/>'])
def test_a_file_that_we_did_not_write_is_not_replaced(cli, folder, command, text):
    (folder / "mine").write_text(text)
    run = cli(*command, "mine")
    assert (run.status, (folder / "mine").read_text(), "would be lost" in run.err) == (2, text, True)


def test_a_card_that_was_changed_by_hand_is_not_replaced(cli, folder, yard):
    cli("edition", yard, "--svg", "card.svg")
    changed = (folder / "card.svg").read_bytes().replace(b"Nollie", b"Our Nollie")
    (folder / "card.svg").write_bytes(changed)
    assert (cli("edition", yard, "--svg", "card.svg").status, (folder / "card.svg").read_bytes()) == (2, changed)


def test_a_bad_file_is_refused_with_its_place(cli, folder):
    (folder / "house").write_text(TEXT.replace("groups = [4]", 'shape = ["#ari"]'))
    run = cli("edition", "house")
    assert (run.status, run.out) == (2, "")
    assert re.match(r"Error: house, line \d+, combos, item 2: ", run.err)


def test_park_is_labelled_as_ours(cli, folder):
    run = cli("edition", "Park", "--svg", "card.svg")
    assert (run.out.startswith("Park edition (our own tables, not the publisher's)"), run.err) == (True, "")
    assert "Park edition (our own tables" in (folder / "card.svg").read_text("utf-8")


def test_a_tag_that_looks_misspelt_gets_a_warning(cli, folder):
    (folder / "slip.toml").write_text(TEXT.replace("value = 3", 'tags = ["aire"]'))
    assert "Only 'Nollie' has the tag 'aire', which may be a slip for 'air'." in cli("edition", "slip.toml").err
