"""The flags that several commands share, and reading what is typed after them."""

import os
import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Annotated, Any

import attrs
import typer

from .._core.checks import require, whole
from .._core.wording import quoted
from .._io import words
from .._io.codec import check_keys, structure
from ..errors import ParseError
from ..protocol import Ruleset
from ..sk8combo import Edition, load_edition, parse_edition

_TURNS = 3

AsJson = Annotated[bool, typer.Option("--json", help="Print the result, or the error, as JSON.")]
EditionFile = Annotated[
    str | None,
    typer.Option(
        "--edition", metavar="FILE", help="A SK8COMBO edition. Without it: the House edition, our own tables."
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="KEY=VALUE", help="A rule option, like stall_limit=20. Give it once for each."
    ),
]
Players = Annotated[
    int | None,
    typer.Option("--players", "-p", metavar="N", help="How many play. Without it: the fewest, or as listed."),
]
OneLane = Annotated[bool, typer.Option("--one-lane", help="A chain may not change lane (rule C7.5).")]
Turns = Annotated[
    str | None,
    typer.Option(
        "--turns", metavar="N", help=f"How many turns of each player to look ahead, or 'all'. Without it: {_TURNS}."
    ),
]

_CONSTANTS = {"true": True, "false": False, "none": None, "null": None}


def read_options(rules: Ruleset, settings: Sequence[str] | None, edition: str | None) -> Any:
    """The game's `Options`, from `key=value` words and the path of an edition."""
    fields = attrs.fields_dict(rules.Options)
    has_editions = "edition" in fields and fields["edition"].type is Edition
    data: dict[str, object] = {}
    for setting in settings or ():
        written, equals, value = (part.strip() for part in words.tidy(setting, "--option").partition("="))
        key = written.lower().replace("-", "_")
        check_keys({key: value}, fields, (), "--option")
        if key == "edition" and has_editions:
            raise ParseError("--option", "give the edition's file with --edition")
        if not (equals and value):
            raise ParseError("--option", f"{quoted(key)} needs a value: write {key}=VALUE")
        if key in data:
            raise ParseError("--option", f"{quoted(key)} is given twice")
        is_number = re.fullmatch(r"[-+]?[0-9]+", value)
        data[key] = words.integer(value, key, "--option") if is_number else _CONSTANTS.get(value.lower(), value)
    try:
        options = structure(data, rules.Options, "--option")
    except ParseError as error:  # the hint is for files: nothing here is in quotes
        raise ParseError(error.where, error.reason.removesuffix("; write it without quotes")) from None
    if edition is None:
        return options
    require(has_editions, f"{rules.name} has no editions, so --edition does not apply")
    return rules.Options(edition=read_edition(edition), **{key: getattr(options, key) for key in data})


def read_edition(file: str) -> Edition:
    """The edition in a file. `house` and `park` name our own two, unless a file has that name."""
    return (
        our_edition(file.lower())
        if file.lower() in ("house", "park") and not os.path.isfile(file)
        else load_edition(file)
    )


def our_edition(name: str) -> Edition:
    return parse_edition((files("cardrules.sk8combo") / f"{name}-edition.toml").read_bytes())


def read_names(text: str, choices: Sequence[str], what: str, flag: str) -> list[str]:
    """Words separated by commas or spaces, each one of the choices."""
    names = [words.keyword(word, choices, what, flag) for word in words.words(words.tidy(text, flag))]
    if not names:
        raise ParseError(flag, f"it names nobody; write it like {choices[0]},{choices[1]}")
    return names


def read_seat(text: str, players: int, flag: str) -> int:
    """`p2`, or a bare `2`."""
    word = words.tidy(text, flag).strip()
    return words.seat_among(f"p{word}" if word.isdigit() else word, players, flag)


def read_turns(text: str | None) -> int | None:
    """How far an analysis looks. `None` is to the end of the round."""
    if text is None:
        return _TURNS
    word = words.tidy(text, "--turns").strip().lower()
    return None if word == "all" else whole("--turns", words.integer(word, "unless it is 'all', it", "--turns"), 1)
