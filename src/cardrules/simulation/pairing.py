"""The differences between two simulations, from each seed's pair of matches."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import attrs

from .. import combo, sk8combo
from .counting import Counts
from .intervals import Ratio, paired
from .report import Difference

Figure = tuple[str, int | str | None]

_NOTHING: Ratio = (0, 0)


@attrs.frozen
class Pairs:
    """For each figure, how many pairs of matches added each pair of ratios to it."""

    seen: defaultdict[Figure, Counter[tuple[Ratio, Ratio]]] = attrs.Factory(lambda: defaultdict(Counter))

    def count(self, players: int, options: tuple[Any, ...], matches: list[Counts]) -> None:
        first, second = (dict(_ratios(match, players, each)) for match, each in zip(matches, options, strict=True))
        for figure in first | second:
            self.seen[figure][first.get(figure, _NOTHING), second.get(figure, _NOTHING)] += 1

    def update(self, other: "Pairs") -> None:
        for figure, pairs in other.seen.items():
            self.seen[figure].update(pairs)

    def differences(self) -> tuple[Difference, ...]:
        """Like figures stand together. Every pair lists its figures in one order, so the workers do not change it."""
        kinds = [kind for kind, _ in self.seen]
        return tuple(self._difference(figure) for figure in sorted(self.seen, key=lambda each: kinds.index(each[0])))

    def _difference(self, figure: Figure) -> Difference:
        first, second, margin = paired(self.seen[figure])
        if first is None or second is None:
            return Difference(*figure, first, second, None, None, None)
        change = second - first
        low, high = (None, None) if margin is None else (change - margin, change + margin)
        return Difference(*figure, first, second, change, low, high)


def _ratios(match: Counts, players: int, options: Any) -> Iterator[tuple[Figure, Ratio]]:
    """What one match adds to each figure."""
    winners, finished, endings = next(iter(match.winners), ()), match.winners.total(), match.endings
    for seat in range(players):
        yield ("win_rate", seat), (1 / len(winners) if seat in winners else 0, 1)
    yield ("cut_off", None), (1 - finished, 1)
    yield ("rounds", None), (sum(match.rounds), finished)
    yield ("moves", None), (sum(match.moves), finished)
    if isinstance(options, combo.Options):
        yield ("void_rate", None), (endings["void"], endings.total())
    if isinstance(options, sk8combo.Options):
        rows = match.rows
        yield ("drop_success", None), (endings["landed"], endings["landed"] + endings["failed"])
        yield ("points", None), (rows.round_points.total(), rows.points.total())
        for name in (entry.name for entry in options.edition.combos):
            yield ("combo_rate", name), (rows.combo_rows[name], rows.points.total())
            yield ("combo_share", name), (rows.combo_points[name], rows.round_paid.total())
        for card in options.edition.cards:
            yield ("card_effect", card), (rows.card_effects[card], rows.card_times[card])
