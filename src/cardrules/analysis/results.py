"""The value of every move of a position."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

import attrs

from .._core.checks import require, whole
from ..combo import Action, View
from .search import Search


@attrs.frozen
class Analysis:
    """What `analyse` found in `view`, looking `turns` ahead."""

    view: View
    turns: int | None
    _values: tuple[int, ...]

    @property
    def moves(self) -> Mapping[Action, int]:
        """The value of each legal action, in the order of `legal_actions`.

        With `k > 0` the mover forces a win of the round in `k` own turns, this one included. With `-k` the rival then
        forces a win in `k` turns. With 0 neither can, within `turns`.
        """
        return MappingProxyType(dict(zip(self.view.legal_actions, self._values, strict=True)))

    @property
    def value(self) -> int:
        """The best value of a move: the quickest win, or else 0, or else the slowest loss."""
        return min(self._values, key=_rank)

    @property
    def ranked(self) -> tuple[Action, ...]:
        """The legal actions, best first. Equal ones keep the order of `legal_actions`."""
        moves = self.moves
        return tuple(sorted(moves, key=lambda action: _rank(moves[action])))

    def best_play(self, action: Action | None = None) -> tuple[Action, ...]:
        """The line of play that proves the value of an action, by default the best. See `Search.best_play`."""
        return Search(self.view).best_play(self.ranked[0] if action is None else action, turns=self.turns)


def _rank(value: int) -> tuple[bool, bool, int]:
    return value <= 0, value < 0, value


def analyse(view: View, *, turns: int | None = 3, progress: Callable[[int], object] | None = None) -> Analysis:
    """Value each move of two-player Combo with no stall limit, from the mover's view.

    It looks `turns` of each player's turns ahead, and `None` means to the end, which can take many minutes.
    `progress` is called after each move, with the number that have been valued.

    >>> from cardrules import combo
    >>> analysis = analyse(combo.view(combo.position("line: H HC W HT\\np1: HS"), 0))
    >>> analysis.value, analysis.moves[combo.Play(combo.Card.HS, "right")]
    (1, 1)
    """
    search = Search(view)
    turns = None if turns is None else whole("turns", turns, 1)
    require(progress is None or callable(progress), f"progress must be a function, not {type(progress).__name__}")
    values = []
    for action in view.legal_actions:
        values.append(search.move_value(action, turns=turns))
        if progress is not None:
            progress(len(values))
    return Analysis(view, turns, tuple(values))
