"""The differences between two simulations, from each seed's pair of matches."""

from collections import Counter
from collections.abc import Iterator, Sequence

from .. import combo, sk8combo
from .counting import Counts
from .intervals import Ratio, paired
from .report import Difference

Figure = tuple[str, int | str | None]
Pairs = Counter[tuple[Figure, Ratio, Ratio]]  # how many pairs of matches added each pair of ratios to each figure


def pairs_of(matches: Sequence[Counts], players: int, options: Sequence[object]) -> Pairs:
    """What the two matches of one seed add."""
    first, second = (dict(_ratios(match, players, each)) for match, each in zip(matches, options, strict=True))
    return Counter((figure, first.get(figure, (0, 0)), second.get(figure, (0, 0))) for figure in first | second)


def differences(pairs: Pairs) -> Iterator[Difference]:
    """Like figures stand together. Every pair lists its figures in one order, so the workers do not change it."""
    by_figure: dict[Figure, dict[tuple[Ratio, Ratio], int]] = {}
    for (figure, one, other), count in pairs.items():
        by_figure.setdefault(figure, {})[one, other] = count
    kinds = [kind for kind, _ in by_figure]
    for figure in sorted(by_figure, key=lambda each: kinds.index(each[0])):
        first, second, margin = paired(by_figure[figure])
        change = None if first is None or second is None else second - first
        low, high = (None, None) if change is None or margin is None else (change - margin, change + margin)
        yield Difference(*figure, first, second, change, low, high)


def _ratios(match: Counts, players: int, options: object) -> Iterator[tuple[Figure, Ratio]]:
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
        yield ("drop_success", None), (endings["landed"], endings["landed"] + endings["failed"])
        yield ("points", None), (match.round_points.total(), match.points.total())
        for name in (entry.name for entry in options.edition.combos):
            yield ("combo_rate", name), (match.combo_rows[name], match.points.total())
            yield ("combo_share", name), (match.combo_points[name], match.round_paid.total())
        for card in options.edition.cards:
            yield ("card_effect", card), (match.card_effects[card], match.card_times[card])
