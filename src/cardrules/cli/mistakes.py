"""The blunders and missed wins of two-player Combo."""

from typing import Any

import attrs

from .._core.checks import require
from ..analysis import Search
from ..combo import Action, View


@attrs.frozen
class Mistake:
    """A move of `value`, where the moves of `best_play` would have reached `best_value`. The values are `analyse`'s.

    `punishment` is the line of play that follows a blunder, with the blunder first.
    """

    seat: int
    value: int
    best_value: int
    best_play: tuple[Action, ...]
    punishment: tuple[Action, ...]

    @property
    def is_blunder(self) -> bool:
        return self.value < 0

    @property
    def is_missed_win(self) -> bool:
        return self.best_value > 0


def check_analysable(game: str, players: int, options: Any) -> None:
    """So that a record is refused before any of it is told."""
    only = "only two-player Combo with no stall limit can be analysed"
    require(game == View.game, f"{only}, and this is {game}")
    require(players == 2, f"{only}, and this match has {players} players")
    require(options.stall_limit is None, f"{only}, and this match has one")


def find_mistake(view: View, action: Action, turns: int | None) -> Mistake | None:
    """A move is one only if it changes the outcome: a slower win is not, and nor is any move of a lost position."""
    search = Search(view)
    value = search.move_value(action, turns=turns)
    if value > 0 or (best := search.value(turns=turns)) < 0 or best == value:
        return None
    better = next(move for move in search.actions if search.move_value(move, turns=turns) == best)
    punishment = search.best_play(action, turns=turns) if value else ()
    assert view.seat is not None
    return Mistake(view.seat, value, best, search.best_play(better, turns=turns), punishment)
