"""Keeping the score of SK8COMBO at a real table, by the same rules that `apply` follows."""

from collections.abc import Sequence

import attrs

from .._core.checks import require, whole
from .._core.replace import replacer
from ._fast.scoring import round_result
from .builder import last_round
from .judging.results import RoundResult
from .pieces.cards import Card
from .pieces.options import DEFAULT, Options
from .rounds import add_points, checked_players, ends_match, match_winners, player_counts


def score_round(
    rows: Sequence[Sequence[Card | None]], *, caller: int | None = None, options: Options = DEFAULT
) -> RoundResult:
    """The result of a round that ends with these rows, by seat. `caller` is the seat that called the drop.

    >>> rows = [["ollie"] * 3 + ["manual", "kickflip"], ["manual", "wipeout", "goat", "heelflip", "hardflip"]]
    >>> score_round(rows, caller=0).points
    (54, 18)
    """
    counts = player_counts(options)
    players = whole("the number of rows", len(rows), counts[0], counts[-1]) if isinstance(rows, Sequence) else 0
    return round_result(last_round(rows, caller, players, options), options._tables)


@attrs.frozen
class ScoreSheet:
    """The score of a match that is played with real cards. It starts empty, and `add` gives a longer sheet.

    `rounds` has the result of each round, and `scores` the running totals by seat. `winners` is empty until the end.
    """

    players: int
    options: Options = DEFAULT
    rounds: tuple[RoundResult, ...] = attrs.field(default=(), init=False, repr=False)
    scores: tuple[int, ...] = attrs.field(init=False)
    winners: tuple[int, ...] = attrs.field(default=(), init=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "players", checked_players(self.players, self.options))
        object.__setattr__(self, "scores", (0,) * self.players)

    @property
    def is_over(self) -> bool:
        return self.winners != ()

    def add(self, rows: Sequence[Sequence[Card | None]], caller: int | None = None) -> "ScoreSheet":
        """A new sheet with one more round. It is refused once the match is over."""
        require(not self.is_over, f"the match ended with round {len(self.rounds)}, so no round can follow (rule S2.1)")
        last = last_round(rows, caller, self.players, self.options)
        rounds, scores = (*self.rounds, round_result(last, self.options._tables)), add_points(self.scores, last.points)
        winners = match_winners(scores, last, self.options) if ends_match(scores, len(rounds), self.options) else ()
        return _replace(self, rounds=rounds, scores=scores, winners=winners)


_replace = replacer(ScoreSheet)
