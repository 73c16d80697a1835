"""The chance that five cards, dealt in order from the whole deck, make a combo."""

from math import sqrt
from random import Random

import attrs

from ..sk8combo import Combo, Edition
from ..sk8combo.lookahead import row_tally
from ..sk8combo.pieces.cards import SLOTS

ENOUGH_HITS = 500  # an estimate is then within a tenth of the truth, 19 times in 20


@attrs.frozen
class Chance:
    """`hits` of `rows` make the combo. If it is `exact` these are all the deals that there are, and else a sample."""

    hits: int
    rows: int
    exact: bool

    @property
    def value(self) -> float:
        return self.hits / self.rows

    def __str__(self) -> str:
        if not self.hits:
            return f"none in {self.rows:,} random rows"
        odds = round(self.rows / self.hits)
        if not self.exact:  # a sample is given no more digits than it can bear
            odds = round(odds, len(str(int(sqrt(self.hits)))) - len(str(odds)))
        figure = f"{self.value:.1%}" if self.value >= 0.01 else f"1 in {odds:,}"
        return figure if self.exact else f"about {figure} ({self.hits:,} of {self.rows:,} random rows)"


def estimate(edition: Edition, combo: Combo, most_rows: int) -> Chance:
    """From random rows, which are the same each time, scored with no other combo in the table."""
    tally = row_tally(attrs.evolve(edition, stacking="best", combos=(attrs.evolve(combo, bonus=1),)))
    deck, rng, hits, rows = edition.deck, Random(0), 0, 0
    while rows < most_rows and hits < ENOUGH_HITS:
        hits, rows = hits + sum(tally(rng.sample(deck, SLOTS)).bonus for _ in range(100)), rows + 100
    return Chance(hits, rows, exact=False)
