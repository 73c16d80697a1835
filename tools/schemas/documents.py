"""The five documents. Their outer keys are written here, and all that is inside comes from the games' classes."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from cardrules import errors
from cardrules._core.built_in import GAMES, format_module
from cardrules._core.wording import type_name
from cardrules.protocol import ruleset
from cardrules.tables import Resigned, TakenBack, refusals
from cardrules.variants import Adjusted

from .definitions import Definitions, Schema, described, format_key, table

ERROR_TYPES = [
    kind
    for module in (refusals, errors)
    for kind in vars(module).values()
    if isinstance(kind, type) and kind.__module__ == module.__name__
]

_TEXT, _COUNT = {"type": "string"}, {"type": "integer", "minimum": 0}
_NULL = {"type": "null"}
_NAMES = described({"anyOf": [{"type": "array", "items": _TEXT}, _NULL]}, "The players' names by seat, as plain text.")
_SEAT_NAME = {"type": "string", "pattern": "^p[1-9][0-9]*$"}


def document(name: str) -> str:
    """The text of that schema's file."""
    definitions = Definitions()
    body = _DOCUMENTS[name](definitions)
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"CardRules{name.capitalize()}"}
    parts = {key: json.dumps(value) for key, value in (head | body).items()}
    if definitions.named:
        parts["$defs"] = _lines({key: json.dumps(value) for key, value in sorted(definitions.named.items())})
    return _lines(parts) + "\n"


def _lines(parts: dict[str, str]) -> str:
    """A JSON object with a line for each key, so that a diff names the classes that changed."""
    return "{\n" + ",\n".join(f'"{key}": {text}' for key, text in parts.items()) + "\n}"


def _list(items: Schema, description: str) -> Schema:
    return described({"type": "array", "items": items}, description)


def _of_each_game(definitions: Definitions, name: str, build: Callable[[Definitions, Any], Schema]) -> list[Schema]:
    return [definitions.define(game.capitalize() + name, partial(build, definitions, ruleset(game))) for game in GAMES]


def _head(kind: str, game: str | None) -> dict[str, Schema]:
    return {"format": format_key(kind), "game": described({"const": game}, "The game's name.")}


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
        "resigned": described({"anyOf": [_SEAT_NAME, _NULL]}, "The seat that resigned after the last move."),
    }
    keys = {
        **_head("record", rules.name),
        "players": described(_COUNT, "How many players the match has."),
        "first": described(_SEAT_NAME, "The seat that starts or deals the first round. Left out, it is `p1`."),
        "names": _NAMES,
        "options": options,
        "moves": _list(_TEXT, "The moves in notation, with the shuffles among them."),
        "result": described(
            {"anyOf": [table("", result, ["resigned"]), _NULL]}, "What the moves should give. Replaying checks it."
        ),
    }
    return table("A match, or the start of one. It shows every secret.", keys, ["first", "names", "options", "result"])


def _snapshot(definitions: Definitions) -> Schema:
    nothing = _head("snapshot", None) | {"events": described({"type": "array", "maxItems": 0}, "An empty list.")}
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
    return {
        "anyOf": [
            table(body["description"], _head("snapshot", rules.name) | {key: body}) for key, body in bodies.items()
        ]
    }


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
        (*rules.event_types, TakenBack, Resigned, *([Adjusted] if rules.name == "sk8combo" else [])),
        text=described(_TEXT, "A sentence to show. It counts seats, slots and positions from 1."),
        move=described(_COUNT, "The table's entry that caused it, counted from 1. The first deal is move 0."),
    )
    action = definitions.tagged(
        f"{game}Action",
        "A move that the viewer may make. Send back its `id` or its `text`.",
        get_args(rules.Action),
        text=described(_TEXT, "Its notation, which counts seats, slots and positions from 1."),
        id=described(_COUNT, "Its number, which stays the same through the match."),
    )
    cards = {"type": "object", "additionalProperties": definitions.of(format_module(rules.State, "faces").CardFace)}
    keys = {
        "moves": described(
            _COUNT, "The table's count of entries, which never falls. Send it back as `at` and `since`."
        ),
        "view": described(definitions.of(rules.View), "What the viewer knows now."),
        "events": _list(event, "What the viewer saw of the moves after the first `since`, in order."),
        "actions": _list(action, "The viewer's legal actions: none, unless it is the seat to move."),
        "cards": described(cards, "Each kind of card in the game, under the name that views and events give it."),
        "names": _NAMES,
        "winners": _list(_COUNT, "The winning seats, by the rules or a resignation: none until the match is over."),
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
