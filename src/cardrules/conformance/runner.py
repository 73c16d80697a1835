"""Playing matches through a port, until they are done or it goes wrong."""

import os
import shlex
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from .._core.checks import require, whole
from .._io.settings import changed_options
from ..protocol import Ruleset, find_rules
from ..shuffle import checked_seed
from .blame import blamed
from .comparing import Comparison
from .library import GAMES
from .matches import MATCHES, Match, steered_match
from .process import BrokenPort, Port, running
from .report import Report
from .shrinking import shrunk

Command: TypeAlias = str | Sequence[str | os.PathLike[str]]
Progress: TypeAlias = Callable[[int], object]


def conform(game: str | Ruleset, command: Command, *, matches: int = MATCHES, seed: int = 0) -> Report:
    """Hold the port that this command starts to the rules. Unless it passes, raise `AssertionError` with the report."""
    report = run(game, command, matches, seed)
    if not report.passed:
        raise AssertionError(str(report))
    return report


def run(game: str | Ruleset, command: Command, matches: int, seed: int, progress: Progress | None = None) -> Report:
    name, matches, seed = find_rules(game).name, whole("matches", matches, 1), checked_seed(seed)
    require(name in GAMES, f"only a port of combo or sk8combo can be checked, not one of {name}")
    words = shlex.split(command) if isinstance(command, str) else command
    are_words = isinstance(words, Sequence) and all(isinstance(word, str | os.PathLike) for word in words)
    require(are_words and words, "the command must be a list of words, like ['node', 'port.mjs']")
    with running(words) as port:
        return compare(port, (steered_match(name, seed, each, matches) for each in range(matches)), seed, progress)


def compare(port: Port, matches: Iterable[Match], seed: int, progress: Progress | None = None) -> Report:
    tally = Comparison(port)
    for done, match in enumerate(matches, 1):
        if changed_options(match.start.options) and not tally.matches:
            break
        if mismatch := tally.first_mismatch(match.exchanges):
            match, mismatch = shrunk(port, match, mismatch)
            break
        if progress:
            progress(done)
    if not tally.matches:
        raise BrokenPort(f"the port must play the default options, but it skipped {next(iter(tally.not_compared))}")
    rules = blamed(match, mismatch) if mismatch else ()
    return Report(match.start.game, seed, tally.matches, tally.answers, tally.not_compared, mismatch, rules)
