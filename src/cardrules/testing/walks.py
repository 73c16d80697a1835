"""Reachable states, found by playing at random."""

from collections.abc import Sequence
from random import Random
from typing import Any, get_args

import attrs
from hypothesis import reject
from hypothesis import strategies as st

from .. import combo, sk8combo
from .._core.checks import choice
from ..protocol import Ruleset, find_rules
from ..shuffle import Shuffle
from . import strategies

SEEDS = st.integers(0, 2**32 - 1)
_LONGEST_WALK = 5_000
_SK8COMBO_PHASES = get_args(attrs.fields(sk8combo.View).phase.type)


def random_action(actions: Sequence[Any], rng: Random) -> Any:
    """A kind of action first, then one of that kind, so that the many switches do not drown the rest."""
    kind = rng.choice(list(dict.fromkeys(map(type, actions))))
    if kind is sk8combo.Drop and rng.random() < 0.75:  # or rounds would be too short to empty a deck
        kind = sk8combo.Draw
    return rng.choice([action for action in actions if type(action) is kind])


def random_shuffle(cards: Sequence[str], rng: Random) -> Shuffle:
    return Shuffle(rng.sample(cards, len(cards)))


def phase_of(state: Any) -> str:
    if isinstance(state, sk8combo.State):
        return state.phase
    if isinstance(state, combo.State) and state.to_act is not None and len(state.line) < state.players:
        return "first turn"
    return "over" if state.is_over else "deal" if state.to_shuffle else "turn"


def states(
    game: str | Ruleset,
    *,
    phase: str | None = None,
    players: int | None = None,
    options: Any = None,
) -> st.SearchStrategy[Any]:
    """States that play can reach, with manual shuffles or seeded.

    `phase` is one of SK8COMBO's phases. Other games have "deal", "turn" and "over", and Combo has "first turn" too.
    `options` is a value or a strategy.
    """
    rules = find_rules(game)
    phases = _SK8COMBO_PHASES if rules.State is sk8combo.State else ("deal", "turn", "over")
    if phase is not None:
        choice("phase", phase, phases + ("first turn",) * (rules.State is combo.State))
    if options is None:
        options = strategies.options(rules).map(lambda drawn: _suited(rules, drawn, phase, players))
        rules.new_game(players or rules.player_counts(rules.Options())[0], seed=0)  # refuses a bad count at once
    return _states(rules, phase, players, strategies.as_strategy(options))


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
def _states(
    draw: st.DrawFn, rules: Ruleset, phase: str | None, players: int | None, options: st.SearchStrategy[Any]
) -> Any:
    chosen = draw(options)
    count = players or draw(st.sampled_from(rules.player_counts(chosen)))
    state = rules.new_game(count, first=draw(st.integers(0, count - 1)), options=chosen, manual_shuffles=True)
    rng, earliest, found = Random(draw(SEEDS)), draw(st.integers(0, 150)), None
    for step in range(_LONGEST_WALK):
        found = state if phase in (None, phase_of(state)) else found
        if state.is_over or (found is not None and step >= earliest):
            break
        actions = rules.legal_actions(state)
        if found is None and phase in ("reshuffle", "effect") and sk8combo.Draw() in actions:
            actions = (sk8combo.Draw(),)
        state = rules.apply(state, random_action(actions, rng) if actions else random_shuffle(state.to_shuffle, rng))
    if found is None:
        reject()
    return rules.reseed(found, draw(SEEDS)) if not found.to_shuffle and draw(st.booleans()) else found
