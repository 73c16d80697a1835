"""`cardrules simulate`: many matches between bots, summed up for a designer."""

import os
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import attrs
import typer

from ... import simulation
from ..._core import limits
from ..._core.checks import require, whole
from ..._core.wording import listed, plural, seat_name
from ..._io.settings import changed_settings, setting_key
from ...bots.match import MAX_MOVES
from ...bots.names import BOTS
from ...protocol import Ruleset, game_names, ruleset
from ...simulation.page import page
from ...simulation.sections import Section, of_comparison, of_report
from ..arguments import AsJson, EditionFile, Players, Settings, read_changes, read_names, read_options
from ..screen import presenter_for
from ..screen.console import Screen
from ..screen.presenter import edition_of
from .outputs import check_output, write_output
from .workers import MOST_WORKERS, cores, pool, progress

_AGAINST = "An edition, a KEY=VALUE, or a variant or its base game: play the same seeds again with it, and compare."


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="combo, sk8combo, or an installed game or variant.")],
    matches: Annotated[int, typer.Option("--matches", "-n", metavar="N", help="How many matches.")] = 200,
    players: Players = None,
    bots: Annotated[
        str, typer.Option(metavar="LIST", help=f"{listed(BOTS, 'or')}: one for all, or one for each seat.")
    ] = "quick",
    settings: Settings = None,
    edition: EditionFile = None,
    against: Annotated[list[str] | None, typer.Option(metavar="CHANGE", help=_AGAINST)] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same figures.")] = 0,
    max_moves: Annotated[int, typer.Option(metavar="N", help="Cut a match off here.")] = MAX_MOVES,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. Without it: one a core.")] = None,
    html: Annotated[str | None, typer.Option(metavar="FILE", help="Also write one page with plots.")] = None,
    as_json: AsJson = False,
) -> dict[str, Any]:
    """Measure options or an edition over many bot matches.

    It gives each seat's win rate and the length of a match. For SK8COMBO it adds the drops that land, the points of a
    round, and what each combo and card is worth.
    """
    rules, names = ruleset(game), read_names(bots, list(BOTS), "a bot", "--bots")
    options = read_options(rules, settings, edition)
    other_rules, other_options = _other_side(rules, options, against) if against else (rules, options)
    if players is None:
        players = len(names) if names[1:] else max(rules.player_counts(each)[0] for each in (options, other_options))
    whole("--matches", matches, 1)
    if html is not None:
        check_output(html, "--html")
    workers = min(cores() if workers is None else whole("--workers", workers, 1, MOST_WORKERS), matches)
    with pool(workers) as executor:
        how: dict[str, Any] = {"matches": matches, "options": options, "seed": seed, "max_moves": max_moves}
        how.update(bots=names if names[1:] else names[0], executor=executor, progress=progress(matches))
        other = other_options if other_rules is rules else other_rules.name
        comparison = simulation.compare(rules.name, players, against=other, **how) if against else None
        report = comparison.first if comparison else simulation.simulate(rules.name, players, **how)

    names = names if names[1:] else names * players
    data, run = _data(report, names, options, seed), f"{plural(matches, 'match')}, {players} players, seed {seed}"
    first, second = _title(rules, options), _title(other_rules, other_options)
    if comparison:
        data["against"] = _data(comparison.second, names, other_options, seed)
        data["differences"] = [*map(_difference_data, comparison.differences)]
        title, sections = f"{rules.name}: B against A", [*of_comparison(comparison)]
        seated = f"{names[0]} bots" if len(set(names)) == 1 else f"the bots {listed(names)}"
        intro = [f"A: {first}.", f"B: {second}.", f"Both: {run}, {seated}. p1 starts each."]
    else:
        title, sections, intro = first, [*of_report(report, names, max_moves)], [f"{run}. p1 starts each."]
    _tell(Screen(quiet=as_json), title, intro, sections)
    if html is not None:
        write_output(html, page(title, intro, sections), "--html")
    return data


def _title(rules: Ruleset, options: object) -> str:
    base = getattr(rules, "base", rules)
    title = ", ".join([presenter_for(base.name, options, Screen()).title(), *changed_settings(options)])
    return title if base is rules else f"{rules.name}, a variant of {title}"


def _other_side(rules: Ruleset, options: Any, against: list[str]) -> tuple[Ruleset, Any]:
    """Another form of the game, or else the same options with these changes."""
    if games := [word for word in against if word.lower() in game_names() and not os.path.isfile(word)]:
        require(len(against) == 1, f"--against {games[0]} plays that game with the same options, so give it alone")
        return ruleset(games[0]), options
    keys = attrs.fields_dict(rules.Options)
    files = [word for word in against if os.path.isfile(word) or not ("=" in word or setting_key(word) in keys)]
    require(len(files) < 2, "--against takes one edition")
    changes = read_changes(rules, [word for word in against if word not in files], next(iter(files), None), "--against")
    return rules, attrs.evolve(options, **changes)


def _data(report: simulation.Report, bots: list[str], options: object, seed: int) -> dict[str, Any]:
    data = attrs.asdict(report)
    for figures, name in zip(data["seats"], bots, strict=True):
        figures.update(seat=seat_name(figures["seat"]), bot=name)
    exact = seed if abs(seed) <= limits.STORED_NUMBER else str(seed)  # JavaScript would round a larger number
    return {**data, "edition": edition.label if (edition := edition_of(options)) else None, "seed": exact}


def _difference_data(each: simulation.Difference) -> dict[str, Any]:
    return attrs.asdict(each) | {"of": seat_name(each.of) if isinstance(each.of, int) else each.of}


def _tell(screen: Screen, title: str, intro: Sequence[str], sections: Iterable[Section]) -> None:
    screen.say(title, style="bold")
    for sentence in intro:
        screen.say(sentence)
    for section in sections:
        screen.say()
        screen.say(section.title, style="bold")
        if section.lines:
            rows = [section.head, *(line.cells for line in section.lines)]
            screen.grid(rows, numbers=range(section.words, len(section.head)))
        for note in section.notes:
            screen.say(note)
