"""The table as the mover can work it out: the rows, the cards still to come, and what a row may grow to."""

from collections import Counter

from ...sk8combo import View
from ...sk8combo.lookahead import implied_memory
from ...sk8combo.pieces.cards import Card
from .rows import BLIND, KEPT, Row, judge_of

LONG_ROUND = 7  # the turns that a row is expected to have, in which to grow
FEWEST_TURNS = 2  # those that it is expected to have left, however long the round has run
AMBUSH = 12.0  # what a Switch Up is worth in the row, kept to spoil a call, as a multiple of `Judge.spread`


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.seat, self.judge = view, view.to_act or 0, judge_of(view.options.edition)
        self.rivals = [(self.seat + step) % view.players for step in range(1, view.players)]
        self.turn = view.turns // view.players
        self.memory = memory = view.memory or implied_memory(view)
        self.rows: list[Row] = [
            tuple([card or (KEPT if trace and trace.seen_by else BLIND) for card, trace in zip(*row, strict=True)])
            for row in zip(view.rows, memory.rows, strict=True)
        ]
        self.row = self.rows[self.seat]

        self.unseen = [card for pool in memory.pools for card in pool.cards]
        deck = [card for pool in memory.pools if pool.origin == memory.reshuffles for card in pool.cards]
        if 0 < view.deck_size <= len(memory.under_deck) and (next_card := memory.under_deck[0][1]):
            deck = [next_card]
        self.to_come = Counter(deck if view.deck_size else view.pile)  # S4.8
        """The cards that a draw may bring."""
        self._one_card = 1 / (self.to_come.total() or 1)

        self.turns_left = 0.0 if view.caller is not None else max(LONG_ROUND - self.turn, FEWEST_TURNS)
        """About how many turns the mover has after this one."""
        if view.options.turn_limit and view.caller is None:
            self.turns_left = min(self.turns_left, (view.options.turn_limit - view.turns - 1) // view.players)

    def chance(self, card: Card) -> float:
        """That a draw brings this card."""
        return self.to_come[card] * self._one_card

    def growth(self, row: Row, draws: float) -> float:
        """What the best card among so many draws is expected to add."""
        growth, all_worse, miss = 0.0, 1.0, 1.0
        for gain, card in self.judge.gains(row) if draws else ():
            miss = max(miss - self.chance(card), 0.0)
            growth, all_worse = growth + gain * (all_worse - miss**draws), miss**draws
        return growth

    def prospect(self, row: Row) -> float:
        """What the mover may expect this row to score by the end of the round."""
        return self.judge.worth(row) + self.growth(row, self.turns_left) + self.ambush(row)

    def ambush(self, row: Row) -> float:
        """A Switch Up fires when it is pushed out (S5.1), so its owner can break a caller's row on the last turn."""
        return AMBUSH * self.judge.spread if self.turns_left and "switch-up" in row else 0.0

    def gift(self, card: Card) -> float:
        """What the next player gains by finding this card on the pile, beyond what a draw would bring."""
        following = self.rivals[0]
        if card in (BLIND, KEPT) or following == self.view.caller:
            return 0.0
        row = self.rows[following]
        return max(0.0, self.judge.best_gain(row, card) - self.growth(row, 1))
