"""Records: a game as its moves. Shuffles are written out, so a record needs no seed, and shows every secret."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import partial
from typing import Any, Self

import attrs

from ._core import limits
from ._core.built_in import GAMES
from ._core.checks import instance, require, whole
from ._core.wording import by_seat, listed, quoted, seat_name
from ._io import words as typed
from ._io.codec import check_keys, structure, unstructure
from ._io.files import FORMATS, read_stored
from .errors import IllegalAction, InvalidArgument, ParseError, WrongResult
from .protocol import GameState, Ruleset, checked_players, ruleset
from .shuffle import Shuffle, shuffled

__all__ = ["Record", "Result", "dumps", "loads"]
__dir__ = __all__.copy


@attrs.frozen
class Result:
    """The scores by seat after the last move, the winning seats if the match is over, and the seat that resigned."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    resigned: int | None = None

    @classmethod
    def by_resignation(cls, scores: tuple[int, ...], seat: int) -> Self:
        """The highest scorers among the other seats win (C11.1, S12.1)."""
        others = {other: score for other, score in enumerate(scores) if other != seat}
        return cls(scores, tuple(other for other, score in others.items() if score == max(others.values())), seat)

    def __str__(self) -> str:
        how = "" if self.resigned is None else f" as {seat_name(self.resigned)} resigned"
        return f"scores {by_seat(self.scores)}, won by {listed(map(seat_name, self.winners)) or 'nobody'}{how}"


@attrs.frozen
class Record:
    """A match, or the start of one. Get one from `loads` or `Record.from_game`."""

    game: str
    players: int
    first: int
    options: Any
    moves: tuple[Any, ...]  # actions, shuffles among them
    result: Result | None = None
    names: tuple[str, ...] | None = None
    _rulesets: tuple[Ruleset, ...] = attrs.field(default=(), eq=False, repr=False, kw_only=True)

    @classmethod
    def from_game(
        cls, start: GameState, actions: Iterable[object], *, rulesets: Iterable[Ruleset] = (), seed: int | None = None
    ) -> Self:
        """The record of these actions from a state that `new_game` returned.

        A seeded game's shuffles are filled in. With manual shuffles, `seed` fills in those that the actions leave out.
        """
        require(hasattr(start, "to_shuffle"), f"a record starts from a state, not from {type(start).__name__}")
        require(isinstance(actions, Iterable), f"actions must be a list, not {type(actions).__name__}")
        rules = ruleset(start.game, rulesets=rulesets)
        if (first := _first_seat(rules, start)) is None:
            raise InvalidArgument("a record starts from a new game; save a later position as a snapshot")
        state = rules.new_game(start.players, first=first, options=start.options, manual_shuffles=True)
        moves: list[object] = []
        waiting, shuffles = deque(actions), 0
        seed = seed if start.seed is None else start.seed
        while waiting or (seed is not None and state.to_shuffle):
            is_given = start.seed is None and waiting and isinstance(waiting[0], Shuffle)
            if seed is not None and state.to_shuffle and not is_given:
                waiting.appendleft(Shuffle(shuffled(state.to_shuffle, seed, shuffles)))
            move = waiting.popleft()
            shuffles += isinstance(move, Shuffle)
            moves.append(move)
            state = _apply(rules, state, move, len(moves))
        result = Result(state.scores, state.winners) if state.is_over else None
        return cls(rules.name, start.players, first, start.options, tuple(moves), result, rulesets=_carried(rules))

    def states(self) -> Iterator[Any]:
        """The new game, which waits for its first shuffle, then the state after each move.

        A bad move raises `IllegalAction` with its number, and a wrong result `WrongResult` after the last state.
        """
        rules = ruleset(self.game, rulesets=self._rulesets)
        state = rules.new_game(self.players, first=self.first, options=self.options, manual_shuffles=True)
        yield state
        for number, move in enumerate(self.moves, 1):
            state = _apply(rules, state, move, number)
            yield state
        reached = Result(state.scores, state.winners)
        if self.result and self.result.resigned is not None and not state.is_over:
            reached = Result.by_resignation(state.scores, whole("resigned", self.result.resigned, 0, self.players - 1))
        if self.result not in (None, reached):
            raise WrongResult(f"The record's result is {self.result}, but its moves give {reached}.")

    def replay(self) -> Any:
        """The last state, with every move and the result checked. It has manual shuffles: `reseed` it to play on."""
        return deque(self.states(), maxlen=1)[0]


def _checked_names(names: Iterable[str] | None, players: int) -> tuple[str, ...] | None:
    """Names are kept exactly as they were given. Half of a surrogate pair is refused, as no file can hold it."""
    if names is None:
        return None
    names = tuple(names) if isinstance(names, Iterable) and not isinstance(names, str | Mapping | Set) else ()
    require(len(names) == players, f"names must be a list with one name for each of {players} players")
    for name in names:
        is_text = isinstance(name, str) and re.fullmatch(f"[^\ud800-\udfff]{{1,{limits.NAME_LENGTH}}}", name)
        require(is_text, f"a name must be text of 1 to {limits.NAME_LENGTH} characters, not {quoted(name)}")
    return tuple(map(str, names))


def _carried(rules: Ruleset) -> tuple[Ruleset, ...]:
    """A built-in game is found again by name, which keeps its records picklable."""
    return () if rules.name in GAMES and rules is ruleset(rules.name) else (rules,)


def _first_seat(rules: Ruleset, start: GameState) -> int | None:
    """The `first` with which `new_game` gives this state, if any does."""
    new = partial(rules.new_game, seed=start.seed, options=start.options, manual_shuffles=start.seed is None)
    return next((first for first in range(start.players) if new(start.players, first=first) == start), None)


def _apply(rules: Ruleset, state: Any, move: object, number: int) -> Any:
    try:
        return rules.apply(state, move)
    except IllegalAction as error:
        raise IllegalAction(error.rule, error.reason, number) from None


def dumps(record: Record) -> str:
    """The record as JSON, one move a line. One too long for `loads` to read is refused."""
    instance("record", record, Record)
    require(len(record.moves) <= limits.MOVES, f"the record would pass the limit of {limits.MOVES:,} moves")
    data = {
        "format": FORMATS["record"],
        "game": record.game,
        "players": record.players,
        "first": seat_name(record.first),
        **({} if record.names is None else {"names": _checked_names(record.names, record.players)}),
        "options": unstructure(record.options),
        "moves": [str(move) for move in record.moves],
    }
    if result := record.result:
        resigned = {} if result.resigned is None else {"resigned": seat_name(result.resigned)}
        data["result"] = {"scores": result.scores, "winners": [*map(seat_name, result.winners)], **resigned}
    values = {key: json.dumps(value, ensure_ascii=False) for key, value in data.items()}
    values["moves"] = json.dumps(data["moves"], ensure_ascii=False, indent=2).replace("\n", "\n  ")
    text = "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in values.items()) + "\n}\n"
    require(len(text.encode()) <= limits.JSON_BYTES, f"the record would pass the limit of {limits.JSON_BYTES:,} bytes")
    return text


def loads(text: str | bytes, *, rulesets: Iterable[Ruleset] = ()) -> Record:
    """Read a record. Whether its moves are legal is for `replay` to judge."""
    data = read_stored(text, "record")
    keys = ["game", "players", "first", "names", "options", "moves", "result"]
    check_keys(data, keys, ["game", "players", "moves"], "record")
    try:
        rules = ruleset(structure(data["game"], str, "record, game"), rulesets=rulesets)
        options = structure(data.get("options", {}), rules.Options, "record, options")
        players = checked_players(rules, options, structure(data["players"], int, "record, players"))
        names = _checked_names(data.get("names"), players)
    except InvalidArgument as error:
        raise ParseError("record", str(error)) from None
    first = _read_seat(data.get("first", "p1"), players, "record, first")
    start = rules.new_game(players, first=first, options=options, manual_shuffles=True)
    texts = enumerate(_move_list(data["moves"], "record"), 1)
    moves = tuple(_read_move(rules, start, text, f"record, move {number}") for number, text in texts)
    result = None if data.get("result") is None else _result(data["result"], players)
    return Record(rules.name, players, first, options, moves, result, names, rulesets=_carried(rules))


def _read_seat(value: object, players: int, where: str) -> int:
    return typed.seat_among(typed.tidy(value if isinstance(value, str) else json.dumps(value), where), players, where)


def _move_list(moves: object, what: str) -> list[object]:
    if not isinstance(moves, list):
        raise ParseError(f"{what}, moves", "expected a list of moves")
    if len(moves) > limits.MOVES:
        raise ParseError(f"{what}, moves", f"there are more than the limit of {limits.MOVES:,} moves")
    return moves


def _read_move(rules: Ruleset, start: Any, text: object, where: str) -> Any:
    try:
        return rules.parse_action(start, structure(text, str))
    except ParseError as error:
        raise ParseError(f"{where}, {error.where}".rstrip(", "), error.reason) from None


def _result(data: object, players: int) -> Result:
    table = check_keys(data, ["scores", "winners", "resigned"], ["scores", "winners"], "record, result")
    scores = structure(table["scores"], tuple[int, ...], "record, result, scores")
    if len(scores) != players:
        raise ParseError("record, result, scores", f"expected one score for each of {players} players")
    where = "record, result, winners"
    winners = [_read_seat(name, players, where) for name in structure(table["winners"], tuple[str, ...], where)]
    resigned = table.get("resigned")
    seat = None if resigned is None else _read_seat(resigned, players, "record, result, resigned")
    return Result(scores, tuple(sorted(winners)), seat)
