"""The processes and the progress display of a long run."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from time import monotonic

from ...errors import CardRulesError
from ..screen.console import Screen

MOST_WORKERS = 61 if os.name == "nt" else 1_024  # Windows allows a pool no more


def cores() -> int:
    """The cores that this process may use."""
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, MOST_WORKERS)


@contextmanager
def pool(workers: int) -> Iterator[Executor | None]:
    """For one worker there is no pool."""
    if workers == 1:
        yield None
        return
    executor = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        yield executor
    except BrokenExecutor:
        raise CardRulesError("a worker process died; try fewer --workers") from None
    finally:
        executor.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """End in silence after Ctrl-C, and do not outlive a parent that is killed."""
    # The parent needs a moment to drop the waiting tasks first, or Python 3.11 prints a traceback.
    signal.signal(signal.SIGINT, lambda *_: threading.Timer(0.5, os._exit, [1]).start())

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def progress(total: int, verb: str = "Played", quiet: float = 0) -> Callable[[int], None]:
    """Takes the count so far. After `quiet` seconds, standard error gets a line, and another for each tenth."""
    tenths, started = -1, monotonic()

    def log(done: int) -> None:
        nonlocal tenths
        if done * 10 // total > tenths and monotonic() - started >= quiet:
            tenths = done * 10 // total
            Screen(stderr=True).verbatim(f"{verb} {done:,} of {total:,}")

    return log
