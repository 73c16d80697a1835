from pathlib import Path

import attrs
import pytest

from cardrules.sheets.reading import read_sheet
from cardrules.sk8combo import HOUSE, Options, Trick

TEXT = (Path(__file__).parents[1] / "games" / "evening.txt").read_text("utf-8")
SCORES = [(66, 16, 20), (98, 121, 10)]
ANN = "ollie, ollie, goat, manual, kickflip"


def changed(*pairs):
    text = TEXT
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def scores(evening):
    return [sheet.scores for sheet in evening.sheets]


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
        ("Ann called\n", "", "Cy called\n", "", "Round 1", "Ann called", "Round 2", "Cy called"),
        ("Cy called\n", "Cy called\n\nRound 3\n\nRound 4\n"),
    ],
)
def test_the_ways_that_people_write_it(change):
    evening = read_sheet(changed(*change))
    assert (evening.slip, evening.waiting, evening.warnings) == (None, None, ())
    assert (evening.names, scores(evening)) == (("Ann", "Ben", "Cy"), SCORES)


@pytest.mark.parametrize(
    "name", ["Ollie", "Mary Jo", "José", "Player", "Round", "Drop", "P2", "2", "太郎", "Mum & Dad"]
)
@pytest.mark.parametrize("old", ["Ann", "Ben"])
def test_a_player_may_have_any_name(old, name):
    evening = read_sheet(changed(old, name))
    assert (evening.slip, name in evening.names, scores(evening)) == (None, True, SCORES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows(encoding):
    evening = read_sheet(changed("Cy", "José", "\n", "\r\n").encode(encoding))
    assert (evening.names[2], scores(evening)) == ("José", SCORES)


def test_a_short_row_may_be_typed_again_below():
    assert scores(read_sheet(changed("Ann: ollie", "Ann: ollie, goat\nAnn: ollie"))) == SCORES


def test_rows_are_matched_by_name_in_any_order():
    lines = TEXT.splitlines()
    assert scores(read_sheet("\n".join([*lines[:-4], *lines[:-5:-1]]))) == SCORES


def test_a_trick_may_be_named_like_the_call():
    edition = attrs.evolve(HOUSE, tricks=(*HOUSE.tricks, Trick("Drop in", 4)))
    text = f"Ann: {ANN} drop in\nBen: manual manual ollie ollie drop in"
    result = read_sheet(text, Options(edition=edition)).sheets[0].rounds[0]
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
        (
            "Ann:\nBen:\nCy:\nCalled:\nRound 4\nAnn:\nBen:\nCy:\nCalled:",
            "line 15: this row has 0 cards, and it needs 5",
        ),
    ],
)
def test_a_half_typed_last_round_is_no_slip(more, waiting):
    evening = read_sheet(f"{TEXT}Round 3\n{more}")
    assert (scores(evening), evening.slip, evening.waiting) == (SCORES, None, waiting)


@pytest.mark.parametrize(
    ("change", "line", "reason", "kept"),
    [
        (("smith grind", "smiht grind"), "11, card 3", "did you mean 'smith-grind'?", 1),
        (("Ben: kick", "Bne: kick"), 11, "'Bne' is not one of the players; did you mean 'Ben'?", 1),
        (("Cy called", "Si called"), 13, "'Si' is not one of the players; expected Ann, Ben or Cy", 1),
        (("Ann called\n", ""), 3, "round 1 needs a line that says who called", 0),
        (("Ann called\n", "Ann called\nBen called\n"), 8, "line 7 says that Ann called", 0),
        (("Ann called\n", "", "Round 2\n", ""), 8, "Ann already has a row in this round, on line 4", 0),
        ((ANN, "ollie, ollie, goat, manual"), 4, "this row has 4 cards", 0),
        ((ANN, f"{ANN}, ollie"), 4, "this row has 6 cards", 0),
        (("spy drone", "goat"), 6, "2 of G.O.A.T., and the deck has 1; look again at lines 4 and 6", 0),
        (("Cy called", "Cy called\nWhat a night"), 14, "cannot tell what 'What a night' means", 2),
        (("Friday at Ann's", "Target: 200"), 1, "add --option target=200 to the command", 0),
        (("Friday at Ann's", "Players: Ann, ann"), 1, "two players are called 'ann'", 0),
        (("Friday at Ann's", "Players: Ann Ben Cy"), 1, "put a comma after each name", 0),
        (("Round 1\n", "", ANN, "olie, olie, gaot, manaul, kickflp"), "3, card 1", "did you mean 'ollie'?", 0),
        (("Ann: ollie", "ollie"), 4, "this row needs a name in front", 0),
        (("Ann: ollie, ollie", "Ann,olie,ollie"), "4, card 1", "did you mean 'ollie'?", 0),
        (("Ann: ollie, ollie", "Ann,ollie"), 4, "this row has 4 cards", 0),
    ],
)
def test_a_slip_gets_its_line_and_loses_no_earlier_round(change, line, reason, kept):
    evening = read_sheet(changed(*change))
    assert (evening.slip.where, scores(evening)) == (f"sheet, line {line}", SCORES[:kept])
    assert reason in evening.slip.reason


def test_a_round_after_the_end_and_a_wrong_number_are_told():
    late = read_sheet(TEXT, Options(target=60))
    assert (late.sheets[-1].winners, late.slip.where) == ((0,), "sheet, line 10")
    assert "the match ended with round 1" in late.slip.reason
    assert read_sheet(changed("Round 2", "Round 3")).warnings == (
        "line 9 says round 3, and it is round 2 of this sheet",
    )


def test_nobody_need_call():
    assert scores(read_sheet(changed("Ann called", "Nobody called")))[0] == (33, 16, 20)
