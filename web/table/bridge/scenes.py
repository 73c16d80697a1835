"""A scene is what the page draws: an update, with the cards' pictures and all else that takes a rule to work out."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from cardrules import Reason, combo, sk8combo
from cardrules.combo.judging.chain import LANES, connecting_lanes
from cardrules.combo.pieces.cards import SYMBOLS

from . import changes
from .kits import Data, kit
from .reasons import reasons


def scene(state: Any, update: Data, *, reveal: bool = False, story: list[Data] | None = None) -> Data:
    """With `reveal`, it also has each seat's true cards: its hand in Combo, and its row in SK8COMBO.

    The marks and the news come from `story`, which is the update's events unless it is given.
    """
    view, story = update["view"], update["events"] if story is None else story
    this_round = changes.since_the_deal(story)
    return {
        "game": state.game,
        "update": update,
        "kit": kit(state.game, state.options),
        "secrets": (state.hands if state.game == "combo" else state.rows) if reveal else None,
        "news": changes.news(this_round),
        "marks": changes.marks(this_round, view["seat"], view["to_act"]),
        "links": links(view.get("line", ())),
        "ending": _ending(state, story, update["moves"]),
    }


def summary(state: Any, events: list[Data]) -> Data:
    """Each finished round's points by seat, and why the match ended as it did if that takes any explaining."""
    results = [event["result"] for event in events if event["type"] == "round_ended"]
    if state.game == "combo":
        points = [[int(seat == result["winner"]) for seat in range(state.players)] for result in results]
        return {"points": points, "reasons": []}
    sheet = sk8combo.ScoreSheet(state.players, state.options)
    for result in results:
        sheet = sheet.add(result["rows"], result["caller"])
    verdict = sk8combo.explain(sheet) if sheet.is_over else ()
    return {"points": [result["points"] for result in results], "reasons": reasons(verdict)}


def links(line: Sequence[str]) -> list[list[str]]:
    """For each pair of neighbours in a line of Combo, the lanes that connect them."""
    return [
        [lane for lane in LANES if any(lane in connecting_lanes(left, right, symbol) for symbol in SYMBOLS)]
        for left, right in pairwise(map(combo.Card, line))
    ]


def _ending(state: Any, story: list[Data], moves: int) -> Data | None:
    """How the last move ended a round, if it did. The view may already be that of the next deal."""
    end = next((event for event in story if event["type"] == "round_ended" and event["move"] == moves), None)
    if end is None:
        return None
    played = changes.since_the_deal([event for event in story[: story.index(end)] if event["type"] != "revealed"])
    discards = [event.get("discarded") or event["card"] for event in played if event["type"] in _NAMING_THE_PILE]
    return {
        "round": end["round"],
        "news": changes.news(played),
        "marks": changes.marks(played, None, None),
        "links": links(end["result"].get("line", ())),
        "pile": discards[-1:],
        "reasons": reasons(_why(state.last_round, state.options)),
    }


def _why(result: Any, options: Any) -> tuple[Reason, ...]:
    """In SK8COMBO the reasons for each row come last here, or they would bury the drop's."""
    if isinstance(options, combo.Options):
        return combo.explain(result, options=options)
    every = sk8combo.explain(result, options=options)
    of_rows = sum(len(sk8combo.explain(row, options=options)) for row in result.rows)
    return every[of_rows:] + every[:of_rows]


_NAMING_THE_PILE = ("swapped", "took", "discarded", "fired", "skipped")
