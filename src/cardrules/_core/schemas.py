"""`cardrules.schema`. The files that it reads are written from the games' classes, by `make schemas`."""

from typing import Any

from .checks import choice

NAMES = ("record", "snapshot", "edition", "update", "error")


def schema(name: str) -> dict[str, Any]:
    """The JSON Schema (2020-12) of a "record", "snapshot", "edition", "update" or "error" of the built-in games.

    It describes keys and types. Whether the values fit together is for the readers to judge.

    >>> schema("error")["required"]
    ['type', 'text']
    """
    import json  # these two are slow to import, and Combo is played without them
    from importlib.resources import files

    choice("the schema's name", name, NAMES)
    return dict(json.loads((files("cardrules") / "_schemas" / f"{name}.json").read_bytes()))
