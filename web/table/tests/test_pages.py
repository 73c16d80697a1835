"""Positions, the score sheet, records, and the loading of the page."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from cardrules import combo, records, rule, sk8combo
from tools.spec.pages import ROOT
from web.table.tests.driving import MARKUP, PARK, await_moves, button, cards, fits, press, unfold, upload


def link(request):
    return "#position=" + quote(json.dumps(request), safe="")


def test_a_position_is_set_up_tried_and_shared(page):
    page.goto("#position")
    text = page.get_by_label("Write what matters")
    text.fill("line: H HX")
    press(page, "Set it up")
    expect(page.get_by_role("alert")).to_contain_text("HX")
    expect(text).to_have_value("line: H HX")
    text.fill("p1: HS\nline: H")
    press(page, "Hexagon over circle", "Wild", "Set it up")
    assert cards(page, "The line") == ["H", "HC", "W"]

    page.get_by_label("Try any move for p1").fill("rotate 1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Only a double rotates")
    expect(page.get_by_role("alert")).to_contain_text(rule("C5.2").text)
    expect(page.get_by_role("alert").get_by_role("link")).to_have_attribute("href", "../specs/combo.html#C5.2")
    page.get_by_role("button", name="Position 2").click()
    page.get_by_role("button", name="Turn it round").click()
    await_moves(page, 1)
    assert fits(page)

    shared = page.get_by_label("Link", exact=True).input_value()
    assert shared == page.url
    page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    page.goto(shared)
    assert cards(page, "The line") == ["H", "CH", "W"]
    press(page, "Back")
    await_moves(page, 0)
    assert cards(page, "The line") == ["H", "HC", "W"]


def test_a_link_is_stepped_through_and_a_bad_one_loses_nothing(page):
    text = "p1: ollie ollie ollie goat ?\np1 knows: p1:1\ndeck: manual"
    page.goto(link({"game": "sk8combo", "position": text, "options": {}, "moves": ["drop", "draw", "discard"]}))
    row = [*sk8combo.position(text).rows[0]]
    assert cards(page, "Row of p1") == row
    page.get_by_label("Show the hidden cards too").uncheck()
    expect(page.locator(".row .face")).to_have_count(1)
    press(page, "Next", "Next", "Next")
    expect(page.get_by_label("Result of p1")).to_contain_text("Four of a kind")

    for fragment, message in [
        ("#position=%7B%22ga%E0%A4", "cut short"),
        (link({"game": MARKUP, "position": ""}), MARKUP),
        (link({"game": "combo", "position": "line: H C", "moves": ["rotate 1"]}), "move 1: Only a double"),
    ]:
        page.goto(fragment)
        expect(page.get_by_role("alert")).to_contain_text(message)
        assert cards(page, "Result of p1") == row


def test_an_evening_is_scored_with_ones_own_edition(page):
    def tap(row):
        for card in row:
            page.locator(f".dock [data-card='{card}']").click()

    def totals_are(sheet):
        expect(page.locator("tfoot td")).to_have_text([*map(str, sheet.scores)])

    source = PARK.read_text("utf-8").replace('name = "Park"', f'name = "{MARKUP}"')
    edition = sk8combo.parse_edition(source)
    empty = sk8combo.ScoreSheet(2, sk8combo.Options(edition=edition, round_limit=1))
    rows = [[edition.cards[0]] * 2 + [*edition.cards[1:4]], [*edition.cards[4:8], "goat"]]
    page.goto("#score")
    page.get_by_label("Name of seat 1").fill("Ann")
    unfold(page, "House edition")
    upload(page, "Open an edition file", source)
    expect(page.get_by_text(f"In use: the {MARKUP} edition.")).to_be_visible()
    for content, message in [(source.replace("copies", "copys", 1), "copys"), (b"\xff\xfe\x00", "not a text file")]:
        upload(page, "Open an edition file", content)
        expect(page.get_by_role("alert")).to_contain_text(message)
    unfold(page, "House rules")
    page.get_by_label("Round limit").fill("1")
    press(page, "Start the sheet")
    tap(rows[0])

    page.reload()
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("still empty")
    tap(["goat"] * 5)
    page.get_by_label("Ann dropped in").check()
    press(page, "Score the round")
    expect(page.get_by_role("alert")).to_contain_text("5 of goat where the deck has")
    for slot, card in enumerate(rows[1], 1):
        page.get_by_role("button", name=f"Player B, slot {slot}").click()
        tap([card])
    assert fits(page)
    press(page, "Score the round")
    totals_are(empty.add(rows, 0))
    expect(page.locator(".verdict")).to_contain_text("wins the match")

    press(page, "Correct it")
    page.get_by_label("Player B dropped in").check()
    press(page, "Score the round")
    assert empty.add(rows, 1).scores != empty.add(rows, 0).scores
    totals_are(empty.add(rows, 1))
    assert fits(page)


def test_a_record_is_stepped_through_as_each_seat_saw_it(page):
    text = (ROOT / "tests/games/sk8combo-6p-options.json").read_text("utf-8")
    state = [*records.loads(text).states()][21]
    page.goto("#record")
    upload(page, "Open a record", text)
    page.get_by_role("slider").fill("20")
    press(page, "Next")
    await_moves(page, 21)
    for seat, label in [(1, "p2"), (4, "p5"), (None, "a spectator")]:
        page.get_by_label("Seen by").select_option(label=label)
        known = [card for row in sk8combo.view(state, seat).rows for card in row]
        page.wait_for_function(
            "known => known == [...document.querySelectorAll('.row .card')].map(card => card.dataset.card).join()",
            arg=",".join(card or "" for card in known),
        )
    assert fits(page)

    cheat = json.loads(text)
    cheat["moves"][1] = "draw"
    for content, message in [(text[:200], "record"), (json.dumps(cheat), "move 2:")]:
        upload(page, "Open a record", content)
        expect(page.get_by_role("alert")).to_contain_text(message)
        await_moves(page, 21)

    press(page, "Try other moves from here")
    await_moves(page, 0)
    assert cards(page, "Row of p3") == [*state.rows[2]]
    page.get_by_role("link", name="Record").click()
    press(page, "A sample of Combo")
    assert cards(page, "Hand of p1") == [*combo.new_game(3, seed=1).hands[0]]


def test_loading_shows_progress_and_a_failed_download_can_be_tried_again(page):
    page.context.route("**/*.zip", lambda route: route.abort())
    page.goto("")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.context.unroute("**/*.zip")
    press(page, "Try again")
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "Deal").wait_for()


def test_damaged_or_full_storage_is_said_so(page):
    page.add_init_script("localStorage.setItem('cardrules.1.match', '{\"table\": ')")
    page.goto("")
    expect(page.get_by_role("alert")).to_contain_text("may be damaged")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.once("dialog", lambda question: question.accept())
    press(page, "Start afresh", "Deal")
    await_moves(page, 0)
    expect(page.get_by_role("alert")).to_contain_text("not saving")
