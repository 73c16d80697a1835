"""The link that opens an example on the live table. docs/live-table.md gives its form."""

import json
from collections.abc import Iterator
from itertools import combinations, groupby
from typing import Any
from urllib.parse import quote

import attrs

from cardrules import Shuffle, combo, records, snapshots

PAGE = "table/index.html"


@attrs.frozen
class Scene:
    """Part of an example, from one `given`, `new` or `judge` to the next. A move comes with the state before it."""

    rules: Any
    options: Any
    word: str
    text: str
    start: Any
    moves: list[tuple[Any, Any]] = attrs.Factory(list)


def fragment(scene: Scene) -> str:
    return "#position=" + quote(json.dumps(request(scene), separators=(",", ":")), safe="")


def request(scene: Scene) -> dict[str, Any]:
    """What the table is asked to open. It does its own shuffling, so it gets the moves since the last shuffle."""
    if scene.word == "judge":
        return _position(scene, *(_line(scene) if scene.rules is combo else _row(scene)))
    by_shuffle = groupby(scene.moves, lambda move: isinstance(move[1], Shuffle))
    runs = [list(moves) for is_shuffle, moves in by_shuffle if not is_shuffle]
    start, moves = (runs[-1][0][0], [str(action) for _, action in runs[-1]]) if runs else (scene.start, [])
    if scene.word == "given" and start is scene.start:
        return _position(scene, scene.text, moves)
    if scene.moves and not runs:
        start = scene.rules.apply(*scene.moves[-1])
    snapshot = json.loads(snapshots.dumps(scene.rules.reseed(start, 0)))
    return {"game": scene.rules.name, "snapshot": snapshot, "moves": moves}


def _position(scene: Scene, text: str, moves: list[str]) -> dict[str, Any]:
    def written(options):
        record = records.Record(scene.rules.name, 2, 0, options, ())
        return json.loads(records.dumps(record))["options"]

    usual = written(scene.rules.Options())
    options = {key: value for key, value in written(scene.options).items() if value != usual.get(key)}
    return {"game": scene.rules.name, "options": options, "position": text, "moves": moves}


def _row(scene: Scene) -> tuple[str, list[str]]:
    """The row's owner knows it and calls the drop, so that it is scored after the rival's last turn."""
    return f"p1: {scene.text}\np1 knows: p1:1 p1:2 p1:3 p1:4 p1:5", ["drop"]


def _line(scene: Scene) -> tuple[str, list[str]]:
    """A line that holds a chain is no position, since the round is over. So go back by one move."""
    for cards, hand, moves in _ways_to(list(combo.parse_line(scene.text))):
        if not combo.has_chain(cards, cross_lanes=scene.options.chains_cross_lanes):
            return f"line: {' '.join(cards)}" + (f"\np1: {hand}" if hand else ""), moves
    raise AssertionError(f"no one move makes the line {scene.text}")


def _ways_to(cards: list[combo.Card]) -> Iterator[tuple[list[combo.Card], str, list[str]]]:
    yield cards, "", []
    yield cards[:-1], cards[-1], [f"play {cards[-1]} right"]
    for one, other in combinations(range(len(cards)), 2):
        switched = [*cards]
        switched[one], switched[other] = cards[other], cards[one]
        yield switched, "", [f"switch {one + 1} {other + 1}"]
