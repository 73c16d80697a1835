"""What a browser has saved still opens. saved-by-0.2.0.json was taken from that release in Chromium: never edit it."""

from playwright.sync_api import expect

from cardrules import records
from web.table.tests.driving import (
    LOADING,
    await_moves,
    button,
    cards,
    from_menu,
    press,
    restore,
    saved_record,
    stored,
    stored_table,
    visit,
)


def reopen(page, name):
    restore(page, name)
    visit(page, "play")
    return stored_table(page)


def test_a_match_of_0_2_0_goes_on_and_its_deal_number_is_forgotten(page):
    table = reopen(page, "combo against a bot")
    assert cards(page, "Hand of Zoë") == [*table.state.hands[0]]
    assert cards(page, "The line") == [*table.state.line]
    press(page, "Hint", "Play the hint")
    await_moves(page, 4)
    assert saved_record(page).names == ("Zoë", "Bot B")
    from_menu(page, "New match")
    expect(page.get_by_label("Name of seat 1")).to_have_value("Zoë")
    press(page, "Deal", "Give it up")
    await_moves(page, 0)
    assert stored_table(page).state.seed != table.state.seed


def test_a_peek_of_0_2_0_is_still_shown_to_its_player(page):
    table = reopen(page, "a peek on a shared device")
    owner, slot = table.state.peeked
    page.get_by_role("button", name=f"I am Player {'BA'[table.state.to_act]}").click()
    expect(page.locator(".row .face")).to_have_attribute("data-card", table.state.rows[owner][slot])


def test_a_finished_match_of_0_2_0_and_its_open_record(page):
    reopen(page, "a finished match and its record")
    expect(page.locator(".payoff .standings li")).to_have_text(["Player A74 of 300", "Player B10 of 300"])
    visit(page, "record")
    await_moves(page, 6)
    expect(page.get_by_label("Seen by")).to_have_value("Player B")
    expect(page.get_by_text(f"Move 6 of {len(records.loads(stored(page, 'record')).moves)}")).to_be_visible()


def test_a_match_of_0_2_0_keeps_its_edition_and_its_memory_aid(page):
    table = reopen(page, "an edition, a score sheet and a position")
    assert cards(page, "Row of Player A") == [*table.view(0, recall=True).rows[0]]
    expect(page.locator(".felt > header")).to_contain_text("Park")
    from_menu(page, "New match")
    expect(page.get_by_label("Remind me")).not_to_be_checked()
    press(page, "Deal", "Give it up")
    await_moves(page, 0)
    assert stored_table(page).state.options == table.state.options


def test_a_failed_download_can_be_tried_again_and_damaged_or_full_storage_is_said_so(new_page):
    page = new_page
    page.add_init_script("localStorage.setItem('cardrules.1.match', '{\"table\": ')")
    page.context.route("**/*.zip", lambda route: route.abort())
    page.goto("")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.context.unroute("**/*.zip")
    press(page, "Try again")
    expect(page.get_by_role("progressbar")).to_be_visible()
    button(page, "Start afresh").wait_for(timeout=LOADING)
    expect(page.get_by_role("alert")).to_contain_text("may be damaged")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Start afresh", "Clear it", "Deal")
    await_moves(page, 0)
    expect(page.get_by_role("alert")).to_contain_text("not saving")
