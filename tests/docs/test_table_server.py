"""examples/table.py, as a process of its own and over real sockets on localhost."""

import json
import subprocess
import sys
from contextlib import ExitStack
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cardrules import bots, combo, sk8combo, tables
from examples import table as example

PATIENCE = 60  # seconds, for a busy machine


class Server:
    def __init__(self, stack, command):
        self.stack = stack
        self.process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(self.process.kill)
        _, _, self.address, _, moves, _ = self.process.stdout.readline().split()
        self.moves, self.tokens = int(moves), [self.process.stdout.readline().split()[-1] for _ in range(2)]

    def connect(self):
        return self.stack.enter_context(connect(self.address, proxy=None, max_queue=None, open_timeout=PATIENCE))


@pytest.fixture
def command(tmp_path):
    return [sys.executable, example.__file__, "--port", "0", "--file", tmp_path / "match", "--timeout", "600"]


@pytest.fixture
def start(command):
    with ExitStack() as stack:
        yield lambda *arguments: Server(stack, [*command, *arguments])


class Client:
    """It keeps its log as docs/tables.md says."""

    def __init__(self, server, seat):
        self.token, self.seen, self.log = None if seat is None else server.tokens[seat], -1, []
        self.join(server)

    def join(self, server):
        self.socket = server.connect()
        self.ask(token=self.token, since=max(0, self.seen))

    def ask(self, **message):
        self.socket.send(json.dumps(message))
        return self.hear()

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        if "update" in message:
            self.update = message["update"]
            self.log += [event for event in self.update["events"] if event["move"] > self.seen]
            self.seen = self.update["moves"]
        return message

    def catch_up(self, moves):
        while self.seen < moves:
            self.hear()


@pytest.mark.parametrize(("rules", "in_flight"), [(combo, True), (sk8combo, False)], ids=["combo", "sk8combo"])
def test_a_match_is_finished_after_the_server_is_killed(rules, in_flight, start):
    server, twin, rng = start(rules.name, "--seed", "3"), tables.Table.start(rules.new_game(2, seed=3)), Random(0)
    clients = {seat: Client(server, seat) for seat in (0, 1, None)}
    while (seat := twin.state.to_act) is not None:
        mover, at = clients[seat], twin.moves
        mover.catch_up(at)
        text = str(bots.quick_bot(rules.view(twin.state, seat), rng))
        id = next(action["id"] for action in mover.update["actions"] if action["text"] == text)
        twin = twin.submit(seat, text, at=at)
        if at == 9 and in_flight:  # the sender cannot know whether this move was made
            mover.socket.send(json.dumps({"move": id, "at": at}))
        else:
            assert mover.ask(move=id if at % 2 else text, at=at)["update"]["moves"] == at + 1
        if at == 9:
            server.process.kill()
            server.process.wait()
            tokens, server = server.tokens, start(rules.name)
            assert server.tokens == tokens
            assert server.moves in ((9, 10) if in_flight else (10,))
            for client in clients.values():
                client.join(server)
            assert mover.ask(move=id, at=at)["update"]["moves"] == at + 1
    assert twin.moves > 15
    for seat, client in clients.items():
        client.catch_up(twin.moves)
        assert (client.log, client.update["view"]) == (twin.update(seat)["events"], twin.update(seat)["view"])
        assert client.log[-1]["type"] == "match_ended"


def test_a_bad_message_gets_an_error_and_changes_nothing(start, command, tmp_path):
    server = start("sk8combo")
    mover, rival, spectator = (Client(server, seat) for seat in (0, 1, None))
    stranger, stored = server.connect(), (tmp_path / "match").read_bytes()
    id, token = mover.update["actions"][0]["id"], mover.token
    broken = ["", "{", "[]", "[" * 4000, b"\xff\xfe\xfd", '{"move": 1}', " " * 5000 + json.dumps({"move": id, "at": 0})]
    refusals = [
        *((socket, text, "parse_error") for text in broken for socket in (stranger, mover.socket)),
        *((stranger, {"token": bad, "since": 0}, "invalid_argument") for bad in (token[:-1], "", 0, [token], "\ud800")),
        (stranger, {"token": token, "since": 5}, "invalid_argument"),
        (stranger, {"move": id, "at": 0}, "parse_error"),
        (spectator.socket, {"move": id, "at": 0}, "invalid_argument"),
        (rival.socket, {"move": id, "at": 0}, "out_of_turn"),
        (mover.socket, {"move": id, "at": 1}, "stale_move"),
        (mover.socket, {"move": id, "at": False}, "invalid_argument"),
        (mover.socket, {"move": "\ud800", "at": 0}, "parse_error"),
        (mover.socket, {"move": {"id": id}, "at": 0}, "illegal_action"),
        (mover.socket, {"move": "draw", "at": 0}, "illegal_action"),
    ]
    for socket, message, kind in refusals:
        socket.send(json.dumps(message) if isinstance(message, dict) else message)
        assert json.loads(socket.recv(PATIENCE))["error"]["type"] == kind, message
    with pytest.raises(ConnectionClosed, match="1009"):  # noqa: PT012 (either call may meet the closing)
        stranger.send(" " * (2**20 + 1))
        stranger.recv(PATIENCE)
    second = subprocess.run([*command, "sk8combo"], capture_output=True, text=True, timeout=PATIENCE)
    assert (second.returncode, second.stderr) == (1, "Cannot host the match: database is locked\n")
    assert (tmp_path / "match").read_bytes() == stored
    assert mover.ask(move=id, at=0)["update"]["moves"] == rival.hear()["update"]["moves"] == 1


def test_a_bot_moves_for_a_seat_that_times_out(start):
    server = start("sk8combo", "--timeout", "0.01", "--no-recall")
    watcher = Client(server, 0)
    watcher.catch_up(12)
    assert watcher.update["view"]["memory"] is None


def test_a_restart_cannot_give_the_players_recall(start):
    first = start("sk8combo", "--no-recall")
    first.process.kill()
    first.process.wait()
    assert Client(start("sk8combo"), 0).update["view"]["memory"] is None
