"""Playing the matches of a simulation, here or on an executor."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any
from uuid import uuid4

import attrs

from .._core.checks import instance, require, whole
from ..bots import Bot, play_match
from ..bots.match import MAX_MOVES
from ..bots.names import seated, why_endless
from ..errors import InvalidArgument
from ..protocol import Ruleset, checked_players, find_rules, from_pickle, to_pickle
from ..shuffle import checked_seed, derived_seed
from .counting import Counts, Figure, count_match
from .figures import differences, report_of
from .intervals import Ratio
from .report import Comparison, Report

MOST_TASKS = 1_000


@attrs.frozen
class _Job:
    """All that a worker needs. A match depends on this and on its own number, never on who plays it or when."""

    sides: list[tuple[Ruleset | str, Any]]  # each seed is played once under each, by these rules and options
    players: int
    bots: str | Bot | Sequence[str | Bot]
    seed: int = attrs.field(converter=checked_seed)
    max_moves: int
    call: str = attrs.Factory(lambda: uuid4().hex)  # Dask takes equal calls for one task, and shares its result


def simulate(
    game: str | Ruleset,
    players: int,
    *,
    matches: int,
    options: Any = None,
    bots: str | Bot | Sequence[str | Bot] = "quick",
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play matches between bots, each started by seat 0, and sum them up.

    `bots` is one name or bot, or one for each seat. A match still going after `max_moves` moves is cut off, and nobody
    wins it. The report is the same with any `executor` or none. `progress` is called in this thread, with the number
    of matches done so far.
    """
    job = _Job([_side(game, "options", options)], players, bots, seed, max_moves)
    return _run(job, matches, executor, progress).first


def compare(
    game: str | Ruleset,
    players: int,
    *,
    matches: int,
    against: Any,
    options: Any = None,
    bots: str | Bot | Sequence[str | Bot] = "quick",
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Comparison:
    """Play each seed under `options` and again under `against`, and give each difference with its 95% interval.

    `against` is other options, or another ruleset with the same options, such as a variant of `game` or its base.
    The two reports are those that `simulate` gives, and the other arguments are its too. `progress` counts seeds.
    """
    is_game = isinstance(against, str | Ruleset)
    other = _side(against, "options", options) if is_game else _side(game, "against", against)
    job = _Job([_side(game, "options", options), other], players, bots, seed, max_moves)
    return _run(job, matches, executor, progress)


def _side(game: str | Ruleset, name: str, options: object) -> tuple[Ruleset | str, Any]:
    rules = find_rules(game)
    return to_pickle(rules), rules.Options() if options is None else instance(name, options, rules.Options)


def _run(job: _Job, matches: int, executor: Executor | None, progress: Callable[[int], object] | None) -> Comparison:
    """With one side, the two reports are the same, and there are no differences."""
    first, last = from_pickle(job.sides[0][0]), from_pickle(job.sides[-1][0])
    require(first.Options is last.Options, f"{first.name} and {last.name} are not forms of one game, so do not compare")
    for rules, options in job.sides:
        players = checked_players(from_pickle(rules), options, job.players)
        if why := why_endless(from_pickle(rules).name, seated(job.bots, players)):
            raise InvalidArgument(why)
    require(progress is None or callable(progress), f"progress must be a function, not {type(progress).__name__}")
    whole("max_moves", job.max_moves, 1)

    totals = [Counts() for _ in job.sides]
    pairs: defaultdict[Figure, Counter[tuple[Ratio, Ratio]]] = defaultdict(Counter)
    with closing(_played(job, whole("matches", matches, 1), executor)) as seeds:
        for done, (one, *others) in enumerate(seeds, 1):
            totals[0].update(one)
            for other in others:
                totals[1].update(other)
                for figure in [*one.wholes, *(figure for figure in other.wholes if figure not in one.wholes)]:
                    pairs[figure][one.ratio(*figure), other.ratio(*figure)] += 1
            if progress is not None:
                progress(done)
    reports = report_of(totals[0], first.name, players), report_of(totals[-1], last.name, players)
    return Comparison(*reports, tuple(differences(pairs)))


def _played(job: _Job, matches: int, executor: Executor | None) -> Generator[list[Counts], None, None]:
    """Each seed's counts, in order. Closing it, as an error or Ctrl-C does, cancels what the executor has not begun."""
    if executor is not None and isinstance(instance("executor", executor, Executor), ProcessPoolExecutor):
        try:
            pickle.dumps(job)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise InvalidArgument(f"to reach another process, bots and rules must be picklable: {error}") from None
    size = 1 if executor is None else 1 + matches // MOST_TASKS
    play = partial(_play, job, range(matches), size)
    for seeds in (map if executor is None else executor.map)(play, range(0, matches, size)):
        yield from seeds


def _play(job: _Job, numbers: range, size: int, first: int) -> list[list[Counts]]:
    def counted(seed: int, rules: Ruleset, options: object) -> Counts:
        start = rules.new_game(job.players, seed=seed, options=options)
        return count_match(play_match(start, job.bots, seed=seed, max_moves=job.max_moves, rules=rules))

    seeds = [derived_seed(b"match %d" % number, job.seed) for number in numbers[first : first + size]]
    return [[counted(seed, from_pickle(rules), options) for rules, options in job.sides] for seed in seeds]
