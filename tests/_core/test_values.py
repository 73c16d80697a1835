"""What both games promise of their values and arguments."""

import copy
import pickle
import subprocess
import sys

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import IllegalAction, InvalidArgument, ParseError, combo, records, sk8combo, testing
from tests.oracles.games import both_games, every_phase


@every_phase
@settings(max_examples=4)
@given(data=st.data())
def test_values_are_frozen_hashable_and_survive_copying(rules, phase, data):
    state = data.draw(testing.states(rules, phase=phase))
    actions = rules.legal_actions(state)[:1]
    events = [event for action in actions for event in rules.events(state, action, 0)]
    for value in (state, rules.view(state, 0), state.options, *actions, *events):
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value), copy.copy(value)):
            assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
        assert repr(value).startswith(f"{type(value).__name__}(")
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            value.round = 0
    for action in actions:
        assert rules.apply(pickle.loads(pickle.dumps(state)), action) == rules.apply(state, action)


@both_games
def test_each_game_is_a_ruleset(rules):
    assert isinstance(rules, cardrules.Ruleset)
    assert cardrules.ruleset(rules.name) is rules
    assert rules.new_game(2).game == rules.name
    assert list(rules.player_counts()) == ([2, 3, 4, 5] if rules is combo else [2, 3, 4, 5, 6])


def test_a_mistyped_game_gets_the_nearest():
    with pytest.raises(InvalidArgument, match="there is no game 'skatecombo'; did you mean 'sk8combo'"):
        cardrules.ruleset("skatecombo")


@both_games
@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"players": 1}, "^players must be a whole number from 2 to"),
        ({"players": 7}, "^players must be a whole number from 2 to [56], not 7"),
        ({"players": 2.0}, "^players must be"),
        ({"players": "2"}, "^players must be"),
        ({"first": 2}, "^first must be a whole number from 0 to 1, not 2"),
        ({"first": -1}, "^first must be"),
        ({"first": True}, "^first must be"),
        ({"seed": "7"}, "^a seed must be a whole number"),
        ({"seed": 2**512}, "^a seed must fit in 512 bits"),
        ({"options": {}}, "^options must be of type .*Options, not dict"),
        ({"manual_shuffles": "yes"}, "^manual_shuffles must be true or false"),
    ],
)
def test_bad_arguments_to_new_game(rules, keywords, message):
    with pytest.raises(InvalidArgument, match=message) as error:
        rules.new_game(**{"players": 2, **keywords})
    assert isinstance(error.value, ValueError)


@both_games
@pytest.mark.parametrize("seat", [-1, 2, True, "p1", 0.0])
def test_a_bad_seat_is_refused(rules, seat):
    state = rules.new_game(2)
    action = rules.legal_actions(state)[0]
    for call in (rules.view, rules.opening_events, lambda state, seat: rules.events(state, action, seat)):
        with pytest.raises(InvalidArgument, match="seat must be a whole number from 0 to 1"):
            call(state, seat)


@both_games
def test_what_is_no_state_of_this_game_is_refused(rules):
    other = (sk8combo if rules is combo else combo).new_game(2)
    calls = [
        rules.legal_actions,
        rules.reseed,
        rules.check_state,
        lambda s: rules.view(s, 0),
        lambda s: rules.apply(s, None),
    ]
    for wrong, name in ((other, f"{other.game}.State"), (rules.view(rules.new_game(2), 0), f"{rules.name}.View")):
        for call in calls:
            with pytest.raises(InvalidArgument, match=f"^state must be of type {rules.name}.State, not {name}$"):
                call(wrong)


@pytest.mark.parametrize("error", [IllegalAction("C3.1", "Why.", 4), ParseError("here", "why"), InvalidArgument("why")])
def test_errors_cross_process_boundaries(error):
    twin = pickle.loads(pickle.dumps(error))
    assert (str(twin), vars(twin)) == (str(error), vars(error))
    assert isinstance(twin, cardrules.CardRulesError)


def imported_by(program):
    code = f"import sys; before = set(sys.modules); {program}; print(*set(sys.modules) - before)"
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()


def test_combo_needs_attrs_alone():
    modules = imported_by("from cardrules import combo; combo.sample_state(combo.view(combo.new_game(2), 0), 1)")
    assert {name.split(".")[0] for name in modules} - sys.stdlib_module_names == {"attr", "attrs", "cardrules"}
    assert not any("sk8combo" in name for name in modules)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cardrules.ruleset("combo", rulesets=None), "rulesets must be a list"),
        (lambda: cardrules.ruleset("combo", rulesets=combo), "rulesets must be a list"),
        (lambda: cardrules.ruleset("combo", rulesets="x"), "this str lacks name"),
        (lambda: cardrules.ruleset("combo", rulesets=[dict]), "this is a class"),
        (lambda: cardrules.ruleset(10**5000), "no game a huge number"),
        (lambda: combo.Options(next_starter=10**5000), "cannot be a huge number"),
        (lambda: sk8combo.score_row([10**5000] * 5), "a huge number is not a card"),
        (lambda: records.Record.from_game(combo.new_game(2), None), "actions must be a list"),
    ],
)
def test_an_odd_argument_gets_our_own_error(call, message):
    with pytest.raises(InvalidArgument, match=message):
        call()
