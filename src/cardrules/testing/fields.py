"""A strategy for a ruleset's options, made from the types of their fields."""

from contextlib import suppress
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs
from hypothesis import strategies as st


def varied(kind: type[Any], **given: st.SearchStrategy[Any]) -> st.SearchStrategy[Any]:
    """Values of a class whose fields all have defaults. A change that the class refuses is left out."""
    try:
        hints = get_type_hints(kind)
    except NameError:  # an annotation names something that only a type checker imports
        hints = {}
    usual, choices = kind(), {}
    for field in attrs.fields(kind) if attrs.has(kind) else ():
        default = getattr(usual, field.name)
        hint = hints.get(field.name) or (field.type if not isinstance(field.type, str | None) else type(default))
        if field.init and (values := _values(hint, default, field.validator is not None)):
            choices[field.alias] = st.sampled_from([default, *(value for value in values if value != default)])
    return st.fixed_dictionaries(choices | given).map(lambda changes: _built(kind, changes))


def _values(hint: Any, default: object, is_checked: bool) -> list[Any]:
    if get_origin(hint) in (Union, UnionType):
        return [value for part in get_args(hint) for value in _values(part, default, is_checked)]
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return list(hint)
    if hint is int and is_checked:  # nothing else tells which numbers the game can be played with
        return sorted({1, 2, 3, *([default // 2, default - 1, default + 1] if type(default) is int else [10])})
    return [False, True] if hint is bool else [None] if hint is NoneType else []


def _built(kind: type[Any], changes: dict[str, Any]) -> Any:
    """Options may hold only together, so they are tried all at once, and then one by one."""
    given: dict[str, Any] = {}
    for attempt in [changes, *({name: value} for name, value in changes.items())]:
        with suppress(TypeError, ValueError):
            kind(**given | attempt)
            given |= attempt
    return kind(**given)
