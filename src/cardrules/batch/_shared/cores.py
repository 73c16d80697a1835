"""Shares a batch out among the cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from numba import config

T = TypeVar("T")

_config: Any = config


def in_parts(work: Callable[[slice], T], games: int, fewest: int = 16_384, most: int = 16_384) -> list[T]:
    """Does the work on each part of a batch. A thread needs the `fewest` games to pay, and a part has about the `most`.

    The threads end with the call, so none is lost in a fork, and callers in several threads share nothing. Ctrl-C
    cancels the parts that have not begun.
    """
    count = max(min(games // fewest, _config.NUMBA_NUM_THREADS), games // most)
    if count <= 1:
        return [work(slice(0, games))]
    parts = [slice(games * part // count, games * (part + 1) // count) for part in range(count)]
    if _config.NUMBA_NUM_THREADS == 1:
        return list(map(work, parts))
    with ThreadPoolExecutor(min(count, _config.NUMBA_NUM_THREADS), "cardrules") as threads:
        return list(threads.map(work, parts))
