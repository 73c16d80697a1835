"""Ctrl-C, a closed window and `kill`, turned into one `KeyboardInterrupt` that cannot strike during a save."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


class Interrupts:
    def __init__(self) -> None:
        self._armed = self._pending = False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Inside, the signals do nothing, except within `allowed`."""
        with ExitStack() as stack:
            for name in ("SIGINT", "SIGTERM", "SIGHUP"):
                if hasattr(signal, name) and threading.current_thread() is threading.main_thread():
                    number = getattr(signal, name)
                    stack.callback(signal.signal, number, signal.signal(number, self._strike))
            yield

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Inside, the first signal raises."""
        try:
            self._armed = True
            if self._pending:
                self._strike()
            yield
        finally:
            self._armed = False

    def _strike(self, *_: object) -> None:
        self._pending = True
        if self._armed:
            self._armed = False
            raise KeyboardInterrupt
