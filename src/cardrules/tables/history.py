"""A table's entries, with just enough states to tell them again and to take moves back.

Entries count from 1. A *point* of the match is the number of the move that led to it, or 0 for the deal.

A state is as large as the deck. One is kept for each chapter, and a chapter has at least as many entries as the deck
has cards, so memory grows with the entries alone. Nothing is ever changed, so any number of tables can share a past.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs

from .dealer import Dealer
from .entries import Resigned, TakenBack

SHORTEST_CHAPTER = 64
_RECENT = 8  # states, so that telling or undoing the latest moves plays nothing again


class Chapter(NamedTuple):
    """Its `point` is the earliest that the match went back to in it, so the moves that outlast it start there."""

    point: int
    state: Any
    seats: tuple[int, ...] = ()
    entries: tuple[Any, ...] = ()  # actions, take-backs and a resignation


@attrs.frozen
class History:
    dealer: Dealer
    chapter_length: int
    full: tuple[Chapter, ...]
    current: Chapter
    recent: dict[int, Any] = attrs.field(eq=False)  # states by point, the present one last

    @classmethod
    def new(cls, dealer: Dealer, deck_size: int) -> "History":
        dealt = dealer.after(0, dealer.start, None)
        return cls(dealer, max(SHORTEST_CHAPTER, deck_size), (), Chapter(0, dealt), {0: dealt})

    def __len__(self) -> int:
        return len(self.full) * self.chapter_length + len(self.current.entries)

    @property
    def state(self) -> Any:
        return next(reversed(self.recent.values()))

    def entry(self, number: int) -> tuple[int, Any]:
        """Who made that entry, and what it was."""
        chapter, place = self._chapter(number), (number - 1) % self.chapter_length
        return chapter.seats[place], chapter.entries[place]

    def point_after(self, number: int) -> int:
        entry = self.entry(number)[1] if number else None
        if type(entry) is Resigned:
            return self.point_after(number - 1)
        return entry.back_to if type(entry) is TakenBack else number

    def standing(self) -> Iterator[int]:
        """The numbers of the moves that stand, latest first."""
        point = self.point_after(len(self))
        while point:
            yield point
            point = self.point_after(point - 1)

    def with_entry(self, seat: int, entry: object, after: object = None) -> "History":
        """`after` is the state that a move gave."""
        recent, (point, state, seats, entries) = self.recent.copy(), self.current
        if type(entry) is TakenBack:
            earlier = self._state_at(entry.back_to, recent)
            if entry.back_to < point:
                point, state = entry.back_to, earlier
        elif after is not None:
            _keep(recent, len(self) + 1, after)
        full, chapter = self.full, Chapter(point, state, (*seats, seat), (*entries, entry))
        if len(chapter.entries) == self.chapter_length:
            full, chapter = (*full, chapter), Chapter(*next(reversed(recent.items())))
        return History(self.dealer, self.chapter_length, full, chapter, recent)

    def told(self, seat: int | None, first: int) -> Iterator[tuple[int, tuple[Any, ...], tuple[Any, Any] | None]]:
        """What the seat saw from this entry on: its number, the events, and any state and action that gave them."""
        dealer, rules, recent = self.dealer, self.dealer.catalogue.rules, self.recent.copy()
        if first == 0 and dealer.is_new_game and not dealer.recorded:
            yield 0, rules.opening_events(dealer.start, seat), None
        for number in range(first, len(self) + 1):
            entry = self.entry(number)[1] if number else None
            if type(entry) in (TakenBack, Resigned):
                yield number, (entry,), None
                continue
            before = self._state_at(self.point_after(number - 1), recent) if number else dealer.start
            for action, state in dealer.steps(number, before, entry):
                yield number, rules.events(state, action, seat), (state, action)

    def _state_at(self, point: int, recent: dict[int, Any]) -> Any:
        """It is played out from a kept state, at most two chapters back, and ends up last in `recent`."""
        moves, chapter = [], self._chapter(max(point, 1))
        while point not in recent and point != chapter.point:
            moves.append(point)
            chapter, point = self._chapter(point), self.point_after(point - 1)
        _keep(recent, point, state := recent.pop(point, chapter.state))
        for move in reversed(moves):
            _keep(recent, move, state := self.dealer.after(move, state, self.entry(move)[1]))
        return state

    def _chapter(self, number: int) -> Chapter:
        index = (number - 1) // self.chapter_length
        return self.full[index] if index < len(self.full) else self.current


def _keep(recent: dict[int, Any], point: int, state: object) -> None:
    recent[point] = state
    if len(recent) > _RECENT:
        del recent[next(iter(recent))]
