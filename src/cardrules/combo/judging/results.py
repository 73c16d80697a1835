"""How a round of Combo ended, as it is shown."""

import attrs

from ..._core.built_in import Drawable
from ..._core.wording import seat_name
from ..pieces.cards import Line
from .chain import Chain


@attrs.frozen
class RoundResult(Drawable):
    """How a round ended. A void round has no winner and no chain."""

    winner: int | None
    """The seat that won the round: none if it was void."""
    line: Line
    chain: Chain | None
    """The chain that won the round: none if it was void."""

    def __str__(self) -> str:
        if self.winner is None:
            return f"The round is void at the stall limit, with the line {self.line}."
        return f"{seat_name(self.winner)} wins the round with {self.chain}: {self.line}."
