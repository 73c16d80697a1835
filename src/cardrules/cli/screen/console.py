"""Writing to a terminal or a pipe. Nothing is read as markup, and all text is made harmless."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from .harmless import escaped, harmless, unturned

Line = str | Text

_WORD = re.compile(r"p\d+ -?\d+\S*|\S+(?: \(-?\d+\)\S*)?")  # `p1 54` and `ollie (1)` stay together
_WIDEST = 100  # longer lines of prose are hard to read


def prepare_streams() -> None:
    """A character that the terminal lacks is printed as an escape, and a stream that is closed counts as empty."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")


def warn(words: str) -> None:
    Screen(stderr=True).verbatim(f"Warning: {words}")


def print_json(data: object) -> None:
    print(json.dumps(data))


class Screen(Console):
    """Standard output or standard error, with colour only on a terminal and without `NO_COLOR`."""

    def __init__(self, *, stderr: bool = False) -> None:
        colours = None if os.environ.get("NO_COLOR") else "auto"
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False, color_system=colours)  # type: ignore[arg-type]
        self.width = max(self.width, 20)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError

    def verbatim(self, line: Line = "", end: str = "\n") -> None:
        """One line that is never broken."""
        self.print(self._harmless(line), soft_wrap=True, end=end)

    def copyable(self, line: str) -> None:
        """A path or a command, with nothing unseen added, so that a copy of it works."""
        self.print(Text(escaped(line)), soft_wrap=True)

    def _harmless(self, line: Line) -> Text:
        if isinstance(line, str):
            return Text(harmless(line))
        if harmless(line.plain) == line.plain:
            return line
        return Text.assemble(*((harmless(part.text), part.style or "") for part in line.render(self)))

    def say(self, words: object = "", *, lead: str = "", style: str = "") -> None:
        """Prose, broken between words. Lines after the first are indented past the `lead`."""
        self._fill(_WORD.findall(unturned(str(words))), lead, style)

    def say_list(self, items: Sequence[object], *, lead: str = "") -> None:
        """Items with commas between them. None is broken over two lines."""
        self._fill([unturned(f"{item}{',' * (at < len(items))}") for at, item in enumerate(items, 1)], lead, "")

    def _fill(self, words: Iterable[str], lead: str, style: str) -> None:
        room, lines = min(self.width, _WIDEST) - len(lead), [""]
        for word in words:
            if lines[-1] and cell_len(f"{lines[-1]} {word}") > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        for line in lines:
            self.verbatim(Text.assemble(lead, (line, style)))
            lead = " " * len(lead)

    def grid(self, rows: Iterable[Sequence[Line]], *, numbers: Sequence[int] = (), indent: int = 2) -> None:
        """Cells in columns, under the first row. The columns in `numbers` are set to the right."""
        head, *body = ([self._harmless(cell) for cell in row] for row in rows)
        table = Table.grid(padding=(0, 2))
        for column in range(len(head)):
            table.add_column(justify="right" if column in numbers else "left", overflow="fold")
        table.add_row(*head, style="dim")
        for row in body:
            table.add_row(*row)
        for segments in self.render_lines(table, self.options.update(width=self.width - indent), pad=False):
            line = Text.assemble(" " * indent, *((part.text, part.style or "") for part in segments))
            line.rstrip()
            self.print(line, soft_wrap=True)

    def wipe(self) -> None:
        """Clear the screen, then the scrollback, into which some terminals move what they clear."""
        self.file.write("\n" * 100 if os.environ.get("TERM") in ("dumb", "unknown") else "\x1b[H\x1b[2J\x1b[3J")
        self.file.flush()
