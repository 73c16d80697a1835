"""The score sheet, and the editor of editions."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardrules import sk8combo
from web.table.tests.driving import (
    MARKUP,
    PARK,
    at_rest,
    button,
    cards,
    fits,
    press,
    restore,
    settle,
    stored,
    unfold,
    upload,
    visit,
)
from web.table.tests.test_judge import in_force, tap

GOOD = ["ollie", "ollie", "ollie", "manual", "kickflip"]  # 27
POOR = ["manual", "shove-it", "boardslide", "kickflip", "heelflip"]  # 25
MINE = PARK.read_text("utf-8").replace('name = "Park"', f'name = "{MARKUP}"')


def begin(page, names, rounds=(), **options):
    """Open a sheet with these rounds, each of them its rows and its caller."""
    sheet = {
        "setup": {"game": "sk8combo", "options": options},
        "names": names,
        "rounds": [{"rows": rows, "caller": caller} for rows, caller in rounds],
        "draft": {"rows": [[None] * 5] * len(names), "caller": None},
        "correction": None,
    }
    page.evaluate("text => localStorage.setItem('cardrules.1.sheet', text)", json.dumps(sheet))
    visit(page, "score")


def totals_are(page, *scores):
    expect(page.get_by_label("Totals").locator("li > b")).to_have_text([*map(str, scores)])


def downloaded(page, label):
    with page.expect_download() as download:
        press(page, label)
    return Path(download.value.path()).read_text("utf-8")


def is_uncovered(locator):
    return locator.evaluate(
        "card => { const { x, y, width, height } = card.getBoundingClientRect();"
        " return card.contains(document.elementFromPoint(x + width / 2, y + height - 4)); }"
    )


def test_a_sheet_asks_whose_tables_and_is_saved_for_the_command_and_opened_again(page, tmp_path):
    edition = sk8combo.parse_edition(MINE)
    rows = [[edition.cards[0]] * 2 + [*edition.cards[1:4]], [*edition.cards[4:8], "goat"]]
    options = sk8combo.Options(edition=edition, target=90, failed_drop_keeps_bonus=True)
    scores = sk8combo.ScoreSheet(2, options).add(rows, 0).scores
    page.goto("#score")
    page.get_by_label("Name of seat 1").fill("Smith, Jo #1")
    expect(button(page, "Start the sheet")).to_be_in_viewport(ratio=1)
    press(page, "Start the sheet")
    expect(page.get_by_role("alert")).to_contain_text("whose tables")
    upload(page, "Open an edition file", MINE)
    expect(page.get_by_text(f"In use: the {MARKUP} edition.")).to_be_visible()
    page.get_by_label("Points to win").fill("90")
    unfold(page, "House rules")
    assert not re.search("[a-z]_[a-z]", page.locator("main").inner_text())
    page.get_by_label("A failed drop keeps its bonus").check()
    press(page, "Start the sheet")
    tap(page, rows[0])
    visit(page, "score")
    tap(page, rows[1])
    page.get_by_label("Smith, Jo #1 dropped in").check()
    press(page, "Score the round")
    totals_are(page, *scores)

    text = downloaded(page, "Save the sheet")
    (tmp_path / "sheet.txt").write_text(text, "utf-8")
    command = [sys.executable, "-m", "cardrules", "sheet", "--json", tmp_path / "sheet.txt"]
    said = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert said["scores"] == {"Smith, Jo #1": scores[0], "Player B": scores[1]}

    page.evaluate("localStorage.clear()")
    visit(page, "score")
    upload(page, "Open a saved sheet", text)
    totals_are(page, *scores)
    expect(in_force(page)).to_contain_text(re.compile(f"{re.escape(MARKUP)}.*target is 90.*keeps its bonus"))
    press(page, "Names and rules", "Edit these tables")
    assert sk8combo.parse_edition(page.get_by_label("Edition", exact=True).input_value()) == edition


def test_a_typed_sheet_opens_and_a_faulty_one_replaces_nothing(page):
    text = f"Round 1\r\nŁukasz: {' '.join(GOOD)}\r\nBen: {' '.join(POOR)}\r\nBen called\r\n"
    begin(page, ["Ann", "Ben"], [([GOOD, POOR], 0)])
    press(page, "Another sheet")
    upload(page, "Open a saved sheet", text)
    expect(page.get_by_role("alert")).to_contain_text("Choose them below")
    page.get_by_role("radio", name="House").check()
    for content, message in [(text.replace("manual", "manul"), "line 2"), (text.encode("cp1250"), "as UTF-8")]:
        upload(page, "Open a saved sheet", content)
        expect(page.get_by_role("alert")).to_contain_text(message)
    assert stored(page, "sheet")["names"] == ["Ann", "Ben"]
    upload(page, "Open a saved sheet", f"{text}Round 2\r\nBen: ollie".encode("utf-16"))
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("last round is left out.*replaces the sheet"))
    press(page, "Go on")
    totals_are(page, 27, -10)
    expect(page.get_by_label("Totals")).to_contain_text("Łukasz")


def test_cards_go_into_the_row_that_was_tapped_and_can_be_undone(page):
    other = ["goat", "wipeout", "hardflip", "tre-flip", "hardflip"]
    begin(page, ["Ann", "Ben", "Cy"])
    for row in (POOR, GOOD):  # into an empty row, and then over a full one
        page.get_by_role("button", name="Cy, slot 1").click()
        tap(page, row)
        assert (cards(page, "Row of Ann"), cards(page, "Row of Cy")) == ([], row)
    tap(page, ["goat", "goat"])
    expect(page.get_by_role("alert")).to_contain_text("G.O.A.T. is here 2 times")
    press(page, "Undo", "Undo", "Undo")
    assert (cards(page, "Row of Ann"), cards(page, "Row of Cy")) == ([], GOOD[:4] + POOR[4:])
    tap(page, [GOOD[4], *other, *POOR])
    page.get_by_label("Cy dropped in").check()
    press(page, "Score the round")
    totals_are(page, *sk8combo.score_round([other, POOR, GOOD], caller=2).points)
    press(page, "Undo")
    totals_are(page, 0, 0, 0)
    assert cards(page, "Row of Ben") == POOR


def test_six_players_fit_a_phone_and_the_marked_slot_is_always_in_sight(page):
    names = ["Bartholomew", "Maximiliane", "Christopher Robin", "Alexandrina", "Konstantinos", "Wilhelmina"]
    deck = sk8combo.HOUSE.deck
    rows = [[*deck[seat:30:6]] for seat in range(6)]
    begin(page, names, [(rows, 5)] * 2, target=9000)
    for card in [card for row in rows for card in row][:26]:
        tap(page, [card])
    page.wait_for_function("scrollY > 0")
    assert is_uncovered(page.get_by_role("button", name="Wilhelmina, slot 2"))
    tap(page, rows[5][1:])
    page.get_by_label("Wilhelmina dropped in").check()
    press(page, "Score the round")
    totals_are(page, *(3 * points for points in sk8combo.score_round(rows, caller=5).points))
    for total in page.get_by_label("Totals").locator("li > b").all():
        expect(total).to_be_in_viewport(ratio=1)
    lines = page.locator(".score-sheet :is(li, li span, h3) > bdi").evaluate_all(
        "names => names.map(name => { const range = new Range(); range.selectNodeContents(name);"
        " return [name.textContent, new Set([...range.getClientRects()].map(box => box.top)).size]; })"
    )
    assert {name for name, _ in lines} >= set(names)
    assert [name for name, count in lines if count > len(name.split())] == []
    assert fits(page)

    page.evaluate("scrollTo(0, 9999)")
    button(page, "Enter round 4").dispatch_event("click")
    first = page.get_by_role("button", name="Bartholomew, slot 1")
    expect(first).to_have_attribute("aria-pressed", "true")
    assert is_uncovered(first)


def test_names_and_rules_are_corrected_with_every_round_kept(page):
    begin(page, ["Ann", "Ben"], [([GOOD, POOR], 0)] * 3)
    press(page, "Names and rules")
    page.get_by_label("Name of seat 1").fill("Anne")
    page.get_by_label("Points to win").fill("0")
    press(page, "Keep the changes")
    expect(page.get_by_role("alert")).to_contain_text("Points to win must be")
    page.get_by_label("Points to win").fill("100")
    press(page, "Keep the changes")
    totals_are(page, 108, 50)
    expect(page.get_by_label("Totals")).to_contain_text("Anne wins")
    expect(page.get_by_label("Rounds")).to_contain_text("not counted")

    press(page, "Names and rules")
    page.get_by_role("radio", name="Park").check()
    press(page, "Keep the changes")
    expect(page.get_by_role("alert").first).to_contain_text("Round 1 does not fit this edition")
    expect(page.get_by_label("Result")).to_contain_text("This edition has no card called")
    press(page, "Names and rules")
    page.get_by_role("radio", name="House").check()
    page.get_by_label("Points to win").fill("")
    press(page, "Keep the changes")
    totals_are(page, 162, 75)


def test_a_correction_that_ends_the_match_earlier_keeps_the_later_rounds(page):
    begin(page, ["Ann", "Ben"], [([GOOD, POOR], 1), ([POOR, GOOD], 0)], target=54)
    page.get_by_label("Rounds").get_by_role("button", name="Round 1").click()
    for caller, scores in [("Ann", (54, 25)), ("Ben", (17, 17))]:
        press(page, "Correct it")
        page.get_by_label(f"{caller} dropped in").check()
        press(page, "Score the round")
        totals_are(page, *scores)
        expect(page.get_by_text("The match now ends with round 1")).to_have_count(int(caller == "Ann"))


def test_a_second_tap_on_a_round_in_the_list_presses_nothing_at_the_top_of_the_page(page):
    begin(page, ["Ann", "Ben"], [([GOOD, POOR], 0)] * 2)
    rounds = page.get_by_label("Rounds")
    rounds.get_by_role("button", name="Round 1").click()
    button(page, "Correct it").wait_for()
    at_rest(page)
    settle(page, 600)
    rounds.get_by_role("button", name="Round 2").click()
    button(page, "Correct it").dispatch_event("click")
    assert stored(page, "sheet")["correction"] is None


def test_the_tie_break_and_the_options_in_force_are_shown(page):
    rounds = [([GOOD, POOR], 0), ([POOR, GOOD], 1)]
    begin(page, ["Ann", "Ben"], rounds, target=79, tie_break="bonus_and_cards")
    totals_are(page, 79, 79)
    expect(page.get_by_label("Totals")).to_contain_text("count 0 for Ann and 18 for Ben, so Ben wins. S10.3")
    expect(in_force(page)).to_contain_text("In a tie, a combo counts with its cards")
    expect(page.get_by_label("Result")).to_contain_text("Ben's row is doubled, from 27 to 54. S9.2")


@pytest.mark.parametrize(("old", "new", "selected"), [("run =", "rnu =", "rnu"), ("= 250", '= "250', "")])
def test_a_refused_edition_reaches_the_editor_with_the_cursor_on_its_slip(page, old, new, selected):
    def cursor_is_on_the_slip():
        expect(editor).to_be_focused()
        assert editor.evaluate("box => box.value.slice(0, box.selectionStart).split('\\n').length") == line
        assert editor.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == selected

    text, editor = MINE.replace(old, new, 1), page.get_by_label("Edition", exact=True)
    line = text[: text.index(new)].count("\n") + 1
    page.goto("#score")
    upload(page, "Open an edition file", text.replace("\n", "\r\n"))
    expect(editor).to_have_value(text)
    cursor_is_on_the_slip()
    expect(page.get_by_text("In use")).to_have_count(0)
    for name, value in [("autocorrect", "off"), ("autocapitalize", "off"), ("spellcheck", "false")]:
        expect(editor).to_have_attribute(name, value)
    page.keyboard.press("Control+Home")
    press(page, "Start the sheet")
    cursor_is_on_the_slip()


@pytest.mark.parametrize("name", ["Go to the slip", "Start the sheet"])
@pytest.mark.parametrize("is_last", [False, True])
def test_the_slip_is_scrolled_into_sight(page, name, is_last):
    editor = page.get_by_label("Edition", exact=True)
    page.goto("#score")
    press(page, "Type in my own")
    remarks = "# A remark that is long enough to wrap on a phone, and then to wrap again.\n" * 30
    editor.fill(f"{remarks}targt = 300\n{MINE}" if is_last else f"targt = 300\n{remarks}{MINE}")
    expect(page.locator(".slip")).to_contain_text("targt")
    editor.evaluate("(box, top) => { box.scrollTop = top; }", 0 if is_last else 9999)
    press(page, name)
    expect(editor).to_be_focused()
    at_rest(page)
    assert editor.evaluate("""box => {
        const copy = box.cloneNode(), { top } = box.getBoundingClientRect();
        copy.style = `position: fixed; height: 0; min-height: 0; width: ${box.offsetWidth}px`;
        copy.value = box.value.slice(0, box.selectionEnd);
        box.after(copy);
        const y = top + copy.scrollHeight - box.scrollTop - 16;
        copy.remove();
        return document.elementFromPoint(innerWidth / 2, y) === box;
    }""")


def test_an_edit_is_in_use_at_once_and_a_typed_edition_is_never_lost(page):
    editor = page.get_by_label("Edition", exact=True)
    page.goto("#score")
    press(page, "Type in my own")
    typed = editor.input_value().replace("target = 300", "target = 123")
    editor.fill(typed)
    assert downloaded(page, "Save as a file") == typed
    upload(page, "Open an edition file", MINE)
    expect(editor).to_have_value(MINE)
    visit(page, "score")
    page.get_by_role("radio", name="My own").check()
    expect(editor).to_have_value(typed)
    editor.fill(typed.replace("123", "124"))
    press(page, "Start the sheet")
    expect(page.get_by_label("Totals")).to_contain_text("on the way to 124")


def test_a_sheet_and_an_edition_of_0_2_0_open(page):
    restore(page, "an edition, a score sheet and a position")
    visit(page, "score")
    totals_are(page, 122, 19)
    assert cards(page, "Row of Ann") == ["manual"]
    press(page, "Another sheet")
    page.get_by_role("radio", name="Park your own").check()
    expect(page.get_by_label("Edition", exact=True)).to_have_value(re.compile("^# Park: an invented edition"))
    expect(page.get_by_text("In use: the Park edition")).to_be_visible()
