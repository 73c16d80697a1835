"""The chance that five cards, dealt in order from the whole deck, make a combo."""

from collections import Counter
from collections.abc import Iterable
from math import perm, prod, sqrt

import attrs

from ..sk8combo._fast.matcher import Codes
from ..sk8combo.pieces.cards import SLOTS
from ..sk8combo.pieces.codes import Tables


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
        figure = f"{self.value:.1%}" if self.value >= 0.01 else f"1 in {self._one_in():,}"
        return figure if self.exact else f"about {figure} ({self.hits:,} of {self.rows:,} random rows)"

    def _one_in(self) -> int:
        """A sample is given no more digits than it can bear."""
        odds = round(self.rows / self.hits)
        return odds if self.exact else round(odds, len(str(int(sqrt(self.hits)))) - len(str(odds)))


def counted(tables: Tables, rows: Iterable[Codes]) -> Chance:
    """The exact chance of being dealt one of these rows."""
    hands = Counter(map(bytes, map(sorted, rows)))
    deals = sum(
        orders * prod(perm(tables.copies[card], hand.count(card)) for card in set(hand))
        for hand, orders in hands.items()
    )
    return Chance(deals, perm(len(tables.deck), SLOTS), exact=True)
