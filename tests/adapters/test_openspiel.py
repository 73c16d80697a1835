"""The OpenSpiel adapter."""

import copy
import pickle
import random
import subprocess
import sys
import tracemalloc
from collections import Counter

import attrs
import numpy as np
import pyspiel
import pytest

import cardrules
from cardrules import IllegalAction, InvalidArgument, ParseError, combo, sk8combo
from cardrules.adapters.openspiel import load_game, register
from tests.adapters.rulesets import (
    PARK,
    PARK_FILE,
    READINGS,
    SMALL,
    SMALL_TOML,
    TABLES,
    UNUSUAL,
    GuessOptions,
    GuessRules,
)
from tests.adapters.spiel import advance, make, sampler
from tests.oracles.twins import random_game, steps_of

BOTH = pytest.mark.parametrize("name", ["combo", "sk8combo"])
SHORT = {"combo": {"rounds_to_win": 1}, "sk8combo": {"round_limit": 1}}
BUSY = {"combo": combo.Options(stall_limit=4), "sk8combo": sk8combo.Options(SMALL)}  # shuffles come often


def after(actions, *args, seed=0, **keywords):
    return advance(load_game(*args, **keywords).new_initial_state(), random.Random(seed), actions)


def everything(state):
    seats = range(state.num_players())
    told = [(state.information_state_string(seat), state.observation_tensor(seat)) for seat in seats]
    return state.game_state, str(state), state.history(), state.legal_actions(), state.returns(), told


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_random_sim_test(name, players):
    game = pyspiel.load_game(f"cardrules_{name}", {"players": players, "max_game_length": 30, **SHORT[name]})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "game", [("combo", {"rounds_to_win": 2}), ("sk8combo", {"edition": SMALL}), (GuessRules(), {"motto": "12"})]
)
def test_random_sim_test_to_the_end_of_a_match(game):
    ends = []
    pyspiel.random_sim_test(
        load_game(game[0], **game[1]), 1, True, False, state_checker_fn=lambda s: ends.append(s.game_state.is_over)
    )
    assert ends[-1]


@BOTH
def test_it_plays_the_librarys_game(name):
    """Each card comes with its share of those left, and each log is its seat's events, however often it is read."""
    rules, options = cardrules.ruleset(name), BUSY[name]
    game = load_game(name, 3, options=options)
    state, logs, shuffles = game.new_initial_state(), [[f"p{seat} has seen:"] for seat in (1, 2, 3)], Counter()
    moves = random_game(rules, 3, options, 3, 120)
    for number, (before, move, expected) in enumerate(steps_of(rules, 3, options, moves)):
        steps = make(state, move)
        if before.to_shuffle:
            shuffles[len(move.cards)] += 1
            for dealt in range(len(move.cards)):
                left = Counter(move.cards[dealt:])
                odds = {state.action_to_string(outcome): odds for outcome, odds in state.chance_outcomes()}
                assert odds == {f"card {card}": count / left.total() for card, count in left.items()}
                next(steps)
        else:
            table = rules.action_table(before)
            assert state.current_player() == before.to_act
            assert tuple(table[action] for action in state.legal_actions()) == rules.legal_actions(before)
            next(steps)
        assert state.game_state == expected
        for seat, log in enumerate(logs):
            log += map(str, rules.events(before, move, seat))
            if number % (1 + 4 * seat) == 0:
                view = rules.view(expected, seat)
                assert state.information_state_string(seat) == "\n".join(log)
                just_now = [f"Just now: {event}" for event in rules.events(before, move, seat)]
                assert state.observation_string(seat) == "\n".join([str(view), *just_now])
                blocks = rules.features(view) | rules.event_features(view, rules.events(before, move, seat))
                numbers = np.concatenate([*blocks.values(), [0]], dtype=np.float32)
                assert np.array_equal(state.observation_tensor(seat), numbers)
    assert shuffles.total() > 2
    assert name == "combo" or len(shuffles) > 1, "no reshuffle"
    assert len(state.history()) <= game.max_history_length()


@BOTH
def test_information_states_have_perfect_recall(name):
    """Each grows at every move, and tells apart any two next moves that its seat makes or that change its view."""
    rules, rng = cardrules.ruleset(name), random.Random(0)
    state = after(0, name, options=BUSY[name])
    for _ in range(40):
        children = [state.child(action) for action in state.legal_actions()[:25]]
        for seat in range(2):
            past, views = state.information_state_string(seat), {}
            for child in children:
                text, view = child.information_state_string(seat), rules.view(child.game_state, seat)
                assert text.startswith(past + "\n")
                assert views.setdefault(text, view) == view
            assert seat != state.current_player() or len(views) == len(children)
        advance(state, rng, 1)


@BOTH
def test_a_resample_keeps_what_the_seat_knows_and_plays_on(name):
    rules, rng = cardrules.ruleset(name), random.Random(1)
    state = after(0, name, 3, options=BUSY[name], max_game_length=25)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        seat, was = rng.randrange(3), everything(state)
        sample = state.resample_from_infostate(seat, sampler(rng.randrange(99)))
        rules.check_state(sample.game_state)
        assert rules.view(sample.game_state, seat) == rules.view(state.game_state, seat)
        assert sample.information_state_string(seat) == state.information_state_string(seat)
        assert sample.observation_string(seat) == state.observation_string(seat)
        assert sample.observation_tensor(seat) == state.observation_tensor(seat)
        assert sample.current_player() == state.current_player()
        rival = (seat + 1) % 3
        again = sample.resample_from_infostate(rival, sampler(0))
        assert again.information_state_string(rival) == sample.information_state_string(rival)
        assert advance(sample, rng, 25).is_terminal()
        events, _, _ = state.information_state_string(seat).partition("\nShuffled so far")
        assert sample.information_state_string(seat).startswith(events)
        assert everything(state) == was
    assert state.game_state.round > 1


@BOTH
def test_resamples_vary_the_unknown_cards_and_rivals_know_their_own(name):
    rules, state, draws = cardrules.ruleset(name), after(2, name, 3), sampler(0)
    samples = [state.resample_from_infostate(0, draws) for _ in range(60)]
    assert len({sample.game_state for sample in samples} - {state.game_state}) > 50
    known = {(sample.information_state_string(2), rules.view(sample.game_state, 2)) for sample in samples}
    assert len(known) == len({text for text, _ in known}) == len({view for _, view in known}) > 40


def test_a_resample_is_cut_off_when_the_true_game_is():
    sample = after(3, "combo", max_game_length=4).resample_from_infostate(0, sampler(0))
    assert not sample.is_terminal()
    assert sample.child(sample.legal_actions()[0]).is_terminal()


def serialized(state):
    return pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))[1]


@pytest.mark.parametrize(
    "clone", [pyspiel.State.clone, copy.copy, copy.deepcopy, serialized, lambda s: pickle.loads(pickle.dumps(s))]
)
@BOTH
def test_a_copy_goes_on_the_same_and_independently(name, clone):
    playing = after(9, name, options=BUSY[name], max_game_length=30)
    shuffling = playing.get_game().new_initial_state().child(2).child(0)
    for state in (shuffling, playing.resample_from_infostate(1, sampler(0)), playing):
        twin, was = clone(state), everything(state)
        assert everything(twin) == was
        end = everything(advance(twin, random.Random(1), 30))
        assert everything(state) == was != end
        assert everything(advance(state, random.Random(1), 30)) == end


def test_a_pickle_needs_no_import_and_no_edition_file(tmp_path):
    path = tmp_path / "1, (2).toml"
    path.write_text(SMALL_TOML, encoding="utf-8")
    state = advance(
        pyspiel.load_game("cardrules_sk8combo", {"edition": str(path)}).new_initial_state(), random.Random(0), 6
    )
    path.unlink()
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).information_state_string(1))"
    run = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(state), capture_output=True, check=True)
    assert run.stdout.decode().splitlines() == state.information_state_string(1).splitlines()


@BOTH
def test_returns_and_the_cut_off(name):
    state = after(10**4, name, 4, **SHORT[name])
    (winner,) = state.game_state.winners
    assert state.returns() == state.rewards() == [0.75 if seat == winner else -0.25 for seat in range(4)]
    with pytest.raises(IllegalAction, match="The match is over"):
        state.apply_action(0)
    length = sum(step.player >= 0 for step in state.full_history())
    assert after(10**4, name, 4, max_game_length=length, **SHORT[name]).returns() == state.returns()
    cut = after(10**4, name, 4, max_game_length=length - 1, **SHORT[name])
    assert (cut.is_terminal(), cut.game_state.is_over, cut.legal_actions(), cut.returns()) == (True, False, [], [0] * 4)
    with pytest.raises(InvalidArgument, match=f"cut off at its max_game_length of {length - 1}"):
        cut.apply_action(state.history()[-1])


@BOTH
def test_a_bad_action_raises_and_changes_nothing(name):
    state = load_game(name).new_initial_state()
    game = state.get_game()
    for size in (game.max_chance_outcomes(), game.num_distinct_actions()):
        while len(state.legal_actions()) == size:
            state.apply_action(0)
        was = everything(state)
        for action in set(range(size)) - set(state.legal_actions()):
            with pytest.raises(IllegalAction, match=r"\(rule [CS]\d+\.\d+\)"):
                state.apply_action(action)
        for action in (-2, size):
            with pytest.raises(InvalidArgument, match="must be a whole number from 0"):
                state.apply_action(action)
        assert everything(state) == was
        advance(state, random.Random(0), 0)
    for call, message in [
        (state.chance_outcomes, "no shuffle is due"),
        (state.information_state_tensor, "use observation_tensor"),
        (lambda: state.resample_from_infostate(2, sampler(0)), "player must be"),
    ]:
        with pytest.raises(InvalidArgument, match=message):
            call()


def test_a_card_of_a_long_deal_takes_no_more_memory_than_one_of_a_short_deal():
    """What is allocated stands in for the work. Counting the deck again for each card would copy it."""

    def allocated(copies):
        tricks = tuple(sk8combo.Trick(name, copies) for name in "ABCDEFGHIJ")
        state = load_game("sk8combo", edition=attrs.evolve(SMALL, tricks=tricks)).new_initial_state().child(0)
        tracemalloc.start()
        state.apply_action(state.chance_outcomes()[0][0])
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert allocated(100) < 2 * allocated(2)


def test_a_wrong_last_card_of_a_shuffle_is_refused():
    state = load_game("combo").new_initial_state()
    for _ in range(17):
        state.apply_action(state.legal_actions()[0])
    with pytest.raises(IllegalAction, match="too many of C"):
        state.apply_action(0)
    assert state.chance_outcomes() == [(15, 1.0)]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("combo", combo.Options()),
        ("combo", combo.Options(False, 1, "winner", 9)),
        ("sk8combo", sk8combo.Options()),
        *[(name, cardrules.ruleset(name).Options(**keywords)) for name, keywords in UNUSUAL],
        ("sk8combo", sk8combo.Options(SMALL, 7, False, True, 8, 9)),
        *[(GuessRules(), GuessOptions(tuple("wxyz"), motto)) for motto in ("a,b", "12", "true", "", "f(x)", "é\n")],
    ],
)
def test_options_survive_the_game_string(game, options):
    loaded = load_game(game, options=options)
    for again in (pyspiel.load_game(str(loaded)), pickle.loads(pickle.dumps(loaded)), copy.deepcopy(loaded)):
        assert str(again) == str(loaded)
        assert again.new_initial_state().game_state.options == options


@pytest.mark.parametrize(("name", "keywords"), UNUSUAL)
def test_other_options_and_editions_are_played(name, keywords):
    rules = cardrules.ruleset(name)
    options, state = rules.Options(**keywords), load_game(name, 3, **keywords).new_initial_state()
    for number, (_, move, expected) in enumerate(steps_of(rules, 3, options, random_game(rules, 3, options, 1, 10**4))):
        list(make(state, move))
        if number in (5, 9):
            state = serialized(pickle.loads(pickle.dumps(state)))
        assert state.game_state == expected
    assert [gain > 0 for gain in state.returns()] == [seat in expected.winners for seat in range(3)] != [False] * 3


def test_options_are_plain_parameters():
    written = ",".join(f"{name}={value}" for name, value in READINGS.items())
    game = pyspiel.load_game(f"cardrules_sk8combo({written},edition={PARK_FILE})")
    assert game.new_initial_state().game_state.options == sk8combo.Options(PARK, **READINGS)
    assert READINGS.items() <= game.get_parameters().items()
    game = pyspiel.load_game("cardrules_combo(next_starter=same)")
    assert game.new_initial_state().game_state.options == combo.Options(next_starter="same")


def test_parameters(tmp_path):
    game = pyspiel.load_game("cardrules_combo(players=3,first=2,stall_limit=0,next_starter=winner)")
    expected = combo.new_game(3, first=2, options=combo.Options(next_starter="winner"), manual_shuffles=True)
    assert game.new_initial_state().game_state == expected
    assert str(game) == str(load_game("combo", np.int64(3), first=2, stall_limit=None, next_starter="winner"))
    path = tmp_path / "small.toml"
    path.write_text(SMALL_TOML, encoding="utf-8")
    games = [load_game("sk8combo", edition=edition) for edition in (SMALL, path, str(path))]
    for game in [*games, pyspiel.load_game(f"cardrules_sk8combo(edition={path})")]:
        assert game.new_initial_state().game_state.options == sk8combo.Options(SMALL)
        assert game.get_type().max_num_players == 3


@pytest.mark.parametrize(
    ("load", "error", "message"),
    [
        (lambda: load_game("combo", stal_limit=3), InvalidArgument, "did you mean 'stall_limit'"),
        (lambda: load_game("combo", max_length=3), InvalidArgument, "did you mean 'max_game_length'"),
        (lambda: load_game("combo", True), InvalidArgument, "players must be"),
        (lambda: load_game("combo", stall_limit=2**31), InvalidArgument, "limit for stall_limit"),
        (lambda: load_game("combo", max_game_length=2**30), InvalidArgument, "max_game_length must be"),
        (lambda: pyspiel.load_game("cardrules_combo(players=6)"), InvalidArgument, "from 2 to 5"),
        (lambda: pyspiel.load_game("cardrules_combo(stall_limit=-1)"), InvalidArgument, "stall_limit must be"),
        (lambda: pyspiel.load_game("cardrules_combo(next_starter=winer)"), InvalidArgument, "did you mean 'winner'"),
        (lambda: pyspiel.load_game("cardrules_combo(stal_limit=3)"), pyspiel.SpielError, "stall_limit"),
        (lambda: pyspiel.load_game("cardrules_sk8combo(edition=lost.toml)"), ParseError, "cannot be read"),
        (lambda: pyspiel.load_game("cardrules_sk8combo(edition=packed:a)"), ParseError, "damaged"),
        (lambda: pyspiel.load_game("cardrules_sk8combo(edition=packed:e30)"), ParseError, "'edition' is missing"),
        (lambda: load_game("combo", observe_events=1), InvalidArgument, "observe_events must be true or false"),
        (lambda: load_game(GuessRules(), observe_events=True), InvalidArgument, "event_features.*guess lacks"),
        (lambda: register(GuessRules("combo")), InvalidArgument, "already registered as cardrules_combo"),
        (lambda: load_game(GuessRules(), cards=()), InvalidArgument, "must open with a shuffle"),
    ],
)
def test_a_bad_parameter_is_named(load, error, message):
    with pytest.raises(error, match=message):
        load()
