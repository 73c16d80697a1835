"""A batch as users hold it."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from operator import index
from typing import Any, ClassVar, Generic, Self, SupportsIndex, TypeVar, overload

import attrs
import numpy as np

from ..._core import limits
from ..._core.checks import require
from ..._core.wording import quoted
from ...errors import InvalidArgument
from .arguments import as_array, per_game
from .compiler import Array
from .engine import Arrays, Engine, Setup
from .ledger import seed_digits, seed_of

State = TypeVar("State")
Options = TypeVar("Options")


class BadIndex(InvalidArgument, IndexError, TypeError):
    """An index that picks no games. It is also each of the errors that a list would raise."""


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
            game = index(games)
        except TypeError:
            return self._picked(games)
        self._check_index(game)
        return self._engine.layout.unpack(self._arrays, game, seed_of(self._arrays.seeds[game]), self.options)

    def __iter__(self) -> Iterator[State]:
        return (self[game] for game in range(len(self)))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of {self._title} for {self.players} players, {self.is_over.sum()} over>"

    def _check_index(self, game: int) -> None:
        if not -len(self) <= game < len(self):
            raise BadIndex(f"there is no game {game} in a batch of {len(self)}")

    def _indexes(self, games: Any) -> Array:
        if isinstance(games, slice):
            try:
                return np.arange(*games.indices(len(self)))
            except (TypeError, ValueError):
                reason = f"a slice of a batch has whole numbers and a step that is not 0, unlike {quoted(games)}"
                raise InvalidArgument(reason) from None
        require(not isinstance(games, tuple), "a batch has one axis, so its index cannot be a tuple; use a list")
        array = as_array("an index", games)
        if array.dtype == bool:
            return np.flatnonzero(per_game("a mask of games", array, len(self), "b"))
        if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
            found = f"{array.dtype} of shape {array.shape}"
            raise InvalidArgument(f"an index is a whole number, a slice or a list of them, not {found}")
        require(len(array) <= limits.BATCH, f"an index of {len(array):,} games passes the limit of {limits.BATCH:,}")
        for game in (array.min(), array.max()) if array.size else ():
            self._check_index(int(game))
        return array.astype(np.int64) % max(len(self), 1)

    def _picked(self, wanted: Any) -> Self:
        """The new batch restarts from a seed of its own, so that copies of a game part ways with each other."""
        try:
            games = self._indexes(wanted)
        except InvalidArgument as fault:
            raise BadIndex(*fault.args) from None
        arrays = Arrays(*[array.take(games, axis=0) for array in self._arrays])
        seed = seed_from(self._seed.tobytes(), games.astype("<i8").tobytes(), arrays.ledger.tobytes())
        return self._with(seed_digits([seed], len(self._seed))[0], arrays)

    def _with(self, seed: Array, arrays: Arrays) -> Self:
        return type(self)(self.players, self.options, self._setup, seed, arrays)


def seed_from(*parts: bytes) -> int:
    return int.from_bytes(sha256(b"".join([b"cardrules batch ", *parts])).digest()[:16])
