"""Things that the tests of both games draw or loop over."""

from types import SimpleNamespace

import pytest
from hypothesis import strategies as st

from cardrules import combo, sk8combo, testing

both_games = pytest.mark.parametrize("rules", [combo, sk8combo], ids=lambda rules: rules.name)

PHASES = [(combo, phase) for phase in ("deal", "first turn", "turn", "over")] + [
    (sk8combo, phase) for phase in ("deal", "anchor", "turn", "drawn", "effect", "reshuffle", "over")
]
every_phase = pytest.mark.parametrize(("rules", "phase"), PHASES, ids=lambda value: getattr(value, "name", value))


def altered(rules, **members):
    """A built-in game with some members replaced."""
    return SimpleNamespace(**{name: getattr(rules, name) for name in rules.__all__} | members)


@st.composite
def games(draw, rules):
    """Players, options, a seat or a spectator, and a seed."""
    options = draw(testing.options(rules))
    players = draw(st.sampled_from(rules.player_counts(options)))
    return players, options, draw(st.sampled_from([*range(players), None])), draw(st.integers(1, 2**32))
