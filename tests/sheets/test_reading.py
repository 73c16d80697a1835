from pathlib import Path
from random import Random

import attrs
import pytest

from cardrules import ParseError
from cardrules.sheets.head import NoEdition
from cardrules.sheets.reading import read_sheet
from cardrules.sk8combo import HOUSE, Options, Trick, load_edition, parse_row, position

TEXT = (Path(__file__).parents[1] / "games" / "evening.txt").read_text("utf-8")
SCORES = [(66, 16, 20), (98, 121, 10)]
TITLES = ["Drop night", "Game night with Jo Smith and Al Smith", "Ann called", "Ollie, goat, manual: a night, or two"]
ANN = "ollie, ollie, goat, manual, kickflip"


def changed(*pairs):
    text = TEXT
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def scores(read):
    return [sheet.scores for sheet in read.sheets]


@pytest.mark.parametrize(
    "change",
    [
        (),
        ("Round 1\n", "", "Round 2\n", ""),
        ("Round 1", "== ROUND #1 ==", "Round 2", "round two:"),
        ("Round 1", "Players: Ann, Ben and Cy\nRound 1 (after dinner)"),
        ("Friday at Ann's", "Date: 12 March\nLaser flip night\n-----"),
        (",", ""),
        (":", ""),
        (":", ",", "Round 1", "Round,1,,,"),
        (": ", "\t", ", ", "\t"),
        (": ", ";", ", ", ";"),
        (":", " -"),
        (":", " ="),
        ("\nAnn:", "\n1. Ann:", "\nBen:", "\n  * Ben :"),
        ("Ann: laser", "ANN: laser"),
        (ANN, "Ollie, Ollie, the G.O.A.T., Manual and Kickflip.  # lucky"),
        *(("Ann called", call) for call in ["Ann called the drop!", "Caller: ann", "called by Ann", "Ann dropped in"]),
        *(("Ann called", call) for call in ["Ann: called", "Who called? Ann", "Drop - Ann", "Ann calls"]),
        ("Ann called\n", "", "Ann: ollie", "Ann (called): ollie"),
        ("Ann called\n", "", "Ann: ollie", "Ann called: ollie"),
        ("Ann called\n", "", ANN, f"{ANN} (called)"),
        ("Ann called\n", "", "Round 1", "Round 1: Ann called"),
        ("Ann called\n", "", "Cy called\n", "", "Round 1", "Round 1\nAnn called", "Round 2", "Round 2\nCy called"),
        ("Ann called\n", "", "Cy called\n", "", "Round 1", "Round 1\nAnn called", "Round 2", "# Round 2\nCy called"),
        ("Round 1", "# Round 1", "Round 2", "## Round 2 (late)", "\nCy: laser", "\n# Round 2 is long\nCy: laser"),
        ("Round 1", "Round 1\nPlayers: Ann, Ben, Cy"),
        ("Round 1", "Player,Card 1,Card 2,Card 3,Card 4,Card 5\nRound 1"),
        ("Ann called\n", "", f"Ann: {ANN}", f'"Ann","{ANN}",,called'.replace(", ", '","')),
        ("Ann called", "Caller,Ann,,,", "Cy called", "Cy,called,,,\n,,,,"),
        *(("Friday at Ann's", title) for title in [*TITLES, "Round two of the league", "Round 1 of the cup"]),
        *(("Friday at Ann's", title, "Round 1\n", "") for title in TITLES[:2]),
        ("Cy called\n", "Cy called\n\nRound 3\n\nRound 4\n"),
    ],
)
def test_the_ways_that_people_write_it(change):
    read = read_sheet(changed(*change), edition=HOUSE)
    assert (read.slip, read.unfinished, read.warnings) == (None, None, ())
    assert (read.names, scores(read)) == (("Ann", "Ben", "Cy"), SCORES)


@pytest.mark.parametrize(
    "name", ["Ollie", "Mary Jo", "José", "Player", "Round", "Drop", "P2", "2", "太郎", "Mum & Dad"]
)
@pytest.mark.parametrize("old", ["Ann", "Ben"])
def test_a_player_may_have_any_name(old, name):
    read = read_sheet(changed(old, name))
    assert (read.slip, name in read.names, scores(read)) == (None, True, SCORES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows(encoding):
    read = read_sheet(changed("Cy", "José", "\n", "\r\n").encode(encoding))
    assert (read.names[2], scores(read)) == ("José", SCORES)


@pytest.mark.parametrize(("name", "encoding"), [("\u0141ukasz", "cp1250"), ("Jos\u00e9", "cp1252")])
def test_another_encoding_is_not_guessed(name, encoding):
    with pytest.raises(ParseError, match="line 6: this is not UTF-8 text; save the file as UTF-8"):
        read_sheet(changed("Cy", name).encode(encoding))


def test_rows_are_matched_by_name_in_any_order():
    lines = TEXT.splitlines()
    assert scores(read_sheet("\n".join([*lines[:-4], *lines[:-5:-1]]))) == SCORES


def test_a_trick_may_be_named_like_the_call():
    edition = attrs.evolve(HOUSE, tricks=(*HOUSE.tricks, Trick("Drop in", 4)))
    text = f"Ann: {ANN} drop in\nBen: manual manual ollie ollie drop in"
    result = read_sheet(text, edition=edition).sheets[0].rounds[0]
    assert (result.caller, result.rows[1][4]) == (0, "drop-in")


@pytest.mark.parametrize("text", [TEXT, changed("Round 1\n", "", "Round 2\n", "")], ids=["headings", "none"])
def test_a_file_cut_off_anywhere_keeps_its_whole_rounds(text):
    ends = [text.index(call) + len(call) for call in ("Ann called", "Cy called")]
    for length in range(ends[0], len(text)):
        whole = sum(length >= end for end in ends)
        assert scores(read_sheet(text[:length])) in (SCORES[:whole], SCORES[: whole + (length >= ends[1] - 2)])


@pytest.mark.parametrize(
    ("more", "waiting"),
    [
        (
            f"Ben: {ANN}",
            "line 14: round 3 needs a row for Ann and Cy, and a line that says who called, like 'Ann called'",
        ),
        ("Ben called", "line 14: round 3 needs a row for Ann, Ben and Cy"),
        ("Ann: ollie, tre flip", "line 15: this row has 2 cards, and it needs 5"),
        ("Ann:\nBen:\nCy:\nCalled:\nRound 4\nAnn:\nBen:\nCy:\nCalled:", None),
    ],
)
def test_a_half_typed_last_round_is_no_slip(more, waiting):
    read = read_sheet(f"{TEXT}Round 3\n{more}")
    assert (scores(read), read.slip, read.unfinished) == (SCORES, None, waiting)


@pytest.mark.parametrize(
    ("change", "line", "reason", "kept"),
    [
        (("smith grind", "smiht grind"), "11, card 3", "did you mean 'smith-grind'?", 1),
        (("Ben: kick", "Bne: kick"), 11, "'Bne' is not one of the players; did you mean 'Ben'?", 1),
        (("Cy called", "Si called"), 13, "'Si' is not one of the players; expected Ann, Ben or Cy", 1),
        (("Ann called\n", ""), 3, "round 1 needs a line that says who called", 0),
        (("Ann called\n", "Ann called\nBen called\n"), 8, "round 1 already has its caller", 1),
        (
            ("Ann called\n", "", "Round 2\n", ""),
            8,
            "Ann already has a row in this round",
            0,
        ),
        ((ANN, "ollie, ollie, goat, manual"), 4, "this row has 4 cards", 0),
        ((ANN, f"{ANN}, ollie"), 4, "expected 5 cards, and found 6", 0),
        (("spy drone", "goat"), 3, "2 of goat where the deck has 1", 0),
        (("Cy called", "Cy called\nWhat a night"), 14, "cannot tell what 'What a night' means", 2),
        (("Round 2", "Target: 200"), 9, "settings are given once, at the top", 1),
        (("Round 2\nAnn", "Anm"), 9, "'Anm' is not one of the players", 1),
        (("Round 2\nAnn", "# Round 2\nAnm"), 10, "'Anm' is not one of the players", 1),
        (("Ann called\n", "", "Ann: o", "Ann (called): o", "Round 2\nAnn", "Anm"), 9, "put 'Round 2' above", 0),
        (("Ann called\n", "", "Cy called\n", "", "Round 2", "# Round 2\nCy called"), 3, "needs a line that says", 0),
        (("Ann: ollie", "Ann (called): ollie", "Ann called", "Ben called"), 7, "line 4 says that Ann called", 0),
        (("Ann: ollie", "Ann: ollie, goat\nAnn: ollie"), 5, "Ann already has a row in this round", 0),
        (("Round 1\n", "", f"Ann: {ANN}", "Ann olie ollie goat manual kickflip"), "3, card 1", "'olie' is not", 0),
        (("Friday at Ann's", "Players: Ann, ann"), 1, "two players have the same name", 0),
        (("Friday at Ann's", "Players: Ann Ben Cy"), 1, "put a comma after each name", 0),
        (("Round 1\n", "", ANN, "olie, olie, gaot, manaul, kickflp"), "3, card 1", "did you mean 'ollie'?", 0),
        (("Round 1\n", "", ANN, "ollie"), 3, "this row has 1 card", 0),
        (("Ann: ollie", "ollie"), 4, "this row needs a name in front", 0),
        (("Ann: ollie, ollie", "Ann,olie,ollie"), "4, card 1", "did you mean 'ollie'?", 0),
        (("Ann: ollie, ollie", "Ann,ollie"), 4, "this row has 4 cards", 0),
    ],
)
def test_a_slip_gets_its_line_and_loses_no_earlier_round(change, line, reason, kept):
    read = read_sheet(changed(*change))
    assert (read.slip.where, scores(read)) == (f"sheet, line {line}", SCORES[:kept])
    assert reason in read.slip.reason


def test_a_round_after_the_end_and_a_wrong_number_are_told():
    late = read_sheet(TEXT, settings={"target": 60})
    assert (late.sheets[-1].winners, late.slip.where) == ((0,), "sheet, line 10")
    assert "the match ended with round 1" in late.slip.reason
    assert read_sheet(changed("Round 2", "Round 3")).warnings == ("line 9 says round 3, and it is round 2",)


@pytest.mark.parametrize(
    ("ann", "last", "points"),
    [
        ("Ann (called)", "", (-10, 16, 107)),
        ("Ann called\nAnn", "", (-10, 16, 107)),
        ("Ann", " (called)", (33, 16, 214)),
    ],
)
def test_a_lone_misspelt_last_row_is_no_new_player(ann, last, points):
    first = f"Round 1\n{ann}: {ANN}\nBen: heelflip, wipeout, manual, tre flip, boardslide\n"
    row = f"{last}: hardflip, hardflip, hardflip, hardflip, laser flip\n"
    read = read_sheet(f"{first}anm{row}", edition=HOUSE)
    assert (scores(read), "'anm' is like 'Ann'; mend the name" in read.slip.reason) == ([], True)
    for text in (f"{first}Cy{row}", f"{first}Anm{row}Round 2", f"Players: Ann, Ben, Anm\n{first}Anm{row}"):
        assert scores(read_sheet(text, edition=HOUSE)) == [points]


@pytest.mark.parametrize(("name", "slip"), [("Jo", "Ji"), ("Al", "Ak"), ("Ann", "Ann2")])
def test_a_slip_in_a_short_name_is_no_new_player(name, slip):
    rows = f"{name} (called): {ANN}\nBen: heelflip, wipeout, manual, tre flip, boardslide\n"
    last = ": hardflip, hardflip, hardflip, hardflip, laser flip"
    assert f"'{slip}' is like" in read_sheet(f"Round 1\n{rows}{slip}{last}", edition=HOUSE).slip.reason
    numbered = rows.replace(name, "p1").replace("Ben", "p2")
    assert read_sheet(f"Round 1\n{numbered}p3{last}", edition=HOUSE).names == ("p1", "p2", "p3")


@pytest.mark.parametrize("heading", ["Second round", "# Second round", "2nd Round:"])
def test_a_heading_may_put_its_number_first(heading):
    assert scores(read_sheet(changed("Round 2", heading))) == SCORES
    early_call = changed("Ann called\n", "", "Cy called\n", "", "Round 2", f"{heading}\nCy called")
    assert "round 1 needs a line that says who called" in read_sheet(early_call).slip.reason


def test_a_title_that_is_nearly_a_setting_is_told():
    (warning,) = read_sheet(changed("Friday at Ann's", "Tagret: 200")).warnings
    assert warning == "line 1 is taken for a title, but it may have been meant as 'target'"


def test_nobody_need_call():
    assert scores(read_sheet(changed("Ann called", "Nobody called")))[0] == (33, 16, 20)


def test_a_finished_round_never_changes_whatever_follows():
    first, _, later = TEXT.partition("\nRound 2\n")
    lines = [*later.splitlines(), "Round 2", "# Round 2", "Ben called", f"Anm: {ANN}", f"Di (called): {ANN}", "Ann:"]
    lines += ["Drop compares: cards", "Edition: park", "Players: Ann, Di"]
    rng = Random(0)
    for _ in range(150):
        read = read_sheet(first + "\n".join(rng.choices(lines, k=rng.randint(1, 6))))
        assert (read.names, scores(read)[0]) == (("Ann", "Ben", "Cy"), SCORES[0])


def test_what_stands_between_commas_is_one_card():
    edition = attrs.evolve(HOUSE, tricks=(*HOUSE.tricks, Trick("Nollie", 4), Trick("Nollie Heelflip", 4)))
    for row in ("Nollie Heelflip,Ollie,,Manual,Kickflip", "nollie heelflip, ollie manual kickflip"):
        slip = read_sheet(changed(ANN, row), edition=edition).slip
        assert str(slip) == "sheet, line 4: this row has 4 cards, and it needs 5"
    with pytest.raises(ParseError, match="expected 5 cards, and found 4"):
        parse_row("Nollie Heelflip\tOllie\tManual\tKickflip", edition)
    with pytest.raises(ParseError, match="expected 5 cards, and found 4"):
        position("p1: Nollie Heelflip\tOllie\tManual\tKickflip", options=Options(edition))
    assert position("pile: Nollie\tHeelflip", options=Options(edition)).pile == ("nollie", "heelflip")


@pytest.mark.parametrize(
    "lines",
    [
        "Target: 200\nDrop compares = cards",
        "target,200,,,\ndrop_compares;cards",
        "Options: target=200, drop_compares=cards",
        "Target 200\nOption: drop-compares=Cards  # as ever",
    ],
)
def test_a_sheet_may_state_its_options_and_the_caller_goes_before_them(lines):
    text = changed("Friday at Ann's", lines)
    assert read_sheet(text).options == Options(target=200, drop_compares="cards")
    assert read_sheet(text, settings={"target": 9}).options == Options(target=9, drop_compares="cards")


def test_an_edition_is_named_or_found_beside_the_sheet(tmp_path):
    (tmp_path / "my, box.toml").write_bytes((Path(__file__).parents[1] / "compat/format-2/edition.toml").read_bytes())
    text = changed("house", "my, box.toml  # ours")
    assert read_sheet(text, folder=tmp_path).options.edition == load_edition(tmp_path / "my, box.toml")
    assert read_sheet(changed("Edition: house", '"Edition","Park",,')).options == Options(load_edition("park"))
    for unknown, message in [(text, "line 2: 'my, box.toml' is not"), (changed("Edition: house", ""), "add --edition")]:
        with pytest.raises(NoEdition, match=message):
            read_sheet(unknown)
    given = read_sheet(text, edition=HOUSE)
    assert (scores(given), "in place of the edition on line 2" in given.warnings[0]) == (SCORES, True)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("Target: lots", "line 1, target: expected a whole number"),
        ("Target: 1\nTarget: 2", "line 2: target is given twice"),
        ("Edition: park", "line 2: the edition is given twice"),
        ("Begin edition\nformat = 2", "line 1: this needs a line 'End edition'"),
        ("Hello\nBegin edition\nformat = 2\nnmae = 'x'\nEnd edition", "line 4: unknown key 'nmae'"),
    ],
)
def test_a_slip_above_the_rounds(lines, message):
    with pytest.raises(ParseError, match=message):
        read_sheet(changed("Friday at Ann's", lines))
