"""`cardrules analyse`: the best moves of a position of two-player Combo, and the line of play that proves them."""

from itertools import islice
from typing import Annotated, Any

import typer

from ... import analysis, combo, records, snapshots
from ..._core.checks import require, whole
from ..._core.wording import seat_name
from ...errors import InvalidArgument, ParseError
from ..arguments import AsJson, OneLane, Turns, read_turns
from ..mistakes import check_analysable
from ..screen.analysis import searching, tell_moves, tell_proof
from ..screen.console import Screen, print_json
from ..screen.presenters import presenter_for
from ..session.moves import read_move
from ..session.stored import as_table, read_file


def analyse(
    file: Annotated[
        str | None, typer.Argument(metavar="FILE", help="A record, or a snapshot of a state or of the mover's view.")
    ] = None,
    line: Annotated[
        str | None, typer.Option(metavar="CARDS", help='In place of a file: the line, like "H HC W HT".')
    ] = None,
    hand: Annotated[
        str | None, typer.Option(metavar="CARDS", help="The mover's whole hand. The rival holds the other cards.")
    ] = None,
    one_lane: OneLane = False,
    before: Annotated[
        int | None, typer.Option(metavar="N", help="The position before this move of a record. Without it: the last.")
    ] = None,
    move: Annotated[
        str | None, typer.Option("--try", metavar="MOVE", help="Show where this move leads. Without it: the best.")
    ] = None,
    turns: Turns = None,
    as_json: AsJson = False,
) -> None:
    """Find the best moves of a position of two-player Combo.

    It values every move, and shows the line of play that proves a win or a loss.
    """
    ahead = read_turns(turns)
    if file is not None:
        require((line, hand, one_lane) == (None, None, False), "--line, --hand and --one-lane do not go with a file")
        view = _stored_view(file, before)
    elif hand is not None:
        require(before is None, "--before goes with a record")
        view = _typed_view(line or "", hand, one_lane)
    else:
        raise InvalidArgument("give a file, or the cards: --line CARDS --hand CARDS")
    tried = None if move is None else read_move(combo, view, move, ())
    if tried is not None:
        analysis.Search(view).move_value(tried, turns=1)  # an illegal move is refused before the long search
    with searching(len(view.legal_actions)) as progress:
        found = analysis.analyse(view, turns=ahead, progress=progress)
        proof = found.best_play(tried)
    if as_json:
        moves = [{"move": str(each), "value": found.moves[each]} for each in found.ranked]
        place = {"to_act": seat_name(view.to_act), "line": view.line, "hand": view.hand}
        print_json({**place, "turns": ahead, "value": found.value, "moves": moves, "best_play": list(map(str, proof))})
        return
    screen = Screen()
    presenter_for(view.game).draw_table(screen, view)
    screen.say()
    tell_moves(screen, found)
    if found.value or move is not None:
        screen.say()
        tell_proof(screen, found, proof)


def _typed_view(line: str, hand: str, one_lane: bool) -> combo.View:
    held = "none" if hand.strip().lower() in ("", "none") else f"only {_cards(hand, '--hand')}"
    options = combo.Options(chains_cross_lanes=not one_lane)
    try:
        return combo.view(combo.position(f"players: 2\nline: {_cards(line, '--line')}\np1: {held}", options=options), 0)
    except InvalidArgument as error:
        raise InvalidArgument(
            f"p1 holds --hand and p2 all the other cards, and no game comes to that: {error}"
        ) from None


def _cards(text: str, flag: str) -> combo.Line:
    try:
        return combo.parse_line(text)
    except ParseError as error:
        raise ParseError(error.where.replace("line", flag, 1), error.reason) from None


def _stored_view(file: str, before: int | None) -> Any:
    """The mover's view."""
    stored = read_file(file, file)
    require(before is None or stored.form == "record", f"--before goes with a record, and this is a {stored.form}")
    if stored.form == "snapshot":
        position = snapshots.loads(stored.content)
        require(hasattr(position, "to_act"), f"{file} holds events, and no position")
    elif stored.form == "table":
        position = as_table(stored, 0).state
    else:
        record = records.loads(stored.content)
        position = record.replay()
        if before is not None:
            require(record.moves, f"{file} has no moves")
            position = next(islice(record.states(), whole("--before", before, 1, len(record.moves)) - 1, None))
        require(not position.is_over, "the match is over: choose a move with --before N, or use replay --analyse")
    check_analysable(position.game, position.players, position.options)
    if isinstance(position, combo.State):
        return combo.view(position, position.to_act)
    watching = position.to_act not in (None, position.seat)
    require(not watching, f"{seat_name(position.to_act)} is to move, and this is not their view")
    return position
