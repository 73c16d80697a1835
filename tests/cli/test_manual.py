"""Every shell example in docs/cli.md runs, and prints what the page shows."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from cardrules.cli.app import app

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "cli.md").read_text("utf-8")
BLOCKS = re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.splitlines()[0])
def test_example(cli, games, block):
    shutil.copytree(games, "tests/games")
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        words = shlex.split(command)
        assert words[0] == "cardrules"
        run = cli(*words[1:])
        assert run.status == 0
        assert doctest.OutputChecker().check_output(shown or "...", run.out, doctest.ELLIPSIS), run.out


def test_every_command_is_listed_and_every_flag_is_told():
    commands = typer.main.get_command(app).commands
    assert set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\| (.*?) \|", PAGE, re.MULTILINE)))) == set(commands)
    flags = {flag for command in commands.values() for each in command.params for flag in each.opts if flag[0] == "-"}
    manual = "".join((DOCS / f"{name}.md").read_text("utf-8") for name in ("cli", "terminal", "editions", "testing"))
    assert flags - set(re.findall(r"(?<=[ `])--?[a-z-]+", manual)) == set()
