"""A match as the text of a file, and back."""

import json
from contextlib import suppress
from typing import Any, Literal, NamedTuple

import attrs

from ... import records, snapshots
from ..._core import limits
from ..._io.codec import structure
from ..._io.files import SNAPSHOT_KINDS, read_bytes, read_json
from ...errors import IllegalAction, ParseError
from ...protocol import ruleset
from .match import Match


class Stored(NamedTuple):
    """A `sequel` is a snapshot with the moves made since, for a state that no snapshot can hold."""

    form: Literal["record", "snapshot", "sequel"]
    text: str


def store(match: Match, *, try_record: bool = True) -> Stored:
    """The best form that can hold the match. If none can, it raises whatever the last attempt did."""
    if match.from_deal and try_record:
        with suppress(Exception):  # here and below: someone else's game may fail in any way
            return Stored("record", records.dumps(_record(match)))
    with suppress(Exception):
        return Stored("snapshot", snapshots.dumps(match.state) + "\n")
    moves = json.dumps([str(match.move(number)) for number in range(match.moves)], indent=2).replace("\n", "\n  ")
    return Stored("sequel", f'{{\n  "start": {snapshots.dumps(match.start)},\n  "moves": {moves}\n}}\n')


def _record(match: Match) -> records.Record:
    """It is put together and not played out again, since each move was checked when it was made."""
    state = match.state
    return attrs.evolve(
        records.Record.from_game(match.start, ()),
        moves=tuple(map(match.move, range(match.moves))),
        result=records.Result(state.scores, state.winners) if state.is_over else None,
    )


def read_file(path: str, what: str) -> tuple[bytes, str]:
    """A file's bytes, and the form that its keys show. `what` names the text in an error."""
    source = read_bytes(path, limits.JSON_BYTES)
    keys = read_json(source, what).keys()
    return source, "snapshot" if keys & SNAPSHOT_KINDS else "sequel" if keys == {"start", "moves"} else "record"


def load_match(path: str, seed: int | None) -> tuple[Match, bytes]:
    """The match in a file, and the bytes that it was read from."""
    source, form = read_file(path, path)
    if form == "sequel":
        return _sequel(read_json(source, path), path, seed), source
    if form == "snapshot":
        state = _state(source, path)
        if seed is not None or state.seed is None:
            state = ruleset(state.game).reseed(state, seed)
        return Match(state, state.seed, from_deal=False), source
    record = records.loads(source)
    states = record.states()
    match = Match(next(states), seed)
    for state, move in zip(states, record.moves, strict=True):
        match.add(move, state)
    return match, source


def _state(snapshot: str | bytes, path: str) -> Any:
    state = snapshots.loads(snapshot)
    if not hasattr(state, "to_shuffle"):
        raise ParseError(path, "this holds only what one seat sees; a game goes on from a state or a record")
    return state


def _sequel(data: dict[str, Any], path: str, seed: int | None) -> Match:
    """Its start keeps its own seed, on which the moves depend."""
    start = _state(json.dumps(data["start"]), path)
    match = Match(start, start.seed if seed is None else seed, from_deal=False)
    for number, text in enumerate(structure(data["moves"], tuple[str, ...], f"{path}, moves"), 1):
        try:
            match.apply(match.rules.parse_action(start, text))
        except IllegalAction as error:
            raise IllegalAction(error.rule, error.reason, number) from None
    return match
