"""Ctrl-C, a closed window and `kill`, turned into one `KeyboardInterrupt` that cannot strike during a save."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Interrupts:
    def __init__(self) -> None:
        self._armed = self._pending = False

    @contextmanager
    def held(self) -> Iterator[None]:
        """Inside, the signals do nothing, except within `allowed`."""
        with ExitStack() as stack:
            for number in _SIGNALS if threading.current_thread() is threading.main_thread() else ():
                if signal.getsignal(number) not in (signal.SIG_IGN, None):  # under nohup, say, it stays ignored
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

    @contextmanager
    def put_off(self) -> Iterator[None]:
        """Inside, a signal waits for the end."""
        armed, self._armed = self._armed, False
        try:
            yield
        finally:
            self._armed = armed
        if self._pending:
            self._strike()

    def _strike(self, *_: object) -> None:
        self._pending = True
        if self._armed:
            self._armed = False
            raise KeyboardInterrupt
