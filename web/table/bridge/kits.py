"""What is in the box of a game with these options: its cards, and the aid card of SK8COMBO."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote

from cardrules import ruleset, svg, tables
from cardrules.sk8combo.pieces.phrases import STACKINGS, in_words

Data = dict[str, Any]


@lru_cache(maxsize=8)
def faces(game: str, options: Any) -> Data:
    rules = ruleset(game)
    state = rules.new_game(rules.player_counts(options)[0], options=options)
    return dict(tables.Table.start(state).update(None)["cards"])


@lru_cache(maxsize=8)
def kit(game: str, options: Any) -> Data:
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
