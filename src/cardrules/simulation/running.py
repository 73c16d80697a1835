"""Playing the matches of a simulation, here or on an executor."""

import pickle
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import closing
from typing import Any

import attrs

from .._core.checks import instance, require, whole
from ..bots import Bot, play_match
from ..bots.match import MAX_MOVES
from ..bots.names import seated
from ..errors import InvalidArgument
from ..protocol import Ruleset, checked_players, find_rules, from_pickle, to_pickle
from ..shuffle import checked_seed, derived_seed
from .counting import Counts
from .report import Report

MOST_TASKS = 1_000


@attrs.frozen
class _Job:
    """All that a worker needs. A match depends on this and on its own number, never on who plays it or when."""

    rules: Ruleset | str
    players: int
    options: Any
    bots: tuple[Bot, ...]
    seed: int
    max_moves: int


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
    rules = find_rules(game)
    options = rules.Options() if options is None else instance("options", options, rules.Options)
    players = checked_players(rules, options, players)
    matches = whole("matches", matches, 1)
    require(progress is None or callable(progress), f"progress must be a function, not {type(progress).__name__}")
    job = _Job(
        to_pickle(rules),
        players,
        options,
        seated(bots, players),
        checked_seed(seed),
        whole("max_moves", max_moves, 1),
    )
    counts, done = Counts(), 0
    with closing(_here(job, matches) if executor is None else _elsewhere(job, matches, executor)) as parts:
        for played, part in parts:
            counts.add(part)
            done += played
            if progress is not None:
                progress(done)
    return counts.report(rules.name, players, options, matches)


def _play(job: _Job, numbers: range) -> tuple[int, Counts]:
    rules = from_pickle(job.rules)
    counts = Counts()
    for number in numbers:
        seed = derived_seed(b"match %d" % number, job.seed)
        start = rules.new_game(job.players, seed=seed, options=job.options)
        counts.count(play_match(start, job.bots, seed=seed, max_moves=job.max_moves, rules=rules))
    return len(numbers), counts


def _here(job: _Job, matches: int) -> Generator[tuple[int, Counts], None, None]:
    return (_play(job, range(number, number + 1)) for number in range(matches))


def _elsewhere(job: _Job, matches: int, executor: Executor) -> Generator[tuple[int, Counts], None, None]:
    require(
        isinstance(executor, Executor), f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}"
    )
    if isinstance(executor, ProcessPoolExecutor):
        _check_picklable(job)
    tasks = min(matches, MOST_TASKS)
    futures = []
    try:
        for task in range(tasks):
            futures.append(executor.submit(_play, job, range(task, matches, tasks)))
        for future in as_completed(futures):
            yield future.result()
    finally:  # after an error or Ctrl-C, leave no queue of matches on the caller's executor
        for future in futures:
            future.cancel()


def _check_picklable(job: _Job) -> None:
    try:
        pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise InvalidArgument(f"to reach another process, bots and rules must be picklable: {error}") from None
