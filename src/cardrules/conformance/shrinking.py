"""Cutting a match down for as long as the port still goes wrong in it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .._io.settings import changed_options
from .comparing import Comparison, Mismatch
from .library import GAMES, State, first_seat
from .matches import Match
from .process import BrokenPort, Port, Request

_MOST_ANSWERS = 8_000


def shrunk(port: Port, match: Match, mismatch: Mismatch) -> tuple[Match, Mismatch]:
    """The shortest match that it finds, which ends with the wrong answer."""
    comparison, match = Comparison(port), Match(match.start, mismatch.requests[1:])
    with suppress(BrokenPort):  # what was found still stands
        candidates, refused = _smaller(match), [step for step, _, refusal in match.walk() if refusal]
        while comparison.answers < _MOST_ANSWERS and (smaller := next(candidates, None)):
            if _still_plays(smaller, refused) and (found := comparison.first_mismatch(smaller.exchanges)):
                match, mismatch = Match(smaller.start, found.requests[1:]), found
                candidates = _smaller(match)
    return match, mismatch


def _still_plays(smaller: Match, refused: list[Request]) -> bool:
    """Whether the cut leaves each legal move legal, and a move before each question about a seat."""
    for step, state, refusal in smaller.walk():
        if (refusal and step not in refused) or (isinstance(step, dict) and state is smaller.start):
            return False
    return True


def _smaller(match: Match) -> Iterator[Match]:
    """The largest cuts come first."""
    start, steps, options = match.start, match.steps, changed_options(match.start.options)
    states = [start, *(state for _, state, _ in match.walk())]
    moves = [at for at in range(len(steps) - 1) if states[at + 1] is not states[at]]
    if len(moves) < len(steps) - 1:
        yield Match(start, (*(steps[at] for at in moves), steps[-1]))
    deals = [at for at in range(1, len(steps)) if states[at].to_shuffle == start.to_shuffle]
    for at in reversed(deals):
        yield Match(_start(states[at], options), steps[at:])
    for name in options:
        if name != "edition":  # the moves name its cards
            yield Match(_start(start, {key: value for key, value in options.items() if key != name}), steps)
    cuts = [(begin, end) for end in reversed(deals) for begin in (0, *deals) if begin < end]
    cuts += [(end - size, end) for size in (24, 12, 8, 6, 5, 4, 3, 2, 1) for end in range(len(steps) - 1, size - 1, -1)]
    for begin, end in cuts:
        yield Match(start, steps[:begin] + steps[end:])


def _start(state: State, options: dict[str, Any]) -> Any:
    """A new match that begins as this state's round does."""
    rules = GAMES[state.game]
    first, chosen = first_seat(state), rules.Options(**options)
    return rules.new_game(state.players, first=first, options=chosen, manual_shuffles=True)
