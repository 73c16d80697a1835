"""One piece of the solution: whether a hand can force a win, from either seat, under one lane reading."""

from functools import partial
from time import process_time
from typing import NamedTuple

from cardrules import combo
from cardrules.analysis import analyse, kernel
from cardrules.analysis.engine import Engine, Position

from . import checker
from .deals import HAND, dealt

TURNS = HAND + 1  # of the mover's own, enough for any forced win while a move may be undone (C6.2): ten_turns_suffice


class Job(NamedTuple):
    hand: str
    cross_lanes: bool


class Result(NamedTuple):
    hand: str
    cross_lanes: bool
    wins: list[str]  # a line of play for each seat from which the hand forces a win
    size: int  # the positions that the search kept
    checked: int | None  # the positions that the checker went through, if it ran
    seconds: float

    @property
    def job(self):
        return Job(self.hand, self.cross_lanes)


def position_of(state):
    mover = state.to_act
    return Position(state.line, combo.view(state, mover).hand, combo.view(state, 1 - mover).hand)


def defence(engine, state):
    """An action after which the mover's rival cannot force a win, if there is one."""
    kind, first, second = kernel.parts(engine.defence(position_of(state), TURNS))
    if kind == kernel.SWITCH:
        return combo.Switch(first - kernel.LOW, second - kernel.LOW)
    if kind == kernel.ROTATE:
        return combo.Rotate(second - kernel.LOW)
    return combo.Play(kernel.BY_CODE[second], "left" if kind == kernel.LEFT else "right") if kind else None


def forced_win(engine, state, attacker):
    """A line of play by which this seat forces a win, or `None` if it cannot."""
    position = position_of(state)
    if engine.wins(position, TURNS) if state.to_act == attacker else not engine.defence(position, TURNS):
        line = analyse(combo.view(state, state.to_act), turns=None).best_play()
        return f"p{attacker + 1} wins: {', '.join(map(str, line))}"
    return None


def settle(job, check_up_to):
    """Search both seats, and have the checker play through the defence if its size is at most `check_up_to`."""
    engine, started = Engine(job.cross_lanes, compiled=True), process_time()
    starts = {seat: dealt(job.hand, seat, job.cross_lanes) for seat in (1, 0)}
    wins = [line for seat, state in starts.items() if (line := forced_win(engine, state, seat))]
    size, checked = sum(map(bool, engine.memory[2 :: kernel.ENTRY_CELLS])), None
    if not wins and size <= check_up_to:
        seen = set()
        for seat, state in starts.items():
            checker.check(state, seat, partial(defence, engine), seen)
        checked = len(seen)
    return Result(*job, wins, size, checked, round(process_time() - started, 2))
