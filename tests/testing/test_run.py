"""`run()`: it catches planted faults, and follows Hypothesis's settings and seed."""

import subprocess
import sys

import attrs
import pytest
from hypothesis import Phase, settings

from cardrules import IllegalAction, combo, testing
from cardrules import sk8combo as sk8
from tests.oracles.games import altered

UNTIL_IT_FAILS = settings(max_examples=500, stateful_step_count=20, phases=[Phase.generate], database=None)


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
        ruleset, options = altered(machine.ruleset, apply=fault), machine.ruleset.Options()

    with pytest.raises(AssertionError, match=message):
        Faulty.run(UNTIL_IT_FAILS)


@pytest.mark.parametrize(
    ("features", "message"),
    [(lambda view: {"line": [0.0] * len(view.line)}, "lengths of the features"), (lambda view: {"a": [7.0]}, "0 to 1")],
)
def test_a_machine_catches_features_that_an_adapter_cannot_use(features, message):
    class Faulty(testing.RulesetMachine):
        ruleset = altered(combo, features=features)

    with pytest.raises(AssertionError, match=message):
        Faulty.run(UNTIL_IT_FAILS)


def test_a_crash_behind_another_rulesets_option_is_found():
    @attrs.frozen
    class Options:
        jokers: bool = False

    def new_game(players, *, options, **rest):
        assert not options.jokers, "nobody tried the jokers"
        return combo.new_game(players, **rest)

    class Third(testing.RulesetMachine):
        ruleset = altered(combo, Options=Options, new_game=new_game, player_counts=lambda options: range(2, 3))

    with pytest.raises(AssertionError, match="nobody tried the jokers"):
        Third.run(settings(UNTIL_IT_FAILS, stateful_step_count=1))


def test_a_machine_takes_a_name_and_plain_options():
    class Named(testing.RulesetMachine):
        ruleset, options = "sk8combo", sk8.Options(round_limit=1, turn_limit=1)

    reached = Named.run(settings(max_examples=3, stateful_step_count=10))
    assert reached["end of a round"] == reached["end of a match"] > 0


def test_a_machine_that_never_gets_to_the_end_plays_other_matches_and_then_fails():
    ends = set()

    class Stuck(testing.Sk8comboMachine):
        options = sk8.Options()

        def choose(self, view, rng):
            return view.legal_actions[0]

        def teardown(self):
            ends.add(getattr(self, "state", None))

    with pytest.raises(AssertionError, match="never reached: end of a round, end of a match"):
        Stuck.run(settings(max_examples=4, stateful_step_count=2))
    assert len(ends - {None}) > 4


PROGRAM = """
import pytest
from hypothesis import settings
from cardrules import combo, testing

settings.register_profile("few", max_examples=7, stateful_step_count=1, derandomize=False, database=None)
settings.register_profile("usual", settings.get_profile("few"), max_examples=100)

class Machine(testing.ComboMachine):
    options, must_reach = combo.Options(), ()

    def teardown(self):
        if hasattr(self, "state"):
            dealt.append((self.state.players, self.state.seed, self.state.starter))

def test_it():
    global dealt
    dealt = []
    reached = Machine.run()
    print("played", sum(reached[f"{players} players"] for players in range(2, 6)), hash(str(dealt)))

if __name__ == "__main__":
    for profile, seed in [("few", 1), ("few", 1), ("few", 2), ("usual", 1)]:
        pytest.main([__file__, "-qs", f"--hypothesis-profile={profile}", f"--hypothesis-seed={seed}"])
"""


def test_run_follows_the_profile_and_the_seed_of_the_command_line(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM, encoding="utf-8")
    run = subprocess.run([sys.executable, "program.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    first, again, other, usual = (line.split()[1:] for line in run.stdout.splitlines() if line.startswith("played"))
    assert first == again != other
    assert (first[0], usual[0]) == ("7", "50")
