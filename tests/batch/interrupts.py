"""Ctrl-C, for a test of long work."""

import signal
from contextlib import contextmanager


@contextmanager
def ctrl_c_soon():
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
