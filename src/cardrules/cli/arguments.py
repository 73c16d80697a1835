"""The flags that several commands share, and reading what is typed after them."""

from collections.abc import Sequence
from typing import Annotated, Any

import attrs
import typer

from .._core.checks import require, whole
from .._io import words
from .._io.settings import read_settings, setting_key
from ..errors import ParseError
from ..protocol import Ruleset
from ..sk8combo import Edition, load_edition

_TURNS = 3

AsJson = Annotated[bool, typer.Option("--json", help="Print the result, or the error, as JSON.")]
EditionFile = Annotated[
    str | None,
    typer.Option("--edition", metavar="FILE", help="A SK8COMBO edition's file, or house or park for our own tables."),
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


def read_options(rules: Ruleset, settings: Sequence[str] | None, edition: str | None) -> Any:
    """The game's `Options`, from `key=value` words and the path of an edition."""
    return rules.Options(**read_changes(rules, settings, edition))


def read_changes(
    rules: Ruleset, settings: Sequence[str] | None, edition: str | None, flag: str = "--option"
) -> dict[str, Any]:
    """The fields of the game's `Options` that were typed."""
    has_editions = any(field.name == "edition" and field.type is Edition for field in attrs.fields(rules.Options))
    if has_editions and "edition" in map(setting_key, settings or ()):
        raise ParseError(flag, "give the edition's file with --edition")
    changes = read_settings(rules.Options, settings or (), flag)
    require(has_editions or edition is None, f"{rules.name} has no editions, so --edition does not apply")
    return changes if edition is None else {**changes, "edition": load_edition(edition)}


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
