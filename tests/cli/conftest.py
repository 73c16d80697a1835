"""Running the command in this process, in an empty folder, with someone typing at it."""

import io
import json
import os
import signal
import sys
import tempfile
from pathlib import Path

import attrs
import pytest

from cardrules.cli import main

ROOT = Path(__file__).parents[2]


class Keyboard(io.StringIO):
    """Answers each prompt with `typist(all that has been shown)`, and echoes it as a terminal does."""

    def __init__(self, typist, screen):
        super().__init__()
        self.typist, self.screen = typist, screen

    def isatty(self):
        return True

    def readline(self, _limit=-1):
        line = self.typist(self.screen.getvalue())
        self.screen.write("" if line is None else line + "\n")
        return "" if line is None else line + "\n"


@attrs.frozen
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def prose(self):
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name in ("here", "temporary"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setattr(tempfile, "tempdir", os.fspath(tmp_path / "temporary"))
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm")
    return tmp_path / "here"


@pytest.fixture
def cli(monkeypatch):
    """`typed` is the text of a pipe, or a typist at a terminal."""

    def run(*arguments, typed=""):
        out, err = io.StringIO(), io.StringIO()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", Keyboard(typed, out) if callable(typed) else io.StringIO(typed))
            if callable(typed):
                patch.setenv("FORCE_COLOR", "1")  # to rich, this makes it a terminal
                patch.setenv("NO_COLOR", "1")
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            return Run(main([str(argument) for argument in arguments]), out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def signals():
    """A test run in the background ignores some signals, and so would the command."""
    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    before = [signal.signal(number, signal.default_int_handler) for number in numbers]
    yield
    for number, handler in zip(numbers, before, strict=True):
        signal.signal(number, handler)


@pytest.fixture
def games():
    return ROOT / "tests" / "games"


@pytest.fixture
def odd_edition(folder):
    """The House edition, renamed with markup, an emoji code and letters outside ASCII."""
    text = (ROOT / "src/cardrules/sk8combo/house-edition.toml").read_text(encoding="utf-8")
    text = text.replace('name = "House"', 'name = "[red]Café[/] :smile:"').replace("Three of a kind", "[/b]三")
    (folder / "odd.toml").write_text(text.replace("Manual", "Crème"), encoding="utf-16")
    return "odd.toml"


@pytest.fixture
def park():
    return ROOT / "src/cardrules/sk8combo/park-edition.toml"
