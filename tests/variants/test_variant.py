"""What a variant does by itself."""

import copy
import pickle
import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import IllegalAction, InvalidArgument, ParseError, combo, records, sk8combo, snapshots
from cardrules.variants import Adjust, Adjusted, Forbid, variant
from examples.house_rules import club, costly_failure, no_early_call, strict
from tests.oracles.games import games
from tests.oracles.twins import steps_of, twin_games

both = pytest.mark.parametrize("rules", [strict, club], ids=lambda rules: rules.name)
nothing = variant(sk8combo, "nothing", [Forbid("N1", "No move at all.", lambda view, action, past: True)])
FAILING = "p1: ollie ollie ollie manual shove-it \n p2: manual manual manual kickflip hardflip \n caller: p1"


def walk(rules, steps, seed=1, **settings):
    state, chance = rules.new_game(3, seed=seed, **settings), random.Random(seed)
    while steps and not state.is_over:
        legal = rules.legal_actions(state) or [
            cardrules.Shuffle(chance.sample(state.to_shuffle, len(state.to_shuffle)))
        ]
        action, steps = chance.choice(legal), steps - 1
        yield state, action, (state := rules.apply(state, action))


def last_move(rules, extra=""):
    return rules.position(f"{FAILING} \n drawn: hardflip \n {extra}", seed=0), sk8combo.Discard()


@both
def test_it_is_a_ruleset_with_the_base_games_attributes(rules):
    state = rules.new_game(2, seed=1)
    assert isinstance(rules, cardrules.Ruleset)
    assert (state.game, rules.view(state, 0).game, rules.Options) == (rules.name, rules.name, rules.base.Options)
    assert rules.action_table(state) == rules.base.action_table(state.base)
    for ours, theirs in [(state, state.base), (rules.view(state, 0), rules.base.view(state.base, 0))]:
        names = [name for name in dir(theirs) if name[0] != "_" and name != "game"]
        assert [getattr(ours, name) for name in names if name in dir(ours)] == [getattr(theirs, name) for name in names]
        assert cardrules.svg(ours) == cardrules.svg(theirs)
    with pytest.raises(InvalidArgument, match="must be of type"):
        rules.base.legal_actions(state)
    with pytest.raises(InvalidArgument, match="not to other"):
        variant(rules.base, "other", []).legal_actions(state)


def test_with_no_move_left_no_house_rule_forbids_any():
    assert all(nothing.legal_actions(s) == sk8combo.legal_actions(s.base) for s, _, _ in walk(nothing, 60))


def test_the_first_rule_that_forbids_a_move_is_named_after_those_of_the_base_game():
    twice = variant("sk8combo", "twice", [attrs.evolve(no_early_call, id="first"), no_early_call])
    state = twice.position("players: 2", seed=0)
    for action, rule in [(sk8combo.Drop(), "first"), (sk8combo.Skip(), "S5.1")]:
        for call in (twice.apply, lambda *args: twice.events(*args, 1), lambda *args: twice.explain_move(*args, 1)):
            with pytest.raises(IllegalAction) as refused:
                call(state, action)
            assert refused.value.rule == twice.why_not(twice.view(state, 0), action).rule == rule
    assert twice.why_not(twice.view(state, 0), sk8combo.Draw()) is None
    assert cardrules.rule("H3", rulesets=[twice]).text == no_early_call.text
    with pytest.raises(InvalidArgument, match="only a view with recall can say which"):
        twice.why_not(twice.view(state, 0, recall=False), sk8combo.Drop())


@pytest.mark.parametrize("manual", [False, True])
@pytest.mark.parametrize("base", [combo, sk8combo])
def test_the_past_is_the_set_up_and_the_latest_fifty_events_of_this_round(base, manual):
    patient = Forbid("H1", "Wait.", lambda view, action, past: action == sk8combo.Drop() and view.turns < 40)
    rules, set_up = variant(base, "long", [patient]), 1 if base is combo else 5
    seen, longest = list(rules.new_game(3, seed=1, manual_shuffles=manual).past), 0
    for state, action, after in walk(rules, 400, manual_shuffles=manual):
        told = rules.events(state, action, None)
        seen = [*seen, *told] if after.round == state.round else [e for e in told if isinstance(e, base.Dealt)]
        assert after.past == rules.view(after, 1).past == (*seen[:set_up], *seen[set_up:][-50:])
        assert rules.view(after, 1, recall=False).past is None
        assert not after.to_shuffle or rules.reseed(after, 1).past[-1].__class__ in (base.Dealt, sk8combo.Reshuffled)
        longest = max(longest, len(seen))
    assert longest > 60
    assert after.round > 1


def test_adjusted_totals_count_and_the_printed_points_stay():
    state, move = last_move(club)
    after, (*_, ended, adjusted, dealt) = club.apply(state, move), club.events(state, move, None)
    assert (after.scores, after.last_round.points, ended.scores) == ((-20, 38), (-10, 38), (-20, 38))
    assert (adjusted, after.past) == (Adjusted("club", "H6", (-10, 38), (-20, 38)), (dealt,))
    assert str(adjusted) == "House rule H6 changed the scores from p1 -10, p2 38 to p1 -20, p2 38."
    reason = cardrules.Reason("H6", "A failed drop costs 20. So Jo's score goes from -10 to -20.")
    assert reason in club.explain_move(state, move, 0, names=["Jo", "Al"])
    for value in (after, club.view(after, 0), club.events(state, move, 0)):
        assert snapshots.loads(snapshots.dumps(value), rulesets=[club]) == value
    with pytest.raises(ParseError, match=r"S10\.1"):
        snapshots.loads(snapshots.dumps(after.base))


@pytest.mark.parametrize(("start", "totals", "winners"), [("0 290", [0, 5], ()), ("0 0", [300, 5], (0,))])
def test_adjusted_totals_decide_the_end_and_the_winners(start, totals, winners):
    rules = variant(sk8combo, "fixed", [Adjust("H1", "Fixed.", lambda result, scores: totals)])
    after = rules.apply(*last_move(rules, f"scores: {start}"))
    rules.check_state(after)
    assert (list(after.scores), after.winners, after.is_over) == (totals, winners, bool(winners))
    assert snapshots.loads(snapshots.dumps(after), rulesets=[rules]) == after


@both
def test_states_views_and_records_are_stored_and_refused_without_the_variant(rules):
    steps = list(walk(rules, 90))
    for _, _, state in steps[::4]:
        views = [rules.view(state, state.to_act, recall=recall) for recall in (True, False)]
        for value in (state, *views):
            assert (
                snapshots.loads(snapshots.dumps(value), rulesets=[rules]) == value == pickle.loads(pickle.dumps(value))
            )
        assert [rules.view(rules.sample_state(v, 1), v.seat, recall=v.past is not None) for v in views] == views
    record = records.Record.from_game(steps[0][0], [action for _, action, _ in steps], rulesets=[rules])
    assert records.loads(records.dumps(record), rulesets=[rules]).replay().past == steps[-1][2].past
    for reader, value in [(records, record), (snapshots, state)]:
        with pytest.raises(ParseError, match=f"no game '{rules.name}'"):
            reader.loads(reader.dumps(value))


def test_a_view_without_recall_loads_with_its_actions_as_given():
    state = strict.apply(strict.position("line: HC SD T", seed=0), combo.Rotate(0))
    view = snapshots.loads(snapshots.dumps(strict.view(state, 1, recall=False)), rulesets=[strict])
    assert view.legal_actions == strict.legal_actions(state) != combo.legal_actions(state.base)
    with pytest.raises(ParseError, match="offered no legal action"):
        snapshots.loads(snapshots.dumps(attrs.evolve(view, legal_actions=(combo.Rotate(2),))), rulesets=[strict])


def test_a_name_with_its_accent_split_off_finds_its_own_files():
    rules = variant(combo, "cafe\N{COMBINING ACUTE ACCENT}", [])
    state = rules.new_game(2)
    assert snapshots.loads(snapshots.dumps(state), rulesets=[rules]) == state


def test_no_score_sheet_leaves_out_an_adjustment():
    assert nothing.ScoreSheet is sk8combo.ScoreSheet
    with pytest.raises(AttributeError, match="club has no ScoreSheet"):
        club.ScoreSheet(2)


def test_why_not_takes_no_view_of_the_base_game():
    with pytest.raises(InvalidArgument, match="a state or view of club must be"):
        club.why_not(sk8combo.view(sk8combo.new_game(2), 0), sk8combo.Draw())


def test_a_variant_pickles_by_name_or_by_its_rules():
    assert pickle.loads(pickle.dumps(nothing)) is nothing is copy.deepcopy(nothing)
    assert pickle.loads(pickle.dumps(variant(sk8combo, "local", [costly_failure]))).house_rules == (costly_failure,)


@pytest.mark.parametrize("base", [combo, sk8combo])
@settings(max_examples=settings().max_examples // 20)
@given(data=st.data())
def test_no_forbid_can_leak_a_card(base, data):
    """This rule forbids nothing, and writes down all that it is given."""
    notes = []
    spy = variant(base, "spy", [Forbid("H1", "Look.", lambda *given: notes.append(given) is not None)])
    players, options, seat, seed = data.draw(games(base))
    twins = twin_games(base, players, options, seat, seed, 40)

    def all_that_is_seen(before, move, after):
        notes.clear()
        seen = spy.view(after, seat), spy.view(after, seat, recall=False)
        return seen, notes[:], spy.events(before, move, seat), spy.explain_move(before, move, seat)

    for one, other in zip(*(steps_of(spy, players, options, moves) for moves in twins), strict=True):
        assert all_that_is_seen(*one) == all_that_is_seen(*other)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (Forbid("H9", "Bad.", lambda view, action, past: 1 / 0), "H9 failed with ZeroDivisionError"),
        (Forbid("H9", "Bad.", lambda view, action, past: None), "H9 must return True or False, not NoneType"),
        (Adjust("H9", "Bad.", lambda result: 1), "H9 failed with TypeError"),
        (Adjust("H9", "Bad.", lambda result, scores: scores[:1]), "H9 must return a list of 2 totals"),
        (Adjust("H9", "Bad.", lambda result, scores: [0.5, 1]), "H9 must be a whole number"),
        (Adjust("H9", "Bad.", lambda result, scores: [10**30, 1]), "H9 must be a whole number"),
    ],
)
def test_a_faulty_rule_is_reported_with_its_id(rule, message):
    rules = variant(sk8combo, "faulty", [rule])
    with pytest.raises(InvalidArgument, match=message):
        rules.apply(*last_move(rules))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: variant(sk8combo, "v", [no_early_call, attrs.evolve(costly_failure, id="h3")]), "id H3 is taken"),
        (lambda: variant(sk8combo, "v", [attrs.evolve(no_early_call, id="S6.2")]), r"id S6\.2 is taken"),
        (lambda: variant(combo, "v", [costly_failure]), "only sk8combo"),
        (lambda: variant(club, "v", []), "base is combo or sk8combo"),
        (lambda: variant(combo, "SK8COMBO", []), "word of its own"),
        (lambda: variant(combo, "v", [len]), "a Forbid or an Adjust"),
        (lambda: variant(combo, "v", no_early_call), "list of house rules"),
        (lambda: Forbid("H 1", "Text.", len), "one word"),
        (lambda: Forbid("H1", "", len), "needs a sentence"),
        (lambda: Adjust("H1", "Text.", None), "needs a function"),
    ],
)
def test_a_bad_variant_is_refused(make, message):
    with pytest.raises(InvalidArgument, match=message):
        make()
