"""Change only cards that a seat has not seen, and all that it gets stays the same (C10.1, C10.2, S11.1 to S11.4)."""

import gc
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import IllegalAction, combo, sk8combo, snapshots
from cardrules.testing.walks import phase_of
from tests.adapters.rulesets import SMALL
from tests.oracles.games import PHASES, both_games, games
from tests.oracles.twins import steps_of, twin_games


def all_that_it_gets(rules, before, move, after, seat, thorough):
    views = [rules.view(after, seat, recall=recall) for recall in (True, False)]
    events = rules.events(before, move, seat)
    if not thorough:
        return views, events
    texts = [show(value) for value in (*views, events) for show in (snapshots.dumps, repr, str)]
    drawn = [view._repr_svg_() for view in views], [rules.features(view) for view in views]
    refusals = []
    for action in rules.action_table(after)[::3] if seat == after.to_act else ():
        try:
            rules.apply(after, action)
        except IllegalAction as refusal:
            refusals.append(str(refusal))
    return views, events, texts, drawn, refusals, [rules.sample_state(view, 1) for view in views]


def phases_in_which_twins_differ(rules, players, options, seat, seed, steps):
    """Holds the seat's side of two twin games equal, and says where the games themselves were not."""
    twins, met, differed = twin_games(rules, players, options, seat, seed, steps), set(), set()
    for one, other in zip(*(steps_of(rules, players, options, moves) for moves in twins), strict=True):
        phase = phase_of(one[2])
        thorough = (phase, seat == one[2].to_act) not in met
        met.add((phase, seat == one[2].to_act))
        assert all_that_it_gets(rules, *one, seat, thorough) == all_that_it_gets(rules, *other, seat, thorough)
        differed.update([phase] * (one[2] != other[2]))
    return differed


@both_games
@pytest.mark.parametrize("seat", [0, None])
def test_a_seat_cannot_tell_twin_games_apart_in_any_phase(rules, seat):
    options = combo.Options(rounds_to_win=1) if rules is combo else sk8combo.Options(SMALL, round_limit=1)
    missing = {phase for game, phase in PHASES if game is rules} - {"deal"}
    for seed in range(1, 20):
        if not (missing := missing - phases_in_which_twins_differ(rules, 3, options, seat, seed, 120)):
            break
    assert not missing


@both_games
@settings(max_examples=settings().max_examples // 10)
@given(data=st.data())
def test_a_seat_cannot_tell_twin_games_apart_under_any_options(rules, data):
    players, options, seat, seed = data.draw(games(rules))
    phases_in_which_twins_differ(rules, players, options, seat, seed, 5 + seed % 120)


def reachable(value):
    found, waiting = {}, [value]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not callable(item):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    return list(found.values())


@both_games
def test_nothing_reachable_from_a_view_or_a_sample_holds_the_seed(rules):
    seed = 987654321987654321
    state = rules.new_game(4, seed=seed)
    assert seed in [item for item in reachable(state) if type(item) is int]
    for _ in range(12):
        view, action = rules.view(state, 0), rules.legal_actions(state)[0]
        for value in (view, rules.events(state, action, 0), rules.sample_state(view, seed)):
            assert not any(item is state or (type(item) is int and item == seed) for item in reachable(value))
            assert str(seed) not in snapshots.dumps(value) + repr(value)
        assert str(seed) not in repr(state) + str(state) + state._repr_svg_()
        state = rules.apply(state, action)


@both_games
def test_a_pickled_view_does_not_depend_on_unseen_cards(rules):
    view = rules.view(rules.new_game(4, seed=1), 0)
    one, other = (rules.sample_state(view, seed) for seed in (1, 2))
    assert one.hands != other.hands
    assert pickle.dumps(rules.view(one, 0)) == pickle.dumps(rules.view(other, 0))


def test_an_error_about_an_argument_does_not_print_a_state():
    state = combo.new_game(2, seed=1)
    with pytest.raises(ValueError, match=r"^view must be of type combo.View, not combo.State$"):
        combo.sample_state(state, 0)
