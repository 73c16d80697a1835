"""`cardrules replay`: a record, told move by move."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Any

import typer

from ... import records
from ..._core.checks import require
from ..._core.reasons import Reason
from ..._core.wording import by_seat, plural, seat_name
from ...errors import ParseError
from ...protocol import ruleset
from ...tables import Resigned
from ..arguments import AsJson, Turns, read_seat, read_turns
from ..mistakes import Mistake, check_analysable, find_mistake
from ..screen.analysis import tell_mistake, tell_mistake_counts
from ..screen.console import Screen, command_line, print_json, reasons_data
from ..screen.presenters import presenter_for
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
) -> None:
    """Check a record, and tell it move by move.

    Without --seat it tells what everyone saw. A bad move is reported with its number and its rule.
    """
    stored = read_file(file, "record")
    if stored.form != "record":
        again = command_line("play", "--resume", file)
        raise ParseError("record", f"this is a {stored.form}, and only a record is told; to play on from it: {again}")
    record = records.loads(stored.content)
    viewer = None if seat is None else read_seat(seat, record.players, "--seat")
    require(analyse or turns is None, "--turns goes with --analyse")
    if analyse:
        check_analysable(record.game, record.players, record.options)
    ahead = read_turns(turns)
    moves = _moves(record, viewer, analyse, ahead)
    if not as_json:
        mistakes = _tell(Screen(), record, viewer, moves, ahead)
        if analyse:
            tell_mistake_counts(Screen(), mistakes, ahead)
        return
    data = presenter_for(record.game).standing(record.replay(), record.result)
    data |= {"names": record.names, "seat": None if viewer is None else seat_name(viewer), "events": [], "reasons": []}
    data |= {"mistakes": []} if analyse else {}
    for number, (events, reasons, _, mistake) in enumerate(moves, 1):
        data["events"].append([str(event) for event in events])
        data["reasons"].append(reasons_data(reasons))
        if mistake:
            data["mistakes"].append({"move": number, **_described(mistake)})
    print_json(data)


_Move = tuple[Sequence[object], Sequence[Reason], Any, Mistake | None]


def _moves(record: records.Record, viewer: int | None, analyse: bool, turns: int | None) -> Iterator[_Move]:
    """What the viewer sees of each move, the verdict on it, the state after it, and the mistake that it may be."""
    presenter, rules = presenter_for(record.game), ruleset(record.game)
    for (before, after), move in zip(pairwise(record.states()), record.moves, strict=True):
        judged = analyse and before.to_act is not None
        mistake = find_mistake(rules.view(before, before.to_act), move, turns) if judged else None
        yield rules.events(before, move, viewer), presenter.verdict(before, move, viewer), after, mistake


def _tell(
    screen: Screen, record: records.Record, viewer: int | None, moves: Iterator[_Move], turns: int | None
) -> list[Mistake]:
    presenter, rules, result = presenter_for(record.game), ruleset(record.game), record.result
    presenter.tell_title(screen, record.options, record.names)
    who = "everyone" if viewer is None else seat_name(viewer)
    screen.say(f"{record.players} players and {plural(len(record.moves), 'move')}, as {who} saw them.")
    screen.say()
    state, digits, mistakes = next(record.states()), len(str(len(record.moves))), []
    for number, (events, reasons, state, mistake) in enumerate(moves, 1):
        told = presenter.without_table(events, rules.view(state, viewer, recall=False))
        presenter.tell(screen, told, reasons, f"{number:>{digits}}. ")
        if mistake:
            tell_mistake(screen, mistake, turns, digits + 2)
            mistakes.append(mistake)
    if state.is_over:
        presenter.tell_winners(screen, state.winners)
    elif result and result.resigned is not None:
        presenter.tell(screen, [Resigned(result.resigned, result.winners)])
    else:
        screen.say()
        screen.say("The record stops before the match is over.")
        presenter.draw_table(screen, rules.view(state, viewer))
    if presenter.standing(state, result)["is_over"]:
        screen.say(f"Final scores: {by_seat(state.scores)}.")
    if result:
        screen.say("That is the result that the record states.")
    return mistakes


def _described(mistake: Mistake) -> dict[str, Any]:
    return {
        "seat": seat_name(mistake.seat),
        "blunder": mistake.is_blunder,
        "missed_win": mistake.is_missed_win,
        "value": mistake.value,
        "best_value": mistake.best_value,
        "best_play": [str(move) for move in mistake.best_play],
    }
