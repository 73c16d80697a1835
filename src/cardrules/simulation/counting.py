"""From matches to a report. Counts are whole numbers, so the order in which they are added changes nothing."""

from collections import Counter
from fractions import Fraction
from statistics import fmean, median

import attrs

from .. import combo, sk8combo
from ..bots import Outcome
from .intervals import share, wilson
from .report import DropFigures, Length, Report, SeatFigures
from .skating import RowCounts


@attrs.frozen
class Counts(RowCounts):
    """How often each thing happened."""

    winners: Counter[tuple[int, ...]] = attrs.Factory(Counter)  # of the matches that finished, as are the lengths
    moves: Counter[int] = attrs.Factory(Counter)
    rounds: Counter[int] = attrs.Factory(Counter)
    endings: Counter[str] = attrs.Factory(Counter)  # of rounds

    def count(self, outcome: Outcome) -> None:
        if not outcome.cut_off:
            self.winners[outcome.winners] += 1
            self.moves[len(outcome.actions)] += 1
            self.rounds[len(outcome.rounds)] += 1
        for number, result in enumerate(outcome.rounds, 1):
            self.endings[_ending(result)] += 1
            if isinstance(result, sk8combo.RoundResult) and isinstance(outcome.state.options, sk8combo.Options):
                self.count_rows(number, result, outcome.state.options)

    def update(self, other: "Counts") -> None:
        for name in attrs.fields_dict(Counts):
            getattr(self, name).update(getattr(other, name))

    def report(self, game: str, players: int, options: object, matches: int) -> Report:
        finished = self.winners.total()
        edition = options.edition if isinstance(options, sk8combo.Options) else None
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
            drops=DropFigures(called, landed, share(landed, called), self.endings["uncalled"]) if edition else None,
            combos=self.combo_figures(edition) if edition else (),
            points=self.point_figures(players),
            cards=self.card_figures(edition) if edition else (),
        )

    def _seat(self, seat: int, matches: int) -> SeatFigures:
        won = {winners: count for winners, count in self.winners.items() if seat in winners}
        alone = won.get((seat,), 0)
        rate = float(sum(Fraction(count, len(winners) * matches) for winners, count in won.items()))
        return SeatFigures(seat, alone, sum(won.values()) - alone, rate, *wilson(rate, matches))


def _ending(result: object) -> str:
    if isinstance(result, sk8combo.RoundResult):
        return {True: "landed", False: "failed", None: "uncalled"}[result.landed]
    return "void" if isinstance(result, combo.RoundResult) and result.winner is None else "other"


def _length(counts: Counter[int]) -> Length | None:
    lengths = sorted(counts.elements())
    return Length(fmean(lengths), float(median(lengths)), lengths[0], lengths[-1]) if lengths else None
