"""Rules of thumb for SK8COMBO: raise the row's expected total, and call the drop with a clear lead."""

from functools import lru_cache
from statistics import fmean, pstdev

from ...sk8combo import Action, Anchor, Discard, Draw, Drop, Edition, Peek, Skip, Swap, Switch, Take, View
from ...sk8combo.lookahead import card_values, row_tally
from ...sk8combo.pieces.cards import SLOTS, Card

Row = tuple[Card | None, ...]

# These two are in standard deviations of a card's value, so that they suit any edition.
DRAW_EDGE = 0.5  # what a draw is worth beyond an unknown card, as it may be thrown away
LEAD_TO_CALL = 8.0
PATIENCE = 15  # turns of its own, after which a bot calls with any row, so that rounds end (S6.5)


class _Judge:
    """What rows of one edition are expected to score."""

    def __init__(self, edition: Edition) -> None:
        self._tally = row_tally(edition)
        values = list(map(card_values(edition).__getitem__, edition.deck))
        killed = 2 * (SLOTS - 1) / SLOTS * edition.specials.wipeout / len(values)  # neighbours lost per unknown card
        self._unknown = fmean(values) * max(0.0, 1 - killed)
        self.spread = pstdev(values)
        self.worth = lru_cache(maxsize=4096)(self._worth)

    def _worth(self, row: Row) -> float:
        """The score of the known cards, and an average card's for each unknown one that is not known to be dead."""
        unknown = row.count(None)
        if "wipeout" in row:
            unknown = sum(
                row[slot] is None and "wipeout" not in row[max(slot - 1, 0) : slot + 2] for slot in range(SLOTS)
            )
        return self._tally(row).total + unknown * self._unknown

    def gain(self, row: Row, slot: int, card: Card | None) -> float:
        return self.worth(row[:slot] + (card,) + row[slot + 1 :]) - self.worth(row)

    def best_slot(self, row: Row, card: Card | None, turn: int) -> tuple[float, int]:
        """The most that this card gains, and where.

        Equal slots are taken in rotation, so that a bot without recall does not push out the card it has just kept.
        """
        slots = [(turn + step) % SLOTS for step in range(SLOTS)]
        gains = [self.gain(row, slot, card) for slot in slots]
        return max(gains), slots[gains.index(max(gains))]


_judge = lru_cache(maxsize=8)(_Judge)


def choose(view: View) -> Action:
    judge, seat, turn = _judge(view.options.edition), view.to_act or 0, view.turns // view.players
    row = view.rows[seat]
    if view.phase == "anchor":
        return Anchor(max(view.hand, key=lambda card: judge.gain(row, SLOTS - 1, card)), SLOTS - 1)
    if view.phase == "drawn":
        gain, slot = judge.best_slot(row, view.drawn, turn)
        return Swap(slot) if gain > 0 else Discard()
    if view.phase == "effect":
        return _peek(view, seat) if view.pile[-1] == "spy-drone" else _switch(view, seat, judge)
    if view.caller is None and _should_call(view, seat, turn, judge):
        return Drop()
    if view.pile:
        gain, slot = judge.best_slot(row, view.pile[-1], turn)
        if gain > max(judge.best_slot(row, None, turn)[0], 0) + DRAW_EDGE * judge.spread:
            return Take(slot)
    return Draw()


def _should_call(view: View, seat: int, turn: int, judge: _Judge) -> bool:
    # The leader leaves a forced call to the others. If all took turns to fail, nobody might reach the target.
    if turn >= PATIENCE + (view.scores[seat] == max(view.scores)):
        return True
    worths = list(map(judge.worth, view.rows))
    return worths.pop(seat) - max(worths) > LEAD_TO_CALL * judge.spread


def _peek(view: View, seat: int) -> Action:
    """At the first unknown card, beginning with the bot's own row."""
    for owner in ((seat + step) % view.players for step in range(view.players)):
        if None in view.rows[owner]:
            return Peek(owner, view.rows[owner].index(None))
    return Skip()


def _switch(view: View, seat: int, judge: _Judge) -> Action:
    """The exchange with a rival that most raises the bot's row against the average rival's."""
    rows, rivals = view.rows, view.players - 1

    def profit(switch: Switch) -> float:
        one, other = rows[switch.seat], rows[switch.other_seat]
        gains = (
            judge.gain(one, switch.slot, other[switch.other_slot]),
            judge.gain(other, switch.other_slot, one[switch.slot]),
        )
        own, theirs = gains if switch.seat == seat else gains[::-1]
        return own - theirs / rivals

    switches = [a for a in view.legal_actions if isinstance(a, Switch) and seat in (a.seat, a.other_seat)]
    best = max(switches, key=profit)
    return best if profit(best) > 0 else Skip()
