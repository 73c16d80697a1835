"""Reachable states, found by playing at random."""

from collections.abc import Sequence
from random import Random
from typing import Any, get_args

import attrs
from hypothesis import assume, reject
from hypothesis import strategies as st

from .. import combo, sk8combo
from .._core.checks import choice, require
from ..protocol import Ruleset, find_rules
from ..shuffle import Shuffle
from ..variants.values import VariantState
from . import strategies
from .secrecy import twin

SEEDS = st.integers(0, 2**32 - 1)
_LONGEST_WALK = 5_000


def random_action(actions: Sequence[Any], rng: Random) -> Any:
    """A kind of action first, then one of that kind, so that the many switches do not drown the rest."""
    kind = rng.choice(list(dict.fromkeys(map(type, actions))))
    if kind is sk8combo.Drop and rng.random() < 0.75:  # or rounds would be too short to empty a deck
        kind = sk8combo.Draw
    return rng.choice([action for action in actions if type(action) is kind])


def random_shuffle(cards: Sequence[str], rng: Random) -> Shuffle:
    return Shuffle(rng.sample(cards, len(cards)))


def phase_of(state: Any) -> str:
    state = state.base if isinstance(state, VariantState) else state
    if isinstance(state, sk8combo.State):
        return state.phase
    if isinstance(state, combo.State) and state.to_act is not None and len(state.line) < state.players:
        return "first turn"
    return "over" if state.is_over else "deal" if state.to_shuffle else "turn"


def states(
    game: str | Ruleset, *, phase: str | None = None, players: int | None = None, options: Any = None
) -> st.SearchStrategy[Any]:
    """States that play can reach, with manual shuffles or seeded.

    `phase` is one of SK8COMBO's phases. Other games have "deal", "turn" and "over", and Combo has "first turn" too.
    `options` is a value or a strategy.
    """
    rules = find_rules(game)
    return _walks(rules, phase, players, options).flatmap(lambda walk: _maybe_seeded(rules, walk[-1]))


def twins(
    game: str | Ruleset, *, phase: str | None = None, players: int | None = None, options: Any = None
) -> st.SearchStrategy[tuple[Any, Any, int]]:
    """Two different states, and a seat that cannot tell them apart. The keywords are those of `states`.

    Both are seeded, as a server's are, unless `phase` asks for a shuffle that is due.
    """
    rules = find_rules(game)
    require(players != 2 or not issubclass(rules.View, combo.View), "two-player Combo hides no card, so has no twins")
    return _twins(rules, _walks(rules, phase, players, options))


@st.composite
def _twins(draw: st.DrawFn, rules: Ruleset, walks: st.SearchStrategy[list[Any]]) -> tuple[Any, Any, int]:
    walk, rng = draw(walks), Random(draw(SEEDS))
    walk = [state for state in walk if not state.to_shuffle] or walk
    for state in [walk[-1], *rng.choices(walk, k=10)]:  # the end of a match often hides nothing
        state, seat = state if state.to_shuffle else rules.reseed(state, draw(SEEDS)), rng.randrange(state.players)
        if other := twin(rules, state, seat, rng):
            return state, other, seat
    return reject()


def _maybe_seeded(rules: Ruleset, state: Any) -> st.SearchStrategy[Any]:
    return st.just(state) if state.to_shuffle else st.just(state) | SEEDS.map(lambda seed: rules.reseed(state, seed))


def _walks(rules: Ruleset, phase: str | None, players: int | None, options: Any) -> st.SearchStrategy[list[Any]]:
    phases = get_args(sk8combo.Phase) if issubclass(rules.View, sk8combo.View) else ("deal", "turn", "over")
    if phase is not None:
        choice("phase", phase, (*phases, "first turn") if issubclass(rules.View, combo.View) else phases)
    if options is None:
        options = strategies.options(rules).map(lambda drawn: _suited(rules, drawn, phase, players))
        rules.new_game(players or rules.player_counts(rules.Options())[0], seed=0)  # refuses a bad count at once
    return _walk(rules, phase, players, strategies.as_strategy(options))


def _suited(rules: Ruleset, options: Any, phase: str | None, players: int | None) -> Any:
    """Generated options, less whatever would keep a game from this phase or player count."""
    if isinstance(options, combo.Options):
        return attrs.evolve(options, stall_limit=None) if phase == "over" else options
    if isinstance(options, sk8combo.Options):
        unfit = players is not None and players not in sk8combo.player_counts(options)
        if unfit or (phase == "effect" and not {"spy-drone", "switch-up"} & set(options.edition.cards)):
            options = attrs.evolve(options, edition=sk8combo.HOUSE)
        if phase == "over":
            return attrs.evolve(options, round_limit=options.round_limit or 8)
        if phase in ("reshuffle", "effect"):
            return attrs.evolve(options, turn_limit=None)
    return options if players in (None, *rules.player_counts(options)) else rules.Options()


@st.composite
def _walk(
    draw: st.DrawFn, rules: Ruleset, phase: str | None, players: int | None, options: st.SearchStrategy[Any]
) -> list[Any]:
    """The states of the beginning of a match that are in this phase."""
    chosen = draw(options)
    count = players or draw(st.sampled_from(rules.player_counts(chosen)))
    state = rules.new_game(count, first=draw(st.integers(0, count - 1)), options=chosen, manual_shuffles=True)
    rng, earliest, found = Random(draw(SEEDS)), draw(st.integers(0, 150)), []
    for step in range(_LONGEST_WALK):
        if phase in (None, phase_of(state)):
            found.append(state)
        if state.is_over or (found and step >= earliest):
            break
        actions = rules.legal_actions(state)
        if not found and phase in ("reshuffle", "effect") and sk8combo.Draw() in actions:
            actions = (sk8combo.Draw(),)
        state = rules.apply(state, random_action(actions, rng) if actions else random_shuffle(state.to_shuffle, rng))
    assume(found)
    return found
