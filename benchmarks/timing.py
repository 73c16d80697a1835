"""How everything here is timed: CPU time, in short slices that alternate with those of a yardstick."""

import os
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

Work = Callable[[], int]  # does a few milliseconds of work, and says how many operations that was
Timer = Callable[[], float]  # says how many seconds one operation takes just now


class Timing(NamedTuple):
    seconds: float
    cost: float  # in yardsticks


def timer(work: Work, at_least: float = 0.01) -> Timer:
    def seconds_each() -> float:
        operations, start = 0, time.process_time()
        while True:
            operations += work()
            if (used := time.process_time() - start) >= at_least:
                return used / operations

    return seconds_each


def on_one_core() -> None:
    """For this process and those that it starts. On a shared machine, each core has a speed of its own."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


def compare(work: Timer, yardstick: Timer, pairs: int) -> Timing:
    """Medians over pairs of slices. A shared machine's speed drifts by half, but is alike for the two of a pair."""
    times = [(work(), yardstick()) for _ in range(pairs)]
    return Timing(median(own for own, _ in times), median(own / other for own, other in times))
