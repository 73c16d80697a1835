"""The machines hold both games to their rules, and reach every action, ending and refusal on purpose."""

from collections import Counter

import attrs
import pytest
from hypothesis import settings

from cardrules import bots, combo, sk8combo
from cardrules.testing import ComboMachine, Sk8comboMachine
from tests.oracles.games import PHASES, altered, both_games

MACHINES = {combo: ComboMachine, sk8combo: Sk8comboMachine}
TIGHT = sk8combo.Edition(
    name="Tight",
    min_players=2,
    max_players=2,
    target=1000,
    tricks=(sk8combo.Trick("Ollie", 3), sk8combo.Trick("Manual", 3)),
    specials=sk8combo.Specials(spy_drone=2, switch_up=5),
)
COMBO_REFUSALS = "3.1 3.2 3.3 3.4 3.5 4.1 4.2 5.1 5.2 6.1 6.3"
SK8COMBO_REFUSALS = "2.1 2.2 2.3 2.4 2.5 3.3 3.4 4.2 4.3 4.4 4.5 5.1 5.2 5.4 5.5 5.6 6.1 6.2"


def phases(rules):
    return [f"phase {phase}" for game, phase in PHASES if game is rules]


def seated(rules, players):
    """The game for this many players, with manual shuffles, so that Hypothesis chooses neither."""

    def new_game(players, *, seed=None, manual_shuffles=False, **rest):
        return rules.new_game(players, manual_shuffles=True, **rest)

    return altered(rules, player_counts=lambda options: range(players, players + 1), new_game=new_game)


class PlaysOn:
    """Plays the match to its end from a plain seed, after Hypothesis's one step, which starts it."""

    @classmethod
    def run_once(cls):
        return cls.run(settings(max_examples=1, stateful_step_count=1))

    def teardown(self):
        self._play_on(seed=0, steps=500)
        self._replay_the_record()


class EveryKindInTurn(PlaysOn):
    """Makes the kind of move that it has made least."""

    def __init__(self):
        super().__init__()
        self.made = Counter()

    def choose(self, view, rng):
        kind = min(dict.fromkeys(map(type, view.legal_actions)), key=lambda kind: self.made[kind] + rng.random() * 2)
        self.made[kind] += 4 if kind is sk8combo.Drop else 1  # rounds must be long enough to empty the deck
        return rng.choice([action for action in view.legal_actions if type(action) is kind])


@both_games
def test_the_rules_hold_under_any_options(rules):
    class AnyOptions(MACHINES[rules]):
        must_reach = ()

    assert AnyOptions.run(settings(max_examples=settings().max_examples // 10, stateful_step_count=20))["refusal"]


@pytest.mark.parametrize(
    ("rules", "players"),
    [(rules, players) for rules in MACHINES for players in rules.player_counts()],
    ids=lambda value: getattr(value, "name", value),
)
def test_the_rules_hold_to_the_end_of_a_match_for_each_count_of_players(rules, players):
    class Brief(PlaysOn, MACHINES[rules]):
        ruleset = seated(rules, players)
        secrets = (rules, players) != (combo, 2)  # two players of Combo can work out each other's hands
        options = combo.Options(rounds_to_win=1) if rules is combo else sk8combo.Options(round_limit=2, turn_limit=6)

        def choose(self, view, rng):
            return bots.quick_bot(view, rng) if rules is combo else super().choose(view, rng)

    assert Brief.run_once()[f"{players} players"]


def test_every_action_ending_and_refusal_of_combo():
    class Thorough(EveryKindInTurn, ComboMachine):
        ruleset, options = seated(combo, 2), combo.Options(rounds_to_win=1, stall_limit=3)
        secrets = False  # two players can work out each other's hands
        must_reach = (
            *ComboMachine.must_reach,
            *("Play", "Rotate", "Switch", "Shuffle", "chain", "void round"),
            *phases(combo),
            *(f"refusal by C{rule}" for rule in COMBO_REFUSALS.split()),
        )

        def choose(self, view, rng):
            """The first round is left to stall, and the others are played to be won."""
            if view.round > 1:
                return bots.quick_bot(view, rng)
            idling = [action for action in view.legal_actions if not isinstance(action, combo.Play)]
            return super().choose(attrs.evolve(view, legal_actions=idling) if len(view.line) > 5 else view, rng)

    assert Thorough.run_once()["end of a match"]


def test_every_action_ending_and_refusal_of_sk8combo():
    class Thorough(EveryKindInTurn, Sk8comboMachine):
        ruleset, options = seated(sk8combo, 2), sk8combo.Options(TIGHT, turn_limit=6, round_limit=10)
        must_reach = (
            *Sk8comboMachine.must_reach,
            *("Anchor", "Draw", "Swap", "Discard", "Take", "Peek", "Switch", "Skip", "Drop", "Shuffle"),
            *("landed drop", "failed drop", "no caller", "reshuffle", "caller's row switched"),
            *phases(sk8combo),
            *(f"refusal by S{rule}" for rule in SK8COMBO_REFUSALS.split()),
        )

        def choose(self, view, rng):
            """After a call, the rival fires what it draws, and switches if it can."""
            keen = [action for action in view.legal_actions if type(action).__name__ in ("Draw", "Discard", "Switch")]
            return keen[0] if keen and view.caller is not None and view.round % 2 else super().choose(view, rng)

    assert Thorough.run_once()["end of a match"]
