"""What makes it a game: moves that can be followed, help, a pay-off, and a fit on a phone."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from cardrules import combo, sk8combo
from web.table.tests.driving import (
    DESKTOP,
    await_moves,
    button,
    cards,
    fits,
    from_menu,
    press,
    saved_record,
    stored_table,
)
from web.table.tests.matches import NAMES, first_table, kinds, latest, lay

NOTATION = re.compile(r"\bp\d\b|\w_\w|\b(switch|rotate|swap|take|anchor) \d|\b(play|anchor) [A-Z]{1,2}\b|-drone|-up\b")
NOTE_TRAVEL = """() => {
    window.travelled = [];
    window.animate ??= Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (frames.transform) travelled.push([this.parentElement.dataset.spot, frames.transform[0]]);
        return window.animate.call(this, frames, timing);
    };
}"""


def out_of_sight(page, selector):
    """Those of these things that are off the screen, or covered."""
    return page.locator(selector).evaluate_all("""things => things.filter(thing => {
        const { x, y, width, height, bottom } = thing.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height * 0.9);
        return y < 0 || bottom > innerHeight || !thing.contains(onTop);
    }).map(thing => thing.ariaLabel ?? thing.textContent)""")


def my_turn(table):
    return table.state.to_act == 0


@pytest.mark.parametrize(("motion", "spots"), [("no-preference", ["drawn", "slot 0 1", "pile"]), ("reduce", [])])
def test_cards_travel_unless_motion_is_to_be_reduced(page, motion, spots):
    page.emulate_media(reduced_motion=motion)
    table = first_table(sk8combo, 2, lambda table: table.state.phase == "turn")
    lay(page, table, (0, 1))
    page.get_by_role("button", name="I am").click()
    page.evaluate(NOTE_TRAVEL)
    page.get_by_role("button", name="Deck").click()
    button(page, "Discard").wait_for()
    page.get_by_role("button", name="Ann, slot 2").click()
    await_moves(page, table.moves + 2)
    travelled = page.evaluate("travelled")
    assert [spot for spot, _ in travelled] == spots
    assert all(start != "translate(0px, 0px)" for _, start in travelled)
    assert motion != "reduce" or page.evaluate("document.getAnimations().length") == 0


def test_a_card_that_a_bot_took_from_my_row_stays_marked_through_my_turn(page):
    def switch(table):
        events = latest(table, 6)
        since_mine = events[max((at for at, event in enumerate(events) if event.get("seat") == 0), default=0) + 1 :]
        found = [event for event in since_mine[:-2] if event["type"] == "switched" and event["first"][0] == 0]
        return found[0] if found and table.state.phase == "turn" and "round_ended" not in kinds(table, 6) else None

    table = first_table(sk8combo, 3, lambda table: my_turn(table) and switch(table))
    mine = page.get_by_label(f"Ann, slot {switch(table)['first'][1] + 1}:")
    lay(page, table)

    def is_marked():
        expect(mine).to_contain_text("moved")
        expect(mine).to_have_attribute("title", f"{NAMES[switch(table)['seat']]} switched it.")
        expect(page.locator(".log")).to_contain_text(f"{NAMES[switch(table)['seat']]} switches")

    is_marked()
    page.get_by_label("Deck:").click()
    await_moves(page, table.moves + 1)
    is_marked()


def test_the_move_that_ends_a_round_is_shown_with_the_reasons_for_its_result(page):
    table = first_table(sk8combo, 3, lambda table: kinds(table)[:2] == ["took", "revealed"])
    move, result = latest(table)[0], table.state.last_round
    lay(page, table)
    expect(page.locator(".news")).to_contain_text(f"{NAMES[move['seat']]} takes")
    expect(page.locator(".changed")).to_have_attribute("data-card", move["card"])
    expect(page.get_by_label("Pile:")).to_have_attribute("data-card", move["discarded"])
    own = [reason for reason in sk8combo.explain(result, names=NAMES[:3]) if not reason.option]
    shown = page.get_by_label("Why").locator("ol li")
    expect(shown.first).to_contain_text(f"{NAMES[result.caller]} called the drop")
    assert sorted(shown.all_text_contents()) == sorted(f"{each.text} {each.rule}" for each in own)
    expect(button(page, "Next round")).to_be_in_viewport(ratio=1)
    expect(page.locator(".log li").first).to_contain_text("Points:")
    assert not NOTATION.search(page.locator("main").text_content())


def test_a_line_draws_its_links_and_shows_the_neighbours_where_it_wraps(page):
    table = first_table(combo, 2, lambda table: my_turn(table) and len(table.state.line) == 15, bot="random")
    line = table.state.line
    lay(page, table)
    assert cards(page, "The line") == [*line]
    for at, (left, right) in enumerate(pairwise(line)):
        lanes = [f"link {lane}" for lane in ("top", "bottom") if {*getattr(left, lane)} & {*getattr(right, lane)}]
        for joint in page.locator(f"[data-joint='{at}']").all():  # where the line wraps, there are two
            assert joint.evaluate("joint => [...joint.children].map(link => link.className.trim())") == lanes
    expect(page.locator(".stretch")).to_have_text([re.compile("56↓$"), re.compile("^↑5.*1011↓$"), re.compile("^↑10")])
    page.set_viewport_size(DESKTOP)
    expect(page.locator(".stretch")).to_have_count(1)


def test_any_card_says_what_it_does_and_the_help_teaches_the_game(page):
    table = first_table(sk8combo, 2, lambda table: my_turn(table) and table.state.drawn == "wipeout")
    lay(page, table)
    expect(page.locator(".prompt")).to_contain_text("so are the cards on either side")
    page.get_by_label("Drawn:").tap()
    expect(page.get_by_role("dialog", name="Wipeout!")).to_contain_text("so are the cards on either side")
    press(page, "Close", "Help")
    lessons = page.get_by_role("dialog").locator(".lesson b")
    expect(lessons).to_contain_text(["The anchor", "A turn", "Spy Drone", "Switch Up", "Wipeout!", "G.O.A.T."])
    assert not NOTATION.search(page.get_by_role("dialog").inner_text())


def test_the_last_screen_gilds_the_winner_alone_and_a_rematch_takes_one_press(page):
    def caller_came_last(table):
        return table.is_over and table.state.scores[table.state.last_round.caller] == min(table.state.scores)

    table = first_table(sk8combo, 3, caller_came_last, target=80)
    scores, (winner,) = table.state.scores, table.winners
    lay(page, table)
    cloth = page.get_by_label("The table", exact=True)
    expect(cloth.locator(".winner bdi")).to_have_text([NAMES[winner]] * 2)
    expect(cloth.locator(".moving")).to_have_count(0)
    ranked = sorted(range(3), key=lambda seat: -scores[seat])
    expect(cloth.locator(".standings li")).to_have_text([f"{NAMES[seat]}{scores[seat]} of 80" for seat in ranked])
    rounds = [event["result"]["points"] for event in latest(table, table.moves) if event["type"] == "round_ended"]
    expect(cloth.locator(".rounds td")).to_have_text([str(points[seat]) for seat in range(3) for points in rounds])
    expect(cloth.locator(".payoff")).to_contain_text(f"{NAMES[winner]} wins with the highest score")
    expect(cloth.locator(".standings .winner")).to_be_in_viewport(ratio=1)
    expect(button(page, "Rematch")).to_be_in_viewport(ratio=1)

    press(page, "Rematch")
    expect(cloth.locator(".payoff")).to_have_count(0)
    again = stored_table(page)
    assert (again.names, again.state.options, again.state.dealer) == (tuple(NAMES[:3]), table.state.options, 1)
    assert again.state.seed != table.state.seed


def test_a_move_is_taken_back_until_a_card_has_been_shown(page):
    table = first_table(combo, 2, lambda table: table.moves == 4)
    lay(page, table)
    press(page, "Take back")
    await_moves(page, 5)
    assert cards(page, "The line") == [*first_table(combo, 2, lambda table: table.moves == 2).state.line]
    expect(page.locator(".news")).to_contain_text("Ann takes back")

    lay(page, table, (0, 1))
    press(page, "I am Ann", "Take back Ben\N{RIGHT SINGLE QUOTATION MARK}s move")
    button(page, "I am Ben").wait_for()
    assert page.locator(".hand .face").count() == 0

    lay(page, first_table(sk8combo, 2, lambda table: my_turn(table) and table.state.drawn))
    button(page, "Hint").wait_for()
    assert button(page, "Take back").count() == 0


def test_a_player_resigns_and_the_record_says_so_by_name(page):
    table = first_table(sk8combo, 3, lambda table: table.state.round == 2 and table.state.phase == "turn")
    leader = table.state.scores.index(max(table.state.scores))
    lay(page, table, (0, 1, 2))
    from_menu(page, "Resign")
    page.get_by_label("Who resigns").select_option(label=NAMES[leader])
    press(page, "Resign now")
    verdict = f"{NAMES[table.resign(leader).winners[0]]} wins the match!"
    expect(page.locator(".verdict")).to_have_text(verdict)
    expect(page.locator(".payoff .standings li").last).to_contain_text(f"{NAMES[leader]}resigned")
    record = saved_record(page)
    assert (record.names, record.result.resigned) == (tuple(NAMES[:3]), leader)
    press(page, "Step through it")
    page.get_by_role("slider").fill(str(len(record.moves)))
    expect(page.locator(".verdict")).to_have_text(verdict)


def test_the_players_choose_who_starts_and_the_target_and_are_warned_of_two_experts(page):
    for seat in (1, 2):
        page.get_by_label(f"Seat {seat} is").select_option(label="Expert bot")
    expect(page.get_by_role("alert")).to_contain_text("for ever")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_label("Seat 2 is").select_option(label="A person")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_label("Who starts").select_option(label="Player B")
    page.get_by_label("Rounds to win").fill("5")
    press(page, "Deal")
    button(page, "Hint").wait_for()
    state = stored_table(page).state
    assert (state.starter, state.options.rounds_to_win) == (1, 5)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("rules", "moment"),
    [
        (sk8combo, lambda state: state.phase == "anchor"),
        (sk8combo, lambda state: state.phase == "turn" and state.caller is not None),
        (sk8combo, lambda state: state.drawn == "switch-up"),
        (sk8combo, lambda state: state.phase == "effect" and state.pile[-1] == "switch-up"),
        (combo, lambda state: len(state.line) < 2),
        (combo, lambda state: len(state.line) == 12 and state.hand),
        (combo, lambda state: len(state.line) >= 15 and state.hand),
    ],
    ids=["anchor", "last turn", "drawn", "switch", "one row", "two rows", "three rows"],
)
def test_on_a_phone_all_that_can_be_pressed_is_in_sight(page, rules, moment, players):
    table = first_table(rules, players, lambda table: my_turn(table) and moment(table.state), bot="random")
    lay(page, table, names=["Bartholomew-Maximilian", *NAMES])
    button(page, "Hint").wait_for()
    assert out_of_sight(page, ".felt button") == []
    press(page, "Hint")
    page.locator("button.hinted").first.wait_for()
    if rules is combo:
        page.locator(".own button").first.click()
    assert out_of_sight(page, ".felt button") == []
    assert fits(page)
    assert not NOTATION.search(page.locator(".felt").inner_text())


@pytest.mark.parametrize("rules", [combo, sk8combo])
def test_on_a_phone_a_result_and_a_hand_over_are_in_sight_with_four_seats(page, rules):
    names = ["Bartholomew-Maximilian", *NAMES]
    lay(page, first_table(rules, 4, lambda table: "round_ended" in kinds(table)), names=names)
    assert out_of_sight(page, ".felt :is(button, .card, .prompt)") == []
    lay(page, first_table(rules, 4, lambda table: table.moves > 8 and my_turn(table)), range(4), names=names)
    expect(page.locator(".prompt")).to_have_text(f"Pass the device to {names[0]}.")
    assert out_of_sight(page, ".felt :is(button, .own .card, .prompt)") == []


def test_on_a_phone_the_subtitle_stands_clear_of_the_buttons(page):
    lay(page, first_table(sk8combo, 4, lambda table: my_turn(table) and table.state.phase == "turn"))
    menu, subtitle = button(page, "Menu").bounding_box(), page.locator(".board > header small").bounding_box()
    assert subtitle["y"] - (menu["y"] + menu["height"]) >= 3
