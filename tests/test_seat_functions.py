"""Views, events and samples along one seeded match of each game, and the arguments that they refuse."""

from random import Random

import pytest

from cardrules import InvalidArgument, combo, records, sk8combo
from cardrules.testing.walks import phase_of, random_action, random_shuffle
from tests.oracles.games import PHASES, both_games

TIGHT = sk8combo.Edition(
    name="Tight",
    min_players=3,
    max_players=3,
    target=999,
    tricks=[sk8combo.Trick(name, 3) for name in "abcd"],
    specials=sk8combo.Specials(4, 2),
)
OPTIONS = {combo: combo.Options(rounds_to_win=2, stall_limit=40), sk8combo: sk8combo.Options(TIGHT, round_limit=2)}


@both_games
def test_each_sample_along_a_match_gives_its_view_back(rules):
    rng, state = Random(0), rules.new_game(3, first=1, options=OPTIONS[rules], manual_shuffles=True)
    phases = set()
    while "over" not in phases:
        phases.add(phase_of(state))
        seat, recall, seed = rng.choice([0, 1, 2, None]), rng.random() < 0.5, rng.getrandbits(32)
        view = rules.view(state, seat, recall=recall)
        manual, seeded = rules.sample_state(view, seed, manual_shuffles=True), rules.sample_state(view, seed)
        assert (rules.view(manual, seat, recall=recall), manual.seed) == (view, None)
        assert seeded == rules.reseed(manual, seeded.seed) == rules.sample_state(view, seed)
        assert rules.action_table(view) == rules.action_table(state)
        if actions := rules.legal_actions(state):
            assert rules.why_not(rules.view(state, state.to_act), actions[0]) is None
            state = rules.apply(state, random_action(actions, rng))
        elif state.to_shuffle:
            state = rules.apply(state, random_shuffle(state.to_shuffle, rng))
    assert phases == {phase for game, phase in PHASES if game is rules}


@both_games
def test_a_seeded_game_tells_what_a_manual_one_does_with_the_same_shuffles(rules):
    rng, seeded = Random(1), rules.new_game(3, seed=5, options=OPTIONS[rules])
    start, actions, told = seeded, [], list(rules.opening_events(seeded, 1))
    while not seeded.is_over:
        actions.append(random_action(rules.legal_actions(seeded), rng))
        told += rules.events(seeded, actions[-1], 1)
        seeded = rules.apply(seeded, actions[-1])
    record = records.Record.from_game(start, actions)
    steps = list(zip(record.states(), record.moves, strict=False))
    assert rules.opening_events(steps[0][0], 1) == ()
    assert told == [event for state, move in steps for event in rules.events(state, move, 1)]


@both_games
def test_a_bad_argument_is_named(rules):
    state = rules.new_game(2, seed=0)
    view, under_way = rules.view(state, 0), rules.apply(state, rules.legal_actions(state)[0])
    for call, message in [
        (lambda: rules.opening_events(view, 0), "state must be of type .*"),
        (
            lambda: rules.opening_events(under_way, 0),
            "opening_events tells a deal, and this round is already under way",
        ),
        (lambda: rules.action_table(None), "state must be of type .*, not NoneType"),
        (lambda: rules.view(state, 0, recall=1), "recall must be true or false, not 1"),
        (lambda: rules.sample_state(state, 0), "view must be of type .*"),
        (lambda: rules.sample_state(view, 0, manual_shuffles=1), "manual_shuffles must be true or false, not 1"),
    ]:
        with pytest.raises(InvalidArgument, match=f"^{message}$"):
            call()
