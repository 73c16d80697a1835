"""The PettingZoo adapter."""

import copy
import pickle
import random
import subprocess
import sys

import attrs
import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state as check_state
from pettingzoo.test.state_test import test_state_space as check_state_space
from pettingzoo.utils import BaseWrapper, TerminateIllegalWrapper, random_demo

import cardrules
from cardrules import IllegalAction, InvalidArgument, ParseError, combo, sk8combo
from cardrules.adapters.pettingzoo import env
from tests.adapters.rulesets import PARK_FILE, SMALL, SMALL_TOML, TABLES, UNUSUAL, GuessRules

BOTH = pytest.mark.parametrize("name", ["combo", "sk8combo"])
SHORT = {"combo": {"rounds_to_win": 1}, "sk8combo": {"round_limit": 1}}


def started(*args, seed=0, **keywords):
    table = env(*args, **keywords)
    table.reset(seed=seed)
    return table


def play(table, seed=0, steps=2**63):
    """Play at random, and return what `last` gave at each step."""
    rng, seen = random.Random(seed), []
    for agent in table.agent_iter(steps):
        observation, reward, terminated, truncated, info = table.last()
        allowed = np.flatnonzero(observation["action_mask"]).tolist()
        seen.append((agent, observation["observation"].tobytes(), allowed, reward, terminated, truncated, info))
        table.step(None if terminated or truncated else rng.choice(allowed))
    return seen


OWN_CHECKS = pytest.mark.filterwarnings(
    "ignore:Observation numpy array is all zeros",
    # PettingZoo 1.27 says these of any observation with a mask, unless the environment is on a list of its own.
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation is not a NumPy array",
)


@OWN_CHECKS
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_pettingzoos_own_checks(name, players):
    for keywords in ({"max_cycles": 8}, SHORT[name]):
        table = started(name, players, **keywords)
        for seat, agent in enumerate(table.possible_agents):
            table.action_space(agent).seed(seat)
        api_test(table, num_cycles=300)
    seed_test(lambda: env(name, players), num_cycles=15)


@BOTH
@pytest.mark.parametrize("keywords", [{}, {"recall": False}], ids=["with recall", "without"])
def test_it_plays_the_librarys_game(name, keywords):
    rules, table = cardrules.ruleset(name), started(name, 3, seed=7, first=2, **keywords)
    state, rng = rules.new_game(3, seed=7, first=2), random.Random(0)
    assert table.actions == rules.action_table(state)
    for _ in range(40):
        assert (table.game_state, table.agent_selection) == (state, f"player_{state.to_act}")
        for seat, agent in enumerate(table.agents):
            seen, view = table.observe(agent), rules.view(state, seat, **keywords)
            assert table.view(agent) == view
            assert seen["action_mask"].dtype == np.int8
            allowed = tuple(table.actions[number] for number in np.flatnonzero(seen["action_mask"]))
            assert allowed == (rules.legal_actions(state) if seat == state.to_act else ())
            for block, numbers in rules.features(view).items():
                assert np.array_equal(seen["observation"][table.blocks[block]], np.float32(numbers))
        known = [block for seat in range(3) for block in rules.features(rules.view(state, seat)).values()]
        assert np.array_equal(table.state(), np.concatenate(known, dtype=np.float32))
        action = rng.choice(rules.legal_actions(state))
        state = rules.apply(state, action)
        table.step(table.actions.index(action))


@BOTH
def test_make_finds_both_games(name):
    made = pettingzoo.make("aec", f"cardrules/{name}-v0", players=4, max_cycles=3, **SHORT[name])
    made.reset(seed=1)
    assert play(made) == play(started(name, 4, seed=1, max_cycles=3, **SHORT[name]))
    assert pettingzoo.make("aec", f"cardrules/{name}-v0").max_cycles == env(name).max_cycles == 2000
    assert pettingzoo.make("aec", f"cardrules/{name}-v0", max_cycles=-1).max_cycles is None
    assert pettingzoo.make("aec", f"cardrules/{name}-v0", max_cycles=None).max_cycles == 2000  # as the manual warns
    assert env(name, max_cycles=-1).max_cycles is env(name, max_cycles=None).max_cycles is None


@BOTH
def test_the_state_lies_in_its_space(name):
    table = started(name, 3, recall=False)
    check_state_space(table)
    check_state(Lawful(table), num_cycles=5)


class Lawful(BaseWrapper):
    """PettingZoo's check of the state ignores masks, so this makes a legal move in place of the one it chose."""

    def step(self, action):
        super().step(self.last()[0]["action_mask"].argmax())


@BOTH
def test_arrays_are_the_callers_to_change(name):
    table = started(name)
    for get in (table.state, lambda: table.last()[0]["observation"], lambda: table.last()[0]["action_mask"]):
        before = get().copy()
        get()[:] = 1
        assert np.array_equal(get(), before)


@BOTH
def test_an_episode_starts_from_a_given_state(name):
    original, table = started(name, 3, max_cycles=20), started(name, 3, seed=1, max_cycles=10)
    play(original, steps=30)
    play(table)
    table.reset(seed=5, options={"state": original.game_state})
    assert table.game_state == original.game_state
    assert play(table, seed=2) == play(original, seed=2)
    assert table.game_state == original.game_state


@BOTH
def test_a_state_with_manual_shuffles_takes_the_episodes_seed(name):
    rules, table = cardrules.ruleset(name), env(name)
    table.reset(seed=5, options={"state": rules.new_game(2, first=1, manual_shuffles=True)})
    assert (table.game_state, table.agent_selection) == (rules.new_game(2, first=1, seed=5), "player_1")


def test_a_state_that_does_not_fit_is_named_and_changes_nothing():
    finished, table = started("combo", rounds_to_win=1), started("combo", rounds_to_win=1)
    play(finished)
    for state, message in [
        (sk8combo.new_game(2), "must be of type combo.State, not sk8combo.State"),
        (table.view("player_0"), "not combo.View"),
        (combo.new_game(3), "has 3 players, and not 2"),
        (combo.new_game(2), "other options than the environment"),
        (finished.game_state, "is over"),
    ]:
        with pytest.raises(InvalidArgument, match=message):
            table.reset(seed=9, options={"state": state})
    assert play(table) == play(started("combo", rounds_to_win=1))


@pytest.mark.parametrize(("name", "keywords"), UNUSUAL)
def test_other_options_and_editions_are_played(name, keywords):
    rules = cardrules.ruleset(name)
    table = pettingzoo.make("aec", f"cardrules/{name}-v0", players=3, **keywords)
    table.reset(seed=4)
    table = pickle.loads(pickle.dumps(table))
    state, rng = rules.new_game(3, seed=4, options=rules.Options(**keywords)), random.Random(0)
    while not state.is_over:
        number = rng.choice(np.flatnonzero(table.last()[0]["action_mask"]).tolist())
        state = rules.apply(state, table.actions[number])
        table.step(number)
    assert (table.game_state, all(table.terminations.values())) == (state, True)


@BOTH
def test_one_seed_fixes_every_later_episode(name):
    def deals(seed):
        table, states = env(name), []
        for given in (seed, None, None):
            table.reset(seed=given, options={"unknown": 1})
            states.append(table.game_state)
        return states

    assert deals(3) == deals(np.int64(3))
    assert len({*deals(3), *deals(4), *deals(None), *deals(None)}) == 12


@BOTH
def test_the_winner_gets_what_all_pay(name):
    table = started(name, 4, **SHORT[name])
    seen = play(table)
    (winner,) = table.game_state.winners
    assert {step[3:6] for step in seen[:-4]} == {(0, False, False)}
    ends = {agent: rest for agent, _, *rest in seen[-4:]}
    assert ends == {f"player_{s}": [[], 0.75 if s == winner else -0.25, True, False, {}] for s in range(4)}


def test_tied_winners_share():
    edition = attrs.evolve(SMALL, tricks=(sk8combo.Trick("Ollie", 20),), specials=sk8combo.Specials())
    table = started("sk8combo", 3, edition=edition, round_limit=1)
    for text in ["anchor ollie 1"] * 3 + ["drop"] + ["draw", "discard"] * 2:
        table.step(table.actions.index(sk8combo.parse_action(table.game_state, text)))
    assert table.rewards == pytest.approx({"player_0": -1 / 3, "player_1": 1 / 6, "player_2": 1 / 6})


@pytest.mark.parametrize(("name", "idling"), [("combo", {"switch 1 2"}), ("sk8combo", {"draw", "discard", "skip"})])
def test_an_endless_game_is_truncated_with_no_reward(name, idling):
    table, steps = started(name, 3, max_cycles=50), 0
    while not any(table.truncations.values()):
        actions = table.view(table.agent_selection).legal_actions
        table.step(table.actions.index(next((a for a in actions if str(a) in idling), actions[0])))
        steps += 1
    assert steps == 150
    assert [step[2:] for step in play(table)] == [([], 0, False, True, {})] * 3
    assert not table.agents


def test_a_win_on_the_last_allowed_action_counts():
    lengths = {seed: len(play(started("combo", seed=seed, rounds_to_win=1))) - 2 for seed in range(6)}
    seed = next(seed for seed, length in lengths.items() if length % 2 == 0)
    ends = play(started("combo", seed=seed, rounds_to_win=1, max_cycles=lengths[seed] // 2))[-2:]
    assert {step[3:6] for step in ends} == {(0.5, True, False), (-0.5, True, False)}


@BOTH
def test_a_bad_action_raises_and_changes_nothing(name):
    table, untouched = (started(name, max_cycles=10) for _ in range(2))
    mask = table.last()[0]["action_mask"]
    for number in np.flatnonzero(mask == 0):
        with pytest.raises(IllegalAction, match=r"\(rule [CS]\d+\.\d+\)"):
            table.step(number)
    allowed = int(mask.argmax())
    for junk in (allowed - len(mask), len(mask), None, float(allowed), True, "draw", np.array([1, 2]), np.True_):
        with pytest.raises(InvalidArgument, match="an action's id must be a whole number"):
            table.step(junk)
    assert play(table) == play(untouched)


@BOTH
def test_with_pettingzoos_wrapper_an_unmasked_action_loses_the_episode(name):
    table = TerminateIllegalWrapper(env(name), illegal_reward=-1)
    table.reset(seed=0)
    table.step(table.last()[0]["action_mask"].argmin())
    assert {agent: (reward, ended) for agent, _, _, reward, ended, *_ in play(table)} == {
        "player_0": (-1, True),
        "player_1": (0, True),
    }
    table.reset(seed=0)
    assert play(table, steps=9) == play(started(name), steps=9)


@pytest.mark.parametrize("kind", [np.int64, np.int32, np.uint8, np.array])
def test_numpy_actions(kind):
    table = started("sk8combo")
    number = int(table.last()[0]["action_mask"].argmax())
    expected = sk8combo.apply(table.game_state, table.actions[number])
    table.step(kind(number))
    assert table.game_state == expected


def test_calls_out_of_order_say_what_to_do():
    table = env("combo", max_cycles=1, render_mode="ansi")
    for call in (
        table.last,
        table.agent_iter,
        table.render,
        table.state,
        lambda: table.step(0),
        lambda: table.observe("player_0"),
    ):
        with pytest.raises(InvalidArgument, match="call reset first"):
            call()
    table.reset(seed=0)
    for call in (table.observe, table.action_space, table.observation_space):
        with pytest.raises(InvalidArgument, match="did you mean 'player_1'"):
            call("player1")
    play(table, steps=2)
    with pytest.raises(InvalidArgument, match="must be None"):
        table.step(0)
    play(table)
    for call in (table.last, lambda: table.step(None)):
        with pytest.raises(InvalidArgument, match="episode is over"):
            call()


@BOTH
def test_rendering_shows_a_spectators_view(name, capsys):
    render_test(lambda **keywords: env(name, **keywords))
    capsys.readouterr()
    rules = cardrules.ruleset(name)
    text = str(rules.view(rules.new_game(2, seed=0), None))
    assert (started(name, render_mode="ansi").render(), capsys.readouterr().out) == (text, "")
    table = started(name, render_mode="human")
    play(table, steps=1)
    assert capsys.readouterr().out == f"{text}\n\n{rules.view(table.game_state, None)}\n\n"


@BOTH
def test_with_no_render_mode_the_stock_loop_is_warned(name):
    with pytest.warns(UserWarning, match="render_mode"):
        assert started(name).render() is None
    with pytest.warns(UserWarning, match="render_mode"):
        assert random_demo(env(name, max_cycles=9)) == 0


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@BOTH
def test_a_copy_goes_on_the_same_and_independently(name, clone):
    table = started(name, 3, max_cycles=20)
    play(table, steps=25)
    twin, state = clone(table), table.game_state
    ahead = play(twin, seed=1)
    assert (len(ahead), table.game_state, table.num_agents) == (38, state, 3)
    assert play(table, seed=1) == ahead
    table.reset()
    twin.reset()
    assert table.game_state == twin.game_state


def test_options_are_keywords_or_whole(tmp_path):
    options = combo.Options(stall_limit=5, next_starter="winner")
    assert started("combo", stall_limit=5, next_starter="winner").game_state.options == options
    assert started(combo, options=options).game_state.options == options
    path = tmp_path / "small.toml"
    path.write_text(SMALL_TOML, encoding="utf-8")
    for edition in (SMALL, path, str(path)):
        assert started("sk8combo", edition=edition).game_state.options == sk8combo.Options(SMALL)
    assert started("sk8combo", edition=PARK_FILE).game_state.options.edition == sk8combo.load_edition(PARK_FILE)
    assert started("sk8combo", edition="House").game_state.options.edition == sk8combo.HOUSE
    with pytest.raises(ParseError, match=r"lost\.toml: cannot be read"):
        env("sk8combo", edition=tmp_path / "lost.toml")


@pytest.mark.parametrize(
    ("game", "keywords", "message"),
    [
        ("kombo", {}, "did you mean 'combo'"),
        (object(), {}, "lacks name, Options"),
        ("combo", {"stal_limit": 3}, "did you mean 'stall_limit'"),
        ("combo", {"num_players": 3}, "did you mean 'players'"),
        ("combo", {"max_cycle": 3}, "did you mean 'max_cycles'"),
        ("combo", {"players": 6}, "players must be a whole number from 2 to 5"),
        ("combo", {"first": 2}, "first must be"),
        ("combo", {"max_cycles": 0}, "max_cycles must be"),
        ("combo", {"max_cycles": -2}, "max_cycles must be"),
        ("combo", {"recall": "no"}, "recall must be true or false"),
        ("combo", {"recal": False}, "did you mean 'recall'"),
        ("combo", {"render_mode": "rgb_array"}, "render_mode cannot be"),
        ("combo", {"options": sk8combo.Options()}, "options must be of type combo.Options"),
        ("combo", {"options": combo.Options(), "stall_limit": 3}, "not both"),
        ("sk8combo", {"edition": 3}, "edition must be of type"),
    ],
)
def test_a_bad_argument_is_named(game, keywords, message):
    with pytest.raises(InvalidArgument, match=message):
        env(game, **keywords)


@OWN_CHECKS
def test_someone_elses_ruleset():
    api_test(env(GuessRules(), cards=tuple("wxyz")), num_cycles=100)
    table = started(GuessRules())
    assert play(pickle.loads(pickle.dumps(table))) == play(table)
    assert table.game_state.is_over


def test_a_block_that_changes_its_length_is_named():
    class Growing(GuessRules):
        def features(self, view):
            return {"hands": [1.0] * len(view.hands)}

    with pytest.raises(InvalidArgument, match="'hands' of guess's features has changed its length"):
        started(Growing()).last()


@pytest.mark.parametrize(("extra", "missing"), [("pettingzoo", "numpy"), ("openspiel", "pyspiel")])
def test_a_missing_extra_says_how_to_install_it(extra, missing):
    program = f"import sys; sys.modules[{missing!r}] = None; import cardrules.adapters.{extra}"
    errors = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert errors.splitlines()[-1].endswith(f'pip install ".[{extra}]"')


@pytest.mark.parametrize(("keywords", "message"), [({"players": 3}, "players must be"), ({"first": 5}, "first must")])
def test_the_seats_are_checked_for_a_ruleset_that_does_not(keywords, message):
    with pytest.raises(InvalidArgument, match=message):
        env(GuessRules(), **keywords)
