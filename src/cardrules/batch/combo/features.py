"""What a seat sees of Combo, as numbers. The plain twin is `combo.features`."""

import numpy as np

from ..._core.compiler import helper, kernel
from ...combo._fast.hands import PACKED_DECK
from ...combo.pieces.cards import DECK, Card
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .._shared.primitives import Array, Record, copy, forward, ones
from .layout import TRACKS
from .tables import KINDS

_WILD = KINDS - 1  # the bit of a hand at which its count of wilds starts
_WILDS = DECK.count(Card.W)
_WHOLE_DECK = sum(PACKED_DECK)
_BITS = (np.arange(2**TRACKS)[:, None] >> np.arange(TRACKS) & 1).astype(np.float32)  # those of each card, or of a hand
_AT_ONCE = 6  # positions
_SOME_POSITIONS, _CARD = 2**_AT_ONCE - 1, 2**TRACKS - 1
_SPREAD = _BITS[: 2**_AT_ONCE, :_AT_ONCE].astype(np.int64) @ (1 << TRACKS * np.arange(_AT_ONCE))  # bit n to bit 10n


@helper
def _write_line(game: Record, seen: Array) -> None:
    """It writes all 18 positions. With fewer cards in play, the next block goes on top of the last ones."""
    for first in range(0, len(DECK), _AT_ONCE):
        cards = 0
        for track in range(TRACKS):
            cards |= _SPREAD[game.line[track] >> first & _SOME_POSITIONS] << track
        for position in range(_AT_ONCE):
            copy(seen, (first + position) * TRACKS, _BITS[cards >> position * TRACKS & _CARD], 0, TRACKS)


@helper
def _write_shares(block: Array, hand: int) -> None:
    copy(block, 0, _BITS[hand & _CARD], 0, TRACKS)
    copy(block, TRACKS, _BITS[hand >> TRACKS & _CARD], 0, _WILD - TRACKS)
    block[_WILD] = np.float32(hand >> _WILD) / np.float32(_WILDS)


@helper
def _write(rules: Record, game: Record, seats: Array, viewer: int, seen: Array) -> None:
    _write_line(game, seen)  # C10.1
    players, rest = rules.players, seen[rules.positions * TRACKS :]
    hand = 0 if viewer == NOBODY else seats[viewer].hand  # C10.2
    _write_shares(rest, hand)
    _write_shares(rest[KINDS:], _WHOLE_DECK - game.played - hand)
    rest, seat = rest[2 * KINDS :], max(viewer, 0)
    for turn in range(players):
        held, score = seats[forward(seat)].hand, seats[forward(seat)].score
        rest[turn] = np.float32(ones(held % (1 << _WILD)) + (held >> _WILD)) / np.float32(rules.hand_size)
        rest[forward(players + turn)] = score / rules.rounds_to_win
        rest[forward(2 * players + turn)] = seat == game.mover
        rest[forward(3 * players + turn)] = seat == game.starter
        seat = seat + 1 if seat + 1 < players else 0
    rest[4 * players] = game.idle / rules.stall_limit if rules.stall_limit else 0


@kernel
def observe(tables: Array, part: Arrays, viewers: Array, seen: Array) -> None:
    for at in range(len(viewers)):
        for each in range(viewers.shape[1]):
            _write(tables[0], part.games[at], part.seats[at], viewers[at, each], seen[at, each])
