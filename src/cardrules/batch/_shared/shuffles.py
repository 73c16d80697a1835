"""The seeded shuffle, for many games side by side. Its plain twin is `cardrules.shuffle.shuffled`."""

import numpy as np

from ..._core import limits
from ..._core.compiler import helper, kernel
from ...shuffle import shuffled
from .keccak import RATE, WORDS, permute
from .ledger import seed_of
from .primitives import Array, Record, copy, record, wide

_LANES = 64  # shuffles that are made together
_BLOCK = 8 * RATE  # bytes. The longest seed makes a message of two blocks.
_PREFIX = np.frombuffer(b"cardrules shuffle ", np.uint8)
_SPACE, _ZERO = b" 0"
_WORD = 2**32

_SPONGE = record(
    states=(np.uint64, (WORDS, _LANES)),
    game=(np.int64, _LANES),
    rare=(np.int32, _LANES),
    message=(np.uint64, 2 * RATE),  # numba runs only on little-endian machines, which is Keccak's order too
    unshuffled=(np.uint8, limits.DECK),
)


def shuffle_due(ledger: Array, seeds: Array, cards: Array, whole: Array, sizes: Array) -> None:
    """Shuffles as many of each game's cards as its entry in the ledger says are due, which is one of the `sizes`.

    A deal starts from the `whole` deck, whatever the game's cards were. The kernel leaves two rare cases to the plain
    shuffle: a very long seed, and a first attempt that is unfair.
    """
    rare, picks = np.empty(len(ledger), np.int64), np.empty((cards.shape[1], _LANES), np.int16)
    for game in rare[: _shuffle_due(ledger, seeds, cards, whole, sizes, np.empty(1, _SPONGE), picks, rare)]:
        due = cards[game, : ledger[game]["due"]]
        due[:] = shuffled(due.tobytes(), seed_of(seeds[game]), ledger[game]["shuffle"])


@kernel
def _shuffle_due(
    ledger: Array, seeds: Array, cards: Array, whole: Array, sizes: Array, room: Array, picks: Array, out: Array
) -> int:
    sponge, left_out = room[0], 0
    for size in sizes:
        game = 0
        while game < len(ledger):
            lanes = 0
            while lanes < _LANES and game < len(ledger):
                sponge.game[lanes] = game
                lanes += ledger[game].due == size
                game += 1
            for lane in range(lanes):
                _absorb(sponge, lane, seeds[sponge.game[lane]], ledger[sponge.game[lane]].shuffle)
            for pick in range(size if lanes else 0):
                if pick % (2 * RATE) == 0:
                    permute(sponge, (lanes + 7) & ~7)  # whole vectors cost less than a few states more
                _squeeze(sponge, lanes, pick, size - pick, picks[pick])
            _to_places(picks, size if lanes else 0)
            for lane in range(lanes):
                deck, out[left_out] = cards[sponge.game[lane]], sponge.game[lane]
                left_out += sponge.rare[lane]
                if size == len(whole):
                    copy(deck, 0, whole, 0, size)
                copy(sponge.unshuffled, 0, deck, 0, size)
                for at in range(0 if sponge.rare[lane] else size):
                    deck[at] = sponge.unshuffled[np.uint16(picks[at, lane])]
    return left_out


@helper
def _absorb(sponge: Record, lane: int, digits: Array, number: int) -> None:
    """Takes in the message of the first attempt at this shuffle, unless it is longer than a block."""
    text, start = sponge.message.view(np.uint8), 0
    sponge.message[:RATE] = 0
    while not digits[start]:
        start += 1
    copy(text, 0, _PREFIX, 0, len(_PREFIX))
    copy(text, len(_PREFIX), digits, start, len(digits) - start)
    end = _write_number(text, _write_number(text, len(_PREFIX) + len(digits) - start, number), wide(0))
    text[end], sponge.rare[lane] = 0x1F, end >= _BLOCK  # SHAKE's padding
    text[_BLOCK - 1] |= 0x80
    for word in range(WORDS):
        sponge.states[word, lane] = sponge.message[word] if word < RATE else np.uint64(0)


@helper
def _write_number(text: Array, at: int, number: int) -> int:
    """Writes a space and the number, and says where they end."""
    text[at], end, rest = _SPACE, at + 2, number // 10
    while rest:
        end, rest = end + 1, rest // 10
    for place in range(end - 1, at, -1):
        text[place], number = _ZERO + number % 10, number // 10
    return end


@helper
def _squeeze(sponge: Record, lanes: int, pick: int, left: int, picked: Array) -> None:
    """In each lane, a pick is a big-endian word of the stream, modulo the cards that are left."""
    words, shift = sponge.states[pick // 2 % RATE], np.uint64(pick % 2 * 32)
    last_lap, inverse = _WORD - _WORD % left, 1 / left
    for lane in range(lanes):
        low = np.uint32(words[lane] >> shift)
        word = np.uint32(low << 24 | (low & 0xFF00) << 8 | low >> 8 & 0xFF00 | low >> 24)
        sponge.rare[lane] |= word > np.uint32(last_lap - 1)
        picked[lane] = np.int32(word - left * np.floor((word + 0.5) * inverse))  # exact, and vectors cannot divide


@helper
def _to_places(picks: Array, size: int) -> None:
    """A pick counts among the cards that were left. Putting the earlier picks back makes it a place in the whole."""
    for pick in range(size - 2, -1, -1):
        for later in range(pick + 1, size):
            for lane in range(_LANES):
                picks[later, lane] += picks[later, lane] >= picks[pick, lane]
