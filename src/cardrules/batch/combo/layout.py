"""How matches of Combo lie in arrays, and the way between those and ordinary states."""

from collections.abc import Sequence

import numpy as np

from ...combo import Options, State
from ...combo._fast.hands import pack_hand
from ...combo._fast.lines import BITS, WIDTH, PackedLine
from ...combo.pieces.cards import DECK, SYMBOLS
from ...combo.state import LastRound, Match
from .._shared.engine import Arrays
from .._shared.ledger import NO_ROUND, NOBODY
from .._shared.primitives import Array, record

# A line is ten *tracks*: one for each symbol in the top lane, then one for each in the bottom lane. Bit n of a track
# says whether position n shows that symbol there. A hand is packed as in the single game.
BOTTOM = len(SYMBOLS)
TRACKS = 2 * BOTTOM

GAME = record(
    round=np.int64,
    idle=np.int64,
    line=(np.int32, TRACKS),
    doubles=np.int32,  # a bit for each position that holds one
    played=np.int32,  # the cards of the line, as a hand
    last_line=(np.int32, TRACKS),
    last_winner=np.int8,  # NOBODY after a void round, and NO_ROUND if there is no last round
    length=np.int8,
    mover=np.int8,  # NOBODY once the match is over
    starter=np.int8,
)
SEAT = record(score=np.int64, hand=np.int32)

_POSITIONS = np.arange(len(DECK))
_BY_TRACKS = {0: 0} | {bits % 2**TRACKS: bits for bits in BITS.values()}


def _tracks(lines: Sequence[PackedLine]) -> Array:
    packed = np.frombuffer(b"".join([line.to_bytes(len(DECK) * WIDTH // 8, "little") for line in lines]), np.uint8)
    bits = np.unpackbits(packed, bitorder="little").reshape(len(lines), len(DECK), WIDTH)
    tracks: Array = (1 << _POSITIONS) @ bits[:, :, :TRACKS]
    return tracks


def _packed(tracks: Array) -> PackedLine:
    cards = (tracks >> _POSITIONS[:, None] & 1) @ (1 << np.arange(TRACKS))
    return sum(_BY_TRACKS[card] << WIDTH * position for position, card in enumerate(cards.tolist()))


def pack(states: Sequence[State], arrays: Arrays) -> None:
    games, lasts = arrays.games, [state._match.last or LastRound(NO_ROUND, 0) for state in states]
    games["round"] = [state.round for state in states]
    games["idle"] = [state.idle for state in states]
    games["line"] = line = _tracks([state._line for state in states])
    games["doubles"] = np.bitwise_or.reduce(line[:, :BOTTOM] ^ line[:, BOTTOM:], axis=1)
    games["played"] = [pack_hand(state.line) for state in states]
    games["last_line"] = _tracks([last.line for last in lasts])
    games["last_winner"] = [NOBODY if last.winner is None else last.winner for last in lasts]
    games["length"] = [state._length for state in states]
    games["mover"] = [NOBODY if state.to_act is None else state.to_act for state in states]
    games["starter"] = [state.starter for state in states]
    arrays.seats["score"] = [state.scores for state in states]
    arrays.seats["hand"] = [state._hands for state in states]


def unpack(arrays: Arrays, at: int, seed: int, options: Options) -> State:
    game, seats = arrays.games[at], arrays.seats[at]
    winner, mover = int(game["last_winner"]), int(game["mover"])
    last = LastRound(None if winner == NOBODY else winner, _packed(game["last_line"])) if winner != NO_ROUND else None
    scores, winners = tuple(seats["score"].tolist()), (winner,) if mover == NOBODY else ()
    match = Match(len(seats), options, seed, int(game["round"]), int(game["starter"]), scores, last, winners)
    line, hands = _packed(game["line"]), tuple(seats["hand"].tolist())
    return State(match, None if mover == NOBODY else mover, line, int(game["length"]), hands, int(game["idle"]))
