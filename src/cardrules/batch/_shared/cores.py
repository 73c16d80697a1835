"""Shares a batch out among the cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from numba import config

_config: Any = config


def in_parts(work: Callable[[slice], object], games: int, fewest: int = 16_384, most: int = 16_384) -> None:
    """Does the work on each part of a batch. A thread needs the `fewest` games to pay, and a part has about the `most`.

    The threads end with the call, so none is lost in a fork, and callers in several threads share nothing. Ctrl-C
    cancels the parts that have not begun.
    """
    count = max(min(games // fewest, _config.NUMBA_NUM_THREADS), games // most)
    if count <= 1:
        work(slice(0, games))
        return
    parts = [slice(games * part // count, games * (part + 1) // count) for part in range(count)]
    with ThreadPoolExecutor(_config.NUMBA_NUM_THREADS, "cardrules") as threads:
        list(threads.map(work, parts))
