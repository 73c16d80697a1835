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
    try:
        options = structure(data, kind, where)
    except ParseError as error:  # the hint is for JSON and TOML: nothing here is in quotes
        raise ParseError(error.where, error.reason.removesuffix("; write it without quotes")) from None
    return {key: getattr(options, key) for key in data}


def changed_settings(options: Any, **kept: object) -> list[str]:
    """The words for the options that differ from their defaults. `kept` are fields that are told in another way."""
    usual = type(options)(**kept)
    values = {field.name: getattr(options, field.name) for field in attrs.fields(type(options)) if field.init}
    return [
        f"{key}={str(value).lower() if isinstance(value, bool | None) else value}"
        for key, value in values.items()
        if value != getattr(usual, key)
    ]
