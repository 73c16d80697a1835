"""`cardrules play`: setting a match up, and seeing that it is kept however it ends."""

import json
import shlex
from contextlib import suppress
from typing import Annotated

import typer

from ..._core.checks import require, whole
from ..._core.wording import by_seat, listed, plural, verdict
from ...bots.match import MAX_MOVES
from ...bots.names import BOTS, why_endless
from ...errors import InvalidArgument, ParseError
from ...protocol import GameState, game_names, ruleset
from ..arguments import AsJson, EditionFile, Players, Settings, read_names, read_options, read_seat
from ..screen.console import Screen, print_json
from ..screen.presenters import presenter_for
from ..session.hotseat import HUMAN, Hotseat
from ..session.interrupts import Interrupts
from ..session.keyboard import ask
from ..session.match import Match
from ..session.saving import Saved, Saver
from ..session.stored import load_match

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

    The game is saved after every move. Ctrl-C or "quit" leaves it, and prints the command that resumes it.
    """
    screen = Screen(stderr=as_json)
    names = None if seats is None else _read_seats(seats)
    whole("--max-moves", max_moves, 1)
    if resume is None:
        start = _deal(game, len(names) if names and players is None else players, first, settings, edition)
        match, source = Match(start, seed), b""
    else:
        fixed = (players, first, settings or None, edition)
        require(fixed == (None,) * 4, "a resumed game keeps its own --players, --first, --option and --edition")
        match, source = load_match(resume, seed)
        require(game is None or ruleset(game) is match.rules, f"{resume} holds a game of {match.rules.name}")
    saver, count = Saver(match, save, overwrite, resume, source), match.state.players
    if names is None:
        usual = [HUMAN] + [_OPPONENT] * (count - 1)
        names = usual if resume is None or match.state.is_over else _ask_seats(screen, usual)
    _fitting(names, count)
    again = ["--seats", ",".join(names), *["--recall"] * recall, *([] if seed is None else ["--seed", str(seed)])]

    if match.state.is_over:
        saved, cut_off = _tell_finished(screen, match, saver, asked=save is not None), False
    elif HUMAN not in names and (why := why_endless(match.rules.name, names)):
        raise InvalidArgument(why)
    else:
        saved, cut_off = _sit_down(screen, match, saver, names, again, recall=recall, max_moves=max_moves)
    if as_json:
        ending = {"cut_off": cut_off, "saved": saved.path and str(saved.path)}
        print_json({**presenter_for(match.rules.name).standing(match.state), **ending, "save_failures": saved.failures})
    if saved.failures:
        raise typer.Exit(2)


def _sit_down(
    screen: Screen, match: Match, saver: Saver, names: list[str], again: list[str], *, recall: bool, max_moves: int
) -> tuple[Saved, bool]:
    """Play until the match ends, someone leaves or the bots are cut off. The answer says if they were."""
    interrupts, left = Interrupts(), True

    def save() -> bool:
        with interrupts.put_off():
            saver.save()
        return not saver.is_behind

    hotseat = Hotseat(screen, match, names, save, recall=recall)
    with interrupts.held():
        try:
            with suppress(KeyboardInterrupt, EOFError), interrupts.allowed():
                hotseat.run(max_moves)
                left = False
        finally:  # even after a closed pipe, or a fault of ours
            saved = saver.close()
            try:
                hotseat.hide_secrets()
                _farewell(screen, match, saved, again, None if left else max_moves)
            except OSError:
                _farewell(Screen(stderr=True), match, saved, again, None)
                raise
    return saved, not (left or match.state.is_over)


def _tell_finished(screen: Screen, match: Match, saver: Saver, *, asked: bool) -> Saved:
    """A resumed match that is over needs no seats and no rules, and no word of a file unless a copy was asked for."""
    saved, state = saver.close(), match.state
    screen.say(presenter_for(state.game).title(state.options), style="bold")
    screen.say(f"This match is over{f': {verdict(state.winners)}' if state.winners else '.'}")
    _farewell(screen, match, saved if asked or saved.failures else Saved(None), [], None)
    return saved


def _deal(
    game: str | None, players: int | None, first: str | None, settings: list[str] | None, edition: str | None
) -> GameState:
    if game is None:
        raise InvalidArgument(f"name a game, {listed(game_names(), 'or')}, or go on with one: --resume FILE")
    require(not game.lower().endswith(".json"), f"to go on from a file, write: --resume {game}")
    rules = ruleset(game)
    options = read_options(rules, settings, edition)
    counts = rules.player_counts(options)
    players = counts[0] if players is None else whole("the number of players", players, counts[0], counts[-1])
    seat = 0 if first is None else read_seat(first, players, "--first")
    start: GameState = rules.new_game(players, first=seat, options=options, manual_shuffles=True)
    return start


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


def _farewell(screen: Screen, match: Match, saved: Saved, again: list[str], cut_off_at: int | None) -> None:
    state = match.state
    if state.is_over:
        screen.say(f"Final scores: {by_seat(state.scores)}.")
    elif cut_off_at:
        screen.say(f"Cut off after {plural(cut_off_at, 'move')} (--max-moves), with no winner.", style="bold")
    else:
        screen.say()
    for failure in saved.failures:
        Screen(stderr=True).verbatim(failure)
    if saved.path:
        screen.copyable(f"The game is saved in {saved.path}{'' if state.is_over else '. To go on:'}")
        if not state.is_over:
            own = [] if match.from_deal else ["--save", str(saved.path)]
            screen.copyable("  " + shlex.join(["cardrules", "play", "--resume", str(saved.path), *own, *again]))
    elif saved.text:
        screen.say("Here is the game. Copy it into a file, and give that to --resume:")
        screen.copyable(json.dumps(json.loads(saved.text)))  # in ASCII, which any terminal can show
    elif saved.moves:
        screen.say("These moves were made in this sitting:")
        for move in saved.moves:
            screen.copyable(move)
