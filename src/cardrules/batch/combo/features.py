"""What a seat sees of Combo, as numbers. The plain twin is `combo.features`."""

import numpy as np

from ...combo._fast.hands import PACKED_DECK
from ...combo.pieces.cards import DECK, Card
from .._shared.compiler import Array, Record, inlined, kernel, ones
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .layout import TRACKS
from .tables import KINDS, Tables

_WILD = KINDS - 1  # the bit of a hand at which its count of wilds starts
_WILDS = DECK.count(Card.W)
_WHOLE_DECK = sum(PACKED_DECK)
_BITS = (np.arange(2**TRACKS)[:, None] >> np.arange(TRACKS) & 1).astype(np.float32)


@inlined
def _write_shares(block: Array, hand: int) -> None:
    for kind in range(_WILD):
        block[kind] = _BITS[hand >> kind & 1, 0]
    block[_WILD] = (hand >> _WILD) / _WILDS


@inlined
def _write(rules: Record, game: Record, seats: Array, viewer: int, seen: Array) -> None:
    players = rules.players
    for position in range(rules.positions):  # C10.1
        for track in range(TRACKS):
            seen[position * TRACKS + track] = np.int32(game.line[track] >> position & 1)
    rest = seen[rules.positions * TRACKS :]
    hand = 0 if viewer == NOBODY else seats[viewer].hand  # C10.2
    _write_shares(rest, hand)
    _write_shares(rest[KINDS:], _WHOLE_DECK - game.played - hand)
    rest, seat = rest[2 * KINDS :], max(viewer, 0)
    for turn in range(players):
        held = seats[seat].hand
        rest[turn] = (ones(held % (1 << _WILD)) + (held >> _WILD)) / rules.hand_size
        rest[players + turn] = seats[seat].score / rules.rounds_to_win
        rest[2 * players + turn] = seat == game.mover
        rest[3 * players + turn] = seat == game.starter
        seat = seat + 1 if seat + 1 < players else 0
    rest[4 * players] = game.idle / max(rules.stall_limit, 1)


@kernel
def observe(tables: Tables, part: Arrays, viewers: Array, seen: Array) -> None:
    for at in range(len(viewers)):
        for each in range(viewers.shape[1]):
            _write(tables[0], part.games[at], part.seats[at], viewers[at, each], seen[at, each])
