"""Converters and validators for the fields of frozen values. A converter only tidies, and a validator judges."""

from collections.abc import Callable
from contextlib import suppress
from operator import index
from typing import Any, TypeAlias, get_args

from . import limits
from .checks import choice, flag, instance, is_truth_value, whole

Validator: TypeAlias = Callable[[Any, Any, Any], object]


def plain_int(value: int) -> int:
    """NumPy's integers become Python's. Anything else is kept, for a validator to refuse."""
    if not is_truth_value(value):
        with suppress(TypeError):
            return index(value)
    return value


def plain_int_or_none(value: int | None) -> int | None:
    return None if value is None else plain_int(value)


def is_whole(low: int, high: int = limits.NUMBER) -> Validator:
    return lambda _, field, value: whole(field.name, value, low, high)


def is_whole_or_none(low: int, high: int = limits.NUMBER) -> Validator:
    return lambda _, field, value: value is None or whole(field.name, value, low, high)


def is_flag(_: object, field: Any, value: object) -> None:
    flag(field.name, value)


def is_choice(_: object, field: Any, value: object) -> None:
    """The value is one of the words of the field's `Literal` type."""
    choice(field.name, value, get_args(field.type))


def is_of_its_type(_: object, field: Any, value: object) -> None:
    instance(field.name, value, field.type)
