"""Which format a value needs. One that uses nothing new is written in format 1, exactly as it always was."""

from typing import Any

import attrs

from ..errors import ParseError

NEWEST = 2

NEW_KEY = {"format 2": True}  # the metadata of a field that format 1 lacks: it is left out at its default


def new_words(*words: str) -> dict[str, object]:
    """The metadata of a field that has these choices only from format 2."""
    return {"format 2": words}


def is_new_key(field: Any) -> bool:
    return field.metadata.get("format 2") is True


def first_novelty(value: Any) -> tuple[str, ...] | None:
    """The way to the first thing in the value that format 1 cannot say."""
    if isinstance(value, tuple):
        for number, item in enumerate(value, 1):
            if inner := first_novelty(item):
                return (f"item {number}", *inner)
    elif attrs.has(type(value)):
        for field in attrs.fields(type(value)):
            held = getattr(value, field.name)
            words = field.metadata.get("format 2", ())
            if held != field.default if words is True else held in words:
                return (field.name,)
            if inner := first_novelty(held):
                return (field.name, *inner)
    return None


def format_for(value: object) -> int:
    return 1 if first_novelty(value) is None else NEWEST


def check_format(value: object, stated: int, where: str) -> None:
    """Refuse a file that claims an older format than it needs, since an older release could not read it."""
    if stated < NEWEST and (way := first_novelty(value)):
        reason = f"this needs format {NEWEST}, and the file says format {stated}; change its format to {NEWEST}"
        raise ParseError(", ".join(filter(None, [where, *way])), reason)


FORMATS = {"record": 3, "table": 3, "snapshot": 2, "edition": 2}
