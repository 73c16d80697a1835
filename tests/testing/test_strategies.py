"""The test kit's strategies reach what they claim."""

from collections import Counter
from contextlib import suppress
from enum import Enum
from itertools import product
from typing import Literal

import attrs
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument, combo, testing
from cardrules import sk8combo as sk8
from cardrules.testing.walks import phase_of
from tests.oracles.games import altered, every_phase


def assert_draws(strategy, kinds_of, wanted):
    """Draws until each wanted kind has come up. The limit is far beyond what any seed has needed."""
    missing = set(wanted)

    @settings(max_examples=3000, phases=[Phase.generate], database=None)
    @given(strategy)
    def draw(value):
        missing.difference_update(kinds_of(value))
        if not missing:
            raise AllMet

    with suppress(AllMet):
        draw()
    assert not missing


class AllMet(BaseException):
    """Not an `Exception`, which Hypothesis would replay and explain."""


def test_lines_come_from_the_deck_with_and_without_chains():
    def kinds(line):
        assert Counter(card.upright for card in line) <= Counter(combo.DECK)
        assert 5 <= len(line) <= 12
        return {("chain", combo.has_chain(line)), len(line)}

    assert_draws(testing.lines(min_size=5, max_size=12), kinds, {("chain", True), ("chain", False), *range(5, 13)})


def test_rows_come_from_the_deck_with_and_without_combos():
    def kinds(row):
        assert Counter(row) <= Counter(sk8.HOUSE.deck)
        return {bool(sk8.score_row(row).bonus), *row}

    assert_draws(testing.rows(), kinds, {True, False, *sk8.HOUSE.cards})


def test_editions_use_every_pattern_placement_and_stacking():
    placed = {*product(("groups", "run", "cards", "same_tag", "shape"), ("anywhere", "adjacent", "ordered"))}
    placed -= {("groups", "ordered"), ("same_tag", "ordered")}

    def kinds(edition):
        used = {(pattern, c.placement) for c in edition.combos for pattern, _ in placed if getattr(c, pattern)}
        tight = len(edition.deck) == 5 * edition.max_players + 2
        return {*used, edition.stacking if used else None, edition.specials.goat, "tight" * tight}

    assert_draws(testing.editions(), kinds, {*placed, "best", "disjoint", "all", *range(6), "tight"})


@pytest.mark.parametrize("rules", [combo, sk8])
def test_every_option_of_our_games_is_varied(rules):
    names = [field.alias for field in attrs.fields(rules.Options)]

    def changed(options):
        return {name for name in names if getattr(options, name) != getattr(rules.Options(), name)}

    assert_draws(testing.options(rules), changed, names)


class Suit(Enum):
    RED, BLACK = 1, 2


@attrs.frozen
class Assorted:
    _wild: bool = False
    order: Literal["up", "down"] = "up"
    suit: Suit | None = None
    rounds: int = attrs.field(default=8, validator=attrs.validators.ge(3))
    unchecked: int = 52
    name: str = "plain"

    def __attrs_post_init__(self):
        if self._wild and self.order == "down":
            raise ValueError("wild cards go only up")


def test_another_rulesets_options_are_varied_as_far_as_their_types_tell():
    def kinds(options):
        assert (options.unchecked, options.name) == (52, "plain")
        return {options._wild, options.order, options.suit, f"{options.rounds} rounds"}

    wanted = {True, False, "up", "down", None, *Suit, *(f"{rounds} rounds" for rounds in (3, 4, 7, 8, 9))}
    assert_draws(testing.options(altered(combo, Options=Assorted)), kinds, wanted)


@every_phase
@settings(max_examples=5)
@given(data=st.data())
def test_states_are_in_the_phase_asked_for(rules, phase, data):
    state = data.draw(testing.states(rules.name, phase=phase, players=4))
    assert (phase_of(state), state.players) == (phase, 4)


def test_a_phase_or_count_that_cannot_be_is_refused():
    with pytest.raises(InvalidArgument, match="did you mean 'drawn'"):
        testing.states("sk8combo", phase="draw")
    with pytest.raises(InvalidArgument, match="players must be"):
        testing.states("combo", players=6)


@given(testing.states("combo", options=combo.Options(rounds_to_win=9)))
@settings(max_examples=3)
def test_a_strategy_takes_plain_options(state):
    assert state.options.rounds_to_win == 9
