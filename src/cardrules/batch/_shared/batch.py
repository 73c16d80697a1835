"""A batch as users hold it, and the check on the arrays that they pass with it."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from operator import index
from typing import Any, ClassVar, Generic, Literal, Self, SupportsIndex, TypeVar, overload

import attrs
import numpy as np
from numpy.typing import ArrayLike

from ..._core import limits
from ...errors import InvalidArgument
from .engine import Arrays, Engine, Setup
from .ledger import seed_digits, seed_of
from .primitives import Array

State = TypeVar("State")
Options = TypeVar("Options")


class BadIndex(InvalidArgument, IndexError):
    """An index that picks no games."""


@attrs.frozen(eq=False, repr=False)
class Batch(Generic[State, Options]):
    """Matches with the same players and options. It never changes: each function gives a new one."""

    _engine: ClassVar[Engine]
    _title: ClassVar[str]

    players: int
    options: Options
    _setup: Setup
    _seed: Array  # the digits of the seed from which `start_matches` counts
    _arrays: Arrays

    @property
    def to_act(self) -> Array:
        """The seat to move in each game, or -1 once its match is over."""
        return self._arrays.games["mover"].astype(np.intp)

    @property
    def is_over(self) -> Array:
        """Whether each match is over."""
        return self._arrays.ledger["winners"].astype(bool)

    @property
    def scores(self) -> Array:
        """The scores, by game and seat."""
        return self._arrays.seats["score"].copy()

    @property
    def winners(self) -> Array:
        """By game and seat, whether that seat has won the match, alone or not."""
        return np.array(self._arrays.ledger["winners"][:, None] >> np.arange(self.players) & 1, bool)

    def __len__(self) -> int:
        return len(self._arrays.games)

    @overload
    def __getitem__(self, games: slice | Sequence[int] | Array) -> Self: ...
    @overload
    def __getitem__(self, games: SupportsIndex) -> State: ...
    def __getitem__(self, games: Any) -> Any:
        """One game as an ordinary state, or a batch of those that a slice, an array of indexes or a mask picks."""
        try:
            if isinstance(games, tuple):
                raise IndexError("a batch has one axis, so use a list and not a tuple")
            if isinstance(games, slice):
                return self._picked(np.arange(*games.indices(len(self))))
            if np.ndim(games):
                return self._picked(np.arange(len(self))[games])
            seed = seed_of(self._arrays.seeds[game := index(games)])
        except (IndexError, OverflowError, TypeError, ValueError) as fault:
            raise BadIndex(f"this is no index of a batch of {len(self)} games: {fault}") from None
        return self._engine.layout.unpack(self._arrays, game, seed, self.options)

    def __iter__(self) -> Iterator[State]:
        return (self[game] for game in range(len(self)))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of {self._title} for {self.players} players, {self.is_over.sum()} over>"

    def _picked(self, games: Array) -> Self:
        """The new batch restarts from a seed of its own, so that copies of a game part ways with each other."""
        if games.ndim != 1 or len(games) > limits.BATCH:
            raise IndexError(f"it must list at most {limits.BATCH:,} games, and has the shape {games.shape}")
        arrays = self._arrays.take(games)
        seed = seed_from(self._seed.tobytes(), games.astype("<i8").tobytes(), arrays.ledger.tobytes())
        return attrs.evolve(self, seed=seed_digits([seed], len(self._seed))[0], arrays=arrays)


def seed_from(*parts: bytes) -> int:
    return int.from_bytes(sha256(b"".join([b"cardrules batch ", *parts])).digest()[:16])


def per_game(name: str, values: ArrayLike, games: int, kinds: Literal["iu", "b"] = "iu") -> Array:
    """An argument that has a whole number, or a boolean, for each game. It is a copy, so nobody can change it."""
    item = "boolean" if kinds == "b" else "whole number"
    try:
        array = np.array(values)
    except ValueError:  # lists of unequal length
        raise InvalidArgument(f"{name} must have one {item} for each game") from None
    if array.shape != (games,):
        raise InvalidArgument(f"{name} must have the shape ({games},), one for each game, not {array.shape}")
    if games and array.dtype.kind not in kinds:
        raise InvalidArgument(f"{name} must be {item}s, not {array.dtype}")
    return array
