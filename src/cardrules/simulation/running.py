"""Playing the matches of a simulation, here or on an executor."""

import pickle
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from contextlib import closing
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
from .counting import Counts
from .pairing import Pairs, differences, pairs_of
from .report import Comparison, Report

MOST_TASKS = 1_000


@attrs.frozen
class _Job:
    """All that a worker needs. A match depends on this and on its own number, never on who plays it or when."""

    sides: tuple[tuple[Ruleset | str, Any], ...]  # each seed is played once under each, by these rules and options
    players: int
    bots: tuple[Bot, ...]
    seed: int
    max_moves: int
    call: str = attrs.Factory(lambda: uuid4().hex)  # Dask takes equal calls for one task, and shares its result


@attrs.define
class _Part:
    """What some of the seeds gave."""

    counts: list[Counts]  # for each of the job's sides
    pairs: Pairs = attrs.Factory(Counter)
    seeds: int = 0

    def update(self, other: "_Part") -> None:
        for counts, more in zip(self.counts, other.counts, strict=True):
            counts.update(more)
        self.pairs.update(other.pairs)
        self.seeds += other.seeds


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
    job = _job([_side(game, "options", options)], players, bots, seed, max_moves)
    return _reports(job, _run(job, matches, executor, progress))[0]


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
    job = _job([_side(game, "options", options), other], players, bots, seed, max_moves)
    total = _run(job, matches, executor, progress)
    first, second = _reports(job, total)
    return Comparison(first, second, tuple(differences(total.pairs)))


def _side(game: str | Ruleset, name: str, options: object) -> tuple[Ruleset, Any]:
    rules = find_rules(game)
    return rules, rules.Options() if options is None else instance(name, options, rules.Options)


def _job(
    sides: list[tuple[Ruleset, Any]], players: int, bots: str | Bot | Sequence[str | Bot], seed: int, most: int
) -> _Job:
    first, last = sides[0][0], sides[-1][0]
    require(first.Options is last.Options, f"{first.name} and {last.name} are not forms of one game, so do not compare")
    for rules, options in sides:
        players = checked_players(rules, options, players)
        if why := why_endless(rules.name, seated(bots, players)):
            raise InvalidArgument(why)
    portable = tuple((to_pickle(rules), options) for rules, options in sides)
    return _Job(portable, players, seated(bots, players), checked_seed(seed), whole("max_moves", most, 1))


def _run(job: _Job, matches: int, executor: Executor | None, progress: Callable[[int], object] | None) -> _Part:
    matches = whole("matches", matches, 1)
    require(progress is None or callable(progress), f"progress must be a function, not {type(progress).__name__}")
    total = _Part([Counts() for _ in job.sides])
    here = (_play(job, range(number, number + 1)) for number in range(matches))
    with closing(here if executor is None else _elsewhere(job, matches, executor)) as parts:
        for part in parts:
            total.update(part)
            if progress is not None:
                progress(total.seeds)
    return total


def _reports(job: _Job, total: _Part) -> list[Report]:
    return [
        counts.report(from_pickle(rules).name, job.players, options, total.seeds)
        for counts, (rules, options) in zip(total.counts, job.sides, strict=True)
    ]


def _play(job: _Job, numbers: range) -> _Part:
    total = _Part([Counts() for _ in job.sides])
    for number in numbers:
        seed, one = derived_seed(b"match %d" % number, job.seed), _Part([Counts() for _ in job.sides], seeds=1)
        for counts, (portable, options) in zip(one.counts, job.sides, strict=True):
            rules = from_pickle(portable)
            start = rules.new_game(job.players, seed=seed, options=options)
            counts.count(play_match(start, job.bots, seed=seed, max_moves=job.max_moves, rules=rules))
        if len(job.sides) == 2:
            one.pairs = pairs_of(one.counts, job.players, [options for _, options in job.sides])
        total.update(one)
    return total


def _elsewhere(job: _Job, matches: int, executor: Executor) -> Generator[_Part, None, None]:
    if isinstance(instance("executor", executor, Executor), ProcessPoolExecutor):
        try:
            pickle.dumps(job)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise InvalidArgument(f"to reach another process, bots and rules must be picklable: {error}") from None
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
