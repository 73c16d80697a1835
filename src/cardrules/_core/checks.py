"""Checks on arguments. Each raises `InvalidArgument` and names the cause."""

from collections.abc import Sequence
from numbers import Number
from operator import index
from typing import Any, TypeVar

from ..errors import InvalidArgument
from . import limits
from .built_in import game_of
from .wording import nearest, quoted

T = TypeVar("T")


def require(holds: object, reason: str) -> None:
    if not holds:
        raise InvalidArgument(reason)


def is_truth_value(value: object) -> bool:
    """Python's booleans and NumPy's, which pass for integers."""
    return type(value).__name__ in ("bool", "bool_")


def whole(name: str, value: Any, low: int, high: int = limits.NUMBER) -> int:
    """The value as a plain int. NumPy's integers pass; `True` and `2.0` do not."""
    try:
        if (type(value) is int or not is_truth_value(value)) and low <= (number := index(value)) <= high:
            return number
    except TypeError:
        pass
    raise InvalidArgument(f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}")


def counter(name: str, value: object, low: int) -> int:
    """A count that play raises. It may pass the limit on input, so its bound is one that no game can reach."""
    return whole(name, value, low, 1000 * limits.NUMBER)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidArgument(f"{name} must be true or false, not {quoted(value)}")
    return value


def choice(name: str, value: object, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InvalidArgument(f"{name} cannot be {quoted(value)}; {nearest(value, choices)}")
    return value


def viewer(seat: object, players: int) -> int | None:
    """A seat, or `None` for a spectator."""
    return None if seat is None else whole("seat", seat, 0, players - 1)


def instance(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, value, kind)
    return value


def wrong_type(name: str, value: object, kind: type) -> InvalidArgument:
    """Names the two types and never prints the value, which may be a state full of secrets."""
    wanted, found = (".".join(filter(None, [game_of(cls), cls.__name__])) for cls in (kind, type(value)))
    return InvalidArgument(f"{name} must be of type {wanted}, not {found}")


def as_index(value: int) -> int:
    """For an action's fields: a number that equals an int becomes that int, as actions are compared by value.

    Anything else is kept, for `apply` to refuse by rule.
    """
    loose: Any = value
    if type(value) is int or not isinstance(loose, Number):
        return value
    try:
        return number if (number := int(value.real)) == value else value
    except (ValueError, OverflowError):  # NaN and infinity
        return value
