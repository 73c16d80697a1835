"""Where a table's match starts, and which shuffles its moves bring."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import attrs

from ..shuffle import Shuffle
from .catalogue import Catalogue


@attrs.frozen
class Dealer:
    """A seeded start shuffles by itself. One from a record is given that record's shuffles, and then the seed."""

    catalogue: Catalogue = attrs.field(eq=False)
    start: Any
    is_new_game: bool
    seed: int = attrs.field(repr=False)
    recorded: tuple[tuple[Shuffle, ...], ...]  # those of the deal, then of each move as far as the last that has any

    def shuffles_after(self, move: int) -> tuple[Shuffle, ...]:
        """The recorded ones. Moves count from 1, and the deal is 0."""
        return self.recorded[move] if move < len(self.recorded) else ()

    def seeded(self, state: Any) -> Any:
        return self.catalogue.rules.reseed(state, self.seed) if state.seed is None else state

    def steps(self, move: int, state: Any, action: object) -> Iterator[tuple[Any, Any]]:
        """The move and then its recorded shuffles, each with the state that it is applied to. The deal has no move."""
        steps = (action, *self.shuffles_after(move)) if move else self.shuffles_after(0)
        before = state if move < len(self.recorded) else self.seeded(state)
        return zip(steps, accumulate(steps[:-1], self.catalogue.rules.apply, initial=before), strict=False)

    def after(self, move: int, state: Any, action: object) -> Any:
        for step, before in self.steps(move, state, action):
            state = self.catalogue.rules.apply(before, step)
        return state
