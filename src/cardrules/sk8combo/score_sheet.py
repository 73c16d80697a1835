"""Keeping the score of SK8COMBO at a real table, by the same rules that `apply` follows."""

from collections.abc import Sequence

import attrs

from .._core.checks import require, whole
from .._core.fields import plain_int
from .._core.replace import replacer
from .._core.wording import listed, seat_name
from ..errors import InvalidArgument
from ._fast.scoring import ScoredRound, coded_row, round_result
from .judging.results import RoundResult
from .pieces.cards import Card
from .pieces.options import DEFAULT, Options
from .rounds import add_points, checked_players, ends_match, match_winners, player_counts, score_rows


def score_round(
    rows: Sequence[Sequence[Card | None]], *, caller: int | None = None, options: Options = DEFAULT
) -> RoundResult:
    """The result of a round that ends with these rows, by seat. `caller` is the seat that called the drop.

    >>> rows = [["ollie"] * 3 + ["manual", "kickflip"], ["manual", "wipeout", "goat", "heelflip", "hardflip"]]
    >>> score_round(rows, caller=0).points
    (54, 18)
    """
    return round_result(_scored(rows, caller, options), options._tables)


def _scored(rows: Sequence[Sequence[Card | None]], caller: int | None, options: Options) -> ScoredRound:
    counts, tables = player_counts(options), options._tables
    require(isinstance(rows, Sequence) and not isinstance(rows, str), "rows must be a list with a row for each seat")
    whole("the number of rows", len(rows), counts[0], counts[-1])
    codes = []
    for seat, row in enumerate(rows):
        try:
            codes.append(coded_row(tables, row))
        except InvalidArgument as error:
            raise InvalidArgument(f"the row of {seat_name(seat)}: {error}") from None
    overused = tables.overused(b"".join(codes)).items()
    too_many = listed(f"{n} of {tables.ids[code]} where the deck has {tables.copies[code]}" for code, n in overused)
    require(not too_many, f"the rows hold {too_many} (rule S1.1)")
    seat_or_none = None if caller is None else whole("caller", caller, 0, len(rows) - 1)
    return score_rows(tuple(codes), seat_or_none, options)


@attrs.frozen
class ScoreSheet:
    """The score of a match that is played with real cards. It starts empty, and `add` gives a longer sheet.

    `rounds` has the result of each round, and `scores` the running totals by seat. `winners` is empty until the end.
    """

    players: int = attrs.field(converter=plain_int, validator=lambda sheet, _, n: checked_players(n, sheet.options))
    options: Options = DEFAULT
    rounds: tuple[RoundResult, ...] = attrs.field(default=(), init=False, repr=False)
    _scores: tuple[int, ...] = attrs.field(default=(), init=False)
    winners: tuple[int, ...] = attrs.field(default=(), init=False)

    @property
    def scores(self) -> tuple[int, ...]:
        return self._scores or (0,) * self.players

    @property
    def is_over(self) -> bool:
        return self.winners != ()

    def add(self, rows: Sequence[Sequence[Card | None]], caller: int | None = None) -> "ScoreSheet":
        """A new sheet with one more round. It is refused once the match is over."""
        require(not self.is_over, f"the match ended with round {len(self.rounds)}, so no round can follow (rule S2.1)")
        if isinstance(rows, Sequence):
            require(len(rows) == self.players, f"{self.players} players need one row each, and there are {len(rows)}")
        last = _scored(rows, caller, self.options)
        rounds, scores = (*self.rounds, round_result(last, self.options._tables)), add_points(self.scores, last.points)
        winners = match_winners(scores, last, self.options) if ends_match(scores, len(rounds), self.options) else ()
        return _replace(self, rounds=rounds, scores=scores, winners=winners)


_replace = replacer(ScoreSheet)
