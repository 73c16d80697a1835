"""The Record page."""

import json

from playwright.sync_api import expect

from cardrules import combo, records, sk8combo
from tools.spec.pages import ROOT
from web.table.tests.driving import await_moves, button, cards, fits, press, python_busy, upload

TEXT = (ROOT / "tests/games/sk8combo-6p-options.json").read_text("utf-8")


def open_at(page, step):
    page.goto("#record")
    upload(page, "Open a record", TEXT)
    page.get_by_role("slider").fill(str(step - 1))
    press(page, "Next")
    await_moves(page, step)
    return [*records.loads(TEXT).states()][step]


def test_a_record_is_stepped_through_as_each_seat_saw_it(page):
    state = open_at(page, 21)
    for seat, label in [(1, "Player B"), (4, "Player E"), (None, "a spectator")]:
        page.get_by_label("Seen by").select_option(label=label)
        expect(page.locator(".own bdi")).to_have_text([] if seat is None else [label])
        rows = [cards(page, f"Row of Player {letter}") for letter in "ABCDEF"]
        assert rows == [[*row] for row in sk8combo.view(state, seat).rows]
    assert fits(page)


def test_a_record_ends_with_its_rounds_and_the_reason_for_its_winner(page):
    record = records.loads(TEXT)
    state = open_at(page, len(record.moves))
    expect(page.locator(".payoff .rounds td")).to_have_count(state.players * state.round)
    expect(page.locator(".payoff .reasons")).to_contain_text(f"{max(state.scores)} for Player")


def test_no_hand_shows_until_a_seat_is_chosen_or_the_warning_is_accepted(page):
    page.goto("#record")
    press(page, "A sample of Combo")
    assert not any(card for letter in "ABC" for card in cards(page, f"Hand of Player {letter}"))
    expect(page.locator(".log")).not_to_contain_text("You hold")
    press(page, "Try other moves from here")
    expect(page.get_by_role("dialog")).to_contain_text("hidden cards")
    press(page, "Cancel")
    assert page.url.endswith("#record")
    press(page, "Try other moves from here", "Turn them up")
    assert cards(page, "Hand of p3") == [*combo.new_game(3, seed=1).hands[2]]


def test_nothing_stale_stays_on_show(page):
    open_at(page, 21)
    cheat = json.loads(TEXT)
    cheat["moves"][1] = "draw"
    for content, message in [(TEXT[:200], "mine.txt cannot be opened"), (json.dumps(cheat), "move 2:")]:
        upload(page, "Open a record", content)
        expect(page.get_by_role("alert")).to_contain_text(message)
        await_moves(page, 21)
    press(page, "Next")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.get_by_label("Seen by").select_option(label="Player B")
    expect(page.locator(".own .face").first).to_be_visible()
    with python_busy(page):
        page.get_by_label("Seen by").select_option(label="Player C")
        expect(page.locator(".own .face").first).to_be_hidden()

    button(page, "A sample of Combo").click()
    page.get_by_label("The line").first.wait_for()
    assert page.locator(".hand .face").count() == 0
    expect(page.get_by_label("Seen by")).to_have_value("a spectator")
