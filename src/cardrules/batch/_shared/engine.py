"""What a game supplies to be batched: how its states lie in arrays, and its kernels."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from .compiler import Array


class Arrays(NamedTuple):
    """Some games. The first axis of each array is the game."""

    ledger: Array
    seeds: Array
    cards: Array  # a byte for each card, which is where shuffles are made
    games: Array  # a record for each game, with its `mover`
    seats: Array  # a record for each game and seat, with its `score`

    def part(self, games: slice) -> "Arrays":
        whole = games.stop - games.start == len(self.games)
        return self if whole else Arrays(*[array[games] for array in self])

    def blank(self) -> "Arrays":
        return Arrays(*[np.empty(array.shape, array.dtype) for array in self])

    def fill_from(self, other: "Arrays") -> None:
        for own, theirs in zip(self, other, strict=True):
            own.view(np.uint8)[...] = theirs.view(np.uint8)  # NumPy would copy records field by field


class Setup(NamedTuple):
    """What follows from the player count and the options."""

    tables: Any  # the first argument of each kernel
    actions: Sequence[Any]
    features: int
    deck: Array
    room: int  # the length of a game's `cards`
    shuffles: tuple[int, ...]  # each number of cards that may be shuffled


class Playouts(NamedTuple):
    each: int
    max_moves: int
    key: int
    first: int  # the index in the batch of the first of these games


class Layout(Protocol):
    GAME: np.dtype[Any]
    SEAT: np.dtype[Any]

    def pack(self, states: Sequence[Any], arrays: Arrays) -> None:
        """Writes states into arrays of zeros, all but the seeds and the ledger."""

    def unpack(self, arrays: Arrays, at: int, seed: int, options: Any) -> Any: ...


class Menus(Protocol):
    def prepare(self, tables: Any, part: Arrays) -> None:
        """Works out whatever the others need of games that were packed from states."""

    def mask(self, tables: Any, part: Arrays, masks: Array) -> None: ...

    def pick(self, tables: Any, part: Arrays, luck: Array, ids: Array) -> None:
        """Fills in the id that lies so far along each mover's actions, from 0 up to 1."""

    def first_illegal(self, tables: Any, part: Arrays, ids: Array) -> int:
        """The first unfinished game that may not make its action, or NOBODY. Each id is in range."""


class Rules(Protocol):
    def move(self, tables: Any, part: Arrays, ids: Array) -> None:
        """Makes a legal action in each unfinished game, and notes in the ledger any shuffle that falls due."""

    def deal(self, tables: Any, part: Arrays) -> None:
        """Goes on from those shuffles, once they are made."""

    def play_out(self, tables: Any, part: Arrays, spare: Arrays, plan: Playouts, gains: Array) -> int:
        """Adds each playout's gains, and says how many moves were made. `spare` has room for one game."""


class Features(Protocol):
    def observe(self, tables: Any, part: Arrays, viewers: Array, seen: Array) -> None:
        """`viewers` has a row of seats for each game, and `seen` a row of features for each of those."""


class Engine(NamedTuple):
    """The modules of a game's folder."""

    single: Any  # the plain game, which checks arguments and says why a move is refused
    id_rule: str  # the rule that refuses a number that is no id
    setup: Callable[[int, Any], Setup]
    layout: Layout
    menus: Menus
    rules: Rules
    features: Features
