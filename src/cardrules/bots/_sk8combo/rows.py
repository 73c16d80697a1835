"""What a partly known row is worth in one edition, and what each card would add to it."""

from collections import Counter
from functools import lru_cache
from statistics import fmean, pstdev
from typing import TypeAlias

import attrs

from ...sk8combo import Edition
from ...sk8combo.lookahead import card_values, dead_slots, row_tally
from ...sk8combo.pieces.cards import SLOTS, SPECIAL_IDS, Card

Row: TypeAlias = tuple[Card, ...]
# Two kinds of unknown card. No card's id has punctuation.
BLIND = "?"  # nobody chose it
KEPT = "!"  # a rival saw it, and kept it
UNKNOWN = (BLIND, KEPT)

KEPT_EDGE = 1.2  # what a kept card is worth beyond a blind one, in standard deviations of a card's value
MOST_KINDS = 16  # in a larger edition, some kinds of card stand for others
MOST_COMBOS = 16  # a larger table is too slow for trying cards out. A combo in a fixed order costs a quarter as much.


def put(row: Row, slot: int, card: Card) -> Row:
    return (*row[:slot], card, *row[slot + 1 :])


class Rows:
    """It remembers its latest answers, since a row changes little from turn to turn."""

    def __init__(self, edition: Edition) -> None:
        self.tally = row_tally(edition, UNKNOWN)
        self.copies = Counter(edition.deck)
        self._values = card_values(edition)
        values = [self._values[card] for card in edition.deck]
        best_bonus = max([combo.bonus for combo in edition.combos], default=0)
        self.spread = max(pstdev(values), fmean(values) / 10, best_bonus / 25) or 1.0
        """The scale of the edition's points: mostly the standard deviation of a card's value."""
        self._values |= {BLIND: 0, KEPT: 0}
        self._blind, self._kept = fmean(values), fmean(values) + KEPT_EDGE * pstdev(values)
        self._wipeouts = edition.specials.wipeout / len(values)

        specials = SPECIAL_IDS.values()
        tricks = sorted([card for card in edition.cards if card not in specials], key=self._values.__getitem__)
        step = -(-len(tricks) // MOST_KINDS)
        groups = [tricks[start : start + step] for start in range(0, len(tricks), step)]
        self.stands_for = {group[len(group) // 2]: group for group in groups}
        """The cards that `gains` tries in every row, each with those of about its value."""
        self.stands_for |= {card: [card] for card in specials if self._values[card]}
        self.worth = lru_cache(maxsize=16_384)(self._worth)
        self.gains = lru_cache(maxsize=1024)(self._gains)
        cost = sum([0.25 if combo.placement == "ordered" else 1 for combo in edition.combos])
        self.rough: Rows = self if cost <= MOST_COMBOS else Rows(attrs.evolve(edition, combos=()))
        """The judge of cards that are only imagined. In a very large edition it overlooks their combos."""

    def _worth(self, row: Row) -> float:
        """The score of the known cards, and a guess at the others. A blind one may be a Wipeout, and kill two more."""
        total, bonus = self.tally(row)
        if BLIND not in row and KEPT not in row:
            return total
        worth, values = float(total), self._values
        live = row
        if "wipeout" in row:
            dead = dead_slots(row)
            live = tuple(["wipeout" if slot in dead else card for slot, card in enumerate(row)])
        for slot, card in enumerate(live):
            if card == KEPT:
                worth += self._kept
            elif card == BLIND:
                beside = (values[live[slot - 1]] if slot else 0) + (values[live[slot + 1]] if slot < SLOTS - 1 else 0)
                worth += self._blind * (1 - self._wipeouts) - self._wipeouts * (beside + bonus / 2)
        return worth

    def best_gain(self, row: Row, card: Card) -> float:
        """What the card adds to the row, in the slot where it adds most."""
        a, b, c, d, e = row
        worth = self.worth
        return max(
            worth((card, b, c, d, e)), worth((a, card, c, d, e)), worth((a, b, card, d, e)),
            worth((a, b, c, card, e)), worth((a, b, c, d, card)),
        ) - worth(row)  # fmt: skip

    def _gains(self, row: Row) -> list[tuple[float, Card]]:
        """The cards that would raise the row's worth, each after what it adds, best first."""
        cards = {*self.stands_for, *(card for card in row if self._values[card])}
        gains = [(self.rough.best_gain(row, card), card) for card in cards if row.count(card) < self.copies[card]]
        return sorted([gain for gain in gains if gain[0] > 0], reverse=True)


rows_of = lru_cache(maxsize=4)(Rows)
