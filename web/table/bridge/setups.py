"""A game with its options: reading them, and telling the page about them."""

import json
from functools import lru_cache
from importlib.resources import files

from cardrules import InvalidArgument, ParseError, records, ruleset, sk8combo
from cardrules.sk8combo.pieces.edition import OURS

from . import writing
from .kits import Data, kit
from .wording import Options, fields, in_force, with_labels

BOTS = ("casual", "quick", "expert", "random")


def options_of(setup: Data) -> Options:
    """The setup's options, which are written as in a record. The edition may also be "park", or its file's `text`."""
    return _read_options(setup["game"], json.dumps(setup.get("options", {})))


@lru_cache(maxsize=8)
def _read_options(game: str, written: str) -> Options:
    options = json.loads(written)
    match options.get("edition"):
        case "park":
            options["edition"] = _data(sk8combo.load_edition("park"))
        case {"text": str(text)}:
            options["edition"] = _data(sk8combo.parse_edition(text))
    edition = options.get("edition")
    players = edition.get("min_players", 2) if isinstance(edition, dict) else 2
    try:
        record = {"format": 2, "game": game, "players": players, "options": options, "moves": []}
        return records.loads(json.dumps(record)).options
    except ParseError as error:
        where = error.where.removeprefix("record").lstrip(", ") or "options"
        raise InvalidArgument(f"{where}: {error.reason}" if "edition" in where else with_labels(error.reason)) from None


def written(options: Options) -> Data:
    """What `options_of` reads as these options. It has only those that are not usual, and any edition."""
    data = {change["name"]: getattr(options, change["name"]) for change in in_force(options)["changes"]}
    if isinstance(options, sk8combo.Options):
        edition = options.edition
        data["edition"] = edition.name.lower() if edition in OURS.values() else _data(edition)
    return data


def _data(edition: sk8combo.Edition) -> Data:
    record = records.Record("sk8combo", edition.min_players, 0, sk8combo.Options(edition=edition), ())
    return dict(json.loads(records.dumps(record))["options"]["edition"])


def edition_text(edition: str | Data) -> str:
    """An edition as a file to edit. Our own come with their comments."""
    if isinstance(edition, str):
        return (files(sk8combo) / f"{edition}-edition.toml").read_text("utf-8")
    return writing.edition_text(options_of({"game": "sk8combo", "options": {"edition": edition}}).edition)


def rules_of(setup: Data) -> Data:
    return in_force(options_of(setup))


def describe(setup: Data) -> Data:
    """What a form needs to set up this game."""
    rules, options = ruleset(setup["game"]), options_of(setup)
    counts = [*rules.player_counts(options)]
    return {"players": counts, "bots": BOTS, "fields": fields(options), "kit": kit(rules.name, options)}
