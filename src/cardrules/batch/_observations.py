"""`combo.features`, for every game of a batch at once."""

import numpy as np
from numpy.typing import ArrayLike

from .._core.checks import instance, require
from ..combo._fast.hands import MASK, PACKED_DECK, UNIT
from ..combo._fast.lines import BITS, FIELD
from ..combo.pieces.cards import DECK, HAND_SIZES, Card
from ._menus import KINDS, Array
from ._state import NOBODY, Batch, per_game

_LANE_BITS = (1 << np.arange(10, dtype=np.uint16))[:, None]
_UNIT = np.zeros(FIELD + 1, np.int32)
_UNIT[list(BITS.values())] = [UNIT[card] for card in BITS]


def observe(batch: Batch, seats: ArrayLike | None = None) -> Array:
    """The blocks of `combo.features`, end to end, as `float32`: by game, seat and feature.

    With `seats`, such as `batch.to_act`, it has just that seat for each game, and no seat axis. -1 is a spectator.
    """
    players, games = instance("batch", batch, Batch).players, len(batch)
    if seats is None:
        return np.stack([observe(batch, seat).T for seat in range(players)]).transpose(2, 0, 1)
    viewer = per_game("seats", np.full(games, seats) if np.isscalar(seats) else seats, games)
    require(viewer.min() >= NOBODY and viewer.max() < players, f"seats must be from 0 to {players - 1}, or -1")
    table, at, each = batch._table, batch._standings, np.arange(games)
    around = (np.maximum(viewer, 0).astype(np.int8) + np.arange(players, dtype=np.int8)[:, None]) % players
    hands, line = table.hands[(around - table.mover) % players, each], table.line[: players * HAND_SIZES[players]]
    hand = hands[0] * (viewer != NOBODY)  # C10.2
    blocks = [
        (line[:, None] & _LANE_BITS != 0).reshape(-1, games),
        *_shares(hand),
        *_shares(sum(PACKED_DECK) - hand - _UNIT.take(line).sum(axis=0, dtype=np.int32)),
        (np.bitwise_count(hands & ~MASK[Card.W]) + hands // UNIT[Card.W]) / HAND_SIZES[players],
        at.scores[around, each] / batch.options.rounds_to_win,
        (around == table.mover) & at.live,
        around == at.starter,
        table.idle[None] / (batch.options.stall_limit or 1),
    ]
    return np.concatenate(blocks, dtype=np.float32).T


def _shares(hand: Array) -> list[Array]:
    return [hand & KINDS[:-1] != 0, hand[None] // UNIT[Card.W] / DECK.count(Card.W)]
