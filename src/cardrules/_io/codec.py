"""Between attrs values and plain data, strictly: nothing is coerced or ignored, and a fault is told with its place.

A class of a built-in game that is stored in its own way has a `Stored` in the `HOOKS` of that game's `storage.py`.
"""

import json
import re
from collections.abc import Callable, Iterable
from enum import Enum
from functools import lru_cache
from types import UnionType
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from .._core import limits
from .._core.built_in import format_module
from .._core.checks import require
from .._core.text import normalized
from .._core.wording import nearest, quoted, type_name
from ..errors import CardRulesError, InvalidArgument, ParseError
from ..shuffle import checked_seed
from .words import tidy

T = TypeVar("T")

_converter = cattrs.Converter()
unstructure = _converter.unstructure


class Stored(NamedTuple):
    to_data: Callable[[Any], Any]
    from_data: Callable[[object], Any]


def structure(data: object, kind: type[T], where: str = "") -> T:
    """The value that the data describes, or a `ParseError` for its first fault."""
    try:
        return _converter.structure(data, kind)
    except (cattrs.BaseValidationError, CardRulesError) as error:
        raise _located(error, [where]) from None


def check_keys(data: Any, known: Iterable[str], required: Iterable[str], where: str = "") -> dict[str, Any]:
    """The keys are checked as those of a class are, and the values are left as they came."""
    structure(data, _class_with(tuple(known), tuple(required)), where)
    return dict(data)


@lru_cache(maxsize=32)
def _class_with(known: tuple[str, ...], required: tuple[str, ...]) -> type:
    fields = {key: attrs.field() if key in required else attrs.field(default=None) for key in known}
    return attrs.make_class("Keys", fields, kw_only=True)


def _located(error: Exception, path: list[str]) -> ParseError:
    """Follow cattrs's tree of errors down to the first one, noting the way. A misspelt key explains a missing one."""
    while isinstance(error, cattrs.BaseValidationError):
        error = min(error.exceptions, key=lambda each: not isinstance(each, cattrs.ForbiddenExtraKeysError))
        for note in getattr(error, "__notes__", ()):
            if isinstance(note, cattrs.AttributeValidationNote):
                path.append(note.name)
            elif isinstance(note, cattrs.IterableValidationNote):
                path.append(f"item {note.index + 1}" if isinstance(note.index, int) else str(note.index))
    match error:
        case cattrs.ForbiddenExtraKeysError():
            key, known = min(error.extra_fields), (field.name for field in attrs.fields(error.cl) if field.init)
            reason = f"unknown key {quoted(key)}; {nearest(key, known)}"
        case KeyError() if error.args == (path[-1],):
            reason = f"the key {path.pop()!r} is missing"
        case ParseError():
            path, reason = [*path, error.where], error.reason
        case ValueError():  # ours, or that of another ruleset's validator
            reason = str(error)
        case _:
            raise error
    return ParseError(", ".join(filter(None, path)), reason)


def _shown(value: object) -> str:
    return json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)


def _exactly(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        is_quoted = kind in (int, bool) and isinstance(value, str) and re.fullmatch(r"-?[0-9]+|true|false", value)
        hint = "; write it without quotes" if is_quoted else ""
        raise InvalidArgument(f"expected {name}, not {_shown(value)}{hint}")
    return value


def _within_limit(number: int) -> int:
    """Checked on writing too, so that nothing is written that cannot be read back."""
    if abs(number) > limits.STORED_NUMBER:
        raise InvalidArgument(f"the number is larger than the limit of {limits.STORED_NUMBER:,}")
    return number


def _one_of(value: object, choices: Iterable[str]) -> str:
    folded = {word.casefold(): word for word in choices}
    if not isinstance(value, str) or (word := tidy(value, "").strip().casefold()) not in folded:
        raise InvalidArgument(f"it cannot be {_shown(value)}; {nearest(value, choices)}")
    return folded[word]


def _tuple_hook(items: object, kind: Any) -> tuple[object, ...]:
    """cattrs would take any text for a list, and would go on through a million bad items."""
    types = get_args(kind)
    if not isinstance(items, list | tuple):
        raise InvalidArgument(f"expected a list, not {_shown(items)}")
    if ... not in types and len(items) != len(types):
        raise InvalidArgument(f"expected a list of {len(types)}, not of {len(items)}")
    each = [types[0]] * len(items) if ... in types else types
    return tuple(structure(item, each[at], f"item {at + 1}") for at, item in enumerate(items))


def _class_hook(kind: Any) -> Callable[[object, object], object]:
    build = make_dict_structure_fn(kind, _converter, _cattrs_forbid_extra_keys=True, **_AS_TEXT)
    return lambda data, _: build(_exactly(data, dict, "keys and values"), kind)


def _seed_hook(value: object, _: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,200}", value):
        return checked_seed(int(value))
    require(value is None, "expected a whole number in quotes")
    return None


# Two fields that any ruleset stores as text. A seed is too long for most JSON readers.
# A view's actions take the rest of the view to read: see `snapshots`.
_AS_TEXT: dict[str, Any] = {
    "seed": override(struct_hook=_seed_hook, unstruct_hook=lambda seed: None if seed is None else str(seed)),
    "legal_actions": override(struct_hook=lambda *_: (), unstruct_hook=lambda actions: [*map(str, actions)]),
}


def _text_hook(value: object, kind: Any) -> object:
    """Plain text, or a member of a `StrEnum`, which cattrs sends here too."""
    if issubclass(kind, Enum):
        return _one_of(value, kind)
    return normalized("NFC", _exactly(value, str, "text in quotes"))  # some editors split accents off


def _words_hook(value: object, _: object) -> object:
    """One word may stand without its list."""
    return None if value is None else structure([value] if isinstance(value, str) else value, tuple[str, ...])


def tagged(event: object) -> dict[str, Any]:
    return {"type": type_name(type(event)), **unstructure(event)}


def from_tagged(item: object, kinds: Iterable[type], where: str = "") -> object:
    """An event of the class that its `type` names."""
    types = {type_name(kind): kind for kind in kinds}
    tag = item.get("type") if isinstance(item, dict) else None
    if not (isinstance(item, dict) and isinstance(tag, str) and tag in types):
        raise ParseError(where, f"its type cannot be {quoted(tag)}; {nearest(tag, types)}")
    return structure({key: value for key, value in item.items() if key != "type"}, types[tag], where)


def _is_words(kind: Any) -> bool:
    return get_origin(kind) is Literal and all(isinstance(choice, str) for choice in get_args(kind))


def _is_events(kind: Any) -> bool:
    return isinstance(kind, UnionType) and all(attrs.has(each) and hasattr(each, "game") for each in get_args(kind))


def _stored(kind: Any) -> Any:
    """The class's own hooks, if it has any."""
    storage = format_module(kind, "storage") if isinstance(kind, type) else None
    return storage and storage.HOOKS.get(kind)


_converter.register_structure_hook(int, lambda value, _: _within_limit(_exactly(value, int, "a whole number")))
_converter.register_unstructure_hook(int, _within_limit)
_converter.register_structure_hook(bool, lambda value, _: _exactly(value, bool, "true or false"))
_converter.register_structure_hook(str, _text_hook)
_converter.register_structure_hook(str | tuple[str, ...] | None, _words_hook)
_converter.register_structure_hook_func(lambda kind: getattr(kind, "__origin__", None) is tuple, _tuple_hook)
_converter.register_structure_hook_func(_is_words, lambda value, kind: _one_of(value, get_args(kind)))
_converter.register_structure_hook_factory(attrs.has, _class_hook)
_converter.register_unstructure_hook_factory(
    attrs.has, lambda kind: make_dict_unstructure_fn(kind, _converter, **_AS_TEXT)
)
_converter.register_structure_hook_func(_is_events, lambda item, kind: from_tagged(item, get_args(kind)))
_converter.register_unstructure_hook_func(_is_events, tagged)
_converter.register_structure_hook_func(_stored, lambda data, kind: _stored(kind).from_data(data))
_converter.register_unstructure_hook_factory(_stored, lambda kind: _stored(kind).to_data)
