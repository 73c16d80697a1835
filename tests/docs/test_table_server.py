"""examples/table.py, as a process of its own and over real sockets on localhost."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from random import Random
from types import SimpleNamespace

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
    server, twin, rng = (
        start(rules.name, "--seed", "3", "--recall"),
        tables.Table.start(rules.new_game(2, seed=3)),
        Random(0),
    )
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
            tokens, server = server.tokens, start(rules.name, "--recall")
            assert server.tokens == tokens
            assert server.moves in ((9, 10) if in_flight else (10,))
            for client in clients.values():
                client.join(server)
            assert mover.ask(move=id, at=at)["update"]["moves"] == at + 1
    assert twin.moves > 15
    for seat, client in clients.items():
        client.catch_up(twin.moves)
        whole = twin.update(seat, recall=True)
        assert (client.log, client.update["view"]) == (whole["events"], whole["view"])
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
        (spectator.socket, {"resign": True}, "invalid_argument"),
        (mover.socket, {"resign": False}, "parse_error"),
        (mover.socket, {"take_back": True, "at": 0}, "no_take_back"),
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


def test_a_take_back_a_resignation_and_names_outlast_a_restart_which_may_change_recall(start, tmp_path):
    first = start("sk8combo", "--names", "Ann", "'); DROP TABLE game; --", "--recall")
    client = Client(first, 0)
    client.ask(move=client.update["actions"][0]["id"], at=0)
    assert client.ask(take_back=True, at=1)["update"]["view"]["to_act"] == 0
    assert client.ask(resign=True)["update"]["view"]["memory"]
    first.process.kill()
    first.process.wait()
    (tmp_path / "match").chmod(0o644)
    update = Client(start("sk8combo"), 1).update
    assert [event["type"] for event in update["events"]] == ["dealt", "anchored", "taken_back", "resigned"]
    assert (update["names"][1], update["winners"], update["view"]["memory"]) == ("'); DROP TABLE game; --", [1], None)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


def test_a_bot_with_recall_moves_for_a_seat_that_times_out(monkeypatch):
    views, quick_bot = [], bots.quick_bot
    monkeypatch.setattr(bots, "quick_bot", lambda view, rng: views.append(view) or quick_bot(view, rng))
    table = tables.Table.start(sk8combo.new_game(2, seed=1, options=sk8combo.Options(round_limit=1)))
    host = example.Host(SimpleNamespace(save=lambda *_: None), table, [], recall=False)
    asyncio.run(host.move_for_the_absent(0))
    assert host.table.is_over
    assert {view.memory is None for view in views} == {False}


def test_ctrl_c_is_not_lost_when_a_move_comes_at_the_same_moment():
    async def both_at_once():
        host = example.Host(SimpleNamespace(save=lambda *_: None), tables.Table.start(combo.new_game(2)), [], None)
        waiting = asyncio.create_task(host.move_for_the_absent(PATIENCE))
        await asyncio.sleep(0.01)
        host.act(0, {"resign": True})
        await asyncio.sleep(0)
        was_running = waiting.cancel()
        await asyncio.wait([waiting])
        return was_running, waiting.cancelled()

    was_running, was_cancelled = asyncio.run(both_at_once())
    assert was_running == was_cancelled


def test_a_file_with_a_column_for_recall_opens(tmp_path):
    table = tables.Table.start(combo.new_game(2))
    with closing(sqlite3.connect(tmp_path / "match")) as database, database:
        database.execute("CREATE TABLE game (id INTEGER PRIMARY KEY, stored, tokens, recall)")
        database.execute("INSERT INTO game VALUES (1, ?, 'a b', 1)", [tables.dumps(table)])
    store = example.Store(tmp_path / "match")
    with closing(store._database):
        store.save(*store.load())
        assert store.load() == (table, ["a", "b"])
