"""A match being played: its moves so far, its shuffles and its bots' luck."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from ...bots.names import bot, told
from ...protocol import ruleset
from ...shuffle import Shuffle, derived_seed, seed_or_secret, shuffled

# A state may hold thousands of cards, so only some are kept, and the others are played out again when asked for.
_RECENT, _EVERY = 32, 1_024


class _Step(NamedTuple):
    move: Any
    mover: int | None
    shuffles: int  # so far, this move included


class Match:
    """A match from `start`. `from_deal` says that `start` is a new game, so that the match can be a record."""

    def __init__(self, start: Any, seed: int | None, *, from_deal: bool = True) -> None:
        self.rules = ruleset(start.game)
        self.start, self.from_deal = start, from_deal
        self._seed = seed_or_secret(seed)
        self._steps: list[_Step] = []
        self._states = {0: start}  # by the number of moves that lead to each

    @property
    def moves(self) -> int:
        return len(self._steps)

    @property
    def state(self) -> Any:
        return self.before(self.moves)

    def move(self, number: int) -> Any:
        """Moves are counted from 0, shuffles included."""
        return self._steps[number].move

    def before(self, number: int) -> Any:
        """The state in which that move was made."""
        kept = next(at for at in range(number, -1, -1) if at in self._states)
        state = self._states[kept]
        for step in self._steps[kept:number]:
            state = self.rules.apply(state, step.move)
        return state

    def apply(self, move: object) -> None:
        self.add(move, self.rules.apply(self.state, move))

    def add(self, move: object, after: Any) -> None:
        """Make a move whose outcome is known."""
        step = _Step(move, self.state.to_act, self._shuffles + isinstance(move, Shuffle))
        self._states[self.moves + 1] = after
        self._steps.append(step)  # this alone makes the move, so an interruption cannot leave half of one
        if (stale := self.moves - _RECENT) % _EVERY:
            self._states.pop(stale, None)

    def take_back(self, number: int) -> None:
        """Unmake that move and all later ones."""
        self._states[number] = self.before(number)
        del self._steps[number:]
        self._states = {at: state for at, state in self._states.items() if at <= number}

    @property
    def _shuffles(self) -> int:
        return self._steps[-1].shuffles if self._steps else 0

    def due_shuffle(self) -> Shuffle:
        """The shuffle that a game with this seed would make now."""
        return Shuffle(shuffled(self.state.to_shuffle, self._seed, self._shuffles))

    def choice_of(self, name: str) -> Any:
        """The move of the bot of this name. Its luck depends on the move's number, so a resumed game goes the same."""
        rng = Random(derived_seed(b"bot move %d" % self.moves, self._seed))
        return told(bot(name), self.rules)(self.rules.view(self.state, self.state.to_act), rng)

    def since(self, number: int) -> Iterator[tuple[Any, Any]]:
        """That move and each later one, after the state in which it was made."""
        state = self.before(number)
        for at in range(number, self.moves):
            yield state, self.move(at)
            state = self._states[at + 1] if at + 1 in self._states else self.rules.apply(state, self.move(at))

    def events(self, seat: int | None, since: int) -> Iterator[Any]:
        """What the seat saw of that move and the later ones."""
        for state, move in self.since(since):
            yield from self.rules.events(state, move, seat)

    def after_last_move_of(self, seat: int) -> int:
        return next((at + 1 for at in reversed(range(self.moves)) if self._steps[at].mover == seat), 0)
