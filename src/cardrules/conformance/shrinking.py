"""Cutting a match down for as long as the port still goes wrong in it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ..shuffle import Shuffle
from .comparing import Comparison, Mismatch
from .library import GAMES, State, changed_options, first_seat
from .matches import Match
from .process import BrokenPort, Port

_LONG, _OTHERS = 30, 60  # a match of more requests than the first is set against that many other matches
_MOST_ANSWERS = 8_000


def shrunk(port: Port, match: Match, mismatch: Mismatch, others: Iterator[Match]) -> tuple[Match, Mismatch]:
    """The shortest match that it finds, which ends with the wrong answer."""
    comparison, match = Comparison(port), Match(match.start, match.steps[: mismatch.at])
    with suppress(BrokenPort):  # what was found still stands
        for other in islice(others, _OTHERS):
            if mismatch.at <= _LONG or changed_options(other.start).keys() - changed_options(match.start):
                break
            if found := comparison.first_mismatch(other.exchanges[: mismatch.at]):
                match, mismatch = Match(other.start, other.steps[: found.at]), found
        candidates = _smaller(match)
        while comparison.answers < _MOST_ANSWERS and (smaller := next(candidates, None)):
            if _still_plays(smaller, match) and (found := comparison.first_mismatch(smaller.exchanges)):
                match, mismatch = Match(smaller.start, smaller.steps[: found.at]), found
                candidates = _smaller(match)
    return match, mismatch


def _still_plays(smaller: Match, match: Match) -> bool:
    """Whether the cut leaves each legal move legal, and a move before each question about a seat."""
    moved = False
    for step, _, refusal in smaller.walk():
        if (refusal and step not in match.refused) or (step.action is None and not moved):
            return False
        moved = moved or not refusal
    return True


def _smaller(match: Match) -> Iterator[Match]:
    """The largest cuts come first."""
    start, steps, walk = match.start, match.steps, list(match.walk())
    moves = tuple(step for step, _, refusal in walk[:-1] if step.action is not None and not refusal)
    if len(moves) < len(steps) - 1:
        yield Match(start, (*moves, steps[-1]))
    options = changed_options(start)
    deals = [
        at
        for at in range(1, len(steps))
        if walk[at - 1][1].to_shuffle == start.to_shuffle and isinstance(steps[at].action, Shuffle)
    ]
    for at in reversed(deals):
        yield Match(_start(walk[at - 1][1], options), steps[at:])
    for name in options:
        if name != "edition":  # the moves name its cards
            yield Match(_start(start, {key: value for key, value in options.items() if key != name}), steps)
    cuts = [(begin, end) for end in reversed(deals) for begin in (0, *deals) if begin < end]
    cuts += [(end - size, end) for size in (24, 12, 8, 6, 5, 4, 3, 2, 1) for end in range(len(steps) - 1, size - 1, -1)]
    for begin, end in cuts:
        yield Match(start, steps[:begin] + steps[end:])


def _start(state: State, options: dict[str, object]) -> State:
    """A new match that begins as this state's round does."""
    rules = GAMES[state.game]
    start: State = rules.new_game(
        state.players, first=first_seat(state), options=rules.Options(**options), manual_shuffles=True
    )
    return start
