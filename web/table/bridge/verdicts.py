"""The verdict on a line of Combo, or on one or more rows of SK8COMBO."""

from collections import Counter
from collections.abc import Iterable

import attrs

from cardrules import Reason, combo, sk8combo

from .kits import Data, faces
from .reasons import reasons
from .scenes import links
from .setups import options_of
from .wording import Options, in_force


def judge(case: Data) -> Data:
    """`doubts` are what is wrong with the cards themselves. There is no `headline` until there is enough to judge."""
    options = options_of(case)
    verdict = _on_line(case["line"], options) if "line" in case else _on_rows(case["rows"], case["caller"], options)
    return {"headline": None, "reasons": [], "readings": [], "rules": in_force(options)} | verdict


def _on_line(cards: list[str], options: combo.Options) -> Data:
    line = combo.parse_line(" ".join(cards))
    chain = combo.find_chain(line, cross_lanes=options.chains_cross_lanes)
    doubts = _too_many("combo", [card.upright for card in line], combo.DECK, options, "C1.1")
    drawn = {"links": links(line), "chain": chain and attrs.asdict(chain), "doubts": reasons(doubts)}
    if not line:
        return drawn
    headline = "This line wins." if chain else "This line does not win."
    return drawn | {"headline": headline, "reasons": reasons(combo.explain(line, options=options))}


def _on_rows(rows: list[list[str | None]], caller: int | None, options: sk8combo.Options) -> Data:
    edition, cards = options.edition, [card for row in rows for card in row if card]
    strangers = [card for card in dict.fromkeys(cards) if card not in edition.cards]
    doubts = [Reason("S1.1", f"This edition has no card called “{card}”.") for card in strangers]
    doubts += _too_many("sk8combo", [card for card in cards if card in edition.cards], edition.deck, options, "S1.1")
    scores = [sk8combo.score_row(row, edition) if set(row) <= set(edition.cards) else None for row in rows]
    drawn = {"readings": [score and attrs.asdict(score) for score in scores], "doubts": reasons(doubts)}
    if None in scores or (doubts and len(rows) > 1):
        return drawn
    if len(rows) == 1:
        why = sk8combo.explain(rows[0], options=options)
        return drawn | {"headline": f"This row is worth {scores[0].total}.", "reasons": reasons(why)}
    result = sk8combo.score_round(rows, caller=caller, options=options)
    headline = "Nobody dropped in."
    if caller is not None:
        headline = f"p{caller + 1} {'lands' if result.landed else 'fails'} the drop."
    # The round's reasons open with those of each row. They are set apart, so that they do not bury the drop's.
    workings = [reasons(sk8combo.explain(row, options=options)) for row in rows]
    why = sk8combo.explain(result, options=options)[sum(map(len, workings)) :]
    return drawn | {"headline": headline, "points": result.points, "reasons": reasons(why), "workings": workings}


def _too_many(game: str, cards: list[str], deck: Iterable[str], options: Options, rule: str) -> list[Reason]:
    here, copies, named = Counter(cards), Counter(deck), faces(game, options)
    return [
        Reason(rule, f"{named[card]['name']} is here {here[card]} times, and the deck has only {copies[card]}.")
        for card in here - copies
    ]
