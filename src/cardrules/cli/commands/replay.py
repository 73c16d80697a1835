"""`cardrules replay`: a record, told move by move."""

import shlex
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any

import typer

from ... import records
from ..._core.wording import by_seat, plural, seat_name
from ...errors import ParseError
from ...protocol import ruleset
from ..arguments import AsJson, read_seat
from ..screen.console import Screen, print_json
from ..screen.presenters import presenter_for
from ..session.stored import read_file


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record: a game as its moves, in JSON.")],
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="Tell it as this seat saw it, like p2.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check a record, and tell it move by move.

    Without --seat it tells what everyone saw. A bad move is reported with its number and its rule.
    """
    source, form = read_file(file, "record")
    if form != "record":
        again = shlex.join(["cardrules", "play", "--resume", file])
        raise ParseError("record", f"this is a snapshot, which has no moves to tell; to play on from it: {again}")
    record = records.loads(source)
    viewer = None if seat is None else read_seat(seat, record.players, "--seat")
    if as_json:
        told = [[str(event) for event in events] for events, _ in _moves(record, viewer)]
        standing = presenter_for(record.game).standing(record.replay())
        print_json({**standing, "seat": None if viewer is None else seat_name(viewer), "events": told})
    else:
        _tell(Screen(), record, viewer)


def _moves(record: records.Record, viewer: int | None) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """What the viewer sees of each move, and the state after it."""
    rules = ruleset(record.game)
    for (before, after), move in zip(pairwise(record.states()), record.moves, strict=True):
        yield rules.events(before, move, viewer), after


def _tell(screen: Screen, record: records.Record, viewer: int | None) -> None:
    rules, presenter = ruleset(record.game), presenter_for(record.game)
    screen.say(presenter.title(record.options), style="bold")
    who = "everyone" if viewer is None else seat_name(viewer)
    screen.say(f"{record.players} players and {plural(len(record.moves), 'move')}, as {who} saw them.")
    screen.say()
    state, digits = next(record.states()), len(str(len(record.moves)))
    for number, (events, state) in enumerate(_moves(record, viewer), 1):
        presenter.tell_move(screen, events, rules.view(state, viewer, recall=False), f"{number:>{digits}}. ")
    if not state.is_over:
        screen.say()
        screen.say("The record stops before the match is over.")
        presenter.draw_table(screen, rules.view(state, viewer))
    else:
        screen.say(f"Final scores: {by_seat(state.scores)}.")
    if record.result:
        screen.say("That is the result that the record states.")
