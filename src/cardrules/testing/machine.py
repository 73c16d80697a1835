"""A stateful machine that holds any ruleset to the protocol's promises."""

import pickle
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

import hypothesis
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from .. import records, snapshots
from ..errors import IllegalAction
from ..protocol import GameState, Ruleset, find_rules
from ..shuffle import Shuffle
from . import secrecy, strategies
from .walks import SEEDS, phase_of, random_action, random_shuffle

_LAPS = 5
_HIDDEN_CARD = "hidden card"
_SIZES = {"max_examples": (100, 50), "stateful_step_count": (50, 20)}  # Hypothesis's default, and ours


def expect(holds: object, promise: str) -> None:
    """Like `assert`, but it still checks under `python -O`."""
    if not holds:
        raise AssertionError(promise)


class RulesetMachine(RuleBasedStateMachine):
    """Subclass it, set `ruleset`, and call `run()` from a test.

    `options` may be set to a value or a strategy. Override `choose` to test a bot, and `check_step` to add checks.
    A game that hides nothing sets `secrets = False`.
    """

    ruleset: Ruleset
    options: Any = None
    secrets: ClassVar[bool] = True
    must_reach: ClassVar[Sequence[str]] = ("end of a round", "end of a match", "refusal")

    _reached: ClassVar[Counter[str]] = Counter()

    @classmethod
    def run(cls, using: settings | None = None) -> Counter[str]:
        """Play matches, and count what was reached.

        `using` gives Hypothesis's settings. Without it they are those of the loaded profile, with 50 matches of 20
        steps where the profile keeps Hypothesis's own numbers. Seeds are chosen as for any Hypothesis test. While
        anything in `must_reach` is missing it plays as many matches again, up to five times in all, and then fails.
        """
        cls._reached = Counter()
        chosen = settings(
            using or _profile(), deadline=None, suppress_health_check=list(HealthCheck), report_multiple_bugs=False
        )
        factory: Any = cls
        goals = [*cls.must_reach, _HIDDEN_CARD] if cls.secrets else cls.must_reach
        for lap in range(_LAPS):
            run_state_machine_as_test(factory, settings=chosen)
            if not (missed := [goal for goal in goals if not cls._reached[goal]]):
                return cls._reached.copy()
            # Under a fixed seed another lap would play the same matches. What was reached follows from that seed.
            factory = hypothesis.seed(f"{lap} {sorted(cls._reached.items())}")(lambda: cls())
        expect(missed != [_HIDDEN_CARD], "no view hid a card; if the game has none to hide, set secrets = False")
        raise AssertionError(f"the machine never reached: {', '.join(missed)}")

    def reach(self, goal: str) -> None:
        """Count something that `must_reach` may ask for."""
        self._reached[goal] += 1

    def choose(self, view: Any, rng: Random) -> Any:
        """The mover's action, from its view."""
        return random_action(view.legal_actions, rng)

    def check_step(self, before: Any, action: Any, after: Any) -> None:
        """Called after each action, to check what the game's own rules promise."""

    def _odd_actions(self) -> list[Any]:
        """Actions to try that are not in the action table."""
        cards = self.state.to_shuffle
        wrong = [cards[1:], cards + cards[:1], ("no such card", *cards[1:])] if cards else [(), self._deck]
        return [None, 0, "draw", (), [], object(), *map(Shuffle, wrong)]

    @initialize(data=st.data(), seed=SEEDS, manual=st.booleans(), steps=st.sampled_from([5, 0, 25]))
    def _start(self, data: st.DataObject, seed: int, manual: bool, steps: int) -> None:
        self.ruleset = find_rules(self.ruleset)
        given = strategies.options(self.ruleset) if self.options is None else strategies.as_strategy(self.options)
        options = data.draw(given, label="options")
        players = data.draw(st.sampled_from(self.ruleset.player_counts(options)), label="players")
        first = data.draw(st.integers(0, players - 1), label="first")
        undealt = self.ruleset.new_game(players, options=options, manual_shuffles=True)
        self._deck, self._shape = undealt.to_shuffle, _shape(self.ruleset.features(self.ruleset.view(undealt, 0)))
        self._first_state = self.ruleset.new_game(
            players, seed=seed, first=first, options=options, manual_shuffles=manual
        )
        self.state: Any = self._first_state
        self._actions: list[Any] = []
        self._situations: set[object] = set()
        self._ids = {action: number for number, action in enumerate(self.ruleset.action_table(self.state))}
        self.reach(f"{players} players")
        self._check_state()
        self._spy, self._kinds_spied_on = Random(seed), set[object]()
        for seat in [None, *range(players)] if self.secrets and not manual else ():
            if sample := self._twin(seat):
                told, other = (self.ruleset.opening_events(state, seat) for state in (self.state, sample))
                secrecy.check_same("the deal's events", seat, told, other)
        self._play_on(seed, steps)  # Hypothesis leaves some rules out of each match, and so many would never start

    @rule(seed=SEEDS, steps=st.sampled_from([1, 5, 25, 80]))
    def _play_on(self, seed: int, steps: int) -> None:
        rng = Random(seed)
        for _ in range(steps):
            if self.state.to_shuffle:
                self._step(random_shuffle(self.state.to_shuffle, rng))
            elif not self.state.is_over:
                self._step(self.choose(self.ruleset.view(self.state, self.state.to_act), rng))

    @rule()
    def _try_every_action(self) -> None:
        state, legal = self.state, self.ruleset.legal_actions(self.state)
        copy, listed = pickle.loads(pickle.dumps(state)), set(legal)
        for action, allowed in [(a, a in listed) for a in self._ids] + [(a, False) for a in self._odd_actions()]:
            try:
                self.ruleset.apply(state, action)
            except IllegalAction as refusal:
                expect(not allowed, f"{action} is listed, but apply refuses it: {refusal}")
                expect(refusal.rule and refusal.reason, f"the refusal of {action!r} names no rule")
                self.reach("refusal")
                self.reach(f"refusal by {refusal.rule}")
            else:
                expect(allowed, f"{action!r} is not listed, but apply accepts it")
        expect(state == copy, "apply changed its input")
        expect(all(self.ruleset.parse_action(state, str(a)) == a for a in legal), "parse_action does not invert str")

    @rule(data=st.data(), seed=SEEDS, recall=st.booleans())
    def _look_save_and_sample(self, data: st.DataObject, seed: int, recall: bool) -> None:
        rules, state = self.ruleset, self.state
        seat = data.draw(st.none() | st.integers(0, state.players - 1), label="seat")
        view, legal = rules.view(state, seat, recall=recall), rules.legal_actions(state)
        expect(view.legal_actions == (legal if seat == state.to_act else ()), "only the mover's view lists actions")
        for name in ("game", "players", "options", "round", "to_act", "is_over", "winners", "scores", "last_round"):
            expect(getattr(view, name) == getattr(state, name), f"the view's {name} is not the state's")
        blocks = rules.features(view)
        expect(_shape(blocks) == self._shape, "the names and lengths of the features change")
        expect(all(0 <= number <= 1 for block in blocks.values() for number in block), "a feature is outside 0 to 1")
        sample = rules.sample_state(view, seed, manual_shuffles=True)
        expect(rules.view(sample, seat, recall=recall) == view, "a sample does not give its view back")
        action = Random(seed).choice(legal) if legal else random_shuffle(state.to_shuffle, Random(seed))
        for value in (state, view, () if state.is_over else rules.events(state, action, seat)):
            loaded = snapshots.loads(snapshots.dumps(value), rulesets=[rules])
            expect(loaded == value and hash(loaded) == hash(value), f"a snapshot changes {value!r}")
        self.state = snapshots.loads(snapshots.dumps(state), rulesets=[rules])

    @rule()
    def _replay_the_record(self) -> None:
        record = records.Record.from_game(self._first_state, self._actions, rulesets=[self.ruleset])
        loaded = records.loads(records.dumps(record), rulesets=[self.ruleset])
        expect(loaded == record, "writing and reading changes the record")
        end, seed = loaded.replay(), self.state.seed
        expect(
            (end if seed is None else self.ruleset.reseed(end, seed)) == self.state, "the record replays differently"
        )

    def _step(self, action: Any) -> None:
        before, fingerprint = self.state, hash(self.state)
        self.state = after = self.ruleset.apply(before, action)
        expect(hash(before) == fingerprint, "apply changed its input")
        expect(self.ruleset.apply(before, action) == after, "apply gives two results for one action")
        self._actions.append(action)
        self.reach(type(action).__name__)
        if after.is_over or after.round != before.round:
            self.reach("end of a round")
        if after.is_over:
            self.reach("end of a match")
        self.check_step(before, action, after)
        self._check_state()
        if self.secrets and (after.is_over or after.round == before.round):  # a new round clears the table
            self._check_secrets(before, action, after)

    def _check_secrets(self, before: Any, action: Any, after: Any) -> None:
        """Every viewer at a match's first step of each kind, and now and then one of them."""
        seats, kind = [None, *range(before.players)], (str(action).partition(" ")[0], phase_of(after))
        if kind in self._kinds_spied_on:
            seats = [self._spy.choice(seats)] if self._spy.random() < 0.1 else []
        self._kinds_spied_on.add(kind)
        for seat in seats:
            if not self._reached[_HIDDEN_CARD]:
                self._twin(seat)
            secrecy.check_step(self.ruleset, before, action, after, seat, self._spy)

    def _twin(self, seat: int | None) -> GameState | None:
        if (sample := secrecy.twin(self.ruleset, self.state, seat, self._spy)) and seat is not None:
            self.reach(_HIDDEN_CARD)  # a game may hide its cards from spectators, and still show all to each player
        return sample

    def _check_state(self) -> None:
        state, legal = self.state, self.ruleset.legal_actions(self.state)
        self.reach(f"phase {phase_of(state)}")
        expect(bool(legal) + bool(state.to_shuffle) + state.is_over == 1, "a live game has a move or a due shuffle")
        expect((state.to_act is None) == (not legal), "to_act is a seat exactly when there are actions")
        expect(bool(state.winners) == state.is_over, "there are winners exactly when the match is over")
        ids = [self._ids.get(action, -1) for action in legal]
        expect(ids == sorted(set(ids) - {-1}), "legal actions follow the action table, without repeats")
        self.ruleset.check_state(state)
        if (situation := (phase_of(state), *dict.fromkeys(map(type, legal)))) not in self._situations:
            self._situations.add(situation)
            self._try_every_action()


def _profile() -> settings:
    loaded = settings()
    smaller: dict[str, Any] = {name: ours for name, (usual, ours) in _SIZES.items() if getattr(loaded, name) == usual}
    return settings(loaded, **smaller)


def _shape(blocks: dict[str, list[float]]) -> list[tuple[str, int]]:
    return [(name, len(block)) for name, block in blocks.items()]
