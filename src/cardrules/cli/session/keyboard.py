"""Reading what a person types, Ctrl-C included."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from ..._core import limits
from ..screen.console import Screen

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def ask(screen: Screen, prompt: str) -> str:
    """A line of input, or `EOFError`. It avoids `input`, whose history would give one person's moves to the next."""
    screen.verbatim(prompt, end="")
    line = sys.stdin.readline(limits.TEXT_LENGTH)
    if not line:
        raise EOFError
    if not sys.stdin.isatty():  # nothing has echoed it
        screen.verbatim(line.rstrip("\r\n"))
    return line.strip()


def forget_keys() -> None:
    """Drop what has been typed ahead, so that an Enter pressed twice neither shows a hand nor hides a peek."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        with suppress(OSError, termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


@contextmanager
def on_signals(handler: Callable[..., object]) -> Iterator[None]:
    """Inside, this handles Ctrl-C, a closed window and `kill`."""
    with ExitStack() as stack:
        for number in _SIGNALS if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # under nohup, say, it stays ignored
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield
