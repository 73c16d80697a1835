"""A match being played: its moves so far, its shuffles, and its text for saving."""

from collections.abc import Iterator
from random import Random
from typing import Any, Self

from ... import records, snapshots
from ..._core import limits
from ..._io.files import SNAPSHOT_KINDS, read_bytes, read_json
from ...bots import bot
from ...errors import InvalidArgument, ParseError
from ...protocol import ruleset
from ...shuffle import Shuffle, derived_seed, seed_or_secret, shuffled


class Match:
    """A match from `start`. One that waits for its first shuffle is kept as a record, and any other as a snapshot."""

    def __init__(self, start: Any, seed: int | None, *, from_deal: bool = True) -> None:
        self.rules = ruleset(start.game)
        self.from_deal = from_deal
        self._start = start
        self._seed = seed_or_secret(seed)
        self._shuffles = 0
        # Each move with the state after it. One append makes a move, so an interruption cannot leave half of one.
        self._steps: list[tuple[Any, Any]] = []

    @classmethod
    def load(cls, path: str, seed: int | None) -> tuple[Self, bytes]:
        """The match in a record or a snapshot, and the bytes that it was read from."""
        source = read_bytes(path, limits.JSON_BYTES)
        if read_json(source, path).keys() & SNAPSHOT_KINDS:
            state = snapshots.loads(source)
            if not hasattr(state, "to_shuffle"):
                raise ParseError(path, "this holds only what one seat sees; a game goes on from a state or a record")
            if seed is not None or state.seed is None:
                state = ruleset(state.game).reseed(state, seed)
            return cls(state, state.seed, from_deal=False), source
        record = records.loads(source)
        states = record.states()
        match = cls(next(states), seed)
        match._steps = [(move, state) for state, move in zip(states, record.moves, strict=True)]
        match._shuffles = sum(isinstance(move, Shuffle) for move in record.moves)
        return match, source

    @property
    def moves(self) -> int:
        return len(self._steps)

    @property
    def state(self) -> Any:
        return self.before(self.moves)

    def before(self, move: int) -> Any:
        return self._steps[move - 1][1] if move else self._start

    def apply(self, action: object) -> None:
        self._steps.append((action, self.rules.apply(self.state, action)))

    def shuffle(self) -> None:
        """Make the shuffle that is due, as a game with this seed would."""
        self.apply(Shuffle(shuffled(self.state.to_shuffle, self._seed, self._shuffles)))
        self._shuffles += 1

    def move_for(self, name: str) -> None:
        """Let the bot of this name move. Its luck depends on the move's number, so a resumed game goes the same way."""
        rng = Random(derived_seed(b"bot move %d" % self.moves, self._seed))
        self.apply(bot(name)(self.rules.view(self.state, self.state.to_act), rng))

    def events(self, seat: int | None, since: int, until: int | None = None) -> Iterator[Any]:
        """What the seat saw of these moves, which are counted from 0."""
        for move in range(since, self.moves if until is None else until):
            yield from self.rules.events(self.before(move), self._steps[move][0], seat)

    def after_last_move_of(self, seat: int) -> int:
        return next((move + 1 for move in reversed(range(self.moves)) if self.before(move).to_act == seat), 0)

    def dumps(self) -> tuple[str, bool]:
        """The match as text, and whether that is a record. One that is too long for a record becomes a snapshot."""
        if self.from_deal:
            try:
                return records.dumps(records.Record.from_game(self._start, [move for move, _ in self._steps])), True
            except InvalidArgument:
                pass
        return snapshots.dumps(self.state) + "\n", False
