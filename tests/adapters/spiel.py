"""Stepping an OpenSpiel state by the library's own moves, and by chance."""

import pyspiel

from cardrules import Shuffle


def make(state, move):
    """Apply one of the library's moves, a shuffle card by card, and yield after each of OpenSpiel's actions."""
    for text in [f"card {card}" for card in move.cards] if isinstance(move, Shuffle) else [str(move)]:
        state.apply_action(state.string_to_action(text))
        yield


def advance(state, rng, actions):
    """Play at random until this many more players' actions are made and no shuffle is due."""
    while not state.is_terminal() and (actions or state.is_chance_node()):
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            actions -= 1
    return state


def sampler(seed):
    return pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)
