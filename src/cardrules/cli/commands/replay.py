"""`cardrules replay`: a record, told move by move."""

import shlex
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any

import attrs
import typer

from ... import records
from ..._core.checks import require
from ..._core.wording import by_seat, plural, seat_name
from ...errors import ParseError
from ...protocol import ruleset
from ..arguments import AsJson, Turns, read_seat, read_turns
from ..mistakes import Mistake, check_analysable, find_mistake
from ..screen.analysis import tell_mistake, tell_mistake_counts
from ..screen.console import Screen, print_json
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
    source, form = read_file(file, "record")
    if form != "record":
        again = shlex.join(["cardrules", "play", "--resume", file])
        raise ParseError("record", f"this is a snapshot, which has no moves to tell; to play on from it: {again}")
    record = records.loads(source)
    viewer = None if seat is None else read_seat(seat, record.players, "--seat")
    require(analyse or turns is None, "--turns goes with --analyse")
    if analyse:
        check_analysable(record.game, record.players, record.options)
    telling = _Telling(record, viewer, analyse, read_turns(turns))
    if as_json:
        print_json(telling.data())
    else:
        telling.tell(Screen())


@attrs.frozen
class _Telling:
    record: records.Record
    viewer: int | None
    analyse: bool
    turns: int | None

    def _moves(self) -> Iterator[tuple[tuple[Any, ...], Any, Mistake | None]]:
        """What the viewer sees of each move, the state after it, and the mistake that it is, if we look for those."""
        rules = ruleset(self.record.game)
        for (before, after), move in zip(pairwise(self.record.states()), self.record.moves, strict=True):
            judged = self.analyse and before.to_act is not None
            mistake = find_mistake(rules.view(before, before.to_act), move, self.turns) if judged else None
            yield rules.events(before, move, self.viewer), after, mistake

    def data(self) -> dict[str, Any]:
        standing = presenter_for(self.record.game).standing(self.record.replay())
        told, mistakes = [], []
        for number, (events, _, mistake) in enumerate(self._moves(), 1):
            told.append([str(event) for event in events])
            if mistake:
                mistakes.append({"move": number, **_described(mistake)})
        seat = None if self.viewer is None else seat_name(self.viewer)
        return {**standing, "seat": seat, "events": told, **({"mistakes": mistakes} if self.analyse else {})}

    def tell(self, screen: Screen) -> None:
        record, viewer = self.record, self.viewer
        rules, presenter = ruleset(record.game), presenter_for(record.game)
        screen.say(presenter.title(record.options), style="bold")
        who = "everyone" if viewer is None else seat_name(viewer)
        screen.say(f"{record.players} players and {plural(len(record.moves), 'move')}, as {who} saw them.")
        screen.say()
        state, digits, mistakes = next(record.states()), len(str(len(record.moves))), []
        for number, (events, state, mistake) in enumerate(self._moves(), 1):
            presenter.tell_move(screen, events, rules.view(state, viewer, recall=False), f"{number:>{digits}}. ")
            if mistake:
                tell_mistake(screen, mistake, self.turns, digits + 2)
                mistakes.append(mistake)
        if not state.is_over:
            screen.say()
            screen.say("The record stops before the match is over.")
            presenter.draw_table(screen, rules.view(state, viewer))
        else:
            presenter.tell_winners(screen, state.winners)
            screen.say(f"Final scores: {by_seat(state.scores)}.")
        if record.result:
            screen.say("That is the result that the record states.")
        if self.analyse:
            tell_mistake_counts(screen, mistakes, self.turns)


def _described(mistake: Mistake) -> dict[str, Any]:
    return {
        "seat": seat_name(mistake.seat),
        "blunder": mistake.is_blunder,
        "missed_win": mistake.is_missed_win,
        "value": mistake.value,
        "best_value": mistake.best_value,
        "best_play": [str(move) for move in mistake.best_play],
    }
