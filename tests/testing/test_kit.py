"""The test kit itself: its strategies reach what they claim, and its machines catch planted faults."""

from collections import Counter
from types import SimpleNamespace

import attrs
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cardrules import IllegalAction, InvalidArgument, combo, testing
from cardrules import sk8combo as sk8
from cardrules.testing.walks import phase_of
from tests.oracles.games import every_phase


def drawn(strategy, count=150):
    found = []
    settings(max_examples=count)(given(strategy)(lambda value: found.append(value)))()
    return found


def test_lines_come_from_the_deck_with_and_without_chains():
    lines = drawn(testing.lines(min_size=5, max_size=12))
    assert all(5 <= len(line) <= 12 and Counter(c.upright for c in line) <= Counter(combo.DECK) for line in lines)
    assert {combo.has_chain(line) for line in lines} == {True, False}


def test_rows_come_from_the_deck_with_and_without_combos():
    rows = drawn(testing.rows())
    assert all(Counter(row) <= Counter(sk8.HOUSE.deck) for row in rows)
    assert {bool(sk8.score_row(row).bonus) for row in rows} == {True, False}


def test_editions_use_every_pattern_placement_and_stacking():
    editions = drawn(testing.editions())
    patterns = ("groups", "run", "cards", "same_tag")
    used = {(p, c.placement, e.stacking) for e in editions for c in e.combos for p in patterns if getattr(c, p)}
    assert len(used) == 2 * (2 + 3 + 3 + 2)
    assert {edition.specials.goat for edition in editions} == set(range(6))
    assert any(len(edition.deck) == 5 * edition.max_players + 2 for edition in editions)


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


def wraps_round(state, action):
    wrapped = action == combo.Switch(-1, 0) and len(state.line) > 5 and state.to_act is not None
    return combo.apply(state, combo.Switch(0, len(state.line) - 1) if wrapped else action)


def switches_the_wrong_cards(state, action):
    listed = isinstance(action, combo.Switch) and action in combo.legal_actions(state)
    return combo.apply(state, combo.Switch(0, 1) if listed else action)


def refuses_a_listed_move(state, action):
    if action == sk8.Take(4):
        raise IllegalAction("S4.4", "No.")
    return sk8.apply(state, action)


def takes_into_the_wrong_slot(state, action):
    return sk8.apply(state, sk8.Take(1) if action == sk8.Take(0) else action)


def pays_a_point_too_few(state, action):
    after = sk8.apply(state, action)
    if after.round == state.round:
        return after
    return attrs.evolve(after, match=attrs.evolve(after._match, scores=tuple(score - 1 for score in after.scores)))


@pytest.mark.parametrize(
    ("machine", "fault", "message"),
    [
        (testing.ComboMachine, wraps_round, "is not listed, but apply accepts it"),
        (testing.ComboMachine, switches_the_wrong_cards, "the line after|C8.1"),
        (testing.Sk8comboMachine, refuses_a_listed_move, "is listed, but apply refuses it"),
        (testing.Sk8comboMachine, takes_into_the_wrong_slot, "S4.7|S5.1|S4.3"),
        (testing.Sk8comboMachine, pays_a_point_too_few, "S9.2, S9.3: the points"),
    ],
)
def test_a_machine_catches_a_planted_fault(machine, fault, message):
    class Faulty(machine):
        ruleset = SimpleNamespace(
            **{name: getattr(machine.ruleset, name) for name in machine.ruleset.__all__} | {"apply": fault}
        )

    with pytest.raises(AssertionError, match=message):
        Faulty.run(settings(phases=[Phase.generate]))


@pytest.mark.parametrize(
    ("features", "message"),
    [(lambda view: {"line": [0.0] * len(view.line)}, "lengths of the features"), (lambda view: {"a": [7.0]}, "0 to 1")],
)
def test_a_machine_catches_features_that_an_adapter_cannot_use(features, message):
    class Faulty(testing.RulesetMachine):
        ruleset = SimpleNamespace(**vars(combo) | {"features": features})

    with pytest.raises(AssertionError, match=message):
        Faulty.run(settings(phases=[Phase.generate]))


@given(testing.states("combo", options=combo.Options(rounds_to_win=9)))
@settings(max_examples=3)
def test_a_strategy_takes_plain_options(state):
    assert state.options.rounds_to_win == 9


def test_a_machine_takes_a_name_and_plain_options():
    class Named(testing.RulesetMachine):
        ruleset, options = "sk8combo", sk8.Options(round_limit=1)

    reached = Named.run(settings(max_examples=5, stateful_step_count=10))
    assert reached["end of a round"] == reached["end of a match"] > 0


def test_a_machine_that_never_gets_to_the_end_fails():
    class Stuck(testing.Sk8comboMachine):
        options = st.just(sk8.Options())

        def choose(self, view, rng):
            return view.legal_actions[0]

    with pytest.raises(AssertionError, match="never reached: end of a round, end of a match"):
        Stuck.run(settings(max_examples=2, stateful_step_count=5))
