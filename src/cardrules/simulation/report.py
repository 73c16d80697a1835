"""What a simulation found. Every field is a plain value, so `attrs.asdict(report)` is ready for JSON."""

import attrs


@attrs.frozen
class SeatFigures:
    """How one seat did. Seat 0 starts the first round of every match.

    `wins` are its own and `shared_wins` are with others. `win_rate` is over all matches, those cut off too, and counts
    a win shared by k seats as 1/k. `low` and `high` are its 95% Wilson interval.
    """

    seat: int
    wins: int
    shared_wins: int
    win_rate: float
    low: float
    high: float


@attrs.frozen
class Length:
    """How long the matches that finished were."""

    mean: float
    median: float
    shortest: int
    longest: int


@attrs.frozen
class DropFigures:
    """The drops of SK8COMBO. `success_rate` is `None` with no call. `uncalled` rounds ended at the turn limit."""

    called: int
    landed: int
    success_rate: float | None
    uncalled: int


@attrs.frozen
class ComboFigures:
    """The `rows` in which a combo of SK8COMBO counted, and their share of all rows scored: `None` if none was.

    `points` is what its bonus paid, doubled in a landed drop and lost in a failed one. `share` is that over all the
    points scored, with penalties left out.
    """

    name: str
    rows: int
    rate: float | None
    points: int
    share: float | None


@attrs.frozen
class CardFigures:
    """How many `times` a card of SK8COMBO lay in a scored row, and its `effect`: `None` if it never did.

    The effect is the mean of the row's total less the total of the same row with a blank in that card's place.
    """

    card: str
    times: int
    effect: float | None


@attrs.frozen
class RoundFigures:
    """How many matches `played` the round of this number, from 1, and the `mean` points of one player in it."""

    round: int
    played: int
    mean: float


@attrs.frozen
class PointFigures:
    """What one player scores in one round of SK8COMBO, after the doubling or the penalty.

    `counts` has each number of points that was scored, from the lowest, with how often it was.
    """

    mean: float
    median: float
    lowest: int
    highest: int
    by_round: tuple[RoundFigures, ...]
    counts: tuple[tuple[int, int], ...] = attrs.field(repr=False)


@attrs.frozen
class Report:
    """The figures of a simulation.

    `matches` is `finished` plus `cut_off`, and `shared` of the finished had several winners. `moves` and `rounds` are
    `None` if none finished. From `rounds_played` on, the figures cover every finished round, even in a match that was
    cut off. `void_rounds` is `None` outside Combo. Outside SK8COMBO, `drops` and `points` are `None`, and `combos`
    and `cards` are empty. `points` is also `None` if no round was finished.
    """

    game: str
    players: int
    matches: int
    finished: int
    cut_off: int
    shared: int
    seats: tuple[SeatFigures, ...]
    moves: Length | None
    rounds: Length | None
    rounds_played: int
    void_rounds: int | None
    drops: DropFigures | None
    combos: tuple[ComboFigures, ...]
    points: PointFigures | None
    cards: tuple[CardFigures, ...]


@attrs.frozen
class Difference:
    """One `figure` under both sets of options, such as the `win_rate` `of` seat 0 or the `combo_rate` `of` a combo.

    `change` is `second` less `first`, and `low` and `high` are its 95% interval. A figure that one side lacks is `None`
    there, and has no change. With too few matches there is no interval.
    """

    figure: str
    of: int | str | None
    first: float | None
    second: float | None
    change: float | None
    low: float | None
    high: float | None


@attrs.frozen
class Comparison:
    """Two simulations on the same seeds, and the `differences` between them."""

    first: Report
    second: Report
    differences: tuple[Difference, ...]
