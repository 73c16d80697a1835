"""`cardrules conform`: does another program play by the rules?"""

import signal
from typing import Annotated

import typer

from ...conformance.matches import MATCHES
from ...conformance.runner import run
from ..arguments import AsJson
from ..screen.console import Screen, print_json
from ..session.keyboard import on_signals
from .workers import progress


def conform(
    game: Annotated[str, typer.Argument(metavar="GAME", help="combo or sk8combo.")],
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND", help="What starts the port.")],
    matches: Annotated[int, typer.Option("--matches", "-n", metavar="N", help="How many matches.")] = MATCHES,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same matches.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Check a port in any language against the rules.

    The port answers each line of JSON with another. The protocol is in specs/vectors/README.md, which an installed
    copy keeps in its folder cardrules/_specs.

    Exit status: 0 for a pass, 1 for a disagreement, 2 for a port that cannot be compared.
    """
    with on_signals(signal.default_int_handler):  # so that the port is ended too
        report = run(game, command, matches, seed, progress(matches))
    if as_json:
        print_json(report.to_data())
    else:
        Screen().verbatim(str(report))
    raise typer.Exit(0 if report.passed else 1)
