"""The fields of options and editions, each checked and tidied as its annotation says."""

import unicodedata
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin

import attrs

from . import limits
from .checks import choice, flag, instance, require, whole
from .text import normalized
from .wording import quoted


def check_fields(frozen: Any) -> None:
    """For `__attrs_post_init__`. NumPy's integers become Python's, lists become tuples, and text becomes a tidy name.

    A field's metadata has its bounds: `low` and `high` for a number, `longest` for text, and `most` for a list.
    """
    for field in attrs.fields(type(frozen)):
        value = _checked(field.name, getattr(frozen, field.name), field.type, field.metadata)
        object.__setattr__(frozen, field.name, value)


def _checked(what: str, value: Any, kind: Any, bounds: Mapping[str, int]) -> object:
    if isinstance(kind, UnionType):  # an optional field
        *_, kept = (part for part in get_args(kind) if part is not NoneType)
        return None if value is None else _checked(what, value, kept, bounds)
    if get_origin(kind) is tuple:
        require(isinstance(value, list | tuple), f"{what} must be a list, not {quoted(value)}")
        require(len(value) <= bounds["most"], f"{what} has {len(value):,} items, and the limit is {bounds['most']:,}")
        return tuple(_checked(f"each item of {what}", item, get_args(kind)[0], bounds) for item in value)
    if get_origin(kind) is Literal:
        return choice(what, value, get_args(kind))
    if kind is int:
        return whole(what, value, bounds.get("low", 1), bounds.get("high", limits.NUMBER))
    if kind is str:
        return checked_name(what, value, bounds.get("longest", limits.NAME_LENGTH))
    return flag(what, value) if kind is bool else instance(what, value, kind)


def checked_name(what: str, name: object, longest: int = limits.NAME_LENGTH) -> str:
    """The name with plain single spaces and composed accents, so that names that look the same are equal."""
    text = normalized("NFC", instance(what, name, str))
    require(text.strip(), f"{what} must not be empty")
    require(len(text) <= longest, f"{what} is longer than the limit of {longest} characters")
    unprintable = any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in "\ufffe\uffff" for c in text)
    require(not unprintable, f"{what} {quoted(text)} holds a control character")
    return " ".join(text.split())
