"""Nothing shows a card that the player may not see, and no press lands where it was not meant to."""

import pytest
from playwright.sync_api import expect

from cardrules import bots, combo, sk8combo
from web.table.tests.driving import (
    at_rest,
    await_moves,
    button,
    cards,
    deal,
    from_menu,
    press,
    settle,
    stored_table,
    visit,
)
from web.table.tests.matches import NAMES, first_table, kinds, latest, lay

EVERYONE = (0, 1, 2)


def hit(page, control, how):
    """A finger or a key that does not wait to see what it lands on."""
    if how == "tap":
        box = control.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    else:
        control.focus()
        page.keyboard.press(how)
    at_rest(page)


def pass_to(page, seat):
    return page.get_by_role("button", name=f"I am {NAMES[seat]}")


def holding_a_drone():
    return first_table(sk8combo, 3, lambda table: table.state.drawn == "spy-drone" and table.state.caller is None)


@pytest.mark.parametrize("how", ["tap", "Enter", "Space"])
def test_a_second_press_does_not_pass_the_hand_over(page, how):
    lay(page, first_table(combo, 3, lambda table: True), EVERYONE)
    pass_to(page, 0).click()
    press(page, "Hint")
    button(page, "Play the hint").wait_for()
    settle(page, 600)
    hit(page, button(page, "Play the hint"), how)
    hit(page, pass_to(page, 1), how)
    assert pass_to(page, 1).is_visible()
    assert page.locator(".hand .face").count() == 0


@pytest.mark.parametrize("how", ["tap", "Enter"])
def test_a_second_press_neither_skips_a_drone_nor_uses_it(page, how):
    table = holding_a_drone()
    lay(page, table, [table.state.to_act])
    button(page, "Discard").wait_for()
    settle(page, 600)
    hit(page, button(page, "Discard"), how)
    hit(page, button(page, "Skip"), how)
    hit(page, page.locator(".own button").first, how)
    assert stored_table(page).state.phase == "effect"


def test_a_new_control_waits_half_a_second_on_any_page_and_a_held_key_never_presses_it(page):
    lay(page, first_table(sk8combo, 3, lambda table: table.state.phase == "turn"))
    expect(page.locator(":focus")).to_have_accessible_name("Deck: face down")
    page.keyboard.down("Enter")
    button(page, "Discard").focus()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    at_rest(page)
    assert stored_table(page).state.phase == "drawn"

    page.evaluate("document.documentElement.style.removeProperty('--settle')")
    for name in ("position", "score", "record"):
        wait = page.evaluate(
            """name => new Promise(done => {
                const start = performance.now(), settled = "main > :not([data-new])";
                const old = document.querySelector("main").lastElementChild;
                location.hash = name;
                const look = () => !old.isConnected && document.querySelector(settled)
                    ? done(performance.now() - start) : setTimeout(look, 10);
                look();
            })""",
            name,
        )
        assert wait >= 500


def test_closing_a_sheet_twice_presses_nothing_under_it(page):
    table = first_table(sk8combo, 3, lambda table: table.state.phase == "turn")
    lay(page, table)
    press(page, "Help")
    button(page, "Close").wait_for()
    settle(page, 600)
    press(page, "Close")
    page.get_by_role("button", name="Deck").dispatch_event("click")
    at_rest(page)
    assert stored_table(page).moves == table.moves


def test_two_enters_do_not_draw_and_discard_but_the_menu_still_opens(page):
    table = first_table(sk8combo, 3, lambda table: table.state.phase == "turn")
    lay(page, table)
    expect(page.locator(":focus")).to_have_accessible_name("Deck: face down")
    settle(page, 600)
    page.keyboard.press("Enter")
    await_moves(page, table.moves + 1)
    at_rest(page)
    page.keyboard.press("Enter")
    hit(page, button(page, "Discard"), "Enter")
    assert stored_table(page).state.phase == "drawn"
    hit(page, button(page, "Menu"), "tap")
    assert page.get_by_role("dialog").is_visible()


def test_without_the_memory_aid_an_anchor_is_named_nowhere_but_a_hint_knows_it(page):
    table = first_table(sk8combo, 3, lambda table: table.state.phase == "turn")
    view = table.view(0, recall=True)
    anchor = table.update(0)["cards"][next(filter(None, view.rows[0]))]["name"]
    lay(page, table, recall=True)
    assert anchor in page.locator("main").inner_html()
    lay(page, table)
    expect(page.locator(".log")).to_contain_text("Cy anchors a card")
    assert anchor not in page.locator("main").inner_html()

    def advice(table, recall):
        return bots.advise(table.view(0, recall=recall))[0].action

    table = first_table(
        sk8combo,
        2,
        lambda table: table.state.to_act == 0 and table.state.drawn and advice(table, True) != advice(table, False),
    )
    lay(page, table, (0, 1))
    pass_to(page, 0).click()
    press(page, "Hint")
    expect(page.locator(".hint")).to_contain_text("It uses all that you have been shown.")
    press(page, "Play the hint")
    await_moves(page, table.moves + 1)
    assert stored_table(page).record().moves[-1] == advice(table, True)


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_peek_outlasts_a_reload_and_is_gone_once_it_has_been_seen(page, is_shared):
    table = first_table(sk8combo, 3, lambda table: kinds(table) == ["peeked"])
    (peek,) = latest(table)
    card = table.state.rows[peek["owner"]][peek["slot"]]
    lay(page, table, EVERYONE if is_shared else [peek["seat"]])
    for _ in range(2):
        visit(page, "play")
        if is_shared:
            pass_to(page, peek["seat"]).wait_for()
            assert page.locator(".row .face").count() == 0
            pass_to(page, peek["seat"]).click()
        expect(page.locator(".row .face")).to_have_attribute("data-card", card)
    page.evaluate("document.querySelector('footer .main').click(); document.querySelector('header .button').click()")
    expect(page.locator(".row .face")).to_have_count(0)  # while the help keeps the bots from moving on
    await_moves(page, table.moves)
    expect(page.locator(".log")).not_to_contain_text("sees")


def test_a_deal_number_counts_for_one_match(page):
    deal(page, "Combo", ["A person", "Casual bot"], 168)
    press(page, "Deal")
    assert cards(page, "Hand of Player A") == [*combo.new_game(2, seed=168).hands[0]]
    from_menu(page, "New match")
    press(page, "Deal", "Give it up")
    await_moves(page, 0)
    assert stored_table(page).state.seed != 168
