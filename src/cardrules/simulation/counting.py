"""From matches to a report. Counts are whole numbers, so the order in which they are added changes nothing."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from statistics import NormalDist, fmean, median
from typing import Any

import attrs

from .. import combo, sk8combo
from ..bots import Outcome
from .report import ComboFigures, DropFigures, Length, Report, SeatFigures

_Z = NormalDist().inv_cdf(0.975)


@attrs.frozen
class Counts:
    """How often each thing happened."""

    winners: Counter[tuple[int, ...]] = attrs.Factory(Counter)  # of the matches that finished, as are the lengths
    moves: Counter[int] = attrs.Factory(Counter)
    rounds: Counter[int] = attrs.Factory(Counter)
    endings: Counter[str] = attrs.Factory(Counter)  # of rounds
    combos: Counter[str] = attrs.Factory(Counter)

    def count(self, outcome: Outcome) -> None:
        if not outcome.cut_off:
            self.winners[outcome.winners] += 1
            self.moves[len(outcome.actions)] += 1
            self.rounds[len(outcome.rounds)] += 1
        for result in outcome.rounds:
            self.endings[_ending(result)] += 1
            for reading in result.readings if isinstance(result, sk8combo.RoundResult) else ():
                self.combos.update({made.name for made in reading.combos})

    def add(self, other: "Counts") -> None:
        for name in attrs.fields_dict(Counts):
            getattr(self, name).update(getattr(other, name))

    def report(self, game: str, players: int, options: Any, matches: int) -> Report:
        finished, rows = self.winners.total(), self.endings.total() * players
        skating = isinstance(options, sk8combo.Options)
        names = dict.fromkeys(entry.name for entry in options.edition.combos) if skating else {}
        landed, called = self.endings["landed"], self.endings["landed"] + self.endings["failed"]
        return Report(
            game=game,
            players=players,
            matches=matches,
            finished=finished,
            cut_off=matches - finished,
            shared=sum(count for winners, count in self.winners.items() if len(winners) > 1),
            seats=tuple(self._seat(seat, matches) for seat in range(players)),
            moves=_length(self.moves),
            rounds=_length(self.rounds),
            rounds_played=self.endings.total(),
            void_rounds=self.endings["void"] if isinstance(options, combo.Options) else None,
            drops=DropFigures(called, landed, _share(landed, called), self.endings["uncalled"]) if skating else None,
            combos=tuple(ComboFigures(name, self.combos[name], _share(self.combos[name], rows)) for name in names),
        )

    def _seat(self, seat: int, matches: int) -> SeatFigures:
        won = {winners: count for winners, count in self.winners.items() if seat in winners}
        alone = won.get((seat,), 0)
        rate = float(sum(Fraction(count, len(winners) * matches) for winners, count in won.items()))
        return SeatFigures(seat, alone, sum(won.values()) - alone, rate, *wilson(rate, matches))


def wilson(rate: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval. Shared wins vary less than whole ones, so with them it errs on the wide side."""
    pull = _Z * _Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return 0.0 if rate == 0 else centre - half, 1.0 if rate == 1 else centre + half


def _ending(result: object) -> str:
    if isinstance(result, sk8combo.RoundResult):
        return {True: "landed", False: "failed", None: "uncalled"}[result.landed]
    return "void" if isinstance(result, combo.RoundResult) and result.winner is None else "other"


def _length(counts: Counter[int]) -> Length | None:
    lengths = sorted(counts.elements())
    return Length(fmean(lengths), float(median(lengths)), lengths[0], lengths[-1]) if lengths else None


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
