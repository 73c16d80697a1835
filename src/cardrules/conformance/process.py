"""A port as a program that answers each line of JSON with another. It is never trusted to answer, or to stop."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias

from .._core.wording import quoted
from ..errors import CardRulesError

Request: TypeAlias = str | dict[str, Any]
Answer: TypeAlias = dict[str, Any]
Port: TypeAlias = Callable[[Request], Answer]

FIRST_WAIT, LATER_WAIT = 30, 5  # seconds
LONGEST_LINE = 1_000_000  # bytes


class BrokenPort(CardRulesError, AssertionError):
    """A port that cannot be compared, since it does not keep to the protocol. In a test, that is a failure."""


@contextmanager
def running(command: Sequence[str | os.PathLike[str]]) -> Iterator[Port]:
    """Start the command in a process group of its own, and end that whole group afterwards."""
    try:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
    except OSError as error:
        raise BrokenPort(f"the port {quoted(os.fspath(command[0]))} cannot start: {error.strerror}") from None
    requests: SimpleQueue[Request | None] = SimpleQueue()
    lines: SimpleQueue[bytes] = SimpleQueue()
    wait = FIRST_WAIT

    def converse() -> None:
        """Writing can block as well as reading, so a thread does both."""
        assert process.stdin
        assert process.stdout
        with suppress(OSError), process.stdout, process.stdin:
            for request in iter(requests.get, None):
                process.stdin.write(json.dumps(request).encode() + b"\n")
                process.stdin.flush()
                if line := process.stdout.readline(LONGEST_LINE + 1):
                    lines.put(line)

    def ask(request: Request) -> Answer:
        nonlocal wait
        requests.put(request)
        deadline = time.monotonic() + wait
        while time.monotonic() < deadline:
            status = process.poll()
            with suppress(Empty):
                line, wait = lines.get(timeout=0.2), LATER_WAIT
                return _read(line)
            if status is not None:
                raise BrokenPort(f"the port exited with status {status}")
        raise BrokenPort(f"the port gave no answer in {wait} seconds; it must end each with a newline, and flush it")

    try:
        threading.Thread(target=converse, daemon=True).start()
        yield ask
    finally:
        requests.put(None)  # this closes the port's input, which gives it a moment to end by itself
        try:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        finally:
            _kill(process)


def _read(line: bytes) -> Answer:
    if len(line) > LONGEST_LINE:
        raise BrokenPort(f"the port printed a line that is longer than the limit of {LONGEST_LINE:,} bytes")
    with suppress(ValueError, RecursionError):
        if isinstance(answer := json.loads(line), dict):
            return answer
    shown = quoted(line.decode(errors="replace").strip())
    raise BrokenPort(f"the port printed {shown}, which is not a JSON object; print anything else to standard error")


def _kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):  # the group has already ended
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
