"""A quick `attrs.evolve`, for the states that every move copies. With the stock one, a step takes twice as long."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import attrs

T = TypeVar("T")
P = ParamSpec("P")


def replacer(kind: type[T]) -> Callable[..., T]:
    """`attrs.evolve` for one frozen class with slots and no cached hash. It runs no converter or validator."""
    return _written_out(kind, "old, /", "{alias}=KEEP", "old.{name} if {alias} is KEEP else {alias}")


def constructor(kind: Callable[P, T]) -> Callable[P, T]:
    """A quicker way to call such a class, with every field given."""
    return _written_out(kind, "", "{alias}", "{alias}")


def _written_out(kind: Any, first: str, parameter: str, value: str) -> Callable[..., Any]:
    """A function written for the class, as attrs writes `__init__`.

    It fills in an unfrozen subclass, since setting a frozen field is slow, and then gives the value its true class.
    """
    fields = [{"name": field.name, "alias": field.alias} for field in attrs.fields(kind)]
    unfrozen = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    source = [
        f"def build({', '.join(filter(None, [first, *map(parameter.format_map, fields)]))}):",
        "    new = Unfrozen()",
        *(f"    new.{field['name']} = {value.format_map(field)}" for field in fields),
        "    new.__class__ = Frozen",
        "    return new",
    ]
    scope = {"KEEP": object(), "Frozen": kind, "Unfrozen": type("Unfrozen", (kind,), {"__slots__": (), **unfrozen})}
    exec(compile("\n".join(source), f"<written for {kind.__qualname__}>", "exec"), scope)
    return cast(Callable[..., Any], scope["build"])
