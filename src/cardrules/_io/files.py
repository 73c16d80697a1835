"""From bytes, as people's editors save them, to plain data within the limits. Every file is read through here."""

import json
import os
from collections import Counter
from collections.abc import Callable
from typing import Any

from .._core import limits
from .._core.checks import require
from .._core.wording import quoted
from ..errors import InvalidArgument, ParseError
from .syntax import syntax_error

# The format in which each kind of file is written. Every older one is read too, since a format only adds keys.
FORMATS = {"record": 3, "table": 3, "snapshot": 2, "edition": 2}
SNAPSHOT_KINDS = ("state", "view", "events")  # a snapshot has one of these keys
_TELLING_KEYS = {"table": ("table", "start"), "record": ("moves",), "snapshot": SNAPSHOT_KINDS}


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """The file's bytes, of which no more are read than it takes to see that there are too many."""
    if not isinstance(path, str | os.PathLike):
        raise InvalidArgument(f"a path must be text or a Path, not {quoted(path)}")
    try:
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise ParseError(os.fspath(path), f"cannot be read: {getattr(error, 'strerror', None) or error}") from None


def read_text(source: object, what: str, limit: int) -> str:
    """The text of a file in any Unicode encoding, with plain line ends."""
    if not isinstance(source, str | bytes | bytearray):
        raise ParseError(what, f"expected text or bytes, not {type(source).__name__}")
    if len(source) > limit:
        raise ParseError(what, f"it is larger than the limit of {limit:,} bytes")
    try:
        text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ParseError(f"{what}, line {line}", "this is not UTF-8 text; save the file as UTF-8 plain text") from None
    if not (text := text.lstrip("\ufeff").rstrip("\x1a")).strip():
        raise ParseError(what, "it is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(source: str | bytes, what: str) -> dict[str, Any]:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(table := dict(pairs)) < len(pairs):
            ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
            raise ParseError(what, f"the key {quoted(key)} is given twice")
        return table

    text = read_text(source, what, limits.JSON_BYTES)
    return _parsed(lambda: json.loads(text, object_pairs_hook=without_repeats), json.JSONDecodeError, text, what)


def read_toml(text: str, what: str) -> dict[str, Any]:
    import tomli  # it is compiled, and a subinterpreter that is only handed an edition must not need it

    return _parsed(lambda: tomli.loads(text), tomli.TOMLDecodeError, text, what)


def _parsed(parse: Callable[[], Any], slip: type[Any], text: str, what: str) -> dict[str, Any]:
    too_deep = ParseError(what, f"it is nested deeper than the limit of {limits.NESTING} levels")
    try:
        data = parse()
    except slip as error:
        language = "JSON" if slip is json.JSONDecodeError else "TOML"
        at = text.rfind("'") if error.msg == 'Expected "\'"' else error.pos  # tomli looks to the end of the file for it
        raise syntax_error(what, text, at, f"this is not {language}: {error.msg[:100].removesuffix(' at')}") from None
    except RecursionError:
        raise too_deep from None
    except ValueError:  # more digits than Python will read
        raise ParseError(what, f"it holds a number larger than the limit of {limits.STORED_NUMBER:,}") from None
    if not isinstance(data, dict):
        raise ParseError(what, f"expected keys and values, not {quoted(data)}")
    level: list[Any] = [data]
    for _ in range(limits.NESTING):
        inner = (item for outer in level for item in (outer.values() if isinstance(outer, dict) else outer))
        level = [item for item in inner if isinstance(item, list | dict)]
    if level:
        raise too_deep
    return data


def kind_of(data: dict[str, Any], usual: str) -> str:
    """Whether these are the keys of a `record`, a `table` or a `snapshot`."""
    return next((kind for kind, keys in _TELLING_KEYS.items() if data.keys() & keys), usual)


def read_stored(source: str | bytes, kind: str) -> dict[str, Any]:
    """The keys of a file of that kind, all but its `format`."""
    data = read_json(source, kind)
    if not data.keys() & _TELLING_KEYS[kind] and (found := kind_of(data, kind)) != kind:
        raise ParseError(kind, f"this is a {found}, which cardrules.{found}s reads")
    return without_format(data, kind, kind)


def stored_text(kind: str, data: dict[str, Any]) -> str:
    """One line of JSON that `read_stored` reads back."""
    text = json.dumps({"format": FORMATS[kind], **data}, separators=(",", ":"))
    require(len(text) <= limits.JSON_BYTES, f"the {kind} would pass the limit of {limits.JSON_BYTES:,} bytes")
    return text


def without_format(data: dict[str, Any], kind: str, where: str) -> dict[str, Any]:
    """The format is judged before the rest, since a newer one has newer keys."""
    if "format" not in data:
        like = next((f"; is {quoted(key)} meant to be 'format'?" for key in data if key.lower() == "format"), "")
        raise ParseError(where, f"the key 'format' is missing{like}")
    version, newest = data["format"], FORMATS[kind]
    if type(version) is not int or version < 1:
        raise ParseError(f"{where}, format".lstrip(", "), f"expected a whole number from 1, not {quoted(version)}")
    if version > newest:
        reason = f"it is in format {quoted(version)}, and this cardrules reads up to format {newest}; upgrade cardrules"
        raise ParseError(where, reason)
    return {key: value for key, value in data.items() if key != "format"}
