"""A match as OpenSpiel steps through it: shuffles card by card, and what each seat has been told so far."""

from collections import Counter
from collections.abc import Mapping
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


@attrs.frozen
class Stack:
    """A shuffle that is being made. Adding a card costs time for each kind of card, and not for each copy."""

    kinds: tuple[str, ...]
    left: Mapping[str, int]  # how many of each kind are still to come
    size: int
    top: str = ""  # the kind of each card so far, as the character of that number: text is quick to copy

    @classmethod
    def of(cls, cards: tuple[str, ...]) -> Self:
        left = dict(Counter(cards))
        return cls(tuple(left), left, len(cards))

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(self.kinds[ord(kind)] for kind in self.top)

    def with_card(self, card: str) -> "Stack":
        left = {**self.left, card: self.left[card] - 1}
        return Stack(self.kinds, left, self.size, self.top + chr(self.kinds.index(card)))


@attrs.define
class Course:
    """No field's value is ever changed, so a shallow copy is independent. It holds no ruleset, so it pickles.

    A log is brought up to date only when it is read, since a rollout never reads one.
    """

    state: Any
    steps_left: int  # the players' actions until the cut-off
    _logs: tuple[Log, ...]  # by seat, and last a spectator's
    _moves: tuple[Any, ...] = ()  # since the start, or since this course was sampled
    _stack: Stack | None = None

    @classmethod
    def from_start(cls, start: Any, length: int) -> Self:
        return cls(start, length, (Log("", start),) * (start.players + 1))

    def __copy__(self) -> "Course":
        return Course(self.state, self.steps_left, self._logs, self._moves, self._stack)

    def __deepcopy__(self, memo: object) -> "Course":
        return self.__copy__()

    @property
    def stack(self) -> Stack:
        """The shuffle that is due."""
        return self._stack or Stack.of(self.state.to_shuffle)

    @property
    def stacked(self) -> int:
        """How many cards of a shuffle have been chosen. Everybody knows it."""
        return len(self._stack.top) if self._stack else 0

    def make(self, rules: Ruleset, move: object) -> None:
        """Apply an action, or a whole shuffle."""
        self.state = rules.apply(self.state, move)
        self.steps_left -= not isinstance(move, Shuffle)
        self._moves, self._stack = (*self._moves, move), None

    def add_card(self, rules: Ruleset, card: str) -> None:
        """Add the next card to the shuffle. The last one makes it, and the rules refuse one too many by name."""
        stack = self.stack
        if stack.left.get(card) and len(stack.top) + 1 < stack.size:
            self._stack = stack.with_card(card)
        else:
            self.make(rules, Shuffle((*stack.cards, card, *(Counter(stack.left) - Counter([card])).elements())))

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
        if self.stacked:
            for card in shuffled(state.to_shuffle, derived_seed(b"stack", seed), 0)[: self.stacked]:
                sample.add_card(rules, card)
        return sample
