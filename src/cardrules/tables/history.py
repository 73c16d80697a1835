"""A table's moves, with just enough states to tell them again.

A state is as large as the deck. One is kept for each chapter, and a chapter has at least as many moves as the deck
has cards, so memory grows with the moves alone. Nothing is ever changed, so any number of tables can share a past.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import attrs

SHORTEST_CHAPTER = 64


class Chapter(NamedTuple):
    state: Any  # before its first move
    seats: tuple[int, ...] = ()
    actions: tuple[Any, ...] = ()


@attrs.frozen
class History:
    """Moves are numbered from 0 here, so that a move's number is the `at` that it was sent with."""

    chapter_length: int
    full: tuple[Chapter, ...]
    current: Chapter

    def __len__(self) -> int:
        return len(self.full) * self.chapter_length + len(self.current.actions)

    @property
    def start(self) -> Any:
        return self._chapter(0).state

    def with_move(self, seat: int, action: object, after: object) -> "History":
        state, seats, actions = self.current
        longer = Chapter(state, seats + (seat,), actions + (action,))
        if len(longer.actions) < self.chapter_length:
            return History(self.chapter_length, self.full, longer)
        return History(self.chapter_length, self.full + (longer,), Chapter(after))

    def move(self, number: int) -> tuple[int, Any]:
        """Who made that move, and what it was."""
        chapter, place = self._chapter(number), number % self.chapter_length
        return chapter.seats[place], chapter.actions[place]

    def actions(self) -> Iterator[Any]:
        return (action for chapter in (*self.full, self.current) for action in chapter.actions)

    def replay(self, since: int, apply: Callable[[Any, Any], Any]) -> Iterator[tuple[Any, Any]]:
        """Each action from that number on, with the state that it was applied to."""
        state = self._chapter(since).state
        for number in range(since - since % self.chapter_length, len(self)):
            _, action = self.move(number)
            if number >= since:
                yield state, action
            state = apply(state, action)

    def _chapter(self, move: int) -> Chapter:
        index = move // self.chapter_length
        return self.full[index] if index < len(self.full) else self.current


def new_history(start: object, deck_size: int) -> History:
    return History(max(SHORTEST_CHAPTER, deck_size), (), Chapter(start))
