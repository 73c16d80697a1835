"""A network that drops, repeats, delays and reorders messages, clients that take back and resign, and restarts."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from cardrules import combo, sk8combo, snapshots, tables
from tests.oracles.games import both_games
from tests.tables.helpers import as_told

BRIEF = {combo: combo.Options(rounds_to_win=1, stall_limit=3), sk8combo: sk8combo.Options(round_limit=2, turn_limit=4)}
FATES = st.sampled_from(["deliver"] * 6 + ["repeat", "drop"] * 2 + ["restart"])


class Client:
    """It keeps its log as docs/tables.md says."""

    def __init__(self):
        self.seen, self.log, self.actions, self.view = -1, [], [], None

    def hear(self, update):
        if update["moves"] > self.seen:
            self.log += [event for event in update["events"] if event["move"] > self.seen]
            self.seen, self.actions, self.view = update["moves"], update["actions"], update["view"]


class Network(RuleBasedStateMachine):
    """The model is the bare rules, with the entries made, the moves that stand, and a log that misses nothing."""

    def __init__(self, rules, met):
        super().__init__()
        self.rules, self.met, self.flying, self.made = rules, met, [], []
        self.standing, self.winners = [], ()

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
            if seat is not None and client.seen > 0 and self.rng.random() < 0.3:
                self.flying += [("take_back", seat, client.seen)] * 2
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
            if (seat := self.state.to_act) is not None and not self.winners:
                client = self._caught_up(seat)
                self.flying.append(message := ("move", seat, self.rng.choice(client.actions)["id"], client.seen))
                self._move(*message[1:])

    def _ask(self, seat, since):
        self.flying.append(("update", seat, json.dumps(self.table.update(seat, since=since, recall=True))))

    def _update(self, seat, text):
        self.met["late update"] += json.loads(text)["moves"] < self.clients[seat].seen
        self.clients[seat].hear(json.loads(text))

    def _answer(self, seat, entry, at, send):
        """Whether the message made a new entry. The model says if it is a repeat, stale, or too late."""
        is_repeat = self.made[at : at + 1] == [(seat, entry)]
        refusals = {tables.StaleMove: at != len(self.made), tables.OutOfTurn: bool(self.winners)}
        try:
            before, self.table, refusal = self.table, send(), None
        except (tables.StaleMove, tables.OutOfTurn) as error:
            refusal = type(error)
        if refusal:
            assert (refusals[refusal], is_repeat) == (True, False)
            self.met["stale"] += refusal is tables.StaleMove
            return False
        assert (self.table is before) == is_repeat
        assert is_repeat or not any(refusals.values())
        self.met["repeat" if is_repeat else "new"] += 1
        self.made += [] if is_repeat else [(seat, entry)]
        return not is_repeat

    def _move(self, seat, id, at):
        if self._answer(seat, id, at, lambda: self.table.submit(seat, id, at=at)):
            action = self.rules.action_table(self.state)[id]
            for viewer, log in self.logs.items():
                log += as_told(self.rules.events(self.state, action, viewer), len(self.made))
            self.standing.append((seat, self.state, len(self.made)))
            self.state = self.rules.apply(self.state, action)
            self.winners = self.state.winners
            self.met["the end"] += self.state.is_over

    def _take_back(self, seat, at):
        with suppress(tables.NoTakeBack):
            if self._answer(seat, "take back", at, lambda: self.table.take_back(seat, at=at)):
                mover = None
                while mover != seat:
                    mover, self.state, _ = self.standing.pop()
                back_to = self.standing[-1][2] if self.standing else 0
                self._tell_all(tables.TakenBack(seat, back_to), type="taken_back", seat=seat, back_to=back_to)

    def _resign(self, seat):
        at = self.made.index((seat, "resign")) if (seat, "resign") in self.made else len(self.made)
        if self._answer(seat, "resign", at, lambda: self.table.resign(seat)):
            others = {other: score for other, score in enumerate(self.state.scores) if other != seat}
            self.winners = tuple(other for other in others if others[other] == max(others.values()))
            self._tell_all(tables.Resigned(seat, self.winners), type="resigned", seat=seat, winners=[*self.winners])

    def _tell_all(self, event, **data):
        self.met[data["type"]] += 1
        for log in self.logs.values():
            log.append({**data, "text": str(event), "move": len(self.made)})

    @precondition(lambda self: len(self.made) > 12)
    @rule(seat=st.integers(0, 1))
    def someone_gives_up(self, seat):
        self.flying += [("resign", seat)] * 2

    def _caught_up(self, seat):
        client = self.clients[seat]
        client.hear(self.table.update(seat, since=max(0, client.seen), recall=True))
        assert client.log == self.logs[seat]
        view = json.loads(snapshots.dumps(self.rules.view(self.state, seat)))["view"]
        ending = {"is_over": True, "winners": [*self.winners], "to_act": None, "legal_actions": []}
        assert client.view == (view | ending if self.winners else view)
        return client

    @invariant()
    def no_move_is_lost_or_made_twice(self):
        assert (self.table.moves, self.table.state) == (len(self.made), self.state)
        assert self.table.winners == self.winners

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
@pytest.mark.parametrize("ending", ["the end", "resigned"])
def test_a_bad_network_meets_every_fate_on_the_way_to_the_end(rules, ending):
    network = Network(rules, met := Counter())
    network.start(players=2, seed=1)
    network.traffic(turns=1, fates=[(0, "restart")])
    first_update = json.dumps(network.table.update(0, recall=True))
    network._take_back(0, at=1)
    while not network.winners:
        if ending == "resigned" and len(network.made) > 8:
            network.someone_gives_up(1)
            network._resign(*network.flying[-1][1:])
        network.traffic(turns=4, fates=[(0, "deliver"), (1, "drop"), (2, "repeat"), (9, "deliver")])
        network.no_move_is_lost_or_made_twice()
    network.traffic(turns=0, fates=[(0, "restart")])
    network._update(0, first_update)
    network._move(1, 0, at=0)  # p1 made that move
    network._take_back(0, at=1)
    network.everyone_catches_up()
    network.a_client_has_just_the_events_up_to_its_count()
    assert set(+met) == {"new", "repeat", "stale", "late update", "restart", "taken_back", ending}
