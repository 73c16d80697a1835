"""Shares a batch out among the cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from numba import config

T = TypeVar("T")

_PART = 16_384  # moves: enough to be worth a thread
_config: Any = config


def in_parts(work: Callable[[slice], T], games: int, moves_each: int = 1) -> list[T]:
    """Does the work on each part of a batch. The parts do not depend on the number of cores.

    The threads end with the call, so none is lost in a fork, and callers in several threads share nothing.
    """
    count = min(games, games * moves_each // _PART)
    if count <= 1:
        return [work(slice(0, games))]
    parts = [slice(games * part // count, games * (part + 1) // count) for part in range(count)]
    if _config.NUMBA_NUM_THREADS == 1:
        return list(map(work, parts))
    with ThreadPoolExecutor(min(count, _config.NUMBA_NUM_THREADS), "cardrules") as threads:
        return list(threads.map(work, parts))
