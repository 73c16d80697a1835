"""Why each move of SK8COMBO is good or bad, in words for the player to move."""

from functools import lru_cache

from ..._core.text import isolated
from ..._core.wording import listed, plural, seat_name
from ...sk8combo import Anchor, Options, Peek, Switch
from ...sk8combo.lookahead import card_faces, combo_names
from ...sk8combo.pieces.cards import SLOTS, Card
from .._advice import percent
from .calling import Odds
from .counting import Count
from .rows import KEPT, UNKNOWN, Row, put
from .winning import SureWin

SKIP = "It leaves every card as it is."
OVERDUE = "The round has run very long, and only a call will end it."
_FIRES = ("spy-drone", "switch-up")


def anchor(count: Count, move: Anchor) -> str:
    place = "in the middle, beside two unknown cards"
    if move.slot in (0, SLOTS - 1):
        place = "at an end, beside only one unknown card"
    points = count.judge.tally(put(count.row, move.slot, move.card)).total
    return f"It keeps {_name(count, move.card)}, worth {points}, {place}."


def draw(count: Count) -> str:
    if not count.turns_left and "switch-up" in count.row:
        return "This is your last turn, and the card that you draw can push out your Switch Up, which then fires."
    gains = [(gain, card) for gain, card in count.judge.gains(count.row) if count.to_come[card]]
    if not gains:
        return "It risks nothing, as you may discard the card, though none that can come is likely to help."
    gain, card = gains[0]
    best = f"{_name(count, card)} would add about {gain:.0f}"
    return f"A draw adds about {plural(round(count.growth(count.row, 1)), 'point')} on average, and {best}."


def discard(count: Count, card: Card) -> str:
    return f"It keeps your row at {_worth(count, count.row)}{_on_pile(count, card)}."


def placing(count: Count, slot: int, card: Card) -> str:
    before, after = count.row, put(count.row, slot, card)
    edition, tally = count.view.options.edition, count.judge.tally
    text = f"{_name(count, card)} in place of {_name(count, before[slot])} {_change(count, 'your', before, after)}"
    falls = round(count.judge.worth(after)) < round(count.judge.worth(before))
    link = "but" if falls else "and"
    if count.ambush(after) > count.ambush(before):
        text += f", {link} keeps it ready to break a caller's row"
    elif tally(after).bonus > tally(before).bonus:
        text += f", with {listed(map(isolated, combo_names(edition, after)))}"
    elif tally(after).bonus < tally(before).bonus:
        text += f", as it breaks {listed(map(isolated, combo_names(edition, before)))}"
    elif count.turns_left and (wanted := _completes(count, after)) and wanted != _completes(count, before):
        text += f", {link} one more card, {_name(count, wanted)}, would make a combo"
    elif before[slot] in UNKNOWN and count.turns_left:
        text += f", {link} gives you one more known card to build on"
    elif falls and count.prospect(after) > count.prospect(before):
        text += ", but leaves more for later draws to add"
    if falls and card == count.view.drawn and count.gift(card) > count.gift(before[slot]):
        text += f"; it also keeps that card from {seat_name(count.rivals[0])}"
    return f"Putting {text}{_on_pile(count, before[slot])}."


def _completes(count: Count, row: Row) -> Card | None:
    """The best trick that may still come, if it would raise the row's bonus."""
    tally = count.judge.tally
    card = next((card for _, card in count.judge.gains(row) if count.to_come[card] and card != "goat"), None)
    return card if card and any(tally(put(row, slot, card)).bonus > tally(row).bonus for slot in range(SLOTS)) else None


def drop(count: Count, odds: Odds) -> str:
    text = f"With your row at {_worth(count, count.row)}, the chance that the drop lands is about {percent(odds.lands)}"
    if odds.edge > 0:
        return f"{text}, and {'it may win the match' if odds.wins >= 0.5 else 'waiting promises less'}."
    return f"{text}{', but playing on promises more' if odds.lands >= 0.5 else ''}."


def sure(count: Count, win: SureWin) -> str:
    prize = "share the win" if win.shared else "win the match"
    text = f"lets you {prize}" if win.proved else f"should let you {prize}, even if the unknown cards lie badly"
    if not win.final:
        text += ", unless a rival's last turn changes that"
    return f"It {text}." if count.view.game == "sk8combo" else f"By the printed rules, it {text}."


def peek(count: Count, move: Peek) -> str:
    card = count.rows[move.seat][move.slot]
    if card not in UNKNOWN:
        return f"You already know that this card is {_name(count, card)}."
    if move.seat == count.seat:
        return "It shows you a card of your own, so that you know whether to keep it."
    chosen = ", which was kept on purpose" if card == KEPT and count.view.memory else ""
    return f"It shows you a card of {seat_name(move.seat)}'s{chosen}, and helps you to judge a call."


def switch(count: Count, move: Switch) -> str:
    one, other = count.rows[move.seat], count.rows[move.other_seat]
    changes = [
        _change(count, "your" if seat == count.seat else f"{seat_name(seat)}'s", row, put(row, slot, card))
        for seat, row, slot, card in (
            (move.seat, one, move.slot, other[move.other_slot]),
            (move.other_seat, other, move.other_slot, one[move.slot]),
        )
    ]
    cards = f"{_name(count, one[move.slot])} with {_name(count, other[move.other_slot])}"
    return f"Switching {cards} {', and '.join(changes)}."


def _on_pile(count: Count, card: Card) -> str:
    if card in _FIRES:
        return f", and lets you use the {_name(count, card)}"
    if count.gift(card) > 2 * count.judge.spread:
        return f", but {seat_name(count.rivals[0])} could make good use of {_name(count, card)}"
    return ""


def _change(count: Count, whose: str, before: Row, after: Row) -> str:
    old, new = round(count.judge.worth(before)), round(count.judge.worth(after))
    if old == new:
        return f"leaves {whose} row at {_worth(count, after)}"
    return f"{'raises' if new > old else 'lowers'} {whose} row from {_worth(count, before)} to {_worth(count, after)}"


def _worth(count: Count, row: Row) -> str:
    return f"{'about ' if any(card in UNKNOWN for card in row) else ''}{round(count.judge.worth(row))}"


def _name(count: Count, card: Card) -> str:
    return _names(count.view.options).get(card, "an unknown card")


@lru_cache(maxsize=4)
def _names(options: Options) -> dict[Card, str]:
    return {card: isolated(face.name) for card, face in card_faces(options).items()}
