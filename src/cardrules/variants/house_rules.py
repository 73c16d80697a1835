"""The two kinds of house rule. Each runs someone else's function, and names itself if that goes wrong."""

from collections.abc import Callable, Sequence
from typing import Any

import attrs

from .._core import limits
from .._core.checks import is_truth_value, require, whole
from .._core.wording import quoted
from ..errors import InvalidArgument
from ..sk8combo import RoundResult


@attrs.frozen
class _HouseRule:
    id: str
    """One word, such as `H1`, that no other rule of the variant or its base game has."""
    text: str
    """The rule, as a sentence."""

    def __attrs_post_init__(self) -> None:
        is_word = isinstance(self.id, str) and self.id.isprintable() and self.id.split() == [self.id]
        require(is_word, f"a house rule's id must be one word, such as 'H1', not {quoted(self.id)}")
        require(isinstance(self.text, str) and self.text.strip(), f"house rule {self.id} needs a sentence as its text")
        require(callable(attrs.astuple(self, recurse=False)[-1]), f"house rule {self.id} needs a function")

    def _ask(self, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return function(*arguments)
        except Exception as error:  # someone else's code may raise anything
            raise InvalidArgument(f"house rule {self.id} failed with {type(error).__name__}: {error}") from error


@attrs.frozen
class Forbid(_HouseRule):
    """Refuses some moves that the base game allows. If no move would be left, no house rule forbids any."""

    when: Callable[[Any, Any, tuple[Any, ...]], bool]
    """`when(view, action, past)` gets the mover's view of the base game, and what a spectator saw of this round."""

    def _refused(self, view: object, actions: Sequence[object], past: tuple[object, ...]) -> list[object]:
        answers = [self._ask(self.when, view, action, past) for action in actions]
        for wrong in (answer for answer in answers if not is_truth_value(answer)):
            raise InvalidArgument(f"house rule {self.id} must return True or False, not {type(wrong).__name__}")
        return [action for action, answer in zip(actions, answers, strict=True) if answer]


@attrs.frozen
class Adjust(_HouseRule):
    """Changes the totals after a round of SK8COMBO. They decide whether the match ends, and who wins."""

    scores: Callable[[RoundResult, tuple[int, ...]], Sequence[int]]
    """`scores(result, scores)` gets the round's result and the new totals, and returns the totals that count."""

    def _totals(self, result: RoundResult, scores: tuple[int, ...]) -> tuple[int, ...]:
        totals = self._ask(self.scores, result, scores)
        is_list = isinstance(totals, list | tuple) and len(totals) == len(scores)
        require(is_list, f"house rule {self.id} must return a list of {len(scores)} totals, not {quoted(totals)}")
        return tuple(whole(f"a total from house rule {self.id}", n, -limits.NUMBER) for n in totals)
