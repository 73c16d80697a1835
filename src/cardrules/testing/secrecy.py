"""Looking for leaks: a seat must be told the same in any two games that give it the same views."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from .._core.wording import viewer_name
from ..errors import IllegalAction
from ..protocol import GameState, Ruleset
from ..shuffle import Shuffle

_SWAPS = 6


def twin(rules: Ruleset, state: GameState, seat: int | None, rng: Random) -> GameState | None:
    """A sample of the seat's view, if it differs from the state in more than its seed."""
    sample: GameState = rules.sample_state(
        rules.view(state, seat), rng.getrandbits(32), manual_shuffles=state.seed is None
    )
    return None if rules.reseed(sample, 0) == rules.reseed(state, 0) else sample


def check_step(rules: Ruleset, before: GameState, action: Any, after: GameState, seat: int | None, rng: Random) -> None:
    """The seat must be told the same of any step where its views before and after are the same."""
    told, view = rules.events(before, action, seat), rules.view(after, seat)
    for state, alike in _other_steps(rules, before, action, seat, rng):
        with suppress(IllegalAction):
            if rules.view(rules.apply(state, alike), seat) == view:
                check_same(f"the events of '{action}'", seat, told, rules.events(state, alike, seat))


def check_same(what: str, seat: int | None, told: tuple[object, ...], other: tuple[object, ...]) -> None:
    if told != other:
        either = f"it is told {told!r}, and in a game with other hidden cards {other!r}"
        raise AssertionError(f"{what} leak to {viewer_name(seat)}: {either}")


def _other_steps(
    rules: Ruleset, before: GameState, action: Any, seat: int | None, rng: Random
) -> Iterator[tuple[GameState, Any]]:
    """The same action with other hidden cards, and for a shuffle, other orders too."""
    yield from ((sample, action) for _ in range(2) if (sample := twin(rules, before, seat, rng)))
    if isinstance(action, Shuffle):
        yield before, Shuffle(rng.sample(action.cards, len(action.cards)))
        for _ in range(_SWAPS):
            cards, (one, other) = list(action.cards), rng.choices(range(len(action.cards)), k=2)
            cards[one], cards[other] = cards[other], cards[one]
            yield before, Shuffle(cards)
