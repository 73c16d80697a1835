"""What the scored rows of SK8COMBO add to a report: points, combos and cards."""

from collections import Counter
from statistics import fmean, median

import attrs

from ..sk8combo import Edition, Options, RoundResult
from ..sk8combo.lookahead import Tally, callers_points, row_tally
from .intervals import share
from .report import CardFigures, ComboFigures, PointFigures, RoundFigures


def _times_paid(landed: bool, options: Options) -> int:
    """What one more point of bonus is worth to the caller."""
    return callers_points(Tally(1, 1), landed, options) - callers_points(Tally(0, 0), landed, options)


@attrs.frozen
class RowCounts:
    points: Counter[int] = attrs.Factory(Counter)  # how many rows scored so many
    round_rows: Counter[int] = attrs.Factory(Counter)  # by the round's number, as are the next two
    round_points: Counter[int] = attrs.Factory(Counter)
    round_paid: Counter[int] = attrs.Factory(Counter)  # the points without the penalties
    combo_rows: Counter[str] = attrs.Factory(Counter)
    combo_points: Counter[str] = attrs.Factory(Counter)
    card_times: Counter[str] = attrs.Factory(Counter)
    card_effects: Counter[str] = attrs.Factory(Counter)

    def count_rows(self, number: int, result: RoundResult, options: Options) -> None:
        tally = row_tally(options.edition)
        for seat, (cards, row, points) in enumerate(zip(result.rows, result.readings, result.points, strict=True)):
            failed = seat == result.caller and not result.landed
            times_paid = _times_paid(not failed, options) if seat == result.caller else 1
            self.points[points] += 1
            self.round_rows[number] += 1
            self.round_points[number] += points
            self.round_paid[number] += row.bonus * times_paid if failed else points
            self.combo_rows.update({made.name for made in row.combos})
            for made in row.combos:
                self.combo_points[made.name] += made.bonus * times_paid
            for slot, card in enumerate(cards):
                self.card_times[card] += 1
                self.card_effects[card] += row.total - tally([*cards[:slot], None, *cards[slot + 1 :]]).total

    def combo_figures(self, edition: Edition) -> tuple[ComboFigures, ...]:
        rows, paid = self.points.total(), self.round_paid.total()
        counts = {combo.name: (self.combo_rows[combo.name], self.combo_points[combo.name]) for combo in edition.combos}
        return tuple(
            ComboFigures(name, made, share(made, rows), points, share(points, paid))
            for name, (made, points) in counts.items()
        )

    def card_figures(self, edition: Edition) -> tuple[CardFigures, ...]:
        times, effects = self.card_times, self.card_effects
        return tuple(CardFigures(card, times[card], share(effects[card], times[card])) for card in edition.cards)

    def point_figures(self, players: int) -> PointFigures | None:
        if not (points := sorted(self.points.elements())):
            return None
        rounds = tuple(
            RoundFigures(number, rows // players, self.round_points[number] / rows)
            for number, rows in sorted(self.round_rows.items())
        )
        counts = tuple(sorted(self.points.items()))
        return PointFigures(fmean(points), float(median(points)), points[0], points[-1], rounds, counts)
