"""What can be asked of a batch of either game."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..._core import limits
from ..._core.checks import instance, require, whole
from ...shuffle import derived_seed, seed_or_secret
from .batch import Batch, per_game
from .cores import in_parts
from .ledger import NOBODY
from .primitives import Array

_PLAYOUTS_AT_ONCE = 2**16


def _run(batch: Batch[Any, Any], kernel: Any, *by_game: Array) -> Array:
    """Runs a kernel on the whole batch, and gives the last array, which it fills."""
    tables, arrays = batch._setup.tables, batch._arrays
    in_parts(lambda games: kernel(tables, arrays.part(games), *[array[games] for array in by_game]), len(batch))
    return by_game[-1]


def legal_mask(batch: Batch[Any, Any]) -> Array:
    """By game and action id, whether the mover may make it. A finished game has none."""
    actions = instance("batch", batch, Batch)._setup.actions
    return _run(batch, batch._engine.mask, np.empty((len(batch), len(actions)), np.uint8)).view(bool)


def random_actions(batch: Batch[Any, Any], rng: np.random.Generator) -> Array:
    """A legal id for each game, each as likely as the next. A finished game gets 0."""
    games = len(instance("batch", batch, Batch))
    luck = instance("rng", rng, np.random.Generator).random(games)
    return _run(batch, batch._engine.pick, luck, np.empty(games, np.int64))


def observe(batch: Batch[Any, Any], seats: ArrayLike | None = None) -> Array:
    """The blocks of the game's `features`, end to end, as `float32`: by game, seat and feature.

    With `seats`, such as `batch.to_act`, it has just that seat for each game, and no seat axis. -1 is a spectator.
    """
    players, games = instance("batch", batch, Batch).players, len(batch)
    if seats is None:
        return seen_by(batch, np.tile(np.arange(players, dtype=np.int64), (games, 1)))
    given = per_game("seats", np.full(games, seats) if np.isscalar(seats) else seats, games)
    require(((given >= NOBODY) & (given < players)).all(), f"seats must be from 0 to {players - 1}, or -1")
    return seen_by(batch, given.astype(np.int64, copy=False).reshape(games, 1))[:, 0]


def seen_by(batch: Batch[Any, Any], viewers: Array) -> Array:
    """`observe`, for a row of checked seats in each game."""
    return _run(batch, batch._engine.observe, viewers, np.empty((*viewers.shape, batch._setup.features), np.float32))


def playouts(batch: Batch[Any, Any], count: int, *, seed: int | None, max_moves: int = 1000) -> Array:
    """The mean gain in score, by game and seat, when each game is played `count` times at random to its round's end.

    A playout that is still going after `max_moves` gains nothing, and nor does a finished match. Playouts use the true
    hidden cards, so a fair search fills its batch from `sample_state`.
    """
    games = len(instance("batch", batch, Batch))
    count, max_moves = whole("count", count, 1, limits.BATCH), whole("max_moves", max_moves, 1)
    seed, at_once = seed_or_secret(seed), max(1, _PLAYOUTS_AT_ONCE // max(games, 1))
    totals = np.zeros((games, batch.players))

    def play(some: slice) -> None:  # each playout has its own stream of luck, whichever core plays it
        part = batch._arrays.take(starts[some])
        batch._engine.rules.play_out(batch._setup, part, luck + (some.start << 32), max_moves, gains[some])

    for done in range(0, count, at_once):
        each, luck = min(at_once, count - done), derived_seed(b"playouts %d" % done, seed) % 2**62
        starts, gains = np.arange(games).repeat(each), np.zeros((games * each, batch.players))
        in_parts(play, len(starts), fewest=800, most=4096)
        totals += np.einsum("gps->gs", gains.reshape(games, each, batch.players))  # `sum` is slow on this axis
    return totals / count
