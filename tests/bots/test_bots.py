import random
from itertools import accumulate

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument, bots, combo, records, sk8combo, testing
from cardrules.bots.names import why_endless
from tests.oracles.games import both_games

SHORT = {"combo": combo.Options(rounds_to_win=1), "sk8combo": sk8combo.Options(round_limit=1)}


@both_games
@pytest.mark.parametrize(
    ("name", "examples"), [("random", 5), ("quick", 40), ("search", 4), ("casual", 15), ("expert", 8)]
)
def test_a_bot_picks_a_legal_action_from_the_view_and_its_luck_alone(rules, name, examples):
    @settings(max_examples=examples)
    @given(testing.states(rules).filter(lambda state: state.to_act is not None), st.booleans())
    def check(state, recall):
        view = rules.view(state, state.to_act, recall=recall)
        action = bots.bot(name)(view, random.Random(1))
        assert action in rules.legal_actions(state)
        assert bots.bot(name)(view, random.Random(1)) == action

    check()


@both_games
@pytest.mark.parametrize(
    "pair", [("random", "search"), ("quick", "quick"), ("casual", "casual"), ("casual", "expert")], ids="-".join
)
def test_a_match_finishes_and_its_actions_replay(rules, pair):
    start = rules.new_game(2, seed=1, options=SHORT[rules.name])
    outcome = bots.play_match(start, pair)
    assert (outcome.cut_off, outcome.rounds) == (False, (outcome.state.last_round,))
    assert records.Record.from_game(start, outcome.actions).replay().winners == outcome.winners != ()


def test_a_match_shows_a_bot_all_that_its_seat_has_been_shown():
    """The quick bot is spared the making of `memory`, which must not change its moves."""
    start, views = sk8combo.new_game(3, seed=2, options=sk8combo.Options(round_limit=2)), []

    def watched(view, rng):
        views.append(view)
        return bots.quick_bot(view, rng)

    actions = bots.play_match(start, watched).actions
    assert actions == bots.play_match(start, "quick").actions != bots.play_match(start, "quick", recall=False).actions
    states = accumulate(actions, sk8combo.apply, initial=start)
    assert views == [sk8combo.view(state, state.to_act) for state in states if not state.is_over]


def test_an_endless_match_is_cut_off_and_the_leader_does_not_win():
    def never_calls(view, rng):
        return view.legal_actions[0]

    outcome = bots.play_match(sk8combo.position("scores: 200 0", seed=0), never_calls, max_moves=500)
    assert (outcome.cut_off, outcome.winners, len(outcome.actions)) == (True, (), 500)


def test_only_experts_alone_in_combo_are_said_to_be_endless():
    assert "never win a round" in why_endless("combo", ["expert", bots.bot("expert")])
    assert why_endless("combo", ["expert"] * 3)
    assert why_endless("combo", ["expert", "search"]) is why_endless("sk8combo", ["expert"] * 2) is None
    assert bots.play_match(combo.new_game(3, seed=0), "expert", max_moves=100).rounds == ()


def test_experts_finish_a_round_of_sk8combo_in_which_no_call_can_land():
    edition = attrs.evolve(sk8combo.HOUSE, combos=())
    options = sk8combo.Options(edition=edition, drop_needs_combo=True, round_limit=1)
    assert not bots.play_match(sk8combo.new_game(2, seed=0, options=options), "expert", max_moves=150).cut_off


@both_games
def test_the_quick_bot_beats_a_random_player(rules):
    wins = 0
    for seed in range(10):
        seats = ["quick", "random"] if seed % 2 == 0 else ["random", "quick"]
        wins += bots.play_match(rules.new_game(2, seed=seed), seats, seed=seed).winners == (seed % 2,)
    assert wins >= 9


@pytest.mark.parametrize("name", ["quick", "search", "expert"])
@pytest.mark.parametrize("text", ["line: H HC W HT \n p1: HS", "line: H HC W HT SH", "line: H HC T HT HS W"])
def test_a_chain_on_offer_is_made(name, text):
    state = combo.position(text, seed=0)
    assert combo.apply(state, bots.bot(name)(combo.view(state, 0), random.Random(0))).scores == (1, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda state: bots.bot("quik"), "did you mean 'quick'"),
        (lambda state: bots.quick_bot(state, random.Random()), "a bot takes a view, not State"),
        (lambda state: bots.quick_bot(combo.view(state, 1), random.Random()), "p1 is to move, and this is the view of"),
        (lambda state: bots.advise(state), "a bot takes a view, not State"),
        (lambda state: bots.advise(combo.view(state, None)), "this is the view of a spectator"),
        (lambda state: bots.advise(combo.view(state, 0), seed="1"), "seed"),
        (lambda state: bots.random_bot(combo.view(state, 0), 7), "rng must be of type"),
        (lambda state: bots.play_match(state, ["quick"] * 3), "2 players need one bot for all or one each"),
        (lambda state: bots.play_match(state, rules=sk8combo), "these are the rules of sk8combo"),
        (lambda state: bots.play_match(combo.new_game(2, manual_shuffles=True)), "call reseed"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(InvalidArgument, match=message):
        call(combo.new_game(2, seed=0))
