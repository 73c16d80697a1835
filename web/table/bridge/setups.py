"""A game with its options: reading them, and telling the page about them."""

import json
from functools import lru_cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from cardrules import ParseError, records, ruleset, schema, sk8combo, svg, tables
from cardrules.sk8combo.pieces.phrases import STACKINGS, in_words

Data = dict[str, Any]
BOTS = ("casual", "quick", "expert", "random")


def options_of(setup: Data) -> Any:
    """The setup's options, which are written as in a record."""
    game, options = setup["game"], setup.get("options", {})
    edition = options.get("edition") if isinstance(options, dict) else None
    players = edition.get("min_players", 2) if isinstance(edition, dict) else 2
    try:
        record = {"format": 2, "game": game, "players": players, "options": options, "moves": []}
        return records.loads(json.dumps(record)).options
    except ParseError as error:
        raise ParseError(error.where.removeprefix("record").lstrip(", ") or "options", error.reason) from None


def describe(setup: Data) -> Data:
    """What a form needs to set up this game."""
    rules, options = ruleset(setup["game"]), options_of(setup)
    return {
        "players": [*rules.player_counts(options)],
        "bots": BOTS,
        "fields": [field | {"usual": getattr(options, field["name"])} for field in _fields(rules.name)],
        "kit": kit(rules.name, options),
    }


@lru_cache(maxsize=2)
def _fields(game: str) -> list[Data]:
    (options,) = (entry for name, entry in schema("update")["$defs"].items() if name.lower() == f"{game}options")
    return [
        {"name": name, "help": field["description"], "choices": field.get("enum")}
        for name, field in options["properties"].items()
        if name != "edition"
    ]


@lru_cache(maxsize=8)
def faces(game: str, options: Any) -> Data:
    rules = ruleset(game)
    state = rules.new_game(rules.player_counts(options)[0], options=options)
    return dict(tables.Table.start(state).update(None)["cards"])


@lru_cache(maxsize=8)
def kit(game: str, options: Any) -> Data:
    """What is in the box: each card with its picture, and the aid card of SK8COMBO."""
    edition = getattr(options, "edition", None)
    cards = [
        {"id": card, "name": face["name"], "picture": "data:image/svg+xml," + quote(svg(card, edition=edition))}
        for card, face in faces(game, options).items()
    ]
    if edition is None:
        return {"cards": cards, "aid": None}
    combos = [{"name": combo.name, "bonus": combo.bonus, "needs": in_words(combo)} for combo in edition.combos]
    aid = {"label": edition.label, "target": options.target, "stacking": STACKINGS[edition.stacking], "combos": combos}
    return {"cards": cards, "aid": aid}


def read_edition(text: str) -> Data:
    """An edition's file, as a record holds it."""
    edition = sk8combo.parse_edition(text)
    record = records.Record("sk8combo", edition.min_players, 0, sk8combo.Options(edition=edition), ())
    return dict(json.loads(records.dumps(record))["options"]["edition"])


def house_edition() -> str:
    return (files(sk8combo) / "house-edition.toml").read_text("utf-8")
