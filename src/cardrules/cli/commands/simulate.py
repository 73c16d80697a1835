"""`cardrules simulate`: many matches between bots, summed up for a designer."""

from typing import Annotated, Any

import attrs
import typer

from ... import simulation
from ..._core.checks import whole
from ..._core.wording import plural, seat_name
from ...bots.match import MAX_MOVES
from ...bots.names import BOTS
from ...protocol import ruleset
from ..arguments import AsJson, EditionFile, Players, Settings, read_names, read_options
from ..screen.console import Screen, print_json
from ..screen.presenters import presenter_for
from .workers import MOST_WORKERS, cores, pool, progress


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="combo or sk8combo.")],
    matches: Annotated[int, typer.Option("--matches", "-n", metavar="N", help="How many matches.")] = 200,
    players: Players = None,
    bots: Annotated[
        str, typer.Option(metavar="LIST", help="random, quick or search: one for all, or one for each seat.")
    ] = "quick",
    settings: Settings = None,
    edition: EditionFile = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same figures.")] = 0,
    max_moves: Annotated[int, typer.Option(metavar="N", help="Cut a match off here.")] = MAX_MOVES,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. Without it: one a core.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure options or an edition over many bot matches.

    It gives each seat's win rate, the length of a match, how often a drop lands and how often each combo scores.
    """
    rules = ruleset(game)
    presenter = presenter_for(rules.name)
    options, names = read_options(rules, settings, edition), read_names(bots, list(BOTS), "a bot", "--bots")
    if players is None:
        players = len(names) if len(names) > 1 else rules.player_counts(options)[0]
    whole("--matches", matches, 1)
    whole("--max-moves", max_moves, 1)
    workers = min(cores() if workers is None else whole("--workers", workers, 1, MOST_WORKERS), matches)
    with pool(workers) as executor, progress(matches) as advance:
        report = simulation.simulate(
            rules.name,
            players,
            matches=matches,
            options=options,
            bots=names if len(names) > 1 else names[0],
            seed=seed,
            max_moves=max_moves,
            executor=executor,
            progress=advance,
        )
    names = names if len(names) > 1 else names * players
    if as_json:
        data = attrs.asdict(report)
        for figures, name in zip(data["seats"], names, strict=True):
            figures.update(seat=seat_name(figures["seat"]), bot=name)
        print_json({**data, "edition": presenter.edition_label(options), "seed": seed})
    else:
        screen = Screen()
        screen.say(presenter.title(options), style="bold")
        screen.say(f"{_matches(matches)}, {players} players, seed {seed}{_changed(options)}. p1 starts each.")
        _tell(screen, report, names, max_moves)


def _changed(options: Any) -> str:
    fields = attrs.asdict(options, recurse=False)
    usual = type(options)(**({"edition": fields.pop("edition")} if "edition" in fields else {}))
    return "".join(f", {key}={str(value).lower()}" for key, value in fields.items() if value != getattr(usual, key))


def _matches(count: int) -> str:
    return f"{count:,} match{'es' * (count != 1)}"


def _tell(screen: Screen, report: simulation.Report, bots: list[str], max_moves: int) -> None:
    screen.say()
    seats = [
        [seat_name(at.seat), bot, f"{at.wins:,}", f"{at.win_rate:.1%}", f"{at.low:.1%} to {at.high:.1%}"]
        for at, bot in zip(report.seats, bots, strict=True)
    ]
    screen.grid([["seat", "bot", "wins", "win rate", "95% interval"], *seats], numbers=(2, 3, 4))
    screen.say()
    if report.shared:
        screen.say(f"Shared wins: {_matches(report.shared)}, split evenly in the win rates.")
    if report.cut_off:
        screen.say(f"Cut off after {plural(max_moves, 'move')}, with no winner: {_matches(report.cut_off)}.")
    for unit, length in (("Rounds", report.rounds), ("Moves", report.moves)):
        if length:
            spread = f"median {length.median:g}, from {length.shortest} to {length.longest}"
            screen.say(f"{unit} in a finished match: mean {length.mean:.1f}, {spread}.")
    if report.void_rounds:
        screen.say(f"Void rounds: {report.void_rounds:,} of {report.rounds_played:,}.")
    if drops := report.drops:
        rate = "" if drops.success_rate is None else f" ({drops.success_rate:.1%})"
        screen.say(f"Drops landed: {drops.landed:,} of {drops.called:,}{rate}.")
        if drops.uncalled:
            screen.say(f"Rounds that reached the turn limit: {drops.uncalled:,} of {report.rounds_played:,}.")
    if report.combos and report.rounds_played:
        screen.say()
        combos = [[combo.name, f"{combo.rows:,}", f"{combo.rate:.1%}"] for combo in report.combos]
        screen.grid([["combo", "rows", "of all rows"], *combos], numbers=(1, 2))
