"""The five documents. Their outer keys are written here, and all that is inside comes from the games' classes."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from ..._core.checks import choice
from ..._core.companions import GAMES, format_of
from ..._core.wording import type_name
from ...protocol import ruleset
from ..refusals import ERROR_TYPES
from .definitions import Definitions, Schema, described, format_key, table

_TEXT, _COUNT = {"type": "string"}, {"type": "integer", "minimum": 0}
_SEAT_NAME = {"type": "string", "pattern": "^p[1-9][0-9]*$"}


def schema(name: str) -> dict[str, Any]:
    """The JSON Schema (2020-12) of a "record", "snapshot", "edition", "update" or "error" of the built-in games.

    It describes keys and types. Whether the values fit together is for the readers to judge.

    >>> schema("error")["required"]
    ['type', 'text']
    """
    choice("the schema's name", name, [*_DOCUMENTS])
    definitions = Definitions()
    body = _DOCUMENTS[name](definitions)
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"CardRules{name.capitalize()}"}
    whole = head | body | ({"$defs": dict(sorted(definitions.named.items()))} if definitions.named else {})
    return dict(json.loads(json.dumps(whole)))  # a tree of its own, in which no part is shared


def _list(items: Schema, description: str) -> Schema:
    return described({"type": "array", "items": items}, description)


def _of_each_game(definitions: Definitions, name: str, build: Callable[[Definitions, Any], Schema]) -> list[Schema]:
    return [definitions.define(game.capitalize() + name, partial(build, definitions, ruleset(game))) for game in GAMES]


def _head(game: str | None) -> dict[str, Schema]:
    return {"format": format_key(), "game": described({"const": game}, "The game's name.")}


def _record(definitions: Definitions) -> Schema:
    return described({"anyOf": _of_each_game(definitions, "Record", _game_record)}, "A match as its moves.")


def _game_record(definitions: Definitions, rules: Any) -> Schema:
    options = definitions.fields(rules.Options)
    if edition := options["properties"].get("edition"):
        by_name = described({"enum": ["House", "house"]}, "The House edition, by name.")
        edition["anyOf"] = [{"$ref": edition.pop("$ref")}, by_name]
    result = {
        "scores": _list({"type": "integer"}, "The scores after the last move, by seat."),
        "winners": _list(_SEAT_NAME, "The winning seats, such as `p1`: none if the match is not over."),
    }
    keys = {
        **_head(rules.name),
        "players": described(_COUNT, "How many players the match has."),
        "first": described(_SEAT_NAME, "The seat that starts or deals the first round. Left out, it is `p1`."),
        "options": options,
        "moves": _list(_TEXT, "The moves in notation, with the shuffles among them."),
        "result": described(
            {"anyOf": [table("", result), {"type": "null"}]}, "What the moves should give. Replaying checks it."
        ),
    }
    return table("A match, or the start of one. It shows every secret.", keys, ["first", "options", "result"])


def _snapshot(definitions: Definitions) -> Schema:
    nothing = _head(None) | {"events": described({"type": "array", "maxItems": 0}, "An empty list.")}
    kinds = [*_of_each_game(definitions, "Snapshot", _game_snapshot), table("No events, and so no game.", nothing)]
    return described({"anyOf": kinds}, "A state, a view or a list of events.")


def _game_snapshot(definitions: Definitions, rules: Any) -> Schema:
    name = f"{rules.name.capitalize()}EventInSnapshot"
    event = definitions.tagged(name, "Something that a seat saw happen.", rules.event_types, "InSnapshot")
    bodies = {
        "state": described(definitions.of(rules.State), "A position, with every secret."),
        "view": described(definitions.of(rules.View), "What one seat knows."),
        "events": _list(event, "What one seat saw happen, in order."),
    }
    return {"anyOf": [table(body["description"], _head(rules.name) | {key: body}) for key, body in bodies.items()]}


def _edition(definitions: Definitions) -> Schema:
    rules: Any = ruleset("sk8combo")
    edition = definitions.fields(rules.Edition)
    return edition | {"required": ["format", *edition["required"]]}


def _update(definitions: Definitions) -> Schema:
    return described({"anyOf": _of_each_game(definitions, "Update", _game_update)}, "What a table sends to a client.")


def _game_update(definitions: Definitions, rules: Any) -> Schema:
    game = rules.name.capitalize()
    event = definitions.tagged(
        f"{game}Event",
        "Something that the viewer saw happen.",
        rules.event_types,
        text=described(_TEXT, "A sentence to show. It counts seats, slots and positions from 1."),
        move=described(_COUNT, "The move that caused it, counted from 1. The first deal is move 0."),
    )
    action = definitions.tagged(
        f"{game}Action",
        "A move that the viewer may make. Send back its `id` or its `text`.",
        get_args(rules.Action),
        text=described(_TEXT, "Its notation, which counts seats, slots and positions from 1."),
        id=described(_COUNT, "Its number, which stays the same through the match."),
    )
    cards = {"type": "object", "additionalProperties": definitions.of(format_of(rules.name, "faces").CardFace)}
    keys = {
        "moves": described(_COUNT, "How many moves the table has seen. Send it back as `at`, and as `since`."),
        "view": described(definitions.of(rules.View), "What the viewer knows now."),
        "events": _list(event, "What the viewer saw of the moves after the first `since`, in order."),
        "actions": _list(action, "The viewer's legal actions: none, unless it is the seat to move."),
        "cards": described(cards, "Each kind of card in the game, under the name that views and events give it."),
    }
    return table("All that one client needs. Its fields count seats, slots and positions from 0.", keys)


def _error(definitions: Definitions) -> Schema:
    keys = {
        "type": described({"enum": [*map(type_name, ERROR_TYPES)]}, "The error's class, in snake case."),
        "text": described(_TEXT, "What was wrong, to show to the sender."),
        "rule": described(_TEXT, "The id of the rule that forbids the move, if the type is `illegal_action`."),
    }
    return table("Why a table refused a message.", keys, ["rule"])


_DOCUMENTS = {"record": _record, "snapshot": _snapshot, "edition": _edition, "update": _update, "error": _error}
