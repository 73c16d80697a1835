"""Every shell example in docs/cli.md runs, and prints what the page shows."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from cardrules.cli.app import app

PAGE = (Path(__file__).parents[2] / "docs" / "cli.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```console\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.splitlines()[0])
def test_example(cli, games, block):
    shutil.copytree(games, "tests/games")
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        words, typed = shlex.split(command), ""
        if words[0] == "echo":
            typed, words = words[1] + "\n", words[3:]
        assert words[0] == "cardrules"
        run = cli(*words[1:], typed=typed)
        assert run.status == (2 if '"error"' in shown else 0)
        assert "Try again" not in run.out
        assert doctest.OutputChecker().check_output(shown or "...", run.out, doctest.ELLIPSIS), run.out


def test_every_command_has_an_example_and_every_flag_is_told():
    commands = typer.main.get_command(app).commands
    assert set(re.findall(r"cardrules (\w+)", "".join(BLOCKS))) == set(commands)
    flags = {flag for command in commands.values() for each in command.params for flag in each.opts if flag[0] == "-"}
    assert flags - set(re.findall(r"(?<=[ `])--?[a-z-]+", PAGE)) == set()
