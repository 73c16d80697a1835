"""What a table costs as its match grows long: python -m benchmarks.tables."""

import gc
import sys
from collections.abc import Callable
from random import Random
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import attrs

from cardrules import Ruleset, combo, sk8combo
from cardrules.tables import Table

from .growth import ENDLESS
from .timing import Work, compare, timer
from .workloads import PLAYERS, WORKLOADS

EARLY, LATE = 100, 100_000
STRETCH = 300  # moves in a slice: several rounds, and several chapters of the history


def _start(game: Ruleset, options: Any = None) -> Table:
    return Table.start(game.new_game(PLAYERS[game.name], seed=0, options=options or ENDLESS[game.name]))


def _played(game: Ruleset, table: Table, moves: int) -> Table:
    choose = Random(0).choice
    for _ in range(moves):
        table = table.submit(table.state.to_act, choose(game.legal_actions(table.state)), at=table.moves)
    return table


def _moves(game: Ruleset, start: Table) -> Work:
    """A move as text, then the next mover's update, which is the dearest. Each slice branches from the same table."""
    choose, table, script = Random(1).choice, start, []
    for _ in range(STRETCH):
        script.append(str(choose(game.legal_actions(table.state))))
        table = table.submit(table.state.to_act, script[-1], at=table.moves)

    def work() -> int:
        table = start
        for at, move in enumerate(script, start.moves):
            table = table.submit(table.state.to_act, move, at=at)
            table.update(table.state.to_act, since=at, recall=True)
        return STRETCH

    return work


def _catching_up(game: Ruleset, table: Table) -> Work:
    """An update for a client that has missed 90 moves."""
    return lambda: len([table.update(0, since=table.moves - 90, recall=True)])


def _retry(game: Ruleset, table: Table) -> Work:
    """The first move of the match arrives again."""
    first = _start(game)
    seat, move = first.state.to_act, str(Random(0).choice(game.legal_actions(first.state)))
    return lambda: len([table.submit(seat, move, at=0) for _ in range(100)])


def _dithering(game: Ruleset, table: Table, entries: int) -> Table:
    """Each seat in turn makes a move, for as long as all can be taken back. Then all are, one by one, and so on."""
    while table.moves < entries:
        movers: list[int] = []
        while len(movers) < 1 + table.moves % 20:
            state = table.state
            move = next((a for a in game.legal_actions(state) if not game.barred_from_take_back(state, a)), None)
            if move is None:
                break
            movers.append(state.to_act)
            table = table.submit(state.to_act, move, at=table.moves)
        for seat in reversed(movers):
            table = table.take_back(seat, at=table.moves)
    return table


def _taking_back(game: Ruleset, start: Table) -> Work:
    return lambda: _dithering(game, start, start.moves + STRETCH).moves - start.moves


def _bytes(table: Table) -> int:
    """The size of every value that the table keeps alive, each counted once."""
    sizes, waiting = {}, [table]
    while waiting:
        item = waiting.pop()
        if id(item) not in sizes and not isinstance(item, type | ModuleType | FunctionType):
            sizes[id(item)] = sys.getsizeof(item)
            waiting += gc.get_referents(item)
    return sum(sizes.values())


def _bytes_per_move(early: Table, late: Table) -> float:
    return (_bytes(late) - _bytes(early)) / (late.moves - early.moves)


def _largest_deck() -> sk8combo.Options:
    tricks = tuple(attrs.evolve(trick, copies=415) for trick in sk8combo.HOUSE.tricks)
    return attrs.evolve(ENDLESS["sk8combo"], edition=attrs.evolve(sk8combo.HOUSE, name="Deep", tricks=tricks))


class Figure(NamedTuple):
    title: str
    value: float
    most: float  # where the guard fails


def figures(game: Ruleset, pairs: int) -> list[Figure]:
    early = _played(game, _start(game), EARLY)
    late = _played(game, early, LATE - EARLY)
    step = timer(WORKLOADS[f"{game.name} step"]())

    def steps(work: Callable[[Ruleset, Table], Work], table: Table) -> float:
        return compare(timer(work(game, table)), step, pairs).cost

    deep = early, late
    if game is sk8combo:
        start = _played(game, _start(game, _largest_deck()), EARLY)
        deep = start, _played(game, start, 10_000)
    opening = _played(game, _start(game), 0 if game is sk8combo else 2)
    undone = _dithering(game, opening, LATE)
    deep_undone = opening, undone
    if game is sk8combo:
        start = _start(game, _largest_deck())
        deep_undone = _dithering(game, start, EARLY), _dithering(game, start, 10_000)
    return [
        Figure("Steps for a `submit` and its `update`, at move 100", steps(_moves, early), 100),
        Figure("The same, at move 100,000", steps(_moves, late), 100),
        Figure("The same, after 50,000 take-backs", steps(_moves, undone), 100),
        Figure("Steps for a move or its take-back, after 50,000", steps(_taking_back, undone), 100),
        Figure("Steps to catch up on 90 moves, at move 100", steps(_catching_up, early), 4_000),
        Figure("The same, at move 100,000", steps(_catching_up, late), 4_000),
        Figure("The same, where half are take-backs", steps(_catching_up, undone), 4_000),
        Figure("Steps for a repeat of the first move, at move 100,000", steps(_retry, late), 10),
        Figure("Bytes kept for each move", _bytes_per_move(early, late), 100),
        Figure("The same, with the game's largest deck", _bytes_per_move(*deep), 100),
        Figure("The same, where half are take-backs", _bytes_per_move(*deep_undone), 100),
    ]


def rows(pairs: int = 30) -> list[list[str]]:
    """For the report: each title, then the figures of Combo and SK8COMBO, then the guard's bound."""
    both = zip(figures(combo, pairs), figures(sk8combo, pairs), strict=True)
    return [[one.title, f"{one.value:,.0f}", f"{other.value:,.0f}", f"at most {one.most:,}"] for one, other in both]


def too_costly(pairs: int = 9) -> list[Figure]:
    """For the guard."""
    return [figure for game in (combo, sk8combo) for figure in figures(game, pairs) if figure.value > figure.most]


if __name__ == "__main__":
    for row in rows():
        print(f"| {' | '.join(row)} |")
