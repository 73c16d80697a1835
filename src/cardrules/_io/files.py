"""From bytes, as people's editors save them, to plain data within the limits. Every file is read through here."""

import difflib
import json
import os
from itertools import islice
from typing import Any

import tomli

from .._core import limits
from .._core.versions import FORMATS
from .._core.wording import quoted
from ..errors import InvalidArgument, ParseError
from .syntax import check_dotted_keys, json_error, toml_error

SNAPSHOT_KINDS = ("state", "view", "events")  # a snapshot has one of these keys, and a record none
_TELLING_KEYS = {"table": ("table",), "record": ("moves",), "snapshot": SNAPSHOT_KINDS}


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
    if not isinstance(source, str):
        if source.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-")):
            raise ParseError(what, "it was saved as a document or a spreadsheet; save it again as plain text")
        encoding = json.detect_encoding(source)  # by byte-order mark, or by where the zero bytes are
        try:
            source = source.decode(encoding)
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            reason = f"this is not {encoding.upper().removesuffix('-SIG')} text; save the file as UTF-8"
            raise ParseError(f"{what}, line {line}", reason) from None
    text = source.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise ParseError(what, "it is empty")
    if text.lstrip().startswith("{\\rtf"):
        raise ParseError(what, "it was saved as rich text (RTF); save it again as plain text")
    return text


def _too_deep(what: str) -> ParseError:
    return ParseError(what, f"it is nested deeper than the limit of {limits.NESTING} levels")


def _too_large(what: str) -> ParseError:
    return ParseError(what, f"it holds a number larger than the limit of {limits.STORED_NUMBER:,}")


def _table(data: object, what: str) -> dict[str, Any]:
    level = [data]
    for _ in range(limits.NESTING + 1):
        level = [item for item in level if isinstance(item, list | dict)]
        if not level:
            break
        level = [inner for item in level for inner in (item.values() if isinstance(item, dict) else item)]  # type: ignore[attr-defined]
    else:
        raise _too_deep(what)
    if not isinstance(data, dict):
        raise ParseError(what, f"expected keys and values, not {quoted(data)}")
    return data


def read_json(source: str | bytes, what: str) -> dict[str, Any]:
    text = read_text(source, what, limits.JSON_BYTES)

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise ParseError(what, f"the key {quoted(key)} is given twice")
            table[key] = value
        return table

    def short_int(digits: str) -> int:
        if len(digits) > 20:
            raise _too_large(what)
        return int(digits)

    try:
        return _table(json.loads(text, object_pairs_hook=without_repeats, parse_int=short_int), what)
    except json.JSONDecodeError as error:
        raise json_error(what, text, error) from None
    except RecursionError:
        raise _too_deep(what) from None


def read_toml(source: str | bytes, what: str) -> dict[str, Any]:
    text = read_text(source, what, limits.EDITION_BYTES)
    check_dotted_keys(what, text)
    try:
        return _table(tomli.loads(text), what)
    except tomli.TOMLDecodeError as error:
        raise toml_error(what, text, error) from None
    except RecursionError:
        raise _too_deep(what) from None
    except ValueError:  # more digits than Python will read
        raise _too_large(what) from None


def read_stored(source: str | bytes, kind: str) -> dict[str, Any]:
    """The keys of a `record`, a `table` or a `snapshot`, all but its `format`."""
    data = read_json(source, kind)
    found = [other for other, keys in _TELLING_KEYS.items() if data.keys() & keys]
    if found and kind not in found:
        raise ParseError(kind, f"this is a {found[0]}, which cardrules.{found[0]}s reads")
    return without_format(data, kind, kind)


def without_format(data: dict[str, Any], kind: str, where: str) -> dict[str, Any]:
    """The format is judged before the rest, since a newer one has newer keys."""
    if "format" not in data:
        keys = {key[:20].casefold(): key for key in islice(data, 100)}
        like = difflib.get_close_matches("format", keys, n=1, cutoff=0.65)
        hint = f"; is {quoted(keys[like[0]])} meant to be 'format'?" if like else ""
        raise ParseError(where, f"the key 'format' is missing{hint}")
    version, newest = data["format"], FORMATS[kind]
    if type(version) is not int or version < 1:
        raise ParseError(f"{where}, format".lstrip(", "), f"expected a whole number from 1, not {quoted(version)}")
    if version > newest:
        reason = f"it is in format {quoted(version)}, and this cardrules reads up to format {newest}; upgrade cardrules"
        raise ParseError(where, reason)
    return {key: value for key, value in data.items() if key != "format"}


def split_format(data: dict[str, Any], what: str) -> tuple[int, dict[str, Any]]:
    return 2, without_format(data, what, what)
