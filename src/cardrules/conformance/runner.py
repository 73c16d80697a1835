"""Playing matches through a port, until they are done or it goes wrong."""

import os
import shlex
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from .._core.checks import require, whole
from ..protocol import Ruleset, find_rules
from ..shuffle import checked_seed
from .blame import blamed
from .comparing import Comparison
from .library import GAMES, changed_options, setup_of
from .matches import MATCHES, Match, steered_match
from .process import BrokenPort, Port, running
from .report import Disagreement, Report
from .shrinking import shrunk

Command: TypeAlias = str | Sequence[str | os.PathLike[str]]


def conform(game: str | Ruleset, command: Command, *, matches: int = MATCHES, seed: int = 0) -> Report:
    """Hold the port that this command starts to the rules. Unless it passes, raise `AssertionError` with the report."""
    report = run(game, command, matches, seed)
    if not report.passed:
        raise AssertionError(str(report))
    return report


def run(
    game: str | Ruleset,
    command: Command,
    matches: int,
    seed: int,
    progress: Callable[[int], object] = lambda done: None,
) -> Report:
    name, matches, seed = find_rules(game).name, whole("matches", matches, 1), checked_seed(seed)
    require(name in GAMES, f"only a port of combo or sk8combo can be checked, not one of {name}")
    words = shlex.split(command) if isinstance(command, str) else command
    require(isinstance(words, Sequence) and words, "the command must be a list of words, like ['node', 'port.mjs']")
    with running(words) as port:
        return compare(port, (steered_match(name, seed, number, matches) for number in range(matches)), seed, progress)


def compare(
    port: Port, matches: Iterable[Match], seed: int, progress: Callable[[int], object] = lambda done: None
) -> Report:
    comparison, disagreement, remaining = Comparison(port), None, iter(matches)
    for done, match in enumerate(remaining, 1):
        if changed_options(match.start) and not comparison.matches:
            break
        if mismatch := comparison.first_mismatch(match.exchanges):
            short, mismatch = shrunk(port, match, mismatch, remaining)
            _, expected, got, difference = mismatch
            moves = tuple(step.request for step in short.steps if isinstance(step.request, str))
            request, rules = short.exchanges[-1][0], blamed(short, mismatch)
            disagreement = Disagreement(setup_of(short.start), moves, request, difference, expected, got, rules)
            break
        progress(done)
    if not comparison.matches:
        raise BrokenPort(
            f"the port must play the default options, but it skipped {next(iter(comparison.not_compared))}"
        )
    return Report(match.start.game, seed, comparison.matches, comparison.answers, comparison.not_compared, disagreement)
