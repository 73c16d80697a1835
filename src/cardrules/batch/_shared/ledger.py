"""What a batch keeps of each match, whatever the game: its seed, its length, its winners and any shuffle that is due.

A seed is kept as the shuffle reads it, in decimal digits. They lie to the right of a row of zero bytes.
"""

from collections.abc import Sequence

import numpy as np

from ..._core.compiler import kernel
from .primitives import Array, copy, ones, record

NOBODY = -1
NO_ROUND = -2  # in place of a seat of the last round, when there is none
NEW_POSITION = -1  # in place of a count of cards that are due, when a game has only its actions to work out
ENTRY = record(
    moves=np.int64,  # those that the match has made in a batch
    started=np.int64,  # how many matches this batch has started in this place
    shuffle=np.int64,  # the number of the shuffle that is due. Only a new match has 0.
    due=np.int32,  # how many cards it is of. It is 0 between calls.
    winners=np.int32,  # a bit for each seat, and 0 until the match is over
)
_DIGITS = 40  # room for a derived seed plus any count of matches
_ZERO = ord("0")


def seed_digits(seeds: Sequence[int], width: int = _DIGITS) -> Array:
    texts = [b"%d" % seed for seed in seeds]
    width = max(width, *map(len, texts))
    return np.frombuffer(bytearray().join([text.rjust(width, b"\0") for text in texts]), np.uint8).reshape(-1, width)


def seed_of(digits: Array) -> int:
    return int(digits.tobytes().lstrip(b"\0"))


@kernel
def start_matches(ledger: Array, seeds: Array, where: Array, due: int, base: Array, first: int, games: int) -> None:
    """The nth match to start in place i of a batch has the seed `base + i + n * games`. This part is from `first`."""
    for game in range(len(ledger)):
        if where[game]:
            entry = ledger[game]
            carry = first + game + entry.started * games
            digits, at = seeds[game], len(base)
            copy(digits, 0, base, 0, at)
            while carry:
                at -= 1
                carry += digits[at] & 15
                digits[at], carry = _ZERO + carry % 10, carry // 10
            entry.moves, entry.started, entry.winners = 0, entry.started + 1, 0
            entry.shuffle, entry.due = 0, due


@kernel
def end_episodes(ledger: Array, max_moves: int, rewards: Array, terminated: Array, truncated: Array) -> None:
    """As in the adapters, the winners share 1 and every seat pays 1/players. `rewards` comes full of zeros."""
    players = rewards.shape[1]
    for game in range(len(ledger)):
        winners = ledger[game].winners
        terminated[game] = winners != 0
        truncated[game] = winners == 0 and ledger[game].moves >= max_moves
        if winners:
            for seat in range(players):
                rewards[game, seat] = (winners >> seat & 1) / ones(winners) - 1 / players
