"""A report or a comparison as tables and sentences, which the terminal and the page both show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from .._core.text import isolated
from .._core.wording import plural, seat_name
from .report import Comparison, Difference, PointFigures, Report

MOST_ROUNDS = 12  # later ones are in the report, and not in its table
MOST_BANDS = 15  # of points


class Line(NamedTuple):
    """A row of a table, and the figure of it that a plot shows, perhaps with an interval."""

    cells: list[str]
    value: float | None = None
    low: float | None = None
    high: float | None = None


class Section(NamedTuple):
    title: str
    notes: Sequence[str] = ()
    head: Sequence[str] = ()
    lines: Sequence[Line] = ()
    plotted: str = ""  # the heading of the plot
    percent: bool = False
    words: int = 1  # how many columns, from the left, are not numbers


def of_report(report: Report, bots: Sequence[str], max_moves: int) -> Iterator[Section]:
    seats = [
        Line(
            [seat_name(at.seat), bot, f"{at.wins:,}", f"{at.win_rate:.1%}", f"{at.low:.1%} to {at.high:.1%}"],
            *(at.win_rate, at.low, at.high),
        )
        for at, bot in zip(report.seats, bots, strict=True)
    ]
    head = ["seat", "bot", "wins", "win rate", "95% interval"]
    yield Section("Wins", [*_about_matches(report, max_moves)], head, seats, "win rate", percent=True, words=2)
    if report.points:
        yield _points(report.points)
        yield _histogram(report.points)
        if report.combos:
            yield _combos(report)
        cards = [Line([isolated(c.card), f"{c.times:,}", _figure(c.effect, "+.1f")], c.effect) for c in report.cards]
        note = "A card's effect is the mean of what its row's total would lose with a blank in its place."
        yield Section("Cards", [note], ["card", "times scored", "effect"], cards, "effect")


def _about_matches(report: Report, max_moves: int) -> Iterator[str]:
    if report.shared:
        yield f"Shared wins: {plural(report.shared, 'match')}, split evenly in the win rates."
    if report.cut_off:
        yield f"Cut off after {plural(max_moves, 'move')}, with no winner: {plural(report.cut_off, 'match')}."
    for unit, length in (("Rounds", report.rounds), ("Moves", report.moves)):
        if length:
            spread = f"median {length.median:g}, from {length.shortest} to {length.longest}"
            yield f"{unit} in a finished match: mean {length.mean:.1f}, {spread}."
    if report.void_rounds:
        yield f"Void rounds: {report.void_rounds:,} of {report.rounds_played:,}."
    if drops := report.drops:
        rate = "" if drops.success_rate is None else f" ({drops.success_rate:.1%})"
        yield f"Drops landed: {drops.landed:,} of {drops.called:,}{rate}."
        if drops.uncalled:
            yield f"Rounds that reached the turn limit: {drops.uncalled:,} of {report.rounds_played:,}."


def _points(points: PointFigures) -> Section:
    spread = f"median {points.median:g}, from {points.lowest} to {points.highest}"
    notes = [f"A player's points in a round: mean {points.mean:.1f}, {spread}."]
    if len(points.by_round) > MOST_ROUNDS:
        notes.append(f"The table shows the first {MOST_ROUNDS} of {len(points.by_round):,} rounds.")
    lines = [Line([str(at.round), f"{at.played:,}", f"{at.mean:.1f}"], at.mean) for at in points.by_round[:MOST_ROUNDS]]
    return Section("Points", notes, ["round", "matches", "mean points"], lines, "mean points")


def _histogram(points: PointFigures) -> Section:
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if points.highest // width - points.lowest // width < MOST_BANDS)
    bands = Counter(dict.fromkeys(range(points.lowest // width * width, points.highest + 1, width), 0))
    for scored, times in points.counts:
        bands[scored // width * width] += times
    lines = [Line([f"{low} to {low + width - 1}", f"{rows:,}"], rows / bands.total()) for low, rows in bands.items()]
    return Section("Spread of points", (), ["points", "rows"], lines, "share of rows", percent=True)


def _combos(report: Report) -> Section:
    lines = [
        Line([isolated(c.name), f"{c.rows:,}", _figure(c.rate, ".1%"), _figure(c.share, ".1%")], c.share)
        for c in report.combos
    ]
    shares = [combo.share for combo in report.combos if combo.share is not None]
    notes = [f"Bonuses are {sum(shares):.1%} of all points, with penalties left out."] if shares else []
    return Section("Combos", notes, ["combo", "rows", "of all rows", "of all points"], lines, "share of points", True)


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


# For each figure of a comparison: its table, whether it is a share, and its name if it is not named by what it is of.
_FIGURES = {
    "win_rate": ("Win rates", True, ""),
    "cut_off": ("Endings", True, "matches cut off"),
    "void_rate": ("Endings", True, "void rounds"),
    "drop_success": ("Endings", True, "drops landed"),
    "rounds": ("Length and points", False, "rounds in a match"),
    "moves": ("Length and points", False, "moves in a match"),
    "points": ("Length and points", False, "points in a round"),
    "combo_rate": ("Combos, of all rows", True, ""),
    "combo_share": ("Combos, of all points", True, ""),
    "card_effect": ("Each card's effect on a row", False, ""),
}


def of_comparison(comparison: Comparison) -> Iterator[Section]:
    for title, percent in dict.fromkeys(entry[:2] for entry in _FIGURES.values()):
        if group := [each for each in comparison.differences if _FIGURES[each.figure][0] == title]:
            lines = [_difference(each, percent) for each in group]
            yield Section(title, (), ["", "A", "B", "B - A", "95% interval", ""], lines, "B - A", percent)
    notes = [
        "A star marks an interval that leaves out 0. Where nothing differs, about one figure in twenty still gets one.",
        "A dash is a figure that one side lacks, or an interval with too few matches behind it.",
    ]
    yield Section("How to read this", notes)


def _difference(each: Difference, percent: bool) -> Line:
    form = ".1%" if percent else ".2f"
    name = _FIGURES[each.figure][2] or (seat_name(each.of) if isinstance(each.of, int) else isolated(each.of or ""))
    interval = ["-", ""]
    if each.low is not None and each.high is not None:
        spread = f"{each.low:+{form}} to {each.high:+{form}}" if each.low < each.high else "never varied"
        interval = [spread, "" if each.low <= 0 <= each.high else "*"]
    cells = [name, _figure(each.first, form), _figure(each.second, form), _figure(each.change, f"+{form}"), *interval]
    return Line(cells, each.change, each.low, each.high)
