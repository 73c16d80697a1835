"""What is in the box of a game with these options: its cards, how to play, and the aid card of SK8COMBO."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote

from cardrules import ruleset, svg, tables
from cardrules.sk8combo.pieces.phrases import STACKINGS, in_words

from .lessons import lessons, what_it_does

Data = dict[str, Any]


@lru_cache(maxsize=8)
def faces(game: str, options: Any) -> Data:
    rules = ruleset(game)
    state = rules.new_game(rules.player_counts(options)[0], options=options)
    return dict(tables.Table.start(state).update(None)["cards"])


@lru_cache(maxsize=8)
def kit(game: str, options: Any) -> Data:
    edition, kinds = getattr(options, "edition", None), faces(game, options)
    cards = [
        {
            "id": card,
            "name": face["name"],
            "does": what_it_does(card, face),
            "picture": "data:image/svg+xml," + quote(svg(card, edition=edition)),
        }
        for card, face in kinds.items()
    ]
    return {"cards": cards, "lessons": lessons(options, kinds), "aid": _aid(options) if edition else None}


def _aid(options: Any) -> Data:
    edition = options.edition
    combos = [{"name": combo.name, "bonus": combo.bonus, "needs": in_words(combo)} for combo in edition.combos]
    return {"label": edition.label, "target": options.target, "stacking": STACKINGS[edition.stacking], "combos": combos}
