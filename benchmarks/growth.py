"""Whether anything grows with the length of a game: the time of a step, memory, and the time to read a record."""

import gc
import tracemalloc
from collections import deque
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from cardrules import Ruleset, combo, records, sk8combo
from cardrules.sheets.reading import read_sheet

from .timing import Work, compare, timer
from .workloads import PLAYERS, played

ENDLESS = {"combo": combo.Options(rounds_to_win=10**9), "sk8combo": sk8combo.Options(target=10**15)}


def _start(game: Ruleset) -> Any:
    return game.new_game(PLAYERS[game.name], seed=0, options=ENDLESS[game.name])


def _walk(game: Ruleset, state: Any) -> Iterator[tuple[Any, Any]]:
    """Each random action of a match that does not end, and the state after it."""
    rand = Random(0).random
    while True:
        actions = game.legal_actions(state)
        action = actions[int(rand() * len(actions))]
        state = game.apply(state, action)
        yield action, state


def _after(walk: Iterator[tuple[Any, Any]], steps: int) -> Any:
    return deque(islice(walk, steps), maxlen=1)[0][1]


def late_step(game: Ruleset) -> float:
    """The time of 5,000 steps from move 100,000, over that of as many from move 100."""

    def from_move(move: int) -> Work:
        state = _after(_walk(game, _start(game)), move)
        return lambda: sum(1 for _ in islice(_walk(game, state), 5_000))

    return compare(timer(from_move(100_000)), timer(from_move(100)), pairs=50).cost


def _held() -> int:
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def memory_growth(game: Ruleset) -> int:
    """The bytes that a million steps add, once 200,000 have filled the caches."""
    tracemalloc.start()
    walk = _walk(game, _start(game))
    _after(walk, 200_000)
    before = _held()
    _after(walk, 1_000_000)
    growth = _held() - before
    tracemalloc.stop()
    return growth


def bytes_per_state(game: Ruleset) -> float:
    """What it costs to keep every state of random matches, as a search tree does."""
    tracemalloc.start()
    before = _held()
    states = list(islice(played(game), 50_000))
    each = (_held() - before) / len(states)
    tracemalloc.stop()
    return each


def long_record(game: Ruleset) -> float:
    """The time to read and replay a record of 3,000 moves, over that for 300."""

    def of_length(moves: int) -> Work:
        actions = [action for action, _ in islice(_walk(game, _start(game)), moves)]
        text = records.dumps(records.Record.from_game(_start(game), actions))
        return lambda: len([records.loads(text).replay()])

    return compare(timer(of_length(3_000)), timer(of_length(300)), pairs=50).cost


def ruled_sheet() -> float:
    """The time to read a score sheet whose title is lines like `x-----x`, when each line is ten times as long."""

    def of_width(dashes: int) -> Work:
        text = f"x{'-' * dashes}x\n" * 20 + "Round 1\nAnn: ollie"
        return lambda: len(read_sheet(text, edition=sk8combo.HOUSE).title)

    return compare(timer(of_width(1_990)), timer(of_width(199)), pairs=20).cost
