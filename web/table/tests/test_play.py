"""Matches that are played by clicking. The same match is played in Python beside them."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from cardrules import Shuffle, bots, combo, sk8combo
from web.table.tests.driving import (
    DESKTOP,
    LOADING,
    MARKUP,
    await_moves,
    button,
    cards,
    deal,
    fits,
    press,
    python_busy,
    saved_record,
    stored,
)

PEOPLE = ["A person", "A person"]


def click_combo(page, state, action):
    def in_line(position):
        page.get_by_label("The line").get_by_role("button").nth(position).click()

    if isinstance(action, combo.Play):
        page.locator(f".own button[data-card={action.card.upright}]").first.click()
        page.locator(f".tray [data-card={action.card}][aria-label^='Play {action.end}']").click()
    elif isinstance(action, combo.Rotate):
        in_line(action.position)
        page.get_by_role("button", name="Turn it round").click()
    else:
        in_line(action.second)
        in_line(action.first)


def click_sk8combo(page, state, action):
    def slot(seat, at):
        return f"Player {'AB'[seat]}, slot {at + 1}:"

    match action:
        case sk8combo.Anchor(card, at):
            page.locator(f".middle button[data-card={card}]").first.click()
            names = [slot(state.to_act, at)]
        case sk8combo.Take(at):
            names = ["Pile:", slot(state.to_act, at)]
        case sk8combo.Swap(at):
            names = [slot(state.to_act, at)]
        case sk8combo.Peek(seat, at):
            names = [slot(seat, at)]
        case sk8combo.Switch(seat, at, other_seat, other_at):
            names = [slot(other_seat, other_at), slot(seat, at)]
        case _:
            names = [{"draw": "Deck:", "discard": "Discard", "skip": "Skip", "drop": "Drop in!"}[str(action)]]
    for name in names:
        page.get_by_role("button", name=name).click()


def shortest_match(rules, options, kinds):
    """The seed and moves of a short random match of two players that has every kind of action."""
    matches = []
    for seed in range(1500):
        state, chance, moves = rules.new_game(2, options=options, seed=seed), Random(seed), []
        while not state.is_over and len(moves) < 26:
            legal = rules.legal_actions(state)
            too_soon = {"Drop"} if len(moves) < 14 else set()
            kind = chance.choice(sorted({type(action).__name__ for action in legal} - too_soon))
            moves.append(chance.choice([action for action in legal if type(action).__name__ == kind]))
            state = rules.apply(state, moves[-1])
        if state.is_over and len({type(action) for action in moves}) == kinds:
            matches.append((len(moves), seed, moves))
    return min(matches)[1:]


def test_two_people_pass_a_phone_through_a_match_of_combo(page):
    options = combo.Options(rounds_to_win=1)
    seed, moves = shortest_match(combo, options, kinds=3)
    deal(page, "Combo", PEOPLE, seed, rounds_to_win=1)
    names = [MARKUP, "Zoë"]
    page.get_by_label("Name of seat 1").fill(MARKUP)
    page.get_by_label("Name of seat 2").fill("\N{RIGHT-TO-LEFT OVERRIDE}Zoë")
    press(page, "Deal")
    state = combo.new_game(2, options=options, seed=seed)
    for number, action in enumerate(moves):
        await_moves(page, number)
        claim = page.get_by_role("button", name=f"I am {names[state.to_act]}")
        claim.wait_for()
        assert (page.locator(".hand .face").count(), page.get_by_text("You hold").count()) == (0, 0)
        claim.click()
        button(page, "Hint").wait_for()
        assert cards(page, f"Hand of {names[state.to_act]}") == [*state.hand]
        assert not any(cards(page, f"Hand of {names[1 - state.to_act]}"))
        assert cards(page, "The line") == [*state.line]
        assert fits(page)
        click_combo(page, state, action)
        state = combo.apply(state, action)
    expect(page.locator(".verdict")).to_have_text(f"{names[state.winners[0]]} wins the match!")
    expect(page.locator(".card.winning")).to_have_count(5)
    expect(page.locator(".link.winning")).to_have_count(4)
    record = saved_record(page)
    assert ([move for move in record.moves if not isinstance(move, Shuffle)], [*record.names]) == (moves, names)

    press(page, "Step through it")
    expect(page.get_by_text(f"Move 1 of {len(moves) + 1}")).to_be_visible()
    assert not any(cards(page, f"Hand of {MARKUP}"))


def test_every_move_of_sk8combo_can_be_clicked_and_by_default_the_players_must_remember(page):
    options = sk8combo.Options(round_limit=1)
    seed, moves = shortest_match(sk8combo, options, kinds=9)
    deal(page, "SK8COMBO", PEOPLE, seed, round_limit=1)
    press(page, "Deal")
    state, holder = sk8combo.new_game(2, options=options, seed=seed), None
    for action in moves:
        if holder != state.to_act:
            page.get_by_role("button", name=f"I am Player {'AB'[state.to_act]}").click()
        button(page, "Hint").wait_for()
        assert page.locator(".row .face").count() == 0
        assert fits(page)
        click_sk8combo(page, state, action)
        holder, state = state.to_act, sk8combo.apply(state, action)
        if isinstance(action, sk8combo.Peek) and not state.is_over:
            expect(page.locator(".row .face")).to_have_attribute("data-card", state.rows[action.seat][action.slot])
            press(page, "I have seen it")
    for seat, points in enumerate(state.scores):
        assert cards(page, f"Result of Player {'AB'[seat]}") == [*state.rows[seat]]
        expect(page.get_by_label(f"Result of Player {'AB'[seat]}").locator(".score b")).to_have_text(f"{points:+}")
    assert saved_record(page).replay().scores == state.scores


def test_a_round_against_bots_is_played_by_keyboard_with_a_hint_and_goes_on_after_a_reload(page):
    def keys(focused, *pressed):
        expect(page.locator(":focus")).to_have_accessible_name(focused)
        for key in pressed:
            page.keyboard.press(key)

    page.set_viewport_size(DESKTOP)
    deal(page, "SK8COMBO", ["A person", "Casual bot", "Quick bot"], 5)
    page.get_by_label("Remind me").check()
    button(page, "Deal").press("Enter")
    state = sk8combo.new_game(3, seed=5)
    name = {card: trick.name for card, trick in zip(sk8combo.HOUSE.cards, sk8combo.HOUSE.tricks, strict=False)}
    first = state.hands[0][0]
    keys(f"In hand: {name[first]}", "Enter", "Escape")
    expect(page.locator(".own button:not(.quiet)")).to_have_count(0)
    page.keyboard.press("Space")
    expect(page.locator(".own button:not(.quiet)")).to_have_count(5)
    keys(f"In hand: {name[first]}", *["ArrowRight"] * 4)
    keys("Player A, slot 2: empty", "Enter")
    await_moves(page, 3)

    page.reload()
    button(page, "Hint").wait_for(timeout=LOADING)
    await_moves(page, 3)
    assert cards(page, "Row of Player A") == [None, first, None, None, None]
    keys("Deck: face down", "ArrowLeft", "ArrowLeft")
    keys("Hint", "Enter")
    expect(page.locator(".hinted").first).to_be_visible()
    page.get_by_label("Bots move at once").check()
    button(page, "Drop in!").press("Enter")
    expect(page.get_by_label("Result of Player A")).to_contain_text(re.compile("landed|failed"))
    button(page, "Next round").press("Enter")
    expect(page.get_by_role("heading", name="SK8COMBO, round 2")).to_be_visible()

    button(page, "Hint").wait_for()
    match = stored(page, "match")
    press(page, "New match", "Deal", "Cancel", "Back to the match")
    assert stored(page, "match") == match


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [("Rounds to win", "0", "Rounds to win must be"), ("Deal number", "12b", "A deal number is a whole number")],
)
def test_a_match_that_cannot_be_dealt_says_why(page, field, text, message):
    deal(page, "Combo", PEOPLE, 1)
    page.get_by_label(field).fill(text)
    press(page, "Deal")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.get_by_label(field).fill("2")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_page_answers_while_its_python_is_busy_and_a_hint_can_be_played(page):
    deal(page, "Combo", ["A person", "Expert bot"], 3)
    press(page, "Deal", "Hint")
    button(page, "Play the hint").wait_for()
    with python_busy(page):
        press(page, "Play the hint", "Help")
        expect(page.get_by_text("Make a chain")).to_be_visible()
        await_moves(page, 0)
    press(page, "Close")
    await_moves(page, 2)
    assert saved_record(page).moves[1] == bots.advise(combo.view(combo.new_game(2, seed=3), 0))[0].action
