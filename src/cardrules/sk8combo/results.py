"""How a round of SK8COMBO ended, as it is shown."""

from functools import lru_cache

import attrs

from .._wording import by_seat, seat_name
from .cards import SLOTS, Card
from .options import Options
from .scoring import RowScore, score_codes, settle_round


@attrs.frozen
class RoundResult:
    """The rows turned up, how each was read, and the points. With no caller, `landed` is `None`."""

    rows: tuple[tuple[Card, ...], ...]
    readings: tuple[RowScore, ...]
    caller: int | None
    landed: bool | None
    points: tuple[int, ...]

    def __str__(self) -> str:
        if self.caller is None:
            drop = "Nobody called the drop before the turn limit."
        else:
            drop = f"{seat_name(self.caller)} {'lands' if self.landed else 'fails'} the drop."
        return f"{drop} Points: {by_seat(self.points)}."

    def _repr_svg_(self) -> str:
        from .pictures import draw_result

        return draw_result(self)


@lru_cache(maxsize=64)
def round_result(codes: bytes, caller: int | None, options: Options) -> RoundResult:
    """A state keeps only the last round's cards and caller. The working is done when someone asks for it."""
    tables = options.edition._tables
    rows, readings, tallies = [], [], []
    for start in range(0, len(codes), SLOTS):
        row = codes[start : start + SLOTS]
        reading = score_codes(tables, row)
        rows.append(tables.named(row))
        readings.append(reading)
        tallies.append((reading.total, reading.bonus, 0))  # the tie-break is not shown
    points, _, landed = settle_round(tallies, caller, options.failed_drop_keeps_bonus)
    return RoundResult(tuple(rows), tuple(readings), caller, landed, tuple(points))
