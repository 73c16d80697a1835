"""A network that drops, repeats, delays and reorders messages, and a server that restarts."""

import json
from collections import Counter
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from cardrules import combo, sk8combo, tables
from tests.oracles.games import both_games
from tests.tables.helpers import as_told

BRIEF = {combo: combo.Options(rounds_to_win=1, stall_limit=3), sk8combo: sk8combo.Options(round_limit=2, turn_limit=4)}
FATES = st.sampled_from(["deliver"] * 6 + ["repeat", "drop"] * 2 + ["restart"])


class Client:
    """It keeps its log as docs/tables.md says."""

    def __init__(self):
        self.seen, self.log, self.actions = -1, [], []

    def hear(self, update):
        if update["moves"] > self.seen:
            self.log += [event for event in update["events"] if event["move"] > self.seen]
            self.seen, self.actions = update["moves"], update["actions"]


class Network(RuleBasedStateMachine):
    """The model is the bare rules, with a list of the moves made and a log for a client that never left."""

    def __init__(self, rules, met):
        super().__init__()
        self.rules, self.met, self.flying, self.made = rules, met, [], []

    @initialize(players=st.integers(2, 3), seed=st.integers(0, 999))
    def start(self, players, seed):
        self.state, self.rng = self.rules.new_game(players, seed=seed, options=BRIEF[self.rules]), Random(seed)
        self.table = tables.Table.start(self.state)
        self.clients = {seat: Client() for seat in [*range(players), None]}
        self.logs = {seat: as_told(self.rules.opening_events(self.state, seat), 0) for seat in self.clients}

    @rule(turns=st.integers(0, 4), fates=st.lists(st.tuples(st.integers(0, 30), FATES), min_size=4, max_size=8))
    def traffic(self, turns, fates):
        """After some calm turns, each client asks for news and perhaps moves, and some messages meet their fate."""
        self._calm(turns)
        for seat, client in self.clients.items():
            self.flying.append(("ask", seat, max(0, client.seen)))
            if client.actions:
                self.flying += [("move", seat, self.rng.choice(client.actions[:3])["id"], client.seen)] * 2
        for age, fate in fates:
            if fate == "restart":
                self.table = tables.loads(tables.dumps(self.table))
                self.met["restart"] += bool(self.made)
            elif self.flying:
                place = -1 - age % len(self.flying)
                message = self.flying[place] if fate == "repeat" else self.flying.pop(place)
                if fate != "drop":
                    getattr(self, f"_{message[0]}")(*message[1:])

    def _calm(self, turns):
        """The mover catches up, and its move arrives, with a copy that is delayed."""
        for _ in range(turns):
            if (seat := self.state.to_act) is not None:
                client = self._caught_up(seat)
                self.flying.append(message := ("move", seat, self.rng.choice(client.actions)["id"], client.seen))
                self._move(*message[1:])

    def _ask(self, seat, since):
        self.flying.append(("update", seat, json.dumps(self.table.update(seat, since=since))))

    def _update(self, seat, text):
        self.met["late update"] += json.loads(text)["moves"] < self.clients[seat].seen
        self.clients[seat].hear(json.loads(text))

    def _move(self, seat, id, at):
        expected = "new" if at == len(self.made) else "repeat" if self.made[at] == (seat, id) else "stale"
        try:
            before, self.table = self.table, self.table.submit(seat, id, at=at)
            assert expected == ("repeat" if self.table is before else "new")
        except tables.StaleMove:
            assert expected == "stale"
        self.met[expected] += 1
        if expected == "new":
            action = self.rules.action_table(self.state)[id]
            self.made.append((seat, id))
            for viewer, log in self.logs.items():
                log += as_told(self.rules.events(self.state, action, viewer), len(self.made))
            self.state = self.rules.apply(self.state, action)
            self.met["the end"] += self.state.is_over

    def _caught_up(self, seat):
        client = self.clients[seat]
        client.hear(self.table.update(seat, since=max(0, client.seen)))
        assert client.log == self.logs[seat]
        return client

    @invariant()
    def no_move_is_lost_or_made_twice(self):
        assert (self.table.moves, self.table.state) == (len(self.made), self.state)

    @invariant()
    def a_client_has_just_the_events_up_to_its_count(self):
        for seat, client in self.clients.items():
            assert client.log == [event for event in self.logs[seat] if event["move"] <= client.seen]

    @rule()
    def everyone_catches_up(self):
        for seat in self.clients:
            self._caught_up(seat)


@both_games
def test_a_bad_network_loses_nothing_and_doubles_nothing(rules):
    run_state_machine_as_test(
        lambda: Network(rules, Counter()), settings=settings(max_examples=6, stateful_step_count=16)
    )


@both_games
def test_a_bad_network_meets_every_fate_on_the_way_to_the_end(rules):
    network = Network(rules, met := Counter())
    network.start(players=2, seed=1)
    network.traffic(turns=1, fates=[(0, "restart")])
    first_update = json.dumps(network.table.update(0))
    while not network.state.is_over:
        network.traffic(turns=4, fates=[(0, "deliver"), (1, "drop"), (2, "repeat"), (9, "deliver")])
        network.no_move_is_lost_or_made_twice()
    network.everyone_catches_up()
    network._update(0, first_update)
    network._move(1, 0, at=0)  # p1 made that move
    network.a_client_has_just_the_events_up_to_its_count()
    assert set(+met) == {"new", "repeat", "stale", "late update", "restart", "the end"}
