"""Why each move of SK8COMBO is good or bad, in words for the player to move."""

from ..._core.text import isolated
from ..._core.wording import listed, plural, seat_name
from ...sk8combo import Anchor, Card, Peek, Switch
from ...sk8combo.lookahead import combo_names
from ...sk8combo.pieces.cards import SLOTS
from .._advice import percent
from .calling import Odds
from .outlook import Outlook
from .rows import UNKNOWN, Row, put, switched


def anchor(outlook: Outlook, move: Anchor) -> str:
    place = (
        "in the middle, beside two unknown cards" if 0 < move.slot < SLOTS - 1 else "at an end, beside one unknown card"
    )
    points = outlook.judge.tally(put(outlook.row, move.slot, move.card)).total
    return f"It keeps {outlook.judge.names[move.card]}, worth {points}, {place}."


def draw(outlook: Outlook) -> str:
    if not outlook.turns_left and "switch-up" in outlook.row:
        return "This is your last turn, and the card that you draw can push out your Switch Up, which then fires."
    for gain, card in outlook.judge.gains(outlook.row):
        if outlook.to_come[card]:
            mean = plural(round(outlook.growth(outlook.row, 1)), "point")
            return f"A draw adds about {mean} on average, and {outlook.judge.names[card]} would add about {gain:.0f}."
    return "It risks nothing, as you may discard the card, though none that can come is likely to help."


def discard(outlook: Outlook, card: Card) -> str:
    return f"It keeps your row at {_worth(outlook, outlook.row)}{_on_pile(outlook, card)}."


def placing(outlook: Outlook, slot: int, card: Card) -> str:
    judge, before, after = outlook.judge, outlook.row, put(outlook.row, slot, card)
    text = (
        f"Putting {judge.names[card]} in place of {judge.names[before[slot]]} {_change(outlook, outlook.seat, after)}"
    )
    if outlook.ambush(after) > outlook.ambush(before):
        text += ", and keeps it ready to break a caller's row"
    elif judge.tally(after).bonus > judge.tally(before).bonus:
        text += f", with {listed(map(isolated, combo_names(outlook.view.options.edition, after)))}"
    elif judge.worth(after) < judge.worth(before) and outlook.prospect(after) > outlook.prospect(before):
        text += ", but leaves more for later draws to add"
    return f"{text}{_on_pile(outlook, before[slot])}."


def drop(outlook: Outlook, odds: Odds) -> str:
    chance = f"the chance that the drop lands is about {percent(odds.lands)}"
    text = f"With your row at {_worth(outlook, outlook.row)}, {chance if odds.lands else 'the drop is likely to fail'}"
    if odds.edge > 0:
        return f"{text}, and {'it may win the match' if odds.wins >= 0.5 else 'waiting promises less'}."
    return f"{text}{', but playing on promises more' if odds.lands >= 0.5 else ''}."


def peek(outlook: Outlook, move: Peek) -> str:
    if (card := outlook.rows[move.seat][move.slot]) not in UNKNOWN:
        return f"You already know that this card is {outlook.judge.names[card]}."
    if move.seat == outlook.seat:
        return "It shows you a card of your own, so that you know whether to keep it."
    return f"It shows you a card of {seat_name(move.seat)}'s, and helps you to judge a call."


def switch(outlook: Outlook, move: Switch) -> str:
    cards = outlook.rows[move.seat][move.slot], outlook.rows[move.other_seat][move.other_slot]
    changes = [_change(outlook, seat, switched(outlook.rows, move)[seat]) for seat in (move.seat, move.other_seat)]
    return f"Switching {' with '.join(outlook.judge.names[card] for card in cards)} {', and '.join(changes)}."


def _on_pile(outlook: Outlook, card: Card) -> str:
    if card in ("spy-drone", "switch-up"):
        return f", and lets you use the {outlook.judge.names[card]}"
    if outlook.gift(card) > 2 * outlook.judge.spread:
        return f", but {seat_name(outlook.rivals[0])} could make good use of {outlook.judge.names[card]}"
    return ""


def _change(outlook: Outlook, seat: int, after: Row) -> str:
    before, whose = outlook.rows[seat], "your" if seat == outlook.seat else f"{seat_name(seat)}'s"
    if not (rise := round(outlook.judge.worth(after)) - round(outlook.judge.worth(before))):
        return f"leaves {whose} row at {_worth(outlook, after)}"
    return (
        f"{'raises' if rise > 0 else 'lowers'} {whose} row from {_worth(outlook, before)} to {_worth(outlook, after)}"
    )


def _worth(outlook: Outlook, row: Row) -> str:
    return f"{'about ' if any(card in UNKNOWN for card in row) else ''}{round(outlook.judge.worth(row))}"
