"""Writes many features. Each row is drafted in a small array, and in a large batch is then sent straight to memory.

An ordinary write first fetches what it replaces, and pushes the games out of the cache. Memory takes whole lines, so a
draft starts with what the last row left of one. Other threads see it all once the kernel has taken Python's lock again.
"""

import numpy as np

from ..._core.compiler import helper
from .primitives import LINE, Array, copy, copy_line, wide

_CACHED = 2**21  # so few features are written as usual, since their reader then finds them in a cache
_ZEROS = np.zeros(LINE, np.float32)


@helper
def into_line(features: Array, at: int) -> int:
    """How far into its line of memory this feature lies."""
    return (wide(features.ctypes.data) // 4 + at) & (LINE - 1)


@helper
def send(draft: Array, features: Array, start: int, end: int) -> None:
    """Sends the row that goes from `start` to `end`, and clears the draft for the next."""
    first, last = start - into_line(features, start), end - into_line(features, end)
    if first < 0:  # the lines at the two ends are shared with something else
        copy(features, 0, draft, -first, LINE + first)
    if end == len(features):
        copy(features, last, draft, last - first, end - last)
    for at in range(first + LINE if first < 0 else first, last, LINE):
        if len(features) > _CACHED:
            copy_line(features, at, draft, at - first, LINE)
        else:
            copy(features, at, draft, at - first, LINE)
        copy(draft, at - first, _ZEROS, 0, LINE)
    copy(draft, 0, draft, last - first, LINE)
    copy(draft, last - first, _ZEROS, 0, LINE)
