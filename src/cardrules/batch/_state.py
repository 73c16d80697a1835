"""A batch of matches of Combo, as arrays."""

from collections.abc import Iterator
from functools import cached_property
from operator import index

import attrs
import numpy as np
from numpy.typing import ArrayLike

from .._checks import require
from ..combo import Options, State
from ..combo._packed import WIDTH
from ..combo.state import Match
from ..errors import InvalidArgument
from ._menus import Array, menus_for

NOBODY = -1


@attrs.frozen(eq=False)
class Standings:
    """What changes only when a round ends. The last axis of each array is the game."""

    number: Array  # of the match: its seed is the batch's plus this
    round: Array
    starter: Array
    scores: Array  # by seat
    last_winner: Array
    last_line: Array  # all 0 in the first round


@attrs.frozen(eq=False, repr=False)
class Batch:
    """Matches with the same players and options. Get one from `new_games`. `batch[i]` is an ordinary state."""

    players: int
    options: Options
    _seed: int
    _standings: Standings
    _line: Array  # by position: a card as the scalar rules pack it, or 0
    _size: Array  # of the line
    _hands: Array  # by seat, packed likewise
    _to_act: Array
    _idle: Array

    @property
    def to_act(self) -> Array:
        """The seat to move in each game, or -1 once its match is over."""
        return self._to_act.copy()

    @property
    def is_over(self) -> Array:
        return np.less(self._to_act, 0)

    @property
    def scores(self) -> Array:
        """The rounds won, by game and seat."""
        return self._standings.scores.T.copy()

    @cached_property
    def _keys(self) -> Array:
        live, games = self._to_act >= 0, len(self)
        hand = self._hands.take(self._to_act * games + np.arange(games)) * live
        return menus_for(self.players).keys(hand, self._line, self._size, live & (self._size >= self.players))  # C3.6

    @cached_property
    def _legal_bits(self) -> Array:
        return menus_for(self.players).bits(self._keys)

    def __len__(self) -> int:
        return len(self._to_act)

    def __getitem__(self, game: int) -> State:
        if not -len(self) <= index(game) < len(self):
            raise IndexError(f"there is no game {game} in a batch of {len(self)}")
        game, at = index(game), self._standings
        last_line = _packed(at.last_line[:, game])
        match = Match(
            self.players,
            self.options,
            self._seed + int(at.number[game]),
            int(at.round[game]),
            int(at.starter[game]),
            tuple(at.scores[:, game].tolist()),
            (_seat(at.last_winner[game]), last_line) if last_line else None,
        )
        hands = tuple(self._hands[:, game].tolist())
        return State(match, _packed(self._line[:, game]), hands, _seat(self._to_act[game]), int(self._idle[game]))

    def __iter__(self) -> Iterator[State]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of Combo for {self.players} players, {self.is_over.sum()} over>"


def _packed(line: Array) -> int:
    return sum(card << WIDTH * position for position, card in enumerate(line.tolist()))


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else int(seat)


def per_game(name: str, values: ArrayLike, games: int) -> Array:
    """An argument that has a whole number for each game."""
    try:
        array = np.asarray(values)
    except ValueError:  # lists of unequal length
        raise InvalidArgument(f"{name} must have one whole number for each game") from None
    require(array.shape == (games,), f"{name} must have the shape ({games},), one for each game, not {array.shape}")
    require(array.dtype.kind in "iu", f"{name} must be whole numbers, not {array.dtype}")
    return array
