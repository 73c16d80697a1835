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
    """The `rows` in which a combo of SK8COMBO counted, and their share of all rows scored: `None` if none was."""

    name: str
    rows: int
    rate: float | None


@attrs.frozen
class Report:
    """The figures of a simulation.

    `matches` is `finished` plus `cut_off`, and `shared` of the finished had several winners. `moves` and `rounds` are
    `None` if none finished. From `rounds_played` on, the figures cover every finished round, even in a match that was
    cut off. `void_rounds` is `None` outside Combo. `drops` is `None`, and `combos` empty, outside SK8COMBO.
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
