"""Rules of thumb for SK8COMBO: raise the row's expected total, and call the drop with a clear lead.

It rates the actions that the view offers, so it follows any house rule that forbids some.
"""

from functools import lru_cache
from math import inf
from statistics import fmean, pstdev

from ...sk8combo import Action, Anchor, Drop, Edition, Options, Peek, Swap, Switch, Take, View
from ...sk8combo.lookahead import card_faces, dead_slots, row_tally
from ...sk8combo.pieces.cards import SLOTS, Card
from .rows import in_each_slot

Row = tuple[Card | None, ...]

# These two are in standard deviations of a card's value, so that they suit any edition.
DRAW_EDGE = 0.5  # what a draw is worth beyond an unknown card, as it may be thrown away
LEAD_TO_CALL = 8.0
PATIENCE = 15  # turns of its own, after which a bot calls with any row, so that rounds end (S6.5)


class _Judge:
    """What rows of one edition are expected to score."""

    def __init__(self, edition: Edition) -> None:
        self._tally, faces = row_tally(edition), card_faces(Options(edition=edition))
        values = [faces[card].value for card in edition.deck]
        killed = 2 * (SLOTS - 1) / SLOTS * edition.specials.wipeout / len(values)  # neighbours lost per unknown card
        self._unknown = fmean(values) * max(0.0, 1 - killed)
        self.spread = pstdev(values)
        self.worth = lru_cache(maxsize=16_384)(self._worth)
        self.gains = lru_cache(maxsize=4096)(self._gains)

    def _worth(self, row: Row) -> float:
        """The score of the known cards, and an average card's for each unknown one that is not known to be dead."""
        unknown = row.count(None)
        if "wipeout" in row:
            unknown -= [row[slot] for slot in dead_slots(row)].count(None)
        return self._tally(row).total + unknown * self._unknown

    def _gains(self, row: Row, card: Card | None) -> tuple[float, ...]:
        """What the card adds to the row, in each slot."""
        worth, now = self.worth, self.worth(row)
        return tuple([worth(after) - now for after in in_each_slot(row, card)])


_judge = lru_cache(maxsize=8)(_Judge)


def choose(view: View) -> Action:
    judge, seat, actions = _judge(view.options.edition), view.to_act or 0, view.legal_actions
    row, turn = view.rows[seat], view.turns // view.players
    if view.phase == "drawn":
        return _placing(actions, judge.gains(row, view.drawn), 0, turn)
    if view.phase == "anchor":
        ratings = {card: (judge.gains(row, card)[-1], -view.hand.index(card)) for card in view.hand}
        return max(actions, key=lambda anchor: (ratings[anchor.card], anchor.slot) if type(anchor) is Anchor else ())
    if view.phase == "effect":
        return _peek(view, seat) if view.pile[-1] == "spy-drone" else _switch(view, seat, judge)
    if type(actions[-1]) is Drop and _should_call(view, seat, turn, judge):
        return actions[-1]
    if not view.pile:
        return actions[0]
    by_drawing = max(0, *judge.gains(row, None)) + DRAW_EDGE * judge.spread
    return _placing(actions, judge.gains(row, view.pile[-1]), by_drawing, turn)


def _placing(actions: tuple[Action, ...], gains: tuple[float, ...], least: float, turn: int) -> Action:
    """The swap or take that gains most, if that is more than `least`. Otherwise the discard or the draw.

    Equal slots are taken in rotation, so that a bot without recall does not push out the card it has just kept.
    """
    best, highest = actions[0], (-inf, 0)
    for action in actions:
        if type(action) is Swap or type(action) is Take:
            rating = gains[action.slot], -((action.slot - turn) % SLOTS)
        else:
            rating = (-inf, 0) if type(action) is Drop else (least, 1)
        if rating > highest:
            best, highest = action, rating
    return best


def _should_call(view: View, seat: int, turn: int, judge: _Judge) -> bool:
    # The leader leaves a forced call to the others. If all took turns to fail, nobody might reach the target.
    if turn >= PATIENCE + (view.scores[seat] == max(view.scores)):
        return True
    worths = list(map(judge.worth, view.rows))
    return worths.pop(seat) - max(worths) > LEAD_TO_CALL * judge.spread


def _peek(view: View, seat: int) -> Action:
    """At the first unknown card, beginning with the bot's own row. With none, it skips."""
    peeks = [peek for peek in view.legal_actions if type(peek) is Peek and view.rows[peek.seat][peek.slot] is None]
    return min(peeks, key=lambda peek: (peek.seat - seat) % view.players) if peeks else view.legal_actions[-1]


def _switch(view: View, seat: int, judge: _Judge) -> Action:
    """The exchange with a rival that most raises the bot's row against the average rival's. With none, it skips."""
    rows, rivals, best, highest = view.rows, view.players - 1, view.legal_actions[-1], 0.0
    for switch in view.legal_actions:
        if type(switch) is Switch and seat in (switch.seat, switch.other_seat):
            one, other = rows[switch.seat], rows[switch.other_seat]
            first = judge.gains(one, other[switch.other_slot])[switch.slot]
            second = judge.gains(other, one[switch.slot])[switch.other_slot]
            profit = first - second / rivals if switch.seat == seat else second - first / rivals
            if profit > highest:
                best, highest = switch, profit
    return best
