"""The matches that a port is asked to play, with the answers that the rules give."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from types import ModuleType

import attrs

from ..errors import IllegalAction
from ..shuffle import Shuffle
from . import combo_steering, library, sk8combo_steering
from .library import GAMES, State
from .process import Answer, Request

MATCHES = 360
_LONGEST = 250  # requests in a match
_STEERING: dict[str, ModuleType] = {"combo": combo_steering, "sk8combo": sk8combo_steering}


@attrs.frozen(slots=False)
class Match:
    """`steps` are the requests after the set-up: moves as text, and questions about what a seat sees."""

    start: State
    steps: tuple[Request, ...]

    def walk(self) -> Iterator[tuple[Request, State, str | None]]:
        """Each step, the state that it leaves, and the rule that refuses it if one does."""
        state = self.start
        for step in self.steps:
            state, refusal = tried(state, step) if isinstance(step, str) else (state, None)
            yield step, state, refusal

    @cached_property
    def exchanges(self) -> list[tuple[Request, Answer]]:
        """Each request, from the set-up on, with the right answer."""
        exchanges: list[tuple[Request, Answer]] = [(library.setup_of(self.start), library.position(self.start))]
        before, move, after = self.start, "", self.start
        for step, state, refusal in self.walk():
            if isinstance(step, dict):
                exchanges.append((step, library.seen(before, move, after, step["seat"])))
            elif refusal:
                exchanges.append((step, {"refused": refusal}))
            else:
                before, move, after = after, step, state
                exchanges.append((step, library.position(state)))
        return exchanges


def tried(state: State, move: str) -> tuple[State, str | None]:
    rules = GAMES[state.game]
    try:
        return rules.apply(state, rules.parse_action(state, move)), None
    except IllegalAction as refusal:
        return state, refusal.rule


def steered_match(game: str, seed: int, number: int, matches: int = MATCHES) -> Match:
    """The first third of a run has the default options, and the last third has editions. It starts with few players."""
    rules, steering, rng = GAMES[game], _STEERING[game], Random(f"{game} {seed} {number}")
    third = 3 * number // matches
    options = steering.options(rng, with_edition=third == 2) if third else rules.Options()
    counts = rules.player_counts(options)[: 1 + 60 * number // matches + third]
    players = rng.choice([*counts, *counts[:2]])
    state = start = rules.new_game(players, first=rng.randrange(players), options=options, manual_shuffles=True)
    steps: list[Request] = []
    watched = rng.choice((0.02, 0.02, 0.02, 0.3))
    while not state.is_over and len(steps) < _LONGEST:
        this_round = state.round
        for action in steering.play_round(lambda: state, rng):  # noqa: B023
            if rng.random() < 0.25:
                steps += _refused_moves(start, state, rng)
            mover, state = state.to_act, rules.apply(state, action)
            steps.append(_spelt(action, rng))
            if rng.random() < watched:
                steps.append({"seat": rng.choice((mover, mover, None, *rng.sample(range(players), 2)))})
            if state.is_over or state.round > this_round or len(steps) >= _LONGEST:
                break
    return Match(start, (*steps, *_refused_moves(start, state, rng)))


def _refused_moves(start: State, state: State, rng: Random) -> list[str]:
    """One stray move, or none if it is legal. A stray shuffle has a card lost, added or changed, or the whole deck."""
    strays = _STEERING[state.game].strays(state, rng)
    due, extra = list(state.to_shuffle or start.to_shuffle), rng.choice(start.to_shuffle)
    cards = rng.choice((due[1:] or [extra], [*due, extra], [extra, *due[1:]], start.to_shuffle))
    move = rng.choice([*strays, str(Shuffle(cards))])
    return [move] if tried(state, move)[1] else []


def _spelt(action: object, rng: Random) -> str:
    """Text may name a switch's places in either order (C6.3, S5.6)."""
    verb, *words = str(action).split()
    return " ".join([verb, *(reversed(words) if verb == "switch" and rng.random() < 0.1 else words)])
