"""Values as plain JSON data, written as a snapshot writes them. Each result is new, so its owner may change it."""

import json
import marshal
from enum import Enum
from functools import lru_cache
from typing import Any

import attrs

from .._core.wording import type_name
from .._io.codec import unstructure

_ATOMS = frozenset({str, int, bool, float, type(None)})


def plain(value: Any) -> Any:
    if type(value) in _ATOMS:
        return value
    if isinstance(value, tuple | list):
        return [item if type(item) in _ATOMS else plain(item) for item in value]
    if isinstance(value, Enum):
        return value._value_
    return json.loads(json.dumps(unstructure(value)))


def plain_again(value: object) -> Any:
    """As `plain`, but quicker for a large value that many updates in a row hold."""
    return marshal.loads(_packed(value))


@lru_cache(maxsize=256, typed=True)
def _packed(value: object) -> bytes:
    return marshal.dumps(plain(value))


def tagged(value: object, **more: int) -> dict[str, Any]:
    """An event or an action: its `type`, its fields, its `text`, and `more`. A field of such a name gets a `_`."""
    kind: type = type(value)
    ours = {"type": type_name(kind), "text": str(value), **more}
    fields = plain(value) if attrs.has(kind) else {}
    fields = {f"{name}_" if name in ours else name: field for name, field in fields.items()}
    return {"type": ours["type"], **fields, **ours}
