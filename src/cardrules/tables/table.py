"""A match with its moves counted, so that messages may be lost, repeated or late."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

import attrs

from .._core.checks import flag, require, viewer, whole
from .._core.wording import plural, seat_name
from ..errors import CardRulesError, InvalidArgument
from ..protocol import GameState, Ruleset, ruleset
from ..records import Record
from .catalogue import Catalogue, view_data
from .history import History, new_history
from .plain import tagged
from .refusals import OutOfTurn, StaleMove


@attrs.frozen(repr=False)
class Table:
    """A match in progress. It never changes: `submit` returns a new one. Get one from `Table.start` or `loads`.

    >>> from cardrules import combo
    >>> table = Table.start(combo.new_game(2, seed=1)).submit(0, "play W left", at=0)
    >>> table.update(1, since=0)["events"][-1]["text"]
    'p1 plays W on the left.'
    """

    state: Any
    """The state after the last move. It holds every secret."""
    _history: History
    _catalogue: Catalogue = attrs.field(eq=False)
    _is_whole: bool  # whether it began with a new game
    _before: Any  # the state before the last move, which is the one most often told
    _last_moves: tuple[int, ...]  # by seat, counted from 1, and 0 for a seat that has yet to move

    @classmethod
    def start(cls, state: GameState, *, rulesets: Iterable[Ruleset] = ()) -> Self:
        """A table for a seeded state. Pass `rulesets` if its game is neither built in nor installed.

        A table may start in mid-game. It then tells no deal, and has no record.
        """
        require(hasattr(state, "to_shuffle"), f"a table starts from a state, not from {type(state).__name__}")
        require(state.seed is not None, "a table shuffles by itself, and this state has manual shuffles: reseed it")
        rules = ruleset(state.game, rulesets=rulesets)
        deck = rules.new_game(state.players, options=state.options, manual_shuffles=True).to_shuffle
        history = new_history(state, len(deck))
        return cls(state, history, Catalogue(rules, state), _is_new(rules, state), None, (0,) * state.players)

    @property
    def moves(self) -> int:
        """How many moves have been made at this table. Shuffles are not counted."""
        return len(self._history)

    def record(self) -> Record:
        """The match so far, with every secret. A table that started in mid-game raises `InvalidArgument`."""
        require(self._is_whole, "this table started in mid-game, so it has no record; tables.dumps saves it")
        return Record.from_game(self._history.start, self._history.actions(), rulesets=[self._catalogue.rules])

    def submit(self, seat: int, move: object, *, at: int) -> Self:
        """The table after this seat's move, which is an action, its notation or its id.

        `at` is the `moves` that the sender last saw. If this seat already made this very move at `at`, the table comes
        back unchanged. Otherwise a wrong `at` raises `StaleMove`, and then a wrong seat raises `OutOfTurn`. Only after
        that are the rules asked, as their refusals can tell what the mover holds.
        """
        state, catalogue, moves = self.state, self._catalogue, self.moves
        seat, at = whole("seat", seat, 0, state.players - 1), whole("at", at, 0)
        if catalogue.is_id(move):
            whole("an action's id", move, 0)
        if at < moves and self._was_made(seat, move, at):
            return self
        if at != moves:
            raise StaleMove(f"This move was chosen after {plural(at, 'move')}, but the table has seen {moves}.")
        if state.is_over:
            raise OutOfTurn("The match is over.")
        if seat != state.to_act:
            raise OutOfTurn(f"It is {seat_name(state.to_act)}'s turn, not {seat_name(seat)}'s.")
        action = catalogue.action(move)
        after = catalogue.rules.apply(state, action)
        history = self._history.with_move(seat, catalogue.shared(action), after)
        last_moves = (*self._last_moves[:seat], moves + 1, *self._last_moves[seat + 1 :])
        return type(self)(after, history, catalogue, self._is_whole, state, last_moves)

    def update(self, seat: int | None, *, since: int = 0, recall: bool = True) -> dict[str, Any]:
        """All that this seat's client needs, as plain JSON data; `None` is a spectator.

        The keys are `moves`, `view`, `events`, `actions` and `cards`. The events are those of the moves after the first
        `since`, and `since=0` also gives the deal. Without `recall`, which is the server's choice, they reach back no
        further than the seat's own last move, or for a spectator the latest move.
        """
        catalogue, moves = self._catalogue, self.moves
        seat, since = viewer(seat, self.state.players), whole("since", since, 0, moves)
        first = since + 1 if since else 0
        if not flag("recall", recall):
            first = max(first, moves if seat is None else self._last_moves[seat])
        view = catalogue.rules.view(self.state, seat, recall=recall)
        actions = catalogue.actions(view)
        return {
            "moves": moves,
            "view": view_data(view, actions),
            "events": [tagged(event, move=move) for move, told in self._told(seat, first) for event in told],
            "actions": actions,
            "cards": catalogue.cards(),
        }

    def _was_made(self, seat: int, move: object, at: int) -> bool:
        mover, action = self._history.move(at)
        try:
            return mover == seat and bool(action == self._catalogue.action(move))
        except CardRulesError:  # what cannot be read was never made
            return False

    def _told(self, seat: int | None, first: int) -> Iterator[tuple[int, tuple[Any, ...]]]:
        """What the seat saw of each move from this one on. Moves count from 1, and the deal is 0."""
        rules, history = self._catalogue.rules, self._history
        if first == 0 and self._is_whole:
            yield 0, rules.opening_events(history.start, seat)
        first = max(first, 1)
        if first == self.moves:
            yield first, rules.events(self._before, history.move(first - 1)[1], seat)
        elif first < self.moves:
            for move, (state, action) in enumerate(history.replay(first - 1, rules.apply), first):
                yield move, rules.events(state, action, seat)

    def __repr__(self) -> str:
        return f"<Table of {self.state.game}: {plural(self.state.players, 'player')}, {plural(self.moves, 'move')}>"


def _is_new(rules: Ruleset, state: GameState) -> bool:
    try:
        Record.from_game(state, (), rulesets=[rules])
    except InvalidArgument:
        return False
    return True
