"""`cardrules.schema`. The files that it reads are written from the games' classes, by `make schemas`."""

import json
from importlib.resources import files
from typing import Any

from .._core.checks import choice

NAMES = ("record", "snapshot", "edition", "update", "error")


def schema(name: str) -> dict[str, Any]:
    """The JSON Schema (2020-12) of a "record", "snapshot", "edition", "update" or "error" of the built-in games.

    It describes keys and types. Whether the values fit together is for the readers to judge.

    >>> schema("error")["required"]
    ['type', 'text']
    """
    choice("the schema's name", name, NAMES)
    return dict(json.loads((files(__package__) / "json" / f"{name}.json").read_bytes()))
