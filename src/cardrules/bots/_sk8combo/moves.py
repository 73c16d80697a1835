"""A score for each move of SK8COMBO: the points that it is expected to gain on the rivals by the end of the round."""

from collections.abc import Iterator
from itertools import product
from random import Random

from ...sk8combo import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take, View
from ...sk8combo.pieces.cards import SLOTS, Card
from .._advice import Advice
from . import reasons
from .calling import odds
from .counting import Count
from .rows import BLIND, KEPT, UNKNOWN, put
from .winning import sure_win

GIFT = 0.5  # how much the next player's gain from the pile counts
DRAW_SHARE = 0.8  # of what one draw adds: later draws might have brought the rest anyway
DRAW_EDGE = 0.5  # what a draw is worth beyond its tricks, as a multiple of `Rows.spread`: it is secret, and may fire
SPOILS_CALL = 3.0  # how much more a caller's loss counts than another rival's
PATIENCE = 20  # turns of its own, after which it calls with any row, so that rounds end (S6.5)


def weigh(view: View, rng: Random) -> list[Advice[Action]]:
    count = Count(view)
    if view.phase == "anchor":
        return [*_anchors(count)]
    rated = (
        _openings(count) if view.phase == "turn" else _placings(count, view.drawn) if view.drawn else _effects(count)
    )
    legal = set(view.legal_actions)
    advice = sorted([one for one in rated if one.action in legal], key=lambda one: -one.score)
    best = advice[0].score if advice else 0.0
    if Drop() in legal:
        advice.append(_call(count, best, rng))
    if win := sure_win(count, [one.action for one in advice], rng):
        top = max(one.score for one in advice) + count.judge.spread
        return [
            Advice(one.action, top, reasons.sure(count, win)) if one.action == win.action else one for one in advice
        ]
    return advice


def _anchors(count: Count) -> Iterator[Advice[Action]]:
    for anchor in count.view.legal_actions:
        assert type(anchor) is Anchor
        row = put(count.row, anchor.slot, anchor.card)
        yield Advice(anchor, count.judge.worth(row) - count.judge.worth(count.row), reasons.anchor(count, anchor))


def _openings(count: Count) -> Iterator[Advice[Action]]:
    gain = count.growth(count.row, 1) * (DRAW_SHARE if count.turns_left else 1) + DRAW_EDGE * count.judge.spread
    if not count.turns_left:
        gain += _landing(count, "switch-up") * (1 if "switch-up" in count.row else count.chance("switch-up"))
    yield Advice(Draw(), gain, reasons.draw(count))
    for card, slot in product(count.view.pile[-1:], _slots(count)):
        yield Advice(Take(slot), *_placed(count, slot, card))


def _call(count: Count, playing_on: float, rng: Random) -> Advice[Action]:
    # The leader leaves a forced call to the others. If all took turns to fail, nobody might reach the target.
    if count.turn >= PATIENCE + (count.view.scores[count.seat] == max(count.view.scores)):
        return Advice(Drop(), playing_on + count.judge.spread, reasons.OVERDUE)
    call = odds(count, rng)
    return Advice(Drop(), playing_on + call.edge, reasons.drop(count, call))


def _placings(count: Count, drawn: Card) -> Iterator[Advice[Action]]:
    yield Advice(Discard(), _landing(count, drawn), reasons.discard(count, drawn))
    for slot in _slots(count):
        yield Advice(Swap(slot), *_placed(count, slot, drawn))


def _slots(count: Count) -> list[int]:
    """Equal slots are taken in rotation, so that a bot without recall does not push out the card it has just kept."""
    return [(count.turn + step) % SLOTS for step in range(SLOTS)]


def _placed(count: Count, slot: int, card: Card) -> tuple[float, str]:
    after = put(count.row, slot, card)
    gain = count.prospect(after) - count.prospect(count.row)
    return gain + _landing(count, count.row[slot]), reasons.placing(count, slot, card)


def _landing(count: Count, card: Card) -> float:
    """What it is worth to put this card on the pile."""
    if card == "switch-up":
        switches = product([count.seat], range(SLOTS), count.rivals, range(SLOTS))
        return max(0.0, *(_profit(count, *switch) for switch in switches))
    if card == "spy-drone":
        return count.judge.spread / 4
    return -GIFT * count.gift(card) / len(count.rivals)


def _effects(count: Count) -> Iterator[Advice[Action]]:
    yield Advice(Skip(), 0.0, reasons.SKIP)
    for action in count.view.legal_actions:
        if type(action) is Peek:
            yield Advice(action, _insight(count, action), reasons.peek(count, action))
        elif type(action) is Switch:
            profit = _profit(count, action.seat, action.slot, action.other_seat, action.other_slot)
            yield Advice(action, profit, reasons.switch(count, action))


def _insight(count: Count, peek: Peek) -> float:
    """One's own cards come first, then those that rivals chose. A Wipeout does most harm in the middle."""
    card = count.rows[peek.seat][peek.slot]
    if card not in UNKNOWN:
        return -0.1 * count.judge.spread
    share = 0.5 if peek.seat == count.seat else {KEPT: 0.25, BLIND: 0.1}[card]
    return (share + 0.05 * (0 < peek.slot < SLOTS - 1)) * count.judge.spread


def _profit(count: Count, seat: int, slot: int, other_seat: int, other_slot: int) -> float:
    """What a switch adds to the mover's row, less what it adds to the rivals'."""
    rows, worth, profit = count.rows, count.judge.worth, 0.0
    for owner, at, card in ((seat, slot, rows[other_seat][other_slot]), (other_seat, other_slot, rows[seat][slot])):
        gain = worth(put(rows[owner], at, card)) - worth(rows[owner])
        weight = SPOILS_CALL if owner == count.view.caller else 1 / len(count.rivals)
        profit += gain if owner == count.seat else -weight * gain
    return profit
