"""Ctrl-C, a closed window and `kill`, each of which leaves a game as `quit` does."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def on_signals(handler: Callable[..., Any]) -> Iterator[None]:
    with ExitStack() as stack:
        for number in _SIGNALS if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # under nohup, say, it stays ignored
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield
