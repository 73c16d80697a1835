"""The Position page: verdicts on tapped cards, and positions to try moves in."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from cardrules import combo, rule, sk8combo
from web.table.tests.driving import (
    MARKUP,
    at_rest,
    await_moves,
    button,
    cards,
    fits,
    press,
    restore,
    settle,
    unfold,
    visit,
)

CROSSING = ["HS", "HT", "W", "CH", "DH"]
ONE_LANE = "A chain must stay in one lane"
DISPUTED = "It depends on the reading: see how"


def link(request):
    return "#position=" + quote(json.dumps(request), safe="")


def tab(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def tap(page, row):
    for card in row:
        page.locator(f".picking [data-card='{card}']").click()


def set_up(page, game, text):
    page.goto("#position-typed")
    page.get_by_label("Game", exact=True).select_option(label=game)
    page.get_by_label("Write what matters").fill(text)
    press(page, "Set it up")


def headline(page):
    return page.locator(".headline:visible")


def in_force(page):
    return page.get_by_label("Rules in force")


def rules_cited(page):
    return page.get_by_label("Why").get_by_role("link")


def test_a_tapped_line_gets_its_verdict_its_rules_and_another_reading(page):
    page.goto("#position")
    tap(page, CROSSING[:1])
    settle(page, 60)  # so the next taps would be lost if the cards to choose from came anew
    tap(page, CROSSING[1:])
    expect(headline(page)).to_have_text("This line wins.")
    expect(headline(page)).to_be_in_viewport()
    assert cards(page, "The line") == CROSSING
    reasons = combo.explain(CROSSING)
    expect(rules_cited(page)).to_have_text([reason.rule for reason in reasons])
    expect(page.get_by_label("Why")).to_contain_text(reasons[0].text)
    expect(rules_cited(page).first).to_have_attribute("href", "../specs/combo.html#C7.1")
    assert fits(page)

    settle(page, 0)
    visit(page, "position")
    expect(button(page, DISPUTED)).to_be_in_viewport(ratio=1)
    press(page, DISPUTED)
    expect(button(page, "Read it that way")).to_be_in_viewport(ratio=1)
    press(page, "Read it that way")
    expect(headline(page)).to_have_text("This line does not win.")
    expect(in_force(page)).to_contain_text(ONE_LANE)
    expect(in_force(page)).to_be_in_viewport()
    press(page, f"Switch off: {ONE_LANE}")
    expect(headline(page)).to_have_text("This line wins.")


def test_a_line_can_be_mended_card_by_card(page):
    page.goto(link({"game": "combo", "line": ["H", "HC", "T"]}))
    page.get_by_role("button", name="Position 2").click()
    press(page, "Turn it round")
    page.get_by_role("button", name="Position 3").click()
    tap(page, ["S"])
    page.get_by_label("Add on the left").check()
    tap(page, ["H"])
    assert cards(page, "The line") == ["H", "H", "CH", "S"]
    expect(page.get_by_role("alert")).to_contain_text("Hexagon is here 2 times, and the deck has only 1.")
    page.get_by_role("button", name="Position 1").click()
    press(page, "Remove it", "Clear", "Undo")
    assert cards(page, "The line") == ["H", "CH", "S"]
    press(page, "Try moves from here")
    await_moves(page, 0)
    assert cards(page, "The line") == ["H", "CH", "S"]


def test_a_row_gets_its_score_and_several_get_the_drop(page):
    rows = [["ollie"] * 3 + ["manual", "kickflip"], ["manual", "shove-it", "boardslide", "kickflip", "heelflip"]]
    page.goto("#position")
    tab(page, "SK8COMBO rows")
    tap(page, rows[0][:3])
    expect(page.get_by_role("alert")).to_have_count(0)
    tap(page, rows[0][3:])
    expect(headline(page)).to_have_text("This row is worth 27.")
    expect(button(page, DISPUTED)).to_have_count(0)
    expect(rules_cited(page)).to_have_text([reason.rule for reason in sk8combo.explain(rows[0])])

    press(page, "Add a row")
    expect(page.get_by_label("Why")).to_have_count(0)
    tap(page, rows[1])
    page.get_by_label("Player A dropped in").check()
    expect(headline(page)).to_have_text("Player A lands the drop.")
    expect(page.get_by_label("Why")).to_contain_text("Player A's row is doubled, from 27 to 54. S9.2")
    expect(page.get_by_label("Why")).to_contain_text("Player B\N{RIGHT SINGLE QUOTATION MARK}s row is worth 25")
    press(page, "Read it that way")
    expect(headline(page)).to_have_text("Player A fails the drop.")
    expect(page.get_by_label("Row of Player A")).to_contain_text("Scores -10")
    expect(in_force(page)).to_contain_text("The drop is decided without bonuses")
    assert "_" not in page.locator("main").inner_text()
    assert fits(page)


def test_rows_that_no_deck_could_deal_get_the_cause_and_no_verdict(page):
    page.goto(link({"game": "sk8combo", "rows": [["goat", *["ollie"] * 4], ["goat", *["manual"] * 4]], "caller": 0}))
    expect(page.get_by_role("alert")).to_contain_text("is here 2 times, and the deck has only 1.")
    expect(headline(page)).to_have_text("Tap a card to replace it.")
    page.get_by_role("button", name="Player B, slot 1").click()
    tap(page, ["kickflip"])
    expect(headline(page)).to_have_text("Player A lands the drop.")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    "subject",
    [
        {"rows": [[card] * 4 + ["wipeout"] for card in ("ollie", "manual", "kickflip")], "caller": 0},
        {"position": "deck: kickflip", "moves": ["draw"], "at": 1, "tried": "p1 draw"},
    ],
    ids=["rows", "a refused move"],
)
def test_the_options_stay_in_sight_however_far_the_page_is_scrolled(page, subject):
    page.goto(link({"game": "sk8combo", "options": {"drop_needs_combo": True}} | subject))
    expect(in_force(page)).to_contain_text("A drop needs a combo to land")
    page.get_by_label("Link", exact=True).scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 300
    expect(in_force(page)).to_be_in_viewport(ratio=1)
    if "rows" in subject:
        press(page, "Change")
        expect(page.get_by_role("checkbox", name="A drop needs a combo to land")).to_be_in_viewport()


def test_the_end_of_a_match_has_its_reasons_and_its_other_reading(page):
    position = """scores: 283 230; caller: p2; drawn: hardflip
        p1: ollie ollie ollie manual shove-it; p2: manual manual manual kickflip hardflip"""
    page.goto(link({"game": "sk8combo", "position": position, "moves": ["discard"], "at": 1}))
    match = page.get_by_label("The match", exact=True)
    expect(match).to_contain_text("p1 and p2 are tied on 306. S10.3")
    match.get_by_role("button", name="Read it that way").click()
    expect(match).to_contain_text("count 18 for p1 and 21 for p2, so p2 wins")
    expect(in_force(page)).to_contain_text("In a tie, a combo counts with its cards")


def test_a_second_tap_on_the_last_card_does_not_press_what_takes_its_place(page):
    row = ["ollie", "manual", "kickflip", "heelflip", "goat"]
    page.goto(link({"game": "sk8combo", "rows": [row[:4]]}))
    last, clear = page.locator(".picking [data-card=goat]").element_handle(), button(page, "Clear").element_handle()
    settle(page, 0.5)
    page.evaluate(
        "async ([last, clear]) => { last.click(); await new Promise(go => setTimeout(go, 100)); clear.click(); }",
        [last, clear],
    )
    assert cards(page, "Row of Player A") == row


def test_options_show_in_a_shared_link_and_never_reach_the_next_position(page):
    page.goto(link({"game": "combo", "position": "line: H C", "options": {"chains_cross_lanes": False}}))
    expect(in_force(page)).to_contain_text(ONE_LANE)
    expect(in_force(page)).to_be_in_viewport()
    tab(page, "Type another position")
    expect(in_force(page)).to_have_text("No house rules.")
    page.get_by_label("Write what matters").fill(f"line: {' '.join(CROSSING)}")
    press(page, "Set it up")
    expect(headline(page)).to_have_text("This line wins.")
    assert cards(page, "The line") == CROSSING

    press(page, "Read it that way")
    expect(in_force(page)).to_contain_text(ONE_LANE)
    shared = page.get_by_label("Link", exact=True).input_value()
    assert shared == page.url
    page.evaluate("sessionStorage.clear()")
    page.goto(link({"game": "combo", "line": CROSSING}))
    expect(headline(page)).to_have_text("This line wins.")
    page.goto(shared)
    expect(headline(page)).to_have_text("This line does not win.")
    expect(in_force(page)).to_contain_text(ONE_LANE)


def test_a_position_is_read_as_people_type_it(page):
    set_up(page, "Combo", "line: hexagon circle")
    assert cards(page, "The line") == ["H", "C"]
    expect(page.get_by_label("The line as it lies")).to_contain_text("This line does not win.")
    set_up(page, "SK8COMBO", "p1: ollie ollie\ndeck: kickflip")
    row = cards(page, "Row of p1")
    assert row[:2] == ["ollie", "ollie"]
    expect(page.get_by_label("If the round ended now")).to_contain_text(f"p1 {sk8combo.score_row(row).total},")
    for _ in range(2):
        page.get_by_label("Try any move for p1").fill("p1 draw")
        page.keyboard.press("Enter")
        await_moves(page, 1)
    expect(page.get_by_label("The last move")).to_contain_text("S4.2")
    expect(page.get_by_role("alert")).to_contain_text(rule("S4.2").text)
    assert fits(page)


def test_a_link_opens_at_its_step_with_its_refusal(page):
    page.goto(link({"game": "sk8combo", "position": "deck: kickflip", "moves": ["draw"], "at": 1, "tried": "p1 draw"}))
    await_moves(page, 1)
    expect(page.get_by_role("alert").get_by_role("link")).to_have_attribute("href", "../specs/sk8combo.html#S4.2")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    press(page, "Back")
    await_moves(page, 0)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_link_and_a_position_of_0_2_0_open_with_the_same_cards(page):
    restore(page, "an edition, a score sheet and a position")
    visit(page, "position")
    assert cards(page, "The line") == ["HC", "H", "SH", "W"]

    text = "p1: ollie ollie ollie goat ?\np1 knows: p1:1\ndeck: manual"
    page.goto(link({"game": "sk8combo", "position": text, "options": {}, "moves": ["drop", "draw", "discard"]}))
    assert cards(page, "Row of p1") == ["ollie", "ollie", "ollie", "goat", "shove-it"]
    page.get_by_label("Show the hidden cards too").uncheck()
    expect(page.get_by_label("Row of p1").locator(".face")).to_have_count(1)
    press(page, "Next", "Next", "Next", "Judge these rows")
    expect(page.get_by_label("Row of Player A")).to_contain_text("Four of a kind +55")


def test_nothing_earlier_stays_on_show_and_nothing_typed_is_lost(page):
    mine = "p1: HS\nline: H HX"
    set_up(page, "Combo", mine)
    expect(page.get_by_role("alert")).to_contain_text("HX")
    page.get_by_label("Game", exact=True).select_option(label="SK8COMBO")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.goto(link({"game": "combo", "position": "line: H C"}))
    move = page.get_by_label("Try any move")
    move.fill("rotate 1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Only a double rotates")
    move.fill("rotate")
    expect(page.get_by_role("alert")).to_have_count(0)
    for position in (1, 2):
        page.get_by_role("button", name=f"Position {position}").click()
    await_moves(page, 1)
    visit(page, "position")
    expect(move).to_have_value("rotate")

    for fragment, message in [
        ("#position=%7B%22ga%E0%A4", "cut short"),
        (link({"game": MARKUP, "position": ""}), MARKUP),
        (link({"game": "combo", "position": "line: H C", "moves": ["rotate 1"]}), "move 1: Only a double"),
    ]:
        page.goto(fragment)
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.locator(".card")).to_have_count(0)
    tab(page, "Go back to what you had")
    assert cards(page, "The line") == ["C", "H"]

    page.goto(link({"game": "combo", "position": "line: T D"}))
    expect(button(page, "Change the position")).to_be_visible()
    expect(move).to_have_value("")
    press(page, "Change the position")
    expect(page.get_by_label("Write what matters")).to_have_value("line: T D")
    unfold(page, "What you typed before")
    press(page, "Bring it back")
    expect(page.get_by_label("Write what matters")).to_have_value(mine)


@pytest.mark.parametrize("name", [DISPUTED, "Read it that way"])
def test_a_second_tap_does_not_press_what_the_first_scrolled_into_sight(page, name):
    page.goto(link({"game": "combo", "line": CROSSING}))
    button(page, name).scroll_into_view_if_needed()
    expect(page.locator(".stale")).to_have_count(0)
    before = page.evaluate("scrollY")
    settle(page, 600)
    press(page, name)
    assert page.evaluate("scrollY") != before
    page.locator(".picking [data-card=SC]").dispatch_event("click")
    at_rest(page)
    assert cards(page, "The line") == CROSSING
