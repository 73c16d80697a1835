"""The seeded shuffle, for many games side by side. Its plain twin is `cardrules.shuffle.shuffled`."""

import numpy as np

from ..._core import limits
from .compiler import Array, Record, helper, kernel, merged, record
from .keccak import RATE, WORDS, permute
from .primitives import copy, local

_LANES = 64  # shuffles that are made together
_BLOCK = 8 * RATE  # bytes. The longest seed makes a message of two blocks.
_PREFIX = np.frombuffer(b"cardrules shuffle ", np.uint8)
_SPACE, _ZERO = b" 0"
_WORD = 2**32

_SPONGE = record(
    states=(np.uint64, (WORDS, _LANES)),
    game=(np.int64, _LANES),
    attempt=(np.int64, _LANES),
    unfair=(np.int32, _LANES),
    pivot=(np.int16, _LANES),
    unshuffled=(np.uint8, limits.DECK),
)
# The same bytes under two names. numba runs only on little-endian machines, which is Keccak's order too.
_MESSAGE = np.dtype(
    {"names": ["text", "words"], "formats": [(np.uint8, 2 * _BLOCK), (np.uint64, 2 * RATE)], "offsets": [0, 0]}
)


def shuffle_due(ledger: Array, seeds: Array, cards: Array, size: int) -> None:
    """Shuffles the first `size` cards of each game whose entry in the ledger says that so many are due."""
    _shuffle_due(ledger, seeds, cards, size, np.empty(size * _LANES, np.int16))


@kernel
def _shuffle_due(ledger: Array, seeds: Array, cards: Array, size: int, picks: Array) -> None:
    sponge, lanes, game = local(_SPONGE), 0, 0
    while lanes or game < len(ledger):
        while lanes < _LANES and game < len(ledger):
            sponge.game[lanes], sponge.attempt[lanes] = game, 0
            lanes += ledger[game].due == size
            game += 1
        if lanes:
            _absorb(sponge, lanes, ledger, seeds)
            _squeeze(sponge, lanes, size, picks)
            _to_places(sponge, size, picks)
            lanes = _put_in_order(sponge, lanes, size, picks, cards)


@merged
def _absorb(sponge: Record, lanes: int, ledger: Array, seeds: Array) -> None:
    """Takes in each lane's message, all but the last permutation."""
    message, alone = local(_MESSAGE), local(_SPONGE)
    for lane in range(lanes):
        game = sponge.game[lane]
        for word in range(2 * RATE):
            message.words[word] = 0
        digits, start = seeds[game], 0
        while not digits[start]:
            start += 1
        copy(message.text, 0, _PREFIX, 0, len(_PREFIX))
        copy(message.text, len(_PREFIX), digits, start, len(digits) - start)
        end = _write_number(message, len(_PREFIX) + len(digits) - start, ledger[game].shuffle)
        end = _write_number(message, end, sponge.attempt[lane])
        message.text[end] = 0x1F  # SHAKE's padding
        message.text[(_BLOCK if end < _BLOCK else 2 * _BLOCK) - 1] |= 0x80
        for word in range(WORDS):
            sponge.states[word, lane] = message.words[word] if word < RATE else np.uint64(0)
        if end >= _BLOCK:
            for word in range(WORDS):
                alone.states[word, 0] = sponge.states[word, lane]
            permute(alone, 1)
            for word in range(WORDS):
                second = message.words[RATE + word] if word < RATE else np.uint64(0)
                sponge.states[word, lane] = alone.states[word, 0] ^ second


@helper
def _write_number(message: Record, at: int, number: int) -> int:
    """Writes a space and the number, and says where they end."""
    message.text[at], end, rest = _SPACE, at + 2, number // 10
    while rest:
        end, rest = end + 1, rest // 10
    for place in range(end - 1, at, -1):
        message.text[place], number = _ZERO + number % 10, number // 10
    return end


@merged
def _squeeze(sponge: Record, lanes: int, size: int, picks: Array) -> None:
    """Each pick is a big-endian word of the stream, modulo the cards that are left. `picks` is by pick and lane."""
    for lane in range(lanes):
        sponge.unfair[lane] = 0
    for pick in range(size):
        if pick % (2 * RATE) == 0:
            permute(sponge, min(_LANES, (lanes + 7) & ~7))  # whole vectors cost less than a few states more
        left, words, shift = size - pick, sponge.states[pick // 2 % RATE], np.uint64(pick % 2 * 32)
        last_lap, inverse, row = _WORD - _WORD % left, 1 / left, picks[pick * _LANES :]
        for lane in range(lanes):
            low = np.uint32(words[lane] >> shift)
            word = np.uint32(low << 24 | (low & 0xFF00) << 8 | low >> 8 & 0xFF00 | low >> 24)
            sponge.unfair[lane] |= word > np.uint32(last_lap - 1)
            row[lane] = np.int32(word - left * np.floor((word + 0.5) * inverse))  # exact, and vectors cannot divide


@merged
def _to_places(sponge: Record, size: int, picks: Array) -> None:
    """A pick counts among the cards that were left. Putting the earlier picks back makes it a place in the whole."""
    for pick in range(size - 2, -1, -1):
        for lane in range(_LANES):
            sponge.pivot[lane] = picks[pick * _LANES + lane]
        for later in range(pick + 1, size):
            row = picks[later * _LANES :]
            for lane in range(_LANES):
                row[lane] += row[lane] >= sponge.pivot[lane]


@merged
def _put_in_order(sponge: Record, lanes: int, size: int, places: Array, cards: Array) -> int:
    """An unfair attempt is thrown away. Those games move to the first lanes, and this says how many there are."""
    again = 0
    for lane in range(lanes):
        deck = cards[sponge.game[lane]]
        if sponge.unfair[lane]:
            sponge.game[again], sponge.attempt[again] = sponge.game[lane], sponge.attempt[lane] + 1
            again += 1
            continue
        copy(sponge.unshuffled, 0, deck, 0, size)
        for at in range(size):
            deck[at] = sponge.unshuffled[np.uint16(places[at * _LANES + lane])]
    return again
