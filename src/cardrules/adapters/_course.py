"""Reads the OpenSpiel states that 0.1.0 serialized. They are pickles, which name this module before any other.

Only their moves are used. The positions in them are laid out in another way, and are found again by playing.
"""

import sys
from typing import Any

from .._core.checks import require
from ..protocol import Ruleset, ruleset
from ..shuffle import Shuffle

# The other modules that they name have moved, and each game's package has all their classes.
_MOVED = {"combo": ("actions", "cards", "options"), "sk8combo": ("actions", "edition", "options")}
for _game, _modules in _MOVED.items():
    _package: Any = ruleset(_game)
    for _module in _modules:
        sys.modules.setdefault(f"cardrules.{_game}.{_module}", _package)


class _Log:
    """What a seat had been told. Playing the moves tells it again."""


class Course:
    state: Any
    steps_left: int
    _moves: tuple[Any, ...]
    stacked: tuple[str, ...]

    def play_on(self, rules: Ruleset, course: Any) -> None:
        """Bring one of today's courses from its start to where this one stood."""
        actions = sum(not isinstance(move, Shuffle) for move in self._moves)
        undealt = isinstance(self._moves[0], Shuffle) if self._moves else self.state.to_act is None
        require(
            undealt and course.steps_left - actions == self.steps_left,
            "cardrules 0.1.0 serialized this state after resampling it, so it has no moves to restore it from; "
            "load it with 0.1.0, and store a snapshot of its game_state",
        )
        for move in self._moves:
            course.make(rules, move)
        for card in self.stacked:
            course.add_card(rules, card)
