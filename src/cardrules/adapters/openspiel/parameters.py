"""A ruleset's options as OpenSpiel's game parameters, which hold only plain values and must survive as text.

A parameter keeps one type, so a limit of `None` is 0. An option that is not plain, such as an edition, is text: empty
for the default, a path, or the whole value packed into characters that a game string can carry.
"""

import base64
import json
import re
from collections.abc import Mapping
from typing import Any

from ..._core.checks import require
from ..._io.codec import check_keys, structure, unstructure
from ..._io.files import read_json
from ...errors import ParseError
from ...protocol import Ruleset
from .._setup import build_options, option_fields

LARGEST = 2**31 - 1  # OpenSpiel's integers are C++ ints

_PACKED = "packed:"
_PLAIN_WORD = re.compile(r"(?!(?:[Tt]rue|[Ff]alse)\Z)[A-Za-z][\w-]*")


def defaults(rules: Ruleset) -> dict[str, Any]:
    """The parameter of each option that is left out."""
    found: dict[str, Any] = {}
    for name, field in option_fields(rules).items():
        if type(field.default) in (bool, int, float) or _is_plain_word(field.default):
            found[name] = field.default
        else:
            found[name] = 0 if field.type in (int | None, "int | None") else ""
    return found


def to_options(rules: Ruleset, parameters: Mapping[str, Any]) -> Any:
    given = {name: parameters[name] for name, default in defaults(rules).items() if parameters[name] != default}
    return build_options(rules, {name: _unpacked(rules, name, value) for name, value in given.items()})


def from_options(rules: Ruleset, options: Any) -> dict[str, Any]:
    """Parameters that give these options again, on any machine: none is a path."""
    parameters, fields = defaults(rules), option_fields(rules)
    for name, default in parameters.items():
        value = getattr(options, name)
        if value == fields[name].default:
            continue
        if isinstance(default, str) and not _is_plain_word(value):
            text = json.dumps({name: unstructure(options)[name]}, separators=(",", ":"))
            value = _PACKED + base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")
        require(
            isinstance(value, type(default)) and value != default, f"OpenSpiel has no way to write {name}={value!r}"
        )
        require(type(default) is not int or abs(value) <= LARGEST, f"OpenSpiel's limit for {name} is {LARGEST:,}")
        parameters[name] = type(default)(value)
    return parameters


def _is_plain_word(value: object) -> bool:
    """Whether a game string gives this text back. Commas and brackets break it, and digits come back as a number."""
    return type(value) is str and _PLAIN_WORD.fullmatch(value) is not None


def _unpacked(rules: Ruleset, name: str, value: object) -> object:
    if not (isinstance(value, str) and value.startswith(_PACKED)):
        return value
    where = f"the parameter {name}"
    try:
        text = base64.urlsafe_b64decode(value.removeprefix(_PACKED) + "==")
    except ValueError:
        raise ParseError(where, "its packed value is damaged") from None
    data = check_keys(read_json(text, where), [name], [name], where)
    return getattr(structure(data, rules.Options, where), name)
