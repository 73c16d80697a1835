"""How everything here is timed: CPU time, in short interleaved rounds, of which the best counts."""

import math
import time
from collections.abc import Callable, Mapping

Work = Callable[[], int]  # does a few milliseconds of work, and says how many operations that was


def seconds_each(work: Work, seconds: float) -> float:
    """The CPU time of one operation, over at least this long."""
    operations, start = 0, time.process_time()
    while True:
        operations += work()
        if (used := time.process_time() - start) >= seconds:
            return used / operations


def best_times(works: Mapping[str, Work], rounds: int, seconds: float) -> dict[str, float]:
    """Each work takes its turn in each round, so that noise falls on all of them alike."""
    best = dict.fromkeys(works, math.inf)
    for _ in range(rounds):
        for name, work in works.items():
            best[name] = min(best[name], seconds_each(work, seconds))
    return best
