"""The pieces of cardrules that are timed. Each function sets one up and returns its `Work`.

`against.py` loads this beside other commits, so only the workloads that time an internal may import one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import count, cycle, islice
from random import Random
from typing import Any

from cardrules import Ruleset, combo, sk8combo
from cardrules.simulation import simulate

from .large_edition import hard_rows, large_edition
from .timing import Work, timer

PLAYERS = {"combo": 2, "sk8combo": 3}


def steps(game: Ruleset) -> Work:
    """Whole random matches through the public functions, each from a new seed."""
    rand, seeds, players = Random(0).random, count(), PLAYERS[game.name]

    def work() -> int:
        done = 0
        while done < 1000:
            state = game.new_game(players, seed=next(seeds))
            while actions := game.legal_actions(state):
                state = game.apply(state, actions[int(rand() * len(actions))])
                done += 1
        return done

    return work


def played(game: Ruleset) -> Iterator[Any]:
    """Every state of one random match after another."""
    rng = Random(0)
    for seed in count():
        state = game.new_game(PLAYERS[game.name], seed=seed)
        while actions := game.legal_actions(state):
            yield state
            state = game.apply(state, rng.choice(actions))


@cache
def in_play(game: Ruleset) -> list[Any]:
    return list(islice(played(game), 60_000))


def one_a_round(game: Ruleset) -> list[Any]:
    """A state from each of more rounds than any cache holds, so that `last_round` is worked out each time."""
    states = Random(0).sample(in_play(game), len(in_play(game)))
    return list({(state.seed, state.round): state for state in states if state.round > 1}.values())


def calls(function: Callable[[Any, Any], object], arguments: Sequence[tuple[Any, Any]], at_a_time: int) -> Work:
    chunks = cycle([arguments[start : start + at_a_time] for start in range(0, len(arguments), at_a_time)])

    def work() -> int:
        chunk, call = next(chunks), function
        for first, second in chunk:
            call(first, second)
        return len(chunk)

    return work


def _on_packed_lines(lines: Iterable[Sequence[combo.Card]], check: Callable[[int, bool], object] | None = None) -> Work:
    """Left out, the check is the one inside `apply`."""
    from cardrules.combo import lookahead, rules

    arguments = [(lookahead.pack_line(line), True) for line in lines]
    return calls(check or rules.holds_chain, arguments, len(arguments))


def chain_check(check: Callable[[int, bool], object] | None = None) -> Work:
    return _on_packed_lines((state.line for state in in_play(combo)[:10_000]), check)


def chain_check_of_18() -> Work:
    """The checker never branches on the line, so the longest line is its worst case."""
    rng = Random(0)
    return _on_packed_lines(rng.sample(combo.DECK, 18) for _ in range(2000))


def public_chain_check(check: Callable[[tuple[str, ...]], object]) -> Work:
    """On plain tuples of cards: the lines that come up in play."""
    lines = [tuple(map(str, state.line)) for state in in_play(combo)[:2000]]

    def work() -> int:
        for line in lines:
            check(line)
        return len(lines)

    return work


def simulation(game: Ruleset) -> Work:
    """Matches between quick bots, each pair from a new seed."""
    seeds = count()
    return lambda: simulate(game, PLAYERS[game.name], matches=2, seed=next(seeds)).matches


def views(game: Ruleset, states: Callable[[Ruleset], list[Any]] = in_play) -> Work:
    return calls(game.view, [(state, state.to_act) for state in states(game)], 200)


def samples(game: Ruleset) -> Work:
    states = Random(0).sample(in_play(game), 1000)
    return calls(game.sample_state, [(game.view(state, state.to_act), seed) for seed, state in enumerate(states)], 50)


def house_rows() -> Work:
    rng = Random(0)
    return calls(sk8combo.score_row, [(rng.sample(sk8combo.HOUSE.deck, 5), sk8combo.HOUSE) for _ in range(5000)], 100)


def worst_row() -> Work:
    """The slowest of the large edition's hard rows, under either stacking. `apply` does the same search, or less."""
    score = sk8combo.score_row
    cases = [(row, edition) for edition in map(large_edition, ["best", "disjoint"]) for row in hard_rows()]
    works = [calls(score, [case], 1) for case in cases]
    passes = [[timer(work, at_least=0)() for work in works] for _ in range(3)]
    times = list(map(min, *passes))
    return works[times.index(max(times))]


WORKLOADS: dict[str, Callable[[], Work]] = {
    "combo step": partial(steps, combo),
    "sk8combo step": partial(steps, sk8combo),
    "empty call": partial(chain_check, lambda line, cross_lanes: None),
    "chain check": chain_check,
    "chain check of 18": chain_check_of_18,
    "has_chain": lambda: public_chain_check(combo.has_chain),
    "find_chain": lambda: public_chain_check(combo.find_chain),
    "combo view": partial(views, combo),
    "combo cold view": partial(views, combo, one_a_round),
    "combo sample": partial(samples, combo),
    "sk8combo view": partial(views, sk8combo),
    "sk8combo cold view": partial(views, sk8combo, one_a_round),
    "sk8combo sample": partial(samples, sk8combo),
    "combo simulation": partial(simulation, combo),
    "sk8combo simulation": partial(simulation, sk8combo),
    "house row": house_rows,
    "worst row": worst_row,
}
