"""The commands put together, and how each kind of failure is told."""

import os
import sys
from contextlib import suppress
from itertools import takewhile
from typing import Annotated, Any

import typer

from .. import __version__
from ..conformance.process import BrokenPort
from ..errors import CardRulesError, IllegalAction, ParseError, WrongResult
from .commands.analyse import analyse
from .commands.check import check
from .commands.conform import conform
from .commands.demo import demo
from .commands.edition import edition
from .commands.play import play
from .commands.replay import replay
from .commands.schema import schema
from .commands.score import score
from .commands.sheet import sheet
from .commands.simulate import simulate
from .screen.console import Screen, prepare_streams, print_json

BROKEN_RULE, BAD_INPUT, CLOSED_PIPE = 1, 2, 141

app = typer.Typer(add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]})
for command in (demo, play, replay, analyse, check, score, sheet, edition, simulate, conform, schema):
    app.command()(command)


@app.callback(invoke_without_command=True)
def cardrules(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """The exact rules of the card games Combo and SK8COMBO. New here? Try: cardrules demo

    Exit status: 0 on an answer, 1 on a broken rule, 2 on input that cannot be read.
    """
    if version or not context.invoked_subcommand:
        print(f"cardrules {__version__}" if version else context.get_help())
        raise typer.Exit


def run(argv: list[str]) -> int:
    prepare_streams()
    try:
        status = _answer(argv)
        sys.stdout.flush()
    except OSError as error:
        closed = isinstance(error, BrokenPipeError)
        with suppress(OSError):
            if not closed:
                print(f"Error: {error.strerror or error}", file=sys.stderr)
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:  # Python would try again on its way out, and complain
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return CLOSED_PIPE if closed else BAD_INPUT
    return status


def _answer(argv: list[str]) -> int:
    as_json = "--json" in takewhile("--".__ne__, argv)
    group = typer.main.get_command(app)
    try:
        with group.make_context("cardrules", list(argv)) as context:
            answer = group.invoke(context)
    except typer.Exit as done:
        return done.exit_code
    except typer.TyperException as error:
        path = getattr(getattr(error, "ctx", None), "command_path", "cardrules")
        _report({"kind": "usage", "message": error.format_message()}, as_json, f"\nSee: {path} --help")
        return BAD_INPUT
    except CardRulesError as error:
        _report(_described(error), as_json)
        return BROKEN_RULE if isinstance(error, IllegalAction | WrongResult) else BAD_INPUT
    if as_json and answer:
        print_json(answer)
    return 0


def _described(error: CardRulesError) -> dict[str, Any]:
    match error:
        case IllegalAction():
            return {"kind": "illegal_action", "message": str(error), "rule": error.rule, "move": error.move}
        case WrongResult():
            return {"kind": "wrong_result", "message": str(error)}
        case ParseError():
            return {"kind": "unreadable", "message": str(error), "where": error.where}
        case BrokenPort():
            return {"kind": "broken_port", "message": str(error)}
    return {"kind": "invalid_argument", "message": str(error)}


def _report(error: dict[str, Any], as_json: bool, advice: str = "") -> None:
    if as_json:
        print_json({"passed": False, "error": error} if error["kind"] == "broken_port" else {"error": error})
    else:
        Screen(stderr=True).verbatim(f"Error: {error['message']}{advice}")
