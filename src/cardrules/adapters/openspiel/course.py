"""A match as OpenSpiel steps through it: shuffles card by card, and what each seat has been told so far."""

from collections import Counter
from typing import Any, Self

import attrs

from ...protocol import Ruleset
from ...shuffle import Shuffle, derived_seed, shuffled


@attrs.frozen
class Log:
    """One viewer's events as text, up to `state`, which the first `moves` moves of a course lead to."""

    text: str
    state: Any
    moves: int = 0
    latest: tuple[Any, ...] = ()  # the events of the last of those moves


@attrs.define
class Course:
    """No field's value is ever changed, so a shallow copy is independent. It holds no ruleset, so it pickles.

    A log is brought up to date only when it is read, since a rollout never reads one.
    """

    state: Any
    steps_left: int  # the players' actions until the cut-off
    _logs: tuple[Log, ...]  # by seat, and last a spectator's
    _moves: tuple[Any, ...] = ()  # since the start, or since this course was sampled
    stacked: tuple[str, ...] = ()  # the cards so far of a shuffle that is being made. Everybody knows how many.
    _left: Counter[str] | None = None

    @classmethod
    def from_start(cls, start: Any, length: int) -> Self:
        return cls(start, length, (Log("", start),) * (start.players + 1))

    def __deepcopy__(self, memo: object) -> "Course":
        return Course(self.state, self.steps_left, self._logs, self._moves, self.stacked, self._left)

    @property
    def left(self) -> Counter[str]:
        """The cards that are still to come in the shuffle that is due."""
        return self._left or Counter(self.state.to_shuffle)

    def make(self, rules: Ruleset, move: object) -> None:
        """Apply an action, or a whole shuffle."""
        self.state = rules.apply(self.state, move)
        self.steps_left -= not isinstance(move, Shuffle)
        self._moves, self.stacked, self._left = (*self._moves, move), (), None

    def add_card(self, rules: Ruleset, card: str) -> None:
        """Add the next card to the shuffle. The last one makes it, and the rules refuse one too many by name."""
        left = self.left.copy()
        left[card] -= 1
        if left[card] >= 0 and left.total():
            self.stacked, self._left = (*self.stacked, card), left
        else:
            self.make(rules, Shuffle((*self.stacked, card, *left.elements())))

    def log(self, rules: Ruleset, seat: int | None) -> Log:
        """Every event that this viewer has seen, one to a line."""
        at = self.state.players if seat is None else seat
        log = self._logs[at]
        state, latest, lines = log.state, log.latest, []
        for move in self._moves[log.moves :]:
            latest = rules.events(state, move, seat)
            lines += [f"\n{event}" for event in latest]
            state = rules.apply(state, move)
        log = Log(log.text + "".join(lines), self.state, len(self._moves), latest)
        self._logs = (*self._logs[:at], log, *self._logs[at + 1 :])
        return log

    def latest(self, rules: Ruleset, seat: int | None) -> tuple[Any, ...]:
        """What this viewer saw of the last step. A card that does not complete its shuffle shows nothing."""
        return () if self.stacked else self.log(rules, seat).latest

    def resampled(self, rules: Ruleset, seat: int, seed: int) -> "Course":
        """A course that this seat cannot tell from the true one, made of nothing but what it knows.

        A rival's true log is secret, so its place is taken by the public one and the rival's view of the sample.
        """
        state = rules.sample_state(rules.view(self.state, seat), seed, manual_shuffles=True)
        own, public = (attrs.evolve(self.log(rules, viewer), state=state, moves=0) for viewer in (seat, None))
        logs = [
            own if other == seat else attrs.evolve(public, text=f"{public.text}\n{rules.view(state, other)!r}")
            for other in range(state.players)
        ]
        sample = Course(state, self.steps_left, (*logs, public))
        for card in shuffled(state.to_shuffle, derived_seed(b"stack", seed), 0)[: len(self.stacked)]:
            sample.add_card(rules, card)
        return sample
