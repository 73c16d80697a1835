"""`combo.features`, for every game of a batch at once."""

import numpy as np
from numpy.typing import ArrayLike

from .._checks import instance, require
from ..combo._packed import BITS, DECK_UNITS, FIELD, UNIT
from ..combo.cards import HAND_SIZES
from ._menus import Array
from ._state import NOBODY, Batch, per_game

_LANES = (np.arange(FIELD + 1)[:, None] >> np.arange(10) & 1).astype(np.float32)
_UNIT = np.zeros(FIELD + 1, np.int32)
_UNIT[list(BITS.values())] = [UNIT[card] for card in BITS]

# For each half of a packed hand, the share of each kind of card. The last kind is the three wilds.
_LOW_SHARES = _LANES[:256, :8]
_HIGH_SHARES = np.column_stack([_LANES[:512, :7], (np.arange(512) >> 7) / 3]).astype(np.float32)


def observe(batch: Batch, seats: ArrayLike | None = None) -> Array:
    """The blocks of `combo.features`, end to end, as `float32`: by game, seat and feature.

    With `seats`, such as `batch.to_act`, it has just that seat for each game, and no seat axis. -1 is a spectator.
    """
    players, games = instance("batch", batch, Batch).players, len(batch)
    if seats is None:
        return np.stack([observe(batch, seat) for seat in range(players)], axis=1)
    viewer = per_game("seats", np.full(games, seats) if np.isscalar(seats) else seats, games)
    require(viewer.min() >= NOBODY and viewer.max() < players, f"seats must be from 0 to {players - 1}, or -1")
    viewer, each = viewer.astype(np.intp), np.arange(games)
    around = (np.maximum(viewer, 0)[:, None] + np.arange(players)) % players
    line, hands = batch._line[: players * HAND_SIZES[players]], batch._hands
    hand = hands[viewer, each] * (viewer != NOBODY)  # C10.2
    unseen = sum(DECK_UNITS) - hand - _UNIT.take(line).sum(axis=0)
    sizes = np.bitwise_count(hands & 0x7FFF) + (hands >> 15)
    blocks = [
        _LANES.take(line.T, axis=0).reshape(games, -1),
        *_shares(hand),
        *_shares(unseen),
        sizes[around, each[:, None]] / HAND_SIZES[players],
        batch._standings.scores[around, each[:, None]] / batch.options.rounds_to_win,
        around == batch._to_act[:, None],
        around == batch._standings.starter[:, None],
        batch._idle[:, None] / (batch.options.stall_limit or 1),
    ]
    return np.concatenate(blocks, axis=1, dtype=np.float32)


def _shares(hand: Array) -> list[Array]:
    return [_LOW_SHARES.take(hand & 255, axis=0), _HIGH_SHARES.take(hand >> 8, axis=0)]
