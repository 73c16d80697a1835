"""Where a table's match starts, and which shuffles its moves bring."""

from collections.abc import Iterator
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
        """The move and then its recorded shuffles, each after the state that it is applied to. The deal has no move."""
        if move >= len(self.recorded):
            yield from [(self.seeded(state), action)] if move else []
            return
        for step in (action, *self.recorded[move]) if move else self.recorded[0]:
            yield state, step
            state = self.catalogue.rules.apply(state, step)

    def after(self, move: int, state: Any, action: object) -> Any:
        for before, step in self.steps(move, state, action):
            state = self.catalogue.rules.apply(before, step)
        return state
