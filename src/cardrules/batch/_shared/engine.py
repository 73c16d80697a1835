"""What a game supplies to be batched: how its states lie in arrays, and its kernels."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

import numpy as np

from .primitives import Array


class Arrays(NamedTuple):
    """Some games. The first axis of each array is the game."""

    ledger: Array
    seeds: Array
    cards: Array  # a byte for each card, which is where shuffles are made
    games: Array  # a record for each game, with its `mover`
    seats: Array  # a record for each game and seat, with its `score`

    def part(self, games: slice) -> "Arrays":
        return self if games == slice(0, len(self.games)) else Arrays(*[array[games] for array in self])

    def take(self, games: Array) -> "Arrays":
        """A copy of these games."""
        return Arrays(*[array.take(games, axis=0) for array in self])

    def blank(self) -> "Arrays":
        """Room for as many games. It is one block, as malloc would give smaller ones back after each step."""
        *starts, size = accumulate([array.nbytes + -array.nbytes % 64 for array in self], initial=0)
        block, places = np.empty(size, np.uint8), zip(self, starts, strict=True)
        return Arrays(*[np.ndarray(array.shape, array.dtype, block, start) for array, start in places])


class Setup(NamedTuple):
    """What follows from the player count and the options."""

    options: Any
    tables: Array  # of one record, which is quicker to pass than the record itself
    actions: Sequence[Any]
    features: int
    deck: Array
    room: int  # the length of a game's `cards`
    shuffles: Array  # each number of cards that may be shuffled


class Layout(Protocol):
    GAME: np.dtype[Any]
    SEAT: np.dtype[Any]

    def pack(self, states: Sequence[Any], arrays: Arrays) -> None:
        """Writes states into arrays of zeros, all but the seeds and the ledger."""

    def unpack(self, arrays: Arrays, at: int, seed: int, options: Any) -> Any: ...


class Rules(Protocol):
    def move(self, setup: Setup, part: Arrays, ids: Array) -> int:
        """Moves each unfinished game, noting any shuffle that falls due. Says which game's id is illegal, or NOBODY."""

    def deal(self, tables: Array, part: Arrays) -> None:
        """Goes on from those shuffles, once they are made, or from a NEW_POSITION."""

    def play_out(self, setup: Setup, part: Arrays, luck: int, max_moves: int, gains: Array) -> None:
        """Plays each game out, and fills in its gains. The nth one's luck begins at `luck + (n << 32)`."""


class Engine(NamedTuple):
    single: Any  # the plain game, which checks arguments and says why a move is refused
    id_rule: str  # the rule that refuses a number that is no id
    setup: Callable[[int, Any], Setup]
    layout: Layout
    rules: Rules
    mask: Callable[[Array, Arrays, Array], None]
    pick: Callable[[Array, Arrays, Array, Array], None]  # fills in the id that lies so far along each mover's actions
    observe: Callable[[Array, Arrays, Array, Array], None]  # fills in the features for a row of seats in each game
