"""`cardrules play`: setting a match up, and seeing that it is kept however it ends."""

import json
import signal
from contextlib import suppress
from typing import Annotated, Any

import typer

from ..._core.checks import require, whole
from ..._core.wording import by_seat, listed, plural, verdict
from ...bots.match import MAX_MOVES
from ...bots.names import BOTS, why_endless
from ...errors import InvalidArgument, ParseError
from ...protocol import game_names, ruleset
from ...records import Result
from ...tables import Table
from ..arguments import AsJson, EditionFile, Players, Settings, read_names, read_options, read_seat
from ..screen.console import Screen, command_line, print_json
from ..screen.presenters import presenter_for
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
    names = None if seats is None else _read_seats(seats)
    whole("--max-moves", max_moves, 1)
    resumed = None if resume is None else read_file(resume, resume)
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
        players = (len(names) if names else counts[0]) if players is None else players
        whole("the number of players", players, counts[0], counts[-1])
        seat = 0 if first is None else read_seat(first, players, "--first")
        table = Table.start(rules.new_game(players, first=seat, options=options, seed=seed))
    saver, presenter = Saver(table, save, overwrite, resumed), presenter_for(table.state.game)
    if names is None:
        usual = [HUMAN] + [_OPPONENT] * (table.state.players - 1)
        names = _ask_seats(screen, usual) if resumed and not table.is_over else usual
    _fitting(names, table.state.players)
    again = ["--seats", ",".join(names), *(["--recall"] if recall else [])]
    again += [] if seed is None else ["--seed", str(seed)]

    cut_off = False
    if table.is_over:
        presenter.tell_title(screen, table.state.options, table.names)
        screen.say(f"This match is over{f': {verdict(table.winners)}' if table.winners else '.'}")
        saver.is_kept = save is not None  # no file is written or spoken of, unless a copy was asked for
        _leave(screen, table, saver, again)
    elif HUMAN not in names and (why := why_endless(table.state.game, names)):
        raise InvalidArgument(why)
    else:
        hotseat = Hotseat(screen, table, names, table.state.seed if seed is None else seed, saver.save, recall=recall)
        with on_signals(lambda *_: None):  # so that none can spoil the last save
            try:
                with suppress(KeyboardInterrupt, EOFError), on_signals(signal.default_int_handler):
                    hotseat.run(max_moves)
                    if cut_off := not hotseat.table.is_over:
                        screen.say(f"Cut off after {plural(max_moves, 'move')} (--max-moves), with no winner.")
            finally:  # even after a closed pipe, or a fault of ours
                _leave(screen, table := hotseat.table, saver, again)
    if as_json:
        standing = presenter.standing(table.state, Result(table.state.scores, table.winners, table.resigned))
        saved = saver.path if saver.saved is table and (saver.is_kept or not table.is_over) else None
        print_json({**standing, "cut_off": cut_off, "saved": saved, "save_failures": saver.failures})
    if saver.failures:
        raise typer.Exit(2)


def _read_seats(text: str) -> list[str]:
    return read_names(text, [HUMAN, *BOTS], "a human or a bot", "--seats")


def _fitting(names: list[str], players: int) -> list[str]:
    require(len(names) == players, f"the game has {players} players, so name {players} seats, not {len(names)}")
    return names


def _ask_seats(screen: Screen, usual: list[str]) -> list[str]:
    """A saved game does not say who sat where, and a wrong guess would show a hand or move for a person."""
    while True:
        try:
            text = ask(screen, f"Who sits where? Press Enter for {','.join(usual)}: ")
            return _fitting(_read_seats(text), len(usual)) if text else usual
        except (InvalidArgument, ParseError) as error:
            screen.say(getattr(error, "reason", error), lead="Try again: ")
        except EOFError:
            screen.say()
            raise InvalidArgument(f"say who sits where, like this: --seats {','.join(usual)}") from None


def _leave(screen: Screen, table: Table[Any], saver: Saver, again: list[str]) -> None:
    """Save for the last time, and say where the game is."""
    lines = [f"Final scores: {by_seat(table.state.scores)}." if table.is_over else ""]
    lines += saver.failures if screen.is_terminal else []  # they may have been told on the alternate screen
    if not table.is_over or saver.is_kept:
        saver.save(table)
        if saver.saved is not table or saver.path is None:
            text = json.dumps(json.loads(as_text(table, saver.is_record)[1]))  # in ASCII, which any terminal can show
            lines += "Here is the game. Copy it into a file, and give that to --resume:", text
        elif table.is_over:
            lines.append(f"The game is saved in {saver.path}")
        else:
            own = [] if saver.is_record else ["--save", saver.path]
            lines.append(f"The game is saved in {saver.path}. To go on:")
            lines.append("  " + command_line("play", "--resume", saver.path, *own, *again))
    else:
        saver.remove()
    try:
        screen.copyable(*lines)
    except OSError:
        Screen(stderr=True).copyable(*lines)
        raise
