"""`cardrules play`: setting a match up, and seeing that it is kept however it ends."""

import json
import signal
from contextlib import suppress
from typing import Annotated, Any

import typer

from ..._core.checks import require, whole
from ..._core.wording import by_seat, listed, plural
from ...bots.match import MAX_MOVES
from ...bots.names import BOTS, why_endless
from ...errors import InvalidArgument
from ...protocol import game_names, ruleset
from ...tables import Table
from ..arguments import AsJson, EditionFile, Players, Settings, read_names, read_options, read_seat
from ..screen.console import Screen, command_line, print_json
from ..screen.presenter import standing
from ..session.hotseat import HUMAN, Hotseat
from ..session.keyboard import ask, on_signals
from ..session.saving import Saver
from ..session.stored import as_table, as_text, read_file

_OPPONENT = "casual"  # unless --seats says otherwise


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="combo, sk8combo or an installed game.")] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help=f"Who sits where, like human,{_OPPONENT}. Each is human, or a bot: {listed(BOTS, 'or')}. "
            f"Without it: you, then {_OPPONENT} bots.",
        ),
    ] = None,
    players: Players = None,
    first: Annotated[str | None, typer.Option(metavar="SEAT", help="Who starts, or deals. Without it: p1.")] = None,
    settings: Settings = None,
    edition: EditionFile = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the shuffles and the bots' luck.")] = None,
    recall: Annotated[bool, typer.Option("--recall", help="A memory aid: keep showing the cards you saw.")] = False,
    resume: Annotated[str | None, typer.Option(metavar="FILE", help="Go on from a record or a snapshot.")] = None,
    save: Annotated[str | None, typer.Option(metavar="FILE", help="Keep the game here, finished or not.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Let --save replace a file.")] = False,
    max_moves: Annotated[int, typer.Option(metavar="N", help="Cut off a game of bots alone here.")] = MAX_MOVES,
    as_json: AsJson = False,
) -> None:
    """Play a match: people and bots at one terminal.

    The game is saved at each of your turns. Ctrl-C or "quit" leaves it, and prints the command that resumes it.
    """
    screen = Screen(stderr=as_json)
    whole("--max-moves", max_moves, 1)
    resumed = None if resume is None else read_file(resume)
    if resumed:
        fixed = (players, first, settings or None, edition)
        require(fixed == (None,) * 4, "a resumed game keeps its own --players, --first, --option and --edition")
        table = as_table(resumed, seed)
        require(game is None or ruleset(game).name == table.state.game, f"{resume} holds a game of {table.state.game}")
    elif game is None:
        raise InvalidArgument(f"name a game, {listed(game_names(), 'or')}, or go on with one: --resume FILE")
    else:
        require(not game.lower().endswith(".json"), f"to go on from a file, write: --resume {game}")
        options = read_options(rules := ruleset(game), settings, edition)
        counts = rules.player_counts(options)
        players = len(_read_seats(seats, players)) if seats is not None else counts[0] if players is None else players
        whole("the number of players", players, counts[0], counts[-1])
        seat = 0 if first is None else read_seat(first, players, "--first")
        table = Table.start(rules.new_game(players, first=seat, options=options, seed=seed))
    saver = Saver(table, save, overwrite, resumed)
    names = [HUMAN] + [_OPPONENT] * (table.state.players - 1)
    if seats is not None:
        names = _read_seats(seats, table.state.players)
    elif resumed and not table.is_over:
        names = _ask_seats(screen, ",".join(names), len(names))
    again = ["--seats", ",".join(names), *(["--recall"] if recall else [])]
    again += [] if seed is None else ["--seed", str(seed)]

    if HUMAN not in names and not table.is_over and (why := why_endless(table.state.game, names)):
        raise InvalidArgument(why)
    hotseat = Hotseat(screen, table, names, table.state.seed if seed is None else seed, saver.save, recall=recall)
    cut_off = False
    with on_signals(lambda *_: None):  # so that none can spoil the last save
        try:
            with suppress(KeyboardInterrupt, EOFError), on_signals(signal.default_int_handler):
                hotseat.run(max_moves)
                if cut_off := not hotseat.table.is_over:
                    screen.say(f"Cut off after {plural(max_moves, 'move')} (--max-moves), with no winner.")
        finally:  # even after a closed pipe, or a fault of ours
            _leave(screen, table := hotseat.table, saver, again)
    if as_json:
        saved = saver.path if saver.saved is table else None
        print_json(
            {**standing(table.state, table), "cut_off": cut_off, "saved": saved, "save_failures": saver.failures}
        )
    if saver.failures:
        raise typer.Exit(2)


def _read_seats(text: str, players: int | None) -> list[str]:
    names = read_names(text, [HUMAN, *BOTS], "a human or a bot", "--seats")
    require(players in (None, len(names)), f"the game has {players} players, so name {players} seats, not {len(names)}")
    return names


def _ask_seats(screen: Screen, usual: str, players: int) -> list[str]:
    """A saved game does not say who sat where, and a wrong guess would show a hand or move for a person."""
    try:
        return _read_seats(ask(screen, f"Who sits where? Press Enter for {usual}: ") or usual, players)
    except EOFError:
        raise InvalidArgument(f"say who sits where, like this: --seats {usual}") from None


def _leave(screen: Screen, table: Table[Any], saver: Saver, again: list[str]) -> None:
    """Save for the last time, and say where the game is."""
    lines = [f"Final scores: {by_seat(table.state.scores)}." if table.is_over else ""]
    lines += saver.failures if screen.is_terminal else []  # they may have been told on the alternate screen
    if table.is_over and not saver.is_kept:
        saver.remove()
    elif not saver.save(table):
        text = json.dumps(json.loads(as_text(table, saver.is_record)[1]))  # in ASCII, which any terminal can show
        lines += "Here is the game. Copy it into a file, and give that to --resume:", text
    elif table.is_over:
        lines.append(f"The game is saved in {saver.path}")
    else:
        own = [] if saver.is_record else ["--save", saver.path]
        lines.append(f"The game is saved in {saver.path}. To go on:")
        lines.append("  " + command_line("play", "--resume", saver.path, *own, *again))
    try:
        screen.copyable(*lines)
    except OSError:
        Screen(stderr=True).copyable(*lines)
        raise
