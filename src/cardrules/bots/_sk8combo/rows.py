"""What a partly known row is worth in one edition, and what each card would add to it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean, pstdev
from typing import TypeAlias, TypeVar

import attrs

from ..._core.text import isolated
from ...sk8combo import Edition, Options, Switch
from ...sk8combo.lookahead import card_faces, dead_slots, row_tally
from ...sk8combo.pieces.cards import SLOTS, SPECIAL_IDS, Card

T = TypeVar("T")
Row: TypeAlias = tuple[Card, ...]
# Two kinds of unknown card. No card's id has punctuation.
BLIND = "?"  # nobody chose it
KEPT = "!"  # a rival saw it, and kept it
UNKNOWN = (BLIND, KEPT)

KEPT_EDGE = 1.2  # what a kept card is worth beyond a blind one, in standard deviations of a card's value
MOST_COMBOS = 16  # a larger table is too slow for trying cards out. A combo in a fixed order costs a quarter as much.


def put(row: Sequence[T], slot: int, card: T) -> tuple[T, ...]:
    return (*row[:slot], card, *row[slot + 1 :])


def in_each_slot(row: tuple[T, ...], card: T) -> tuple[tuple[T, ...], ...]:
    a, b, c, d, e = row
    return (card, b, c, d, e), (a, card, c, d, e), (a, b, card, d, e), (a, b, c, card, e), (a, b, c, d, card)


def switched(rows: Sequence[tuple[T, ...]], move: Switch) -> tuple[tuple[T, ...], ...]:
    """Every seat's row after the switch."""
    one, other = rows[move.seat], rows[move.other_seat]
    rows = put(rows, move.seat, put(one, move.slot, other[move.other_slot]))
    return put(rows, move.other_seat, put(other, move.other_slot, one[move.slot]))


class Judge:
    """It remembers its latest answers, since a row changes little from turn to turn."""

    def __init__(self, edition: Edition) -> None:
        self.tally = row_tally(edition, UNKNOWN)
        self.copies = Counter(edition.deck)
        faces = card_faces(Options(edition=edition))
        self.names = {card: isolated(faces[card].name) for card in faces} | dict.fromkeys(UNKNOWN, "an unknown card")
        self._values = {card: faces[card].value for card in faces} | dict.fromkeys([*UNKNOWN, "wipeout"], 0)
        values = [self._values[card] for card in edition.deck]
        best_bonus = max([combo.bonus for combo in edition.combos], default=0)
        self.spread = max(pstdev(values), fmean(values) / 10, best_bonus / 25) or 1.0
        """The scale of the edition's points: mostly the standard deviation of a card's value."""
        self._blind, self._kept = fmean(values), fmean(values) + KEPT_EDGE * pstdev(values)
        self._wipeouts = edition.specials.wipeout / len(values)

        self.worth = lru_cache(maxsize=16_384)(self._worth)
        self.gains = lru_cache(maxsize=1024)(self._gains)
        cost = sum([0.25 if combo.placement == "ordered" else 1 for combo in edition.combos])
        self.rough: Judge = self if cost <= MOST_COMBOS else Judge(attrs.evolve(edition, combos=()))
        """The judge of cards that are only imagined. In a very large edition it overlooks their combos."""

    def _worth(self, row: Row) -> float:
        """The score of the known cards, and a guess at the others. A blind one may be a Wipeout, and kill two more."""
        total, bonus = self.tally(row)
        if BLIND not in row and KEPT not in row:
            return total
        worth, values, dead = float(total), self._values, dead_slots(row) if "wipeout" in row else ()
        live = ["wipeout" if slot in dead else card for slot, card in enumerate(row)]
        for slot, card in enumerate(live):
            if card == KEPT:
                worth += self._kept
            elif card == BLIND:
                beside = (values[live[slot - 1]] if slot else 0) + (values[live[slot + 1]] if slot < SLOTS - 1 else 0)
                worth += self._blind * (1 - self._wipeouts) - self._wipeouts * (beside + bonus / 2)
        return worth

    def best_gain(self, row: Row, card: Card) -> float:
        """What the card adds to the row, in the slot where it adds most."""
        return max(map(self.worth, in_each_slot(row, card))) - self.worth(row)

    def _gains(self, row: Row) -> list[tuple[float, Card]]:
        """The cards that would raise the row's worth, each after what it adds, best first."""
        cards = [card for card in self.copies if self._values[card] or card not in SPECIAL_IDS.values()]
        gains = [(self.rough.best_gain(row, card), card) for card in cards if row.count(card) < self.copies[card]]
        return sorted([gain for gain in gains if gain[0] > 0], reverse=True)


judge_of = lru_cache(maxsize=4)(Judge)
