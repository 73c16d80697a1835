"""A match with its entries counted, so that messages may be lost, repeated or late."""

from collections.abc import Container, Iterable
from typing import Any, Generic, Self, TypeVar

import attrs

from .._core.checks import flag, instance, require, viewer, whole
from .._core.wording import plural, seat_name
from ..errors import CardRulesError, InvalidArgument
from ..protocol import GameState, Ruleset, S, ruleset
from ..records import Record, Result, _checked_names, _first_seat
from ..shuffle import Shuffle, seed_or_secret
from .catalogue import Catalogue
from .dealer import Dealer
from .entries import Resigned, TakenBack
from .history import History
from .plain import plain, tagged
from .refusals import NoTakeBack, OutOfTurn, StaleMove

Start = TypeVar("Start", bound=GameState)


@attrs.frozen(repr=False)
class Table(Generic[S]):
    """A match in progress. It never changes: a move gives a new one. Get one from `start`, `from_record` or `loads`.

    >>> from cardrules import combo
    >>> table = Table.start(combo.new_game(2, seed=1)).submit(0, "play W left", at=0)
    >>> table.update(1, since=0)["events"][-1]["text"]
    'p1 plays W on the left.'
    """

    state: S
    """The state after the moves that stand. It holds every secret, and knows nothing of a resignation."""
    names: tuple[str, ...] | None
    """The players' names by seat, if they were given."""
    _history: History
    _last_entries: tuple[int, ...]  # by seat, and 0 for a seat that has made none
    _barred: tuple[int, ...]  # by seat, the latest move that made its moves so far final
    _resignation: Resigned | None = None

    @staticmethod
    def start(state: Start, *, names: Iterable[str] | None = None, rulesets: Iterable[Ruleset] = ()) -> "Table[Start]":
        """A table for a seeded state. Pass `rulesets` if its game is neither built in nor installed.

        A table may start in mid-game. It then tells no deal, and has no record.
        """
        return empty_table(state, names, rulesets)

    @staticmethod
    def from_record(record: Record, *, seed: int | None = None) -> "Table[Any]":
        """A table that goes on from a record, with its names, moves and shuffles. Later shuffles come from `seed`."""
        instance("record", record, Record).replay()
        table = empty_table(next(record.states()), record.names, record._rulesets, seed_or_secret(seed), record.moves)
        for at, action in enumerate(move for move in record.moves if not isinstance(move, Shuffle)):
            table = table.submit(table.state.to_act, action, at=at)
        return table if not record.result or record.result.resigned is None else table.resign(record.result.resigned)

    @property
    def moves(self) -> int:
        """How many entries the table has: moves, take-backs and a resignation. It never falls."""
        return len(self._history)

    @property
    def resigned(self) -> int | None:
        """The seat that resigned, if one did."""
        return self._resignation.seat if self._resignation else None

    @property
    def is_over(self) -> bool:
        """Whether the match is over, by its rules or by a resignation."""
        return self._resignation is not None or self.state.is_over

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none until the match is over."""
        return (self._resignation or self.state).winners

    def submit(self, seat: int, move: object, *, at: int) -> Self:
        """The table after this seat's move, which is an action, its notation or its id.

        `at` is the `moves` that the sender last saw. If this seat already made this very move at `at`, the table comes
        back unchanged. Otherwise a wrong `at` raises `StaleMove`, and then a wrong seat raises `OutOfTurn`. Only after
        that are the rules asked, as their refusals can tell what the mover holds.
        """
        state, history, catalogue = self.state, self._history, self._catalogue
        seat, at = self._seat(seat), whole("at", at, 0)
        if catalogue.is_id(move):
            whole("an action's id", move, 0)
        if at < self.moves and self._was_made(seat, move, at):
            return self
        self._check_count(at)
        self._check_under_way()
        if seat != state.to_act:
            raise OutOfTurn(f"It is {seat_name(state.to_act)}'s turn, not {seat_name(seat)}'s.")
        action = catalogue.action(move)
        after = history.dealer.after(at + 1, history.state, action)
        action = catalogue.shared(action)
        barred = [*catalogue.barred_from_take_back(state, action)] if catalogue.barred_from_take_back else ()
        return self._with_entry(seat, action, after, barred)

    def take_back(self, seat: int, *, at: int) -> Self:
        """The table with this seat's last move undone, and all after it. A repeat changes nothing, as in `submit`.

        It raises `NoTakeBack` if the seat has since been shown a hidden card, or a rival has drawn or peeked.
        """
        history, seat, at = self._history, self._seat(seat), whole("at", at, 0)
        if at < self.moves and history.entry(at + 1) == (seat, TakenBack(seat, history.point_after(at + 1))):
            return self
        self._check_under_way()
        self._check_count(at)
        if not self._catalogue.barred_from_take_back:
            raise NoTakeBack(f"No move of {self.state.game} can be taken back, as it does not say which show a card.")
        move = next((number for number in history.standing() if history.entry(number)[0] == seat), None)
        if move is None:
            raise NoTakeBack(f"{seat_name(seat)} has no move to take back.")
        if move <= self._barred[seat]:
            raise NoTakeBack(f"A hidden card has been shown since, so {seat_name(seat)}'s last move stands.")
        return self._with_entry(seat, TakenBack(seat, history.point_after(move - 1)))

    def resign(self, seat: int) -> Self:
        """The table after this seat gives up, whoever is to move (C11.1, S12.1). A repeat changes nothing."""
        if (seat := self._seat(seat)) == self.resigned:
            return self
        self._check_under_way()
        resignation = Resigned(seat, Result.by_resignation(self.state.scores, seat).winners)
        return attrs.evolve(self._with_entry(seat, resignation), resignation=resignation)

    def view(self, seat: int | None, *, recall: bool | None = None) -> Any:
        """The view that `update` gives, as the game's own `View`."""
        catalogue, history, recall = self._catalogue, self._history, self._recall(recall)
        view, changes = catalogue.rules.view(self.state, viewer(seat, self.state.players), recall=recall), self._ending
        last = self.moves - (self._resignation is not None)
        if not recall and history.point_after(last) != last:  # a take-back must not turn a peeked card up again
            public = catalogue.rules.view(self.state, None, recall=False)
            changes |= {name: getattr(public, name) for name in catalogue.memory_fields}
        changes = {name: value for name, value in changes.items() if name in attrs.fields_dict(type(view))}
        return attrs.evolve(view, **changes) if changes else view

    def update(self, seat: int | None, *, since: int = 0, recall: bool | None = None) -> dict[str, Any]:
        """All that this seat's client needs, as plain JSON data; `None` is a spectator.

        The events are those of the entries after the first `since`, and `since=0` also gives the deal. Without
        `recall` they reach back no further than the seat's own last entry, or for a spectator the latest one. Left
        out, `recall` is off for a game that people play from memory, as SK8COMBO is, and on for any other.
        """
        catalogue, moves = self._catalogue, self.moves
        seat, since = viewer(seat, self.state.players), whole("since", since, 0, moves)
        first = since + 1 if since else 0
        if not self._recall(recall):
            first = max(first, moves if seat is None else self._last_entries[seat])
        view, told = self.view(seat, recall=recall), self._history.told(seat, first)
        actions = [] if self._resignation else catalogue.actions(view)
        return {
            "moves": moves,
            "view": catalogue.view_data(view, actions) | {name: plain(value) for name, value in self._ending.items()},
            "events": [tagged(event, move=move) for move, events, _ in told for event in events],
            "actions": actions,
            "cards": catalogue.cards(),
            "names": plain(self.names),
            "winners": plain(self.winners),
        }

    def record(self) -> Record:
        """The moves that stand, with every secret. A table that started in mid-game raises `InvalidArgument`."""
        history, dealer = self._history, self._history.dealer
        require(dealer.is_new_game, "this table started in mid-game, so it has no record; tables.dumps saves it")
        moves: list[object] = [*dealer.shuffles_after(0)]
        for number in sorted(history.standing()):
            moves += history.entry(number)[1], *dealer.shuffles_after(number)
        record = Record.from_game(dealer.start, moves, rulesets=[self._catalogue.rules], seed=dealer.seed)
        result = record.result if self.resigned is None else Result.by_resignation(self.state.scores, self.resigned)
        return attrs.evolve(record, result=result, names=self.names)

    @property
    def _catalogue(self) -> Catalogue:
        return self._history.dealer.catalogue

    @property
    def _ending(self) -> dict[str, Any]:
        """What a resignation changes in a view."""
        if self._resignation is None:
            return {}
        return {"is_over": True, "winners": self.winners, "to_act": None, "legal_actions": ()}

    def _seat(self, seat: int) -> int:
        return whole("seat", seat, 0, self.state.players - 1)

    def _recall(self, recall: bool | None) -> bool:
        return not self._catalogue.memory_fields if recall is None else flag("recall", recall)

    def _check_count(self, at: int) -> None:
        if at != self.moves:
            raise StaleMove(f"This move was chosen after {plural(at, 'move')}, but the table has seen {self.moves}.")

    def _check_under_way(self) -> None:
        if self.is_over:
            raise OutOfTurn("The match is over.")

    def _was_made(self, seat: int, move: object, at: int) -> bool:
        mover, action = self._history.entry(at + 1)
        try:
            return mover == seat and bool(action == self._catalogue.action(move))
        except CardRulesError:  # what cannot be read was never made
            return False

    def _with_entry(self, seat: int, entry: object, after: object = None, barred: Container[int] = ()) -> Self:
        history = self._history.with_entry(seat, entry, after)
        last_entries = tuple(len(history) if each == seat else n for each, n in enumerate(self._last_entries))
        bars = tuple(len(history) if each in barred else n for each, n in enumerate(self._barred))
        return type(self)(history.dealer.seeded(history.state), self.names, history, last_entries, bars)

    def __repr__(self) -> str:
        return f"<Table of {self.state.game}: {plural(self.state.players, 'player')}, {plural(self.moves, 'move')}>"


def empty_table(
    start: Any,
    names: Iterable[str] | None,
    rulesets: Iterable[Ruleset],
    seed: int | None = None,
    moves: Iterable[object] = (),
) -> Table[Any]:
    """A table with no entry yet. A start with manual shuffles is given those among `moves`, and then the `seed`."""
    require(hasattr(start, "to_shuffle"), f"a table starts from a state, not from {type(start).__name__}")
    if (seed := seed if start.seed is None else start.seed) is None:
        raise InvalidArgument("a table shuffles by itself, and this state has manual shuffles: reseed it")
    rules, recorded = ruleset(start.game, rulesets=rulesets), _shuffles_by_move(moves)
    if start.seed is None and not recorded:
        start = rules.reseed(start, seed)
    deck = rules.new_game(start.players, options=start.options, manual_shuffles=True).to_shuffle
    dealer = Dealer(Catalogue(rules, start), start, _first_seat(rules, start) is not None, seed, recorded)
    history = History.new(dealer, len(deck))
    state, nothing = dealer.seeded(history.state), (0,) * start.players
    return Table(state, _checked_names(names, start.players), history, nothing, nothing)


def _shuffles_by_move(moves: Iterable[object]) -> tuple[tuple[Shuffle, ...], ...]:
    shuffles: list[tuple[Shuffle, ...]] = [()]
    for move in moves:
        shuffles.append((*shuffles.pop(), move) if isinstance(move, Shuffle) else ())
    while shuffles and not shuffles[-1]:
        shuffles.pop()
    return tuple(shuffles)
