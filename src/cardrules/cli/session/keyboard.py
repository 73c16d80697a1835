"""Reading what a person types."""

import sys
from contextlib import suppress

from ..._core import limits
from ..screen.console import Screen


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
