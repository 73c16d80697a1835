"""A small game server on localhost: websockets in front of `cardrules.tables`, and SQLite behind it.

    python examples/table.py sk8combo --players 3

It prints its address and a secret token for each seat. Run it again, and the match goes on. docs/tables.md has the
messages. It needs the package `websockets`.
"""

import argparse
import asyncio
import json
import random
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from cardrules import CardRulesError, InvalidArgument, ParseError, bots, ruleset, tables

LONGEST_MESSAGE = 4096  # a longer one gets an error, and websockets hangs up on one of over a mebibyte


class Store:
    """One match in a SQLite file. The file holds every secret, so only its owner may read it."""

    def __init__(self, path):
        Path(path).touch(mode=0o600)
        self._database = sqlite3.connect(path, timeout=1)
        self._database.execute("PRAGMA locking_mode = EXCLUSIVE")  # a second server on this file is refused
        self._database.execute("CREATE TABLE IF NOT EXISTS game (id INTEGER PRIMARY KEY, stored, tokens)")
        for name in (path, f"{path}-journal"):
            with suppress(FileNotFoundError):
                Path(name).chmod(0o600)

    def load(self):
        row = self._database.execute("SELECT stored, tokens FROM game").fetchone()
        return row and (tables.loads(row[0]), row[1].split())

    def save(self, table, tokens):
        with self._database:
            row = (tables.dumps(table), " ".join(tokens))
            self._database.execute("REPLACE INTO game (id, stored, tokens) VALUES (1, ?, ?)", row)


class Host:
    """A table, and those who are connected to it. Nothing awaits between reading the table and replacing it."""

    def __init__(self, store, table, tokens, recall):
        self.store, self.table, self.tokens, self.recall = store, table, tokens, recall
        self._watchers = set()  # each is set when the table changes

    def act(self, seat, message):
        """A seat may take back whatever the table allows. A stricter server would ask its rivals first."""
        match message:
            case {"move": move, "at": at, **rest} if not rest:
                table = self.table.submit(seat, move, at=at)
            case {"take_back": True, "at": at, **rest} if not rest:
                table = self.table.take_back(seat, at=at)
            case {"resign": True, **rest} if not rest:
                table = self.table.resign(seat)
            case _:
                raise ParseError("message", "expected a move or a take-back with its `at`, or a resignation")
        if table is not self.table:
            try:
                self.store.save(table, self.tokens)  # before anyone hears of it
            except sqlite3.Error as error:
                raise CardRulesError(f"Nothing was done, as it could not be saved: {error}") from error
            self.table = table
            for changed in self._watchers:
                changed.set()

    def seat_of(self, token):
        """The seat that this token opens. No token makes a spectator."""
        if token is None:
            return None
        for seat, secret in enumerate(self.tokens):
            if isinstance(token, str) and token.isascii() and secrets.compare_digest(token, secret):
                return seat
        raise InvalidArgument("That token belongs to no seat.")

    async def attend(self, socket):
        """One client: its greeting, and then its moves."""
        changed, sender = asyncio.Event(), None
        try:
            async for text in socket:
                try:
                    message = read(text)
                    if sender is None:
                        if message.keys() != {"token", "since"}:
                            raise ParseError("message", "expected the keys token and since")
                        seat = self.seat_of(message["token"])
                        update = self.table.update(seat, since=message["since"], recall=self.recall)
                        self._watchers.add(changed)
                        sender = asyncio.create_task(self._keep_informed(socket, seat, update, changed))
                    elif seat is None:
                        raise InvalidArgument("A spectator can only watch.")
                    else:
                        self.act(seat, message)
                        changed.set()  # a repeat is answered too, as its sender may have missed the first answer
                except CardRulesError as error:
                    await socket.send(json.dumps({"error": tables.error_data(error)}))
        except ConnectionClosed:
            pass
        finally:
            self._watchers.discard(changed)
            if sender:
                sender.cancel()

    async def _keep_informed(self, socket, seat, update, changed):
        """Each client is sent its updates at its own pace, so a slow one holds nobody up."""
        with suppress(ConnectionClosed):
            while True:
                await socket.send(json.dumps({"update": update}))
                await changed.wait()
                changed.clear()
                update = self.table.update(seat, since=update["moves"], recall=self.recall)

    async def move_for_the_absent(self, seconds):
        """A bot moves for a seat that takes too long. It knows all that the seat has been shown, and no more."""
        rules, rng, changed = ruleset(self.table.state.game), random.Random(), asyncio.Event()
        self._watchers.add(changed)
        while not (table := self.table).is_over:
            changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await changed.wait()
            if self.table is table:
                seat = table.state.to_act
                self.act(seat, {"move": bots.quick_bot(rules.view(table.state, seat), rng), "at": table.moves})


def read(text):
    if len(text) > LONGEST_MESSAGE:
        raise ParseError("message", f"it is longer than the limit of {LONGEST_MESSAGE:,} characters")
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise ParseError("message", "this is not JSON") from None
    if not isinstance(message, dict):
        raise ParseError("message", "expected an object")
    return message


def open_match(settings):
    """The match in the file, or else a new one."""
    rules = ruleset(settings.game)
    table = tables.Table.start(rules.new_game(settings.players, seed=settings.seed), names=settings.names)
    tokens = [secrets.token_urlsafe(16) for _ in range(settings.players)]
    store = Store(settings.file or f"{rules.name}.sqlite3")
    table, tokens = store.load() or (table, tokens)
    if (table.state.game, table.state.players) != (rules.name, settings.players):
        raise InvalidArgument(f"the file holds {table.state.game} for {table.state.players}; give another --file")
    if settings.names and tuple(settings.names) != table.names:
        raise InvalidArgument("the file holds a match with other names; leave out --names, or give another --file")
    store.save(table, tokens)
    return Host(store, table, tokens, settings.recall)


async def run(settings):
    host = open_match(settings)
    async with serve(host.attend, "127.0.0.1", settings.port) as server:
        print(f"Listening on ws://127.0.0.1:{server.sockets[0].getsockname()[1]} after {host.table.moves} moves")
        for seat, token in enumerate(host.tokens):
            print(f"Token of p{seat + 1}: {token}", flush=True)
        await host.move_for_the_absent(settings.timeout)
        await server.serve_forever()  # the match is over, and anyone may still look at it


def main():
    parser = argparse.ArgumentParser(description="Host one match on localhost.")
    parser.add_argument("game", choices=["combo", "sk8combo"])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--port", type=int, default=8765, help="0 takes any free one")
    parser.add_argument("--file", help="where the match is kept; GAME.sqlite3 if left out")
    parser.add_argument("--timeout", type=float, default=60, help="the seconds that a seat has for a move")
    parser.add_argument("--names", nargs="+", metavar="NAME", help="one for each seat")
    parser.add_argument("--recall", action=argparse.BooleanOptionalAction, help="keep showing what a seat has seen")
    parser.add_argument("--seed", type=int, help="for tests alone: whoever knows it knows every card")
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(run(parser.parse_args()))
    except (CardRulesError, OSError, OverflowError, sqlite3.Error) as error:
        raise SystemExit(f"Cannot host the match: {error}") from None


if __name__ == "__main__":
    main()
