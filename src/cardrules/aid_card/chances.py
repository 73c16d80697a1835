"""The chance that five cards, dealt in order from the whole deck, make a combo."""

from math import sqrt

import attrs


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
