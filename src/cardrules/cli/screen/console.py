"""Writing to a terminal or a pipe. Nothing is read as markup, and all text is escaped."""

import io
import json
import os
import re
import shlex
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

import attrs
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..._core.reasons import Reason
from ..._core.wording import listed, verdict
from .escaping import escaped, printable

_WIDEST = 100  # longer lines of prose are hard to read


def prepare_streams() -> None:
    """A character that the terminal lacks is printed as an escape, and a stream that is closed counts as empty."""
    if sys.platform == "win32":
        os.system("")  # this leaves a classic console able to follow escape codes
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")


def warn(words: str) -> None:
    Screen(stderr=True).verbatim(f"Warning: {words}")


def warn_of_surplus(what: str, cards: Iterable[str], deck: Iterable[str], rule: str) -> None:
    if surplus := Counter(cards) - Counter(deck):
        warn(f"no game can have this {what}: it has too many of {listed(surplus)} (rule {rule}).")


def print_json(data: object) -> None:
    """A `Reason`, or any other attrs value, is written as its fields."""
    print(json.dumps(data, default=attrs.asdict))


def command_line(*words: str) -> str:
    """Our command with these words, quoted for this platform's shell. Those of Windows know only double quotes."""
    if sys.platform != "win32":
        return shlex.join(["cardrules", *words])
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in ["cardrules", *words])


class Screen(Console):
    """Standard output or standard error, with colour only on a terminal and without `NO_COLOR`.

    A `quiet` one shows nothing, so that a command works the same way whether or not it is to answer in JSON.
    """

    def __init__(self, *, stderr: bool = False, quiet: bool = False) -> None:
        colours = None if os.environ.get("NO_COLOR") else "auto"
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False, color_system=colours)  # type: ignore[arg-type]
        self.quiet, self.width = quiet, max(self.width, 20)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError

    def verbatim(self, line: str = "", end: str = "\n") -> None:
        """Text that is never broken."""
        self.print(printable(line), soft_wrap=True, end=end)

    def copyable(self, *lines: str) -> None:
        """Paths and commands, with nothing unseen added, so that a copy works."""
        self.print(Text("\n".join(map(escaped, lines))), soft_wrap=True)

    def say(self, words: object = "", *, lead: str = "", style: str = "") -> None:
        """Prose, broken between words. Lines after the first are indented past the `lead`."""
        room = min(self.width, _WIDEST) - len(lead)
        for line in textwrap.wrap(str(words), max(room, 1), break_long_words=False, break_on_hyphens=False) or [""]:
            self.print(Text.assemble(printable(lead), (printable(line), style)), soft_wrap=True)
            lead = " " * len(lead)

    def say_list(self, items: Iterable[object], *, lead: str = "") -> None:
        self.say(", ".join(map(str, items)).replace("\n", r"\n"), lead=lead)

    def grid(self, rows: Iterable[Sequence[object]], *, numbers: Sequence[int] = ()) -> None:
        """Cells in columns, under the first row. The columns in `numbers` are set to the right."""
        head, *body = (["" if cell is None else printable(str(cell)) for cell in row] for row in rows)
        table = Table(box=None, pad_edge=False, header_style="dim")
        for column, title in enumerate(head):
            table.add_column(title, justify="right" if column in numbers else "left", overflow="fold")
        for row in body:
            table.add_row(*row)
        self.print(table)

    def tell_reasons(self, reasons: Iterable[Reason]) -> None:
        for reason in reasons:
            other = f"Another reading (--option {reason.option}): " if reason.option else ""
            self.say(f"{other}{reason.text} (rule {reason.rule})", lead="  - ")

    def tell_winners(self, winners: Sequence[int]) -> None:
        self.say(verdict(winners) if winners else "Nobody wins the match.", style="bold")

    @contextmanager
    def private(self) -> Iterator[None]:
        """Inside, output goes to the alternate screen, which leaves no trace in the scrollback and erases none."""
        with nullcontext() if self.is_dumb_terminal else self.screen(hide_cursor=False):
            try:
                yield
            finally:
                self.wipe()

    def wipe(self) -> None:
        if self.is_alt_screen:
            self.clear()
        elif self.is_terminal or sys.stdin.isatty():  # there is no alternate screen, so push it all out of sight
            self.line(max(self.height, 100))
