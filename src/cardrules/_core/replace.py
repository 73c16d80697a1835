"""A quick `attrs.evolve`, for the states that every move copies. With the stock one, a step takes twice as long."""

from typing import Any, Protocol, TypeVar, cast

import attrs

T = TypeVar("T")


class Replace(Protocol[T]):
    def __call__(self, old: T, /, **changes: object) -> T: ...


def replacer(kind: type[T]) -> Replace[T]:
    """`attrs.evolve` for one frozen class with slots and no cached hash. It runs no converter or validator.

    The function is written out for the class, as attrs writes `__init__`. It fills in an unfrozen subclass, since
    setting a frozen field is slow, and then gives the value its true class.
    """
    fields = attrs.fields(cast(Any, kind))
    unfrozen = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    source = [
        f"def replace(old, /, {', '.join(f'{field.alias}=KEEP' for field in fields)}):",
        "    new = Unfrozen()",
        *(f"    new.{field.name} = old.{field.name} if {field.alias} is KEEP else {field.alias}" for field in fields),
        "    new.__class__ = Frozen",
        "    return new",
    ]
    scope = {"KEEP": object(), "Frozen": kind, "Unfrozen": type("Unfrozen", (kind,), {"__slots__": (), **unfrozen})}
    exec(compile("\n".join(source), f"<replace for {kind.__qualname__}>", "exec"), scope)
    return cast(Replace[T], scope["replace"])
