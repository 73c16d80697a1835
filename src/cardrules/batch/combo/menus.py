"""Which actions each mover may make. The plain twin is `combo.legal_actions`."""

import numpy as np

from ..._core.compiler import helper, kernel
from ...combo.pieces.cards import DECK
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .._shared.primitives import Array, Record, copy, ones, wide
from .tables import HIGH_PLAYS, LOW_PLAYS, PLAYS

_BYTES = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.uint8)  # the bits of each byte


@helper
def _offer(rules: Record, game: Record, seats: Array) -> tuple[int, int, int]:
    """A bit for each play and for each rotation on offer, and how many positions may be switched."""
    if game.mover == NOBODY:  # C3.1
        return 0, 0, 0
    hand = seats[game.mover].hand
    plays = LOW_PLAYS[hand & 255] | HIGH_PLAYS[hand >> 8]  # C4.1, C4.2, C4.3
    free = game.length >= rules.players  # C3.5, C3.6
    return plays, game.doubles * free, game.length * free  # C5.2, C6.1


@helper
def _nth_bit(bits: int, count: int) -> int:
    for _ in range(count):
        bits &= bits - 1
    return ones((bits & -bits) - 1)


@helper
def chosen(rules: Record, game: Record, seats: Array, luck: float) -> int:
    """The id that lies `luck` of the way along the mover's actions, from 0 up to 1."""
    plays, rotations, reach = _offer(rules, game, seats)
    before_switches = ones(plays) + ones(rotations)
    place = wide(luck * (before_switches + reach * (reach - 1) // 2))
    if place >= before_switches:
        return wide(rules.switches[reach, place - before_switches])
    if place >= ones(plays):
        return PLAYS + _nth_bit(rotations, place - ones(plays))
    return _nth_bit(plays, place)


@helper
def is_legal(rules: Record, game: Record, seats: Array, number: int) -> int:
    plays, rotations, reach = _offer(rules, game, seats)
    rotation = rotations << 1 >> max(0, min(number - PLAYS + 1, 63))
    return wide((plays >> min(number, PLAYS) | rotation | rules.switch_masks[reach, number]) & 1)


@kernel
def pick(tables: Array, part: Arrays, luck: Array, ids: Array) -> None:
    rules = tables[0]
    for at in range(len(ids)):
        ids[at] = chosen(rules, part.games[at], part.seats[at], luck[at])


@kernel
def mask(tables: Array, part: Arrays, masks: Array) -> None:
    rules = tables[0]
    for at in range(len(masks)):
        plays, rotations, reach = _offer(rules, part.games[at], part.seats[at])
        row, switches = masks[at], PLAYS + rules.positions
        for first in range(0, PLAYS, 8):  # each stretch may run over, and the next then writes on top of it
            copy(row, first, _BYTES[plays >> first & 255], 0, 8)
        for first in range(0, len(DECK), 8):
            copy(row, PLAYS + first, _BYTES[rotations >> first & 255], 0, 8)
        copy(row, switches, rules.switch_masks[reach], switches, len(row) - switches)
