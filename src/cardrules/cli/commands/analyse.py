"""`cardrules analyse`: the best moves of a position of two-player Combo, and the line of play that proves them."""

from itertools import islice
from typing import Annotated, Any

import typer

from ... import analysis, combo, records, snapshots
from ..._core.checks import require, whole
from ..._core.wording import seat_name
from ..._io.words import tidy
from ...combo.lookahead import read_cards
from ...errors import InvalidArgument
from ...protocol import ruleset
from ..arguments import AsJson, OneLane, Turns, read_turns
from ..screen import presenter_for
from ..screen.analysis import tell_moves, tell_proof
from ..screen.console import Screen
from ..session.stored import as_table, read_file
from .workers import progress

_QUIET_SECONDS = 2  # a search that is over sooner shows no progress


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
) -> dict[str, Any]:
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
    search = analysis.Search(view)  # so that a wrong position or move is refused before the long search
    tried: Any = None if move is None else combo.parse_action(view, move)
    if tried is not None:
        search.move_value(tried, turns=1)
    found = analysis.analyse(view, turns=ahead, progress=progress(len(search.actions), "Moves valued:", _QUIET_SECONDS))
    proof = found.best_play(tried)
    screen = Screen(quiet=as_json)
    presenter_for(view.game, view.options, screen).draw_table(view)
    screen.say()
    tell_moves(screen, found)
    if found.value or move is not None:
        tell_proof(screen, found, proof)
    moves = [{"move": str(each), "value": found.moves[each]} for each in found.ranked]
    place = {"to_act": seat_name(view.to_act), "line": view.line, "hand": view.hand}
    return {**place, "turns": ahead, "value": found.value, "moves": moves, "best_play": list(map(str, proof))}


def _typed_view(line: str, hand: str, one_lane: bool) -> combo.View:
    held = () if hand.strip().lower() == "none" else read_cards(tidy(hand, "--hand"), "--hand")
    text = f"players: 2\nline: {read_cards(tidy(line, '--line'), '--line')}\np1: only {' '.join(held)}"
    try:
        return combo.view(combo.position(text, options=combo.Options(chains_cross_lanes=not one_lane)), 0)
    except InvalidArgument as error:
        raise InvalidArgument(f"p1 holds --hand and p2 all the other cards, which cannot be: {error}") from None


def _stored_view(file: str, before: int | None) -> Any:
    """The mover's view."""
    stored = read_file(file)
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
    return ruleset(position.game).view(position, position.to_act) if hasattr(position, "to_shuffle") else position
