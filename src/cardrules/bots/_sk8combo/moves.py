"""A score for each move of SK8COMBO: the points that it is expected to gain on the rivals by the end of the round."""

from itertools import product
from random import Random

from ...sk8combo import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take, View
from ...sk8combo.pieces.cards import SLOTS, Card
from .._advice import Advice
from . import reasons
from .calling import odds
from .outlook import Outlook
from .rows import BLIND, KEPT, UNKNOWN, put, switched
from .winning import sure_win

GIFT = 0.5  # how much the next player's gain from the pile counts
DRAW_SHARE = 0.8  # of what one draw adds: later draws might have brought the rest anyway
DRAW_EDGE = 0.5  # what a draw is worth beyond its tricks, as a multiple of `Judge.spread`: it is secret, and may fire
SPOILS_CALL = 3.0  # how much more a caller's loss counts than another rival's
PATIENCE = 20  # turns of its own, after which it calls with any row, so that rounds end (S6.5)


def weigh(view: View, rng: Random) -> list[Advice[Action]]:
    outlook = Outlook(view)
    rated = [_rated(outlook, action) for action in _in_rotation(outlook) if type(action) is not Drop]
    advice = sorted(rated, key=lambda one: -one.score)
    if Drop() in view.legal_actions:
        advice.append(_call(outlook, advice[0].score if advice else 0.0, rng))
    if win := sure_win(outlook, [one.action for one in advice], rng):
        top = Advice(win[0], max(one.score for one in advice) + outlook.judge.spread, win[1])
        return [top if one.action == top.action else one for one in advice]
    return advice


def _in_rotation(outlook: Outlook) -> list[Action]:
    """Of equal moves the first is taken. Slots take turns, so that a bot without recall keeps the card it just kept."""

    def place(action: Action) -> int:
        return (action.slot - outlook.turn) % SLOTS if isinstance(action, Swap | Take) else -1 - (action == Skip())

    return sorted(outlook.view.legal_actions, key=place)


def _rated(outlook: Outlook, action: Action) -> Advice[Action]:
    view, judge, row = outlook.view, outlook.judge, outlook.row
    match action:
        case Anchor(card, slot):
            return Advice(action, judge.worth(put(row, slot, card)) - judge.worth(row), reasons.anchor(outlook, action))
        case Draw():
            gain = outlook.growth(row, 1) * (DRAW_SHARE if outlook.turns_left else 1) + DRAW_EDGE * judge.spread
            if not outlook.turns_left:
                gain += _landing(outlook, "switch-up") * (1 if "switch-up" in row else outlook.chance("switch-up"))
            return Advice(action, gain, reasons.draw(outlook))
        case Swap(slot) | Take(slot):
            card = view.drawn or view.pile[-1]
            gain = outlook.prospect(put(row, slot, card)) - outlook.prospect(row)
            return Advice(action, gain + _landing(outlook, row[slot]), reasons.placing(outlook, slot, card))
        case Discard() if view.drawn:
            return Advice(action, _landing(outlook, view.drawn), reasons.discard(outlook, view.drawn))
        case Peek():
            return Advice(action, _insight(outlook, action), reasons.peek(outlook, action))
        case Switch():
            return Advice(action, _profit(outlook, action), reasons.switch(outlook, action))
    return Advice(action, 0.0, "It leaves every card as it is.")


def _call(outlook: Outlook, playing_on: float, rng: Random) -> Advice[Action]:
    # The leader leaves a forced call to the others. If all took turns to fail, nobody might reach the target.
    if outlook.turn >= PATIENCE + (outlook.view.scores[outlook.seat] == max(outlook.view.scores)):
        return Advice(Drop(), playing_on + outlook.judge.spread, "The round is very long, and only a call will end it.")
    call = odds(outlook, rng)
    return Advice(Drop(), playing_on + call.edge, reasons.drop(outlook, call))


def _landing(outlook: Outlook, card: Card) -> float:
    """What it is worth to put this card on the pile."""
    if card == "switch-up":
        switches = product([outlook.seat], range(SLOTS), outlook.rivals, range(SLOTS))
        return max(0.0, *(_profit(outlook, Switch(*places)) for places in switches))
    if card == "spy-drone":
        return outlook.judge.spread / 4
    return -GIFT * outlook.gift(card) / len(outlook.rivals)


def _insight(outlook: Outlook, peek: Peek) -> float:
    """One's own cards come first, then those that rivals chose. A Wipeout does most harm in the middle."""
    card = outlook.rows[peek.seat][peek.slot]
    if card not in UNKNOWN:
        return -0.1 * outlook.judge.spread
    share = 0.5 if peek.seat == outlook.seat else {KEPT: 0.25, BLIND: 0.1}[card]
    return (share + 0.05 * (0 < peek.slot < SLOTS - 1)) * outlook.judge.spread


def _profit(outlook: Outlook, move: Switch) -> float:
    """What a switch adds to the mover's row, less what it adds to the rivals'."""
    profit, rows = 0.0, switched(outlook.rows, move)
    for owner in (move.seat, move.other_seat):
        gain = outlook.judge.worth(rows[owner]) - outlook.judge.worth(outlook.rows[owner])
        weight = SPOILS_CALL if owner == outlook.view.caller else 1 / len(outlook.rivals)
        profit += gain if owner == outlook.seat else -weight * gain
    return profit
