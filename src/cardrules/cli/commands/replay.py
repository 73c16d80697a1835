"""`cardrules replay`: a record, told move by move."""

from itertools import pairwise
from typing import Annotated, Any

import typer

from ... import records
from ..._core.checks import require
from ..._core.wording import by_seat, plural, seat_name
from ...analysis import Search
from ...errors import ParseError
from ...protocol import ruleset
from ...tables import Resigned
from ..arguments import AsJson, Turns, read_seat, read_turns
from ..screen import presenter_for
from ..screen.analysis import tell_mistake, tell_mistake_counts
from ..screen.console import Screen, command_line
from ..screen.presenter import Presenter, standing
from ..session.stored import read_file


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record: a game as its moves, in JSON.")],
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="Tell it as this seat saw it, like p2.")
    ] = None,
    analyse: Annotated[
        bool, typer.Option("--analyse", help="Mark each blunder and missed win of two-player Combo.")
    ] = False,
    turns: Turns = None,
    as_json: AsJson = False,
) -> dict[str, Any]:
    """Check a record, and tell it move by move.

    Without --seat it tells what everyone saw. A bad move is reported with its number and its rule.
    """
    stored = read_file(file)
    if stored.form != "record":
        again = command_line("play", "--resume", file)
        raise ParseError("record", f"this is a {stored.form}, and only a record is told; to play on from it: {again}")
    record, ahead, screen = records.loads(stored.content), read_turns(turns), Screen(quiet=as_json)
    rules, presenter = ruleset(record.game), presenter_for(record.game, record.options, screen)
    viewer = None if seat is None else read_seat(seat, record.players, "--seat")
    require(analyse or turns is None, "--turns goes with --analyse")
    if analyse:  # a game that cannot be analysed is refused before any of it is told
        Search(rules.view(rules.new_game(record.players, options=record.options), 0))
    who = "everyone" if viewer is None else seat_name(viewer)
    data: dict[str, Any] = {"names": record.names, "seat": None if viewer is None else who, "events": [], "reasons": []}
    data |= {"mistakes": []} if analyse else {}

    presenter.tell_title(record.names)
    screen.say(f"{record.players} players and {plural(len(record.moves), 'move')}, as {who} saw them.")
    screen.say()
    state, digits = next(record.states()), len(str(len(record.moves)))
    for number, ((before, state), move) in enumerate(zip(pairwise(record.states()), record.moves, strict=True), 1):
        events, reasons = rules.events(before, move, viewer), presenter.reasons(before, move, viewer)
        presenter.tell(presenter.without_table(events, state), reasons, f"{number:>{digits}}. ")
        data["events"].append([str(event) for event in events])
        data["reasons"].append(reasons)
        if analyse and (mistake := tell_mistake(screen, before, move, ahead, digits + 2)):
            data["mistakes"].append({"move": number, **mistake})
    _tell_end(presenter, state, record.result, viewer)
    if analyse:
        tell_mistake_counts(screen, data["mistakes"], ahead)
    return standing(state, record.result) | data


def _tell_end(presenter: Presenter, state: Any, result: records.Result | None, viewer: int | None) -> None:
    screen = presenter.screen
    if state.is_over:
        screen.tell_winners(state.winners)
    elif result and result.resigned is not None:
        screen.say(Resigned(result.resigned, result.winners), style="bold")
    else:
        screen.say()
        screen.say("The record stops before the match is over.")
        presenter.draw_table(presenter.rules.view(state, viewer))
    if standing(state, result)["is_over"]:
        screen.say(f"Final scores: {by_seat(state.scores)}.")
    if result:
        screen.say("That is the result that the record states.")
