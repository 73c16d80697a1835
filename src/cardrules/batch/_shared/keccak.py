"""The permutation behind SHAKE-256 (FIPS 202), on many states side by side, so that it runs in vector registers."""

import numpy as np

from ..._core.compiler import helper
from .primitives import Array, Record

WORDS = 25  # of 64 bits, in a state
RATE = 17  # of them take the message in, and give the stream out


def _round_constants() -> Array:
    """Algorithms 5 and 6 of the standard."""
    constants, register = [0] * 24, 1
    for step in range(24 * 7):
        constants[step // 7] |= (register & 1) << 2 ** (step % 7) - 1
        register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return np.array(constants, np.uint64)


_ROUND_CONSTANTS = _round_constants()


@helper
def _rol(word: np.uint64, by: int) -> np.uint64:
    return word << np.uint64(by) | word >> np.uint64(64 - by)


@helper
def _parity(a: Array, i: int, x: int) -> np.uint64:
    return np.uint64(a[x, i] ^ a[x + 5, i] ^ a[x + 10, i] ^ a[x + 15, i] ^ a[x + 20, i])


@helper
def _chi(a: Array, i: int, first: int, plane: tuple[np.uint64, ...]) -> None:
    b0, b1, b2, b3, b4 = plane
    a[first, i] = b0 ^ ~b1 & b2
    a[first + 1, i] = b1 ^ ~b2 & b3
    a[first + 2, i] = b2 ^ ~b3 & b4
    a[first + 3, i] = b3 ^ ~b4 & b0
    a[first + 4, i] = b4 ^ ~b0 & b1


@helper
def permute(sponge: Record, count: int) -> None:
    """Keccak-f[1600] on the first `count` of `sponge.states`, which is by word and then by state."""
    a = sponge.states
    for constant in _ROUND_CONSTANTS:
        for i in range(count):
            c0, c1, c2 = _parity(a, i, 0), _parity(a, i, 1), _parity(a, i, 2)  # theta
            c3, c4 = _parity(a, i, 3), _parity(a, i, 4)
            d0, d1, d2, d3, d4 = (
                c4 ^ _rol(c1, 1),
                c0 ^ _rol(c2, 1),
                c1 ^ _rol(c3, 1),
                c2 ^ _rol(c4, 1),
                c3 ^ _rol(c0, 1),
            )
            # fmt: off
            p0 = (a[0, i] ^ d0, _rol(a[6, i] ^ d1, 44), _rol(a[12, i] ^ d2, 43),  # rho and pi
                  _rol(a[18, i] ^ d3, 21), _rol(a[24, i] ^ d4, 14))
            p1 = (_rol(a[3, i] ^ d3, 28), _rol(a[9, i] ^ d4, 20), _rol(a[10, i] ^ d0, 3),
                  _rol(a[16, i] ^ d1, 45), _rol(a[22, i] ^ d2, 61))
            p2 = (_rol(a[1, i] ^ d1, 1), _rol(a[7, i] ^ d2, 6), _rol(a[13, i] ^ d3, 25),
                  _rol(a[19, i] ^ d4, 8), _rol(a[20, i] ^ d0, 18))
            p3 = (_rol(a[4, i] ^ d4, 27), _rol(a[5, i] ^ d0, 36), _rol(a[11, i] ^ d1, 10),
                  _rol(a[17, i] ^ d2, 15), _rol(a[23, i] ^ d3, 56))
            p4 = (_rol(a[2, i] ^ d2, 62), _rol(a[8, i] ^ d3, 55), _rol(a[14, i] ^ d4, 39),
                  _rol(a[15, i] ^ d0, 41), _rol(a[21, i] ^ d1, 2))
            # fmt: on
            _chi(a, i, 0, p0)
            _chi(a, i, 5, p1)
            _chi(a, i, 10, p2)
            _chi(a, i, 15, p3)
            _chi(a, i, 20, p4)
            a[0, i] ^= constant  # iota
