"""What happened in some matches. A report and a comparison are both made from these counts."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import Any

from .. import combo, sk8combo
from ..bots import Outcome
from ..sk8combo.lookahead import Tally, callers_points, row_tally

Figure = tuple[str, Any]  # its name, and the seat, round, combo or card that it is of


class Counts:
    """Each figure is a ratio: the sum of its `parts` over the sum of its `wholes`."""

    def __init__(self) -> None:
        self.parts: Counter[Figure] = Counter()
        self.wholes: Counter[Figure] = Counter()
        self.times: defaultdict[str, Counter[Any]] = defaultdict(Counter)  # how often each value of a kind came up

    def add(self, figure: str, of: object, part: Any, whole: int = 1) -> None:
        self.parts[figure, of] += part
        self.wholes[figure, of] += whole

    def ratio(self, figure: str, of: object = None) -> tuple[int, int]:
        return self.parts[figure, of], self.wholes[figure, of]

    def update(self, other: "Counts") -> None:
        self.parts.update(other.parts)
        self.wholes.update(other.wholes)
        for kind, times in other.times.items():
            self.times[kind].update(times)


def count_match(outcome: Outcome) -> Counts:
    counts, winners, finished = Counts(), outcome.winners, not outcome.cut_off
    for seat in range(outcome.state.players):
        counts.add("win_rate", seat, Fraction(1, len(winners)) if seat in winners else 0)
    counts.add("cut_off", None, outcome.cut_off)
    counts.times["winners"][winners] += 1
    counts.times["rounds_played"][len(outcome.rounds)] += 1
    for figure, length in (("rounds", len(outcome.rounds)), ("moves", len(outcome.actions))):
        counts.add(figure, None, length if finished else 0, finished)
        counts.times[figure][length] += finished
    if isinstance(options := outcome.state.options, combo.Options):
        counts.add("void_rate", None, sum(result.winner is None for result in outcome.rounds), len(outcome.rounds))
    if isinstance(options, sk8combo.Options):
        count_rows(counts, outcome.rounds, options)
    return counts


def count_rows(counts: Counts, rounds: tuple[sk8combo.RoundResult, ...], options: sk8combo.Options) -> None:
    """What the scored rows of SK8COMBO add: drops, points, combos and cards."""
    tally, paid, landed = row_tally(options.edition), 0, [result.landed for result in rounds]
    counts.add("drop_success", None, landed.count(True), len(landed) - landed.count(None))
    counts.add("points", None, 0, 0)
    for card in options.edition.cards:
        counts.add("card_effect", card, 0, 0)
    for number, result in enumerate(rounds, 1):
        counts.add("points", None, sum(result.points), len(result.points))
        counts.add("round_points", number, sum(result.points), len(result.points))
        counts.times["points"].update(result.points)
        for seat, (cards, row) in enumerate(zip(result.rows, result.readings, strict=True)):
            penalty, times_paid = 0, 1  # what the seat scores with an empty row, and for each point of bonus
            if seat == result.caller:
                penalty = callers_points(Tally(0, 0), bool(result.landed), options)
                times_paid = callers_points(Tally(1, 1), bool(result.landed), options) - penalty
            paid += result.points[seat] - penalty
            for name in {made.name for made in row.combos}:
                counts.parts["combo_rate", name] += 1
            for made in row.combos:
                counts.parts["combo_share", made.name] += made.bonus * times_paid
            for slot, card in enumerate(cards):
                counts.add("card_effect", card, row.total - tally([*cards[:slot], None, *cards[slot + 1 :]]).total)
    for name in dict.fromkeys(entry.name for entry in options.edition.combos):
        counts.wholes["combo_rate", name] += sum(len(result.rows) for result in rounds)
        counts.wholes["combo_share", name] += paid
