"""The chance that five cards, dealt in order from the whole deck, make a combo."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import perm, prod, sqrt
from random import Random

import attrs

from ..judging.patterns import Codes
from ..pieces.cards import SLOTS
from ..pieces.codes import Tables
from .makings import Makings

_ENOUGH_HITS = 1_000  # the estimate is then within about 6% of itself, 19 times in 20
_BATCH = 250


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


def random_rows(tables: Tables, count: int) -> list[bytes]:
    """The same ones each time."""
    rng = Random(0)
    return [bytes(rng.sample(tables.deck, SLOTS)) for _ in range(count)]


def counted(tables: Tables, rows: Iterable[Codes]) -> Chance:
    """The exact chance of being dealt one of these rows."""
    hands = Counter(map(bytes, map(sorted, rows)))
    deals = sum(
        orders * prod(perm(tables.copies[card], hand.count(card)) for card in set(hand))
        for hand, orders in hands.items()
    )
    return Chance(deals, perm(len(tables.deck), SLOTS), exact=True)


def sampled(makings: Makings, rows: Sequence[bytes]) -> Chance:
    hits = tried = 0
    while tried < len(rows) and hits < _ENOUGH_HITS:
        batch = rows[tried : tried + _BATCH]
        hits, tried = hits + sum(map(makings.made_by, batch)), tried + len(batch)
    return Chance(hits, tried, exact=False)
