"""How a round of SK8COMBO ended, as it is shown."""

from functools import lru_cache
from typing import NamedTuple

import attrs

from ..._core.companions import Drawable
from ..._core.wording import by_seat, seat_name
from ..pieces.cards import Card
from ..pieces.codes import Tables
from .scoring import RowScore, score_codes


@attrs.frozen
class RoundResult(Drawable):
    """The rows turned up, how each was read, and the points. With no caller, `landed` is `None`."""

    rows: tuple[tuple[Card, ...], ...]
    """Each seat's row, turned up."""
    readings: tuple[RowScore, ...]
    """Each row's score, with its working."""
    caller: int | None
    """The seat that called the drop, if one did."""
    landed: bool | None
    """Whether the drop landed: none if nobody called it."""
    points: tuple[int, ...]
    """What each seat scored in the round."""

    def __str__(self) -> str:
        if self.caller is None:
            drop = "Nobody called the drop."
        else:
            drop = f"{seat_name(self.caller)} {'lands' if self.landed else 'fails'} the drop."
        return f"{drop} Points: {by_seat(self.points)}."


class ScoredRound(NamedTuple):
    """What a state keeps of a finished round. The working is done when someone asks for it."""

    rows: tuple[bytes, ...]  # of codes
    caller: int | None
    landed: bool | None
    points: tuple[int, ...]


@lru_cache(maxsize=64)
def round_result(scored: ScoredRound, tables: Tables) -> RoundResult:
    readings = tuple([score_codes(tables, row) for row in scored.rows])
    return RoundResult(tuple(map(tables.named, scored.rows)), readings, scored.caller, scored.landed, scored.points)
