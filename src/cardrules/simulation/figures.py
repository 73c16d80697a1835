"""From counts to the figures of a report, and to the differences between two reports."""

from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import fmean, median

from .counting import Counts, Figure
from .intervals import Ratio, paired, share, wilson
from .report import (
    CardFigures,
    ComboFigures,
    Difference,
    DropFigures,
    Length,
    PointFigures,
    Report,
    RoundFigures,
    SeatFigures,
)

COMPARED = "win_rate cut_off rounds moves void_rate drop_success points combo_rate combo_share card_effect"


def report_of(counts: Counts, game: str, players: int) -> Report:
    def each(figure: str) -> list[tuple[str, int, int]]:
        return [(of, *counts.ratio(name, of)) for name, of in counts.wholes if name == figure]

    (cut_off, matches), (landed, called) = counts.ratio("cut_off"), counts.ratio("drop_success")
    played = sum(counts.times["rounds_played"].elements())
    return Report(
        game=game,
        players=players,
        matches=matches,
        finished=matches - cut_off,
        cut_off=cut_off,
        shared=sum(times for winners, times in counts.times["winners"].items() if len(winners) > 1),
        seats=tuple(_seat(counts, seat, matches) for seat in range(players)),
        moves=_length(counts.times["moves"]),
        rounds=_length(counts.times["rounds"]),
        rounds_played=played,
        void_rounds=counts.parts["void_rate", None] if each("void_rate") else None,
        drops=DropFigures(called, landed, share(landed, called), played - called) if each("drop_success") else None,
        combos=tuple(
            ComboFigures(name, made, share(made, rows), points, share(points, paid))
            for (name, made, rows), (_, points, paid) in zip(each("combo_rate"), each("combo_share"), strict=True)
        ),
        points=_points(counts.times["points"], each("round_points"), players),
        cards=tuple(CardFigures(card, times, share(lost, times)) for card, lost, times in each("card_effect")),
    )


def _seat(counts: Counts, seat: int, matches: int) -> SeatFigures:
    alone, rate = counts.times["winners"][seat,], float(counts.parts["win_rate", seat] / matches)
    won = sum(times for winners, times in counts.times["winners"].items() if seat in winners)
    return SeatFigures(seat, alone, won - alone, rate, *wilson(rate, matches))


def _length(times: Counter[int]) -> Length | None:
    lengths = sorted(times.elements())
    return Length(fmean(lengths), float(median(lengths)), lengths[0], lengths[-1]) if lengths else None


def _points(times: Counter[int], by_round: list[tuple[str, int, int]], players: int) -> PointFigures | None:
    if not (spread := _length(times)):
        return None
    rounds = tuple(RoundFigures(int(number), rows // players, points / rows) for number, points, rows in by_round)
    counts = tuple(sorted(times.items()))
    return PointFigures(spread.mean, spread.median, spread.shortest, spread.longest, rounds, counts)


def differences(pairs: Mapping[Figure, Counter[tuple[Ratio, Ratio]]]) -> Iterator[Difference]:
    """`pairs` counts the seeds by what their two matches added to each figure."""
    for figure in [figure for name in COMPARED.split() for figure in pairs if figure[0] == name]:
        first, second, margin = paired(pairs[figure])
        change = None if first is None or second is None else second - first
        low, high = (None, None) if change is None or margin is None else (change - margin, change + margin)
        yield Difference(*figure, first, second, change, low, high)
