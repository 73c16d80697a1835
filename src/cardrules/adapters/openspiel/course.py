"""A match as OpenSpiel steps through it: shuffles card by card, and what each seat has been told so far."""

import copy
from collections import Counter
from typing import Any, Self

import attrs

from ...protocol import Ruleset
from ...shuffle import Shuffle


@attrs.frozen
class _Log:
    """One viewer's events as text, up to `state`, which the first `moves` moves of a course lead to."""

    text: str
    state: Any
    moves: int


@attrs.define
class Course:
    """Each field holds an immutable value, so a shallow copy is independent. It holds no ruleset, so it pickles.

    A log is brought up to date only when it is read, since a rollout never reads one.
    """

    state: Any
    steps_left: int  # the players' actions until the cut-off
    _logs: tuple[_Log, ...]  # by seat, and last a spectator's
    _moves: tuple[Any, ...] = ()  # since the start, or since this course was sampled
    stacked: tuple[str, ...] = ()  # the top of the shuffle that is being made

    @classmethod
    def from_start(cls, start: Any, length: int) -> Self:
        return cls(start, length, (_Log("", start, 0),) * (start.players + 1))

    def __deepcopy__(self, memo: object) -> Self:
        return copy.copy(self)

    def act(self, rules: Ruleset, action: object) -> None:
        self._apply(rules, action)
        self.steps_left -= 1

    def unstacked(self) -> Counter[str]:
        """The cards that may come next in the shuffle."""
        left = Counter(self.state.to_shuffle)
        for card in self.stacked:
            left[card] -= 1
        return left

    def stack(self, rules: Ruleset, card: str) -> None:
        """Add the next card to the shuffle. The last one makes it."""
        due, stacked = self.state.to_shuffle, (*self.stacked, card)
        if len(stacked) == len(due) or stacked.count(card) > due.count(card):  # then the rules refuse it by name
            self._apply(rules, Shuffle((*stacked, *(self.unstacked() - Counter([card])).elements())))
            stacked = ()
        self.stacked = stacked

    def told(self, rules: Ruleset, seat: int | None) -> str:
        """Every event that this viewer has seen, one to a line."""
        at = self.state.players if seat is None else seat
        log = self._logs[at]
        state, lines = log.state, []
        for move in self._moves[log.moves :]:
            lines += [f"\n{event}" for event in rules.events(state, move, seat)]
            state = rules.apply(state, move)
        log = _Log(log.text + "".join(lines), self.state, len(self._moves))
        self._logs = (*self._logs[:at], log, *self._logs[at + 1 :])
        return log.text

    def resampled(self, rules: Ruleset, seat: int, seed: int) -> "Course":
        """A course that this seat cannot tell from the true one, made of nothing but what it knows.

        A rival's true log is secret, so its place is taken by the public one and the rival's view of the sample.
        """
        state = rules.sample_state(rules.view(self.state, seat), seed, manual_shuffles=True)
        own, public = self.told(rules, seat), self.told(rules, None)
        texts = [own if other == seat else f"{public}\n{rules.view(state, other)!r}" for other in range(state.players)]
        return Course(state, self.steps_left, tuple(_Log(text, state, 0) for text in [*texts, public]))

    def _apply(self, rules: Ruleset, move: object) -> None:
        self.state = rules.apply(self.state, move)
        self._moves += (move,)
