"""From a Python type to the schema of its JSON. Each class is defined once, under `$defs`, and referred to by name."""

from collections.abc import Callable, Iterable
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin

import attrs

from cardrules._core.built_in import format_module, game_of
from cardrules._core.wording import type_name
from cardrules._io.files import FORMATS
from cardrules.protocol import ruleset

from . import descriptions

Schema: TypeAlias = dict[str, Any]

_ATOMS = {int: "integer", str: "string", bool: "boolean", NoneType: "null"}
_AS_TEXT = {"seed": str | None, "legal_actions": tuple[str, ...]}  # as the codec writes these two fields


def described(schema: Schema, description: str | None) -> Schema:
    return {"description": description, **schema} if description else schema


def table(description: str, properties: dict[str, Schema], optional: Iterable[str] = ()) -> Schema:
    """An object with these keys and no others."""
    required = [key for key in properties if key not in optional]
    shape = {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
    return described(shape, description)


def format_key(kind: str) -> Schema:
    return described({"enum": [*range(1, FORMATS[kind] + 1)]}, "The version of the format.")


def title(kind: type) -> str:
    """`combo.View` is `ComboView`."""
    return f"{(game_of(kind) or '').capitalize()}{kind.__name__}"


class Definitions:
    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}

    def define(self, name: str, build: Callable[[], Schema]) -> Schema:
        if name not in self.named:
            self.named[name] = {"title": name, **build()}
        return {"$ref": f"#/$defs/{name}"}

    def of(self, kind: Any) -> Schema:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in _ATOMS:
            return {"type": _ATOMS[kind]}
        if origin is Literal:
            return {"enum": [*parts]}
        if origin in (Union, UnionType):
            return {"anyOf": [*map(self.of, parts)]}
        if origin is tuple:
            return self._array(parts)
        if issubclass(kind, tuple):  # a line
            return self.of(kind.__orig_bases__[0])
        if issubclass(kind, Enum):
            words = [member.value for member in kind]
            return self.define(title(kind), lambda: described({"enum": words}, descriptions.of_class(kind)))
        return self.define(title(kind), lambda: self.fields(kind))

    def fields(self, kind: type, **more: Schema) -> Schema:
        """An attrs class, written out, after some further keys. A field with a default may be left out."""
        stored = _as_stored(kind)
        (summary, told), fields = _descriptions(stored), attrs.fields(stored)
        own = {f.name: described(self.of(_AS_TEXT.get(f.name, f.type)), told.get(f.name)) for f in fields}
        optional = [field.name for field in fields if field.default is not attrs.NOTHING]
        if kind.__name__ == "Edition":  # inside a record or a snapshot, it may leave its format out
            own, optional = {"format": format_key("edition"), **own}, [*optional, "format"]
        return table(summary, more | own, optional)

    def tagged(self, name: str, description: str, kinds: Iterable[type], suffix: str = "", **more: Schema) -> Schema:
        """Any one of these classes, told apart by a `type` key."""

        def one(kind: type) -> Schema:
            tag = described({"const": type_name(kind)}, "Which kind it is.")
            return self.define(title(kind) + suffix, lambda: self.fields(kind, type=tag, **more))

        return self.define(name, lambda: described({"anyOf": [*map(one, kinds)]}, description))

    def _array(self, parts: tuple[Any, ...]) -> Schema:
        if ... in parts:
            return {"type": "array", "items": self.of(parts[0])}
        array = {"type": "array", "minItems": len(parts), "maxItems": len(parts)}
        if len(set(parts)) == 1:
            return array | {"items": self.of(parts[0])}
        each = [*map(self.of, parts)]
        return array | {"prefixItems": each, "items": {"anyOf": each}}  # `items` is for tools that know no better


def _descriptions(stored: type) -> tuple[str, dict[str, str]]:
    """Of the class and of its fields. A field with no description of its own has that of a view or a result."""
    if stored.__name__ == "File":
        return "An edition of SK8COMBO: its deck and its combo table.", descriptions.EDITION_KEYS
    shared = {}
    if game := game_of(stored):
        rules = ruleset(game)
        shared = descriptions.of_fields(rules.View)
        if stored.__name__ == "LastRound":
            shared |= descriptions.of_fields(rules.RoundResult)
    return descriptions.of_class(stored), shared | descriptions.COMMON_KEYS | descriptions.of_fields(stored)


def _as_stored(kind: type) -> Any:
    """The class whose fields are this one's keys."""
    if kind.__name__ == "State":
        return format_module(kind, "storage").Layout  # type: ignore[union-attr]
    if kind.__name__ == "Edition":
        return format_module(kind, "edition_file").File  # type: ignore[union-attr]
    return kind
