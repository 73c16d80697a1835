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


def changed_options(options: Any) -> dict[str, str]:
    """The options that differ from their defaults, each with its value as it is typed. An edition is not among them."""
    values = attrs.asdict(options, recurse=False, filter=lambda field, _: field.init)
    usual = type(options)(**{key: value for key, value in values.items() if attrs.has(type(value))})
    changed = {key: value for key, value in values.items() if value != getattr(usual, key)}
    return {key: str(value).lower() if isinstance(value, bool | None) else str(value) for key, value in changed.items()}


def changed_settings(options: object) -> list[str]:
    return [f"{key}={value}" for key, value in changed_options(options).items()]
