"""What a player who looks up at the table needs to notice, picked out of the events."""

from collections.abc import Iterator
from itertools import takewhile

from .kits import Data


def mover(event: Data) -> int | None:
    return None if event["type"] == "revealed" else event.get("seat")


def since_the_deal(events: list[Data]) -> list[Data]:
    """The events from the latest deal on, or from a take-back, since what came before it may no longer stand."""
    starts = (at for at, event in enumerate(events) if event["type"] in ("dealt", "taken_back"))
    return events[max(starts, default=0) :]


def latest_turn(events: list[Data]) -> list[Data]:
    """The events since the latest mover began to move, or all of them if nobody has moved."""
    last = next((seat for seat in map(mover, reversed(events)) if seat is not None), None)
    turn = [*takewhile(lambda event: mover(event) in (last, None), reversed(events))][::-1]
    return turn[[*map(mover, turn)].index(last) :] if turn else []


def news(events: list[Data]) -> str:
    """The latest turn in words. A draw goes without saying once the card has been played."""
    turn = latest_turn(events)
    told = [event for event in turn[:-1] if event["type"] not in ("drew", "fired")] + turn[-1:]
    return " ".join(event["text"] for event in told[-2:])


def since_my_turn(events: list[Data], seat: int | None, to_act: int | None) -> list[Data]:
    """All since the seat's last whole turn. For a spectator, or a seat that has just moved, it is the latest turn."""
    turn = latest_turn(events)
    if seat is None or (turn and mover(turn[0]) == seat != to_act):
        return turn
    before = len(events) - len(turn) if turn and mover(turn[0]) == seat else len(events)
    own = max((at for at, event in enumerate(events[:before]) if mover(event) == seat), default=-1)
    return events[own + 1 :]


def marks(events: list[Data], seat: int | None, to_act: int | None) -> list[Data]:
    """The cards that have changed since the seat's last turn.

    A mark's `row` is a seat, or `None` for the line of Combo, where `at` is -1 for the right end and so on.
    """
    found: dict[tuple[int | None, int], Data] = {}
    for event in since_my_turn(events, seat, to_act):
        if event["type"] == "played":
            found = _after_a_play(found, event["end"])
        for place in _places(event):
            found[place] = {"by": event["seat"], "how": event["type"]}
    return [{"row": row, "at": at} | mark for (row, at), mark in found.items()]


def _after_a_play(found: dict[tuple[int | None, int], Data], end: str) -> dict[tuple[int | None, int], Data]:
    """A card played at an end moves every position that is counted from that end."""
    if end == "left":
        return {(row, at + 1 if at >= 0 else at): mark for (row, at), mark in found.items()}
    return {(row, at - 1 if at < 0 else at): mark for (row, at), mark in found.items()}


def _places(event: Data) -> Iterator[tuple[int | None, int]]:
    match event:
        case {"type": "played", "end": end}:
            yield None, 0 if end == "left" else -1
        case {"type": "rotated", "position": position}:
            yield None, position
        case {"type": "switched", "first": int(first), "second": second}:
            yield from ((None, first), (None, second))
        case {"type": "switched", "first": first, "second": second}:
            yield from (tuple(first), tuple(second))
        case {"type": "peeked", "owner": seat, "slot": slot} | {"seat": seat, "slot": slot}:
            yield seat, slot
