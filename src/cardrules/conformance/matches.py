"""The matches that a port is asked to play, with the answers that the rules give."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from types import ModuleType
from typing import NamedTuple

import attrs

from ..errors import IllegalAction
from ..shuffle import Shuffle
from . import combo_steering, library, sk8combo_steering
from .library import GAMES, State
from .process import Answer, Request

MATCHES = 360
_LONGEST = 250  # requests in a match
_STEERING: dict[str, ModuleType] = {"combo": combo_steering, "sk8combo": sk8combo_steering}


class Step(NamedTuple):
    """A request after the set-up. `action` is what its text means, or `None` if it asks what a seat sees."""

    request: Request
    action: object = None


@attrs.frozen(slots=False)
class Match:
    start: State
    steps: tuple[Step, ...]

    def walk(self) -> Iterator[tuple[Step, State, IllegalAction | None]]:
        """Each step, the state that it leaves, and its refusal if it has one."""
        state = self.start
        for step in self.steps:
            state, refusal = (state, None) if step.action is None else tried(state, step.action)
            yield step, state, refusal

    @cached_property
    def refused(self) -> list[Step]:
        return [step for step, _, refusal in self.walk() if refusal]

    @cached_property
    def exchanges(self) -> list[tuple[Request, Answer]]:
        """Each request, from the set-up on, with the right answer."""
        exchanges: list[tuple[Request, Answer]] = [(library.setup_of(self.start), library.position(self.start))]
        before, action, after = self.start, None, self.start
        for step, state, refusal in self.walk():
            if refusal:
                exchanges.append((step.request, {"refused": refusal.rule}))
            elif isinstance(step.request, dict):
                exchanges.append((step.request, library.seen(before, action, after, step.request["seat"])))
            else:
                before, action, after = after, step.action, state
                exchanges.append((step.request, library.position(state)))
        return exchanges


def tried(state: State, action: object) -> tuple[State, IllegalAction | None]:
    try:
        return GAMES[state.game].apply(state, action), None
    except IllegalAction as refusal:
        return state, refusal


def steered_match(game: str, seed: int, number: int, matches: int = MATCHES) -> Match:
    """The first third of a run has the default options, and the last third has editions. It starts with few players."""
    rules, steering, rng = GAMES[game], _STEERING[game], Random(f"{game} {seed} {number}")
    third = 3 * number // matches
    options = steering.options(rng, with_edition=third == 2) if third else rules.Options()
    counts = rules.player_counts(options)[: 1 + 60 * number // matches + third]
    players = rng.choice([*counts, *counts[:2]])
    state = start = rules.new_game(players, first=rng.randrange(players), options=options, manual_shuffles=True)
    steps: list[Step] = []
    watched = rng.choice((0.02, 0.02, 0.02, 0.3))

    def stray() -> None:
        text = rng.choice([*steering.strays(state, rng), _wrong_shuffle(start, state, rng)])
        if tried(state, action := rules.parse_action(state, text))[1]:
            steps.append(Step(text, action))

    while not state.is_over and len(steps) < _LONGEST:
        this_round = state.round
        for action in steering.play_round(lambda: state, rng):  # noqa: B023
            if rng.random() < 0.25:
                stray()
            mover, state = state.to_act, rules.apply(state, action)
            steps.append(Step(_spelt(action, rng), action))
            if rng.random() < watched:
                steps.append(Step({"seat": rng.choice((mover, mover, None, *rng.sample(range(players), 2)))}))
            if state.is_over or state.round > this_round or len(steps) >= _LONGEST:
                break
    stray()
    return Match(start, tuple(steps))


def _wrong_shuffle(start: State, state: State, rng: Random) -> str:
    """The cards that are due, with one lost, added or changed. Or it is the whole deck, whether or not that is due."""
    due = list(state.to_shuffle or start.to_shuffle)
    extra = rng.choice(start.to_shuffle)
    return str(Shuffle(rng.choice((due[1:] or [extra], [*due, extra], [extra, *due[1:]], start.to_shuffle))))


def _spelt(action: object, rng: Random) -> str:
    """Text may name a switch's places in either order (C6.3, S5.6)."""
    verb, *words = str(action).split()
    return " ".join([verb, *(reversed(words) if verb == "switch" and rng.random() < 0.1 else words)])
