"""A game's options as `key=value` words, as they are typed after `--option` or at the top of a score sheet."""

import re
from collections.abc import Iterable
from typing import Any

import attrs

from .._core.wording import nearest, quoted
from ..errors import ParseError
from . import words
from .codec import structure

_CONSTANTS = {"true": True, "false": False, "none": None, "null": None}


def setting_key(setting: str) -> str:
    """`Drop compares = cards` has the key `drop_compares`."""
    return re.sub("[ -]", "_", setting.partition("=")[0].strip().lower())


def read_settings(kind: type[Any], settings: Iterable[str], where: str) -> dict[str, Any]:
    """The fields of these `Options` that the words give."""
    fields, data = attrs.fields_dict(kind), dict[str, object]()
    for setting in (words.tidy(setting, where) for setting in settings):
        key, value = setting_key(setting), setting.partition("=")[2].strip()
        if key not in fields:
            raise ParseError(where, f"unknown key {quoted(key)}; {nearest(key, fields)}")
        if not value:
            raise ParseError(where, f"{quoted(key)} needs a value: write {key}=VALUE")
        if key in data:
            raise ParseError(where, f"{quoted(key)} is given twice")
        is_number = re.fullmatch(r"[-+]?[0-9]+", value)
        data[key] = words.integer(value, key, where) if is_number else _CONSTANTS.get(value.lower(), value)
    options = structure(data, kind, where)
    return {key: getattr(options, key) for key in data}


def changed_options(options: Any) -> dict[str, Any]:
    """The options that differ from their defaults. An edition brings the defaults of the others."""
    values = attrs.asdict(options, recurse=False, filter=lambda field, _: field.init)
    editions = {key: value for key, value in values.items() if attrs.has(type(value))}
    bare, usual = type(options)(), type(options)(**editions)
    return {key: value for key, value in values.items() if value != getattr(bare if key in editions else usual, key)}


def changed_settings(options: object) -> list[str]:
    """Those options as they are typed, all but an edition."""
    plain = ((key, value) for key, value in changed_options(options).items() if not attrs.has(type(value)))
    return [f"{key}={str(value).lower() if isinstance(value, bool | None) else value}" for key, value in plain]
