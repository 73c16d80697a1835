"""The processes and the progress display of a long run."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from time import monotonic

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from ...errors import CardRulesError
from ..screen.console import Screen

MOST_WORKERS = 61 if os.name == "nt" else 1_024  # Windows allows a pool no more


def cores() -> int:
    """The cores that this process may use."""
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, MOST_WORKERS)


@contextmanager
def pool(workers: int) -> Iterator[Executor | None]:
    """Worker processes that stop at once on Ctrl-C, and in silence. For one worker there is no pool."""
    if workers == 1:
        yield None
        return
    others, threads = set(multiprocessing.active_children()), set(threading.enumerate())
    executor = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        yield executor
    except BaseException as error:
        ours = set(multiprocessing.active_children()) - others
        executor.shutdown(wait=False, cancel_futures=True)
        for worker in ours:
            worker.terminate()
        # The pool's own thread must see `cancel_futures`, or Python 3.11 prints a traceback. So there is no `with`,
        # whose second `shutdown` would undo it, and the pool is kept alive until that thread ends.
        for thread in set(threading.enumerate()) - threads:
            if not thread.daemon:
                thread.join()
        if isinstance(error, BrokenExecutor):
            raise CardRulesError("a worker process died; try fewer --workers") from None
        raise
    executor.shutdown()


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def progress(total: int, verb: str = "Played", quiet: float = 0) -> Iterator[Callable[[int], object]]:
    """Takes the count so far. Standard error gets a bar, or in a pipe a line for each tenth, after `quiet` seconds."""
    screen, tenths, started = Screen(stderr=True), 0, monotonic()

    def log(done: int) -> None:
        nonlocal tenths
        if done * 10 // total > tenths and monotonic() - started >= quiet:
            tenths = done * 10 // total
            screen.verbatim(f"{verb} {done:,} of {total:,}")

    if not screen.is_interactive:
        yield log
        return
    columns = (verb, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # No refresh thread, since workers may be forked while the bar is up.
    with Progress(*columns, console=screen, transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=done % max(total // 500, 1) == 0)
