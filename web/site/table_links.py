"""The link that opens a step of an example on the live table. docs/live-table.md gives its form."""

import json
from itertools import takewhile
from typing import Any
from urllib.parse import quote

import attrs

from cardrules import Shuffle, combo, records, sk8combo, snapshots

PAGE = "table/index.html"


@attrs.frozen
class Scene:
    """Part of an example, from one `given`, `new` or `judge` to the next.

    `states` starts with the state before the first move, and has one more for each move.
    """

    rules: Any
    options: Any
    word: str
    text: str
    states: list[Any]
    moves: list[Any] = attrs.Factory(list)


@attrs.frozen
class Moment:
    """A scene after `made` of its moves. There a move may be `tried` and refused, or a `viewer` may be looking."""

    scene: Scene
    made: int = 0
    tried: str | None = None
    viewer: str | None = None


def fragment(moment: Moment) -> str | None:
    """There is none while a shuffle is awaited, since the table shuffles by itself and cannot show that."""
    wanted = _judged(moment.scene) if moment.scene.word == "judge" else _played(moment)
    return wanted and "#position=" + quote(json.dumps(wanted, separators=(",", ":")), safe="")


def _judged(scene: Scene) -> dict[str, Any]:
    if scene.rules is combo:
        return _setup(scene) | {"line": combo.parse_line(scene.text)}
    return _setup(scene) | {"rows": [sk8combo.parse_row(scene.text, scene.options.edition)]}


def _played(moment: Moment) -> dict[str, Any] | None:
    """The table gets the moves between the shuffles on either side of the moment."""
    scene, made = moment.scene, moment.made
    first = max((at + 1 for at in range(made) if isinstance(scene.moves[at], Shuffle)), default=0)
    now = scene.states[made]
    shows_result = made > first and now.round != scene.states[made - 1].round and not moment.tried
    if now.to_act is None and not now.is_over and not shows_result:
        return None
    if scene.word == "given" and first == 0:
        start = _setup(scene) | {"position": scene.text}
    else:
        snapshot = snapshots.dumps(scene.rules.reseed(scene.states[first], 0))
        start = {"game": scene.rules.name, "snapshot": json.loads(snapshot)}
    moves = takewhile(lambda move: not isinstance(move, Shuffle), scene.moves[first:])
    step = {"moves": [*map(str, moves)], "at": made - first}
    if moment.tried:
        step["tried"] = moment.tried
    if moment.viewer:
        name = moment.viewer.removesuffix(" without recall")
        seat = None if name == "a spectator" else int(name[1:]) - 1
        step["eyes"] = {"seat": seat, "reveal": False, "recall": name == moment.viewer}
    return start | step


def _setup(scene: Scene) -> dict[str, Any]:
    def written(options):
        record = records.Record(scene.rules.name, 2, 0, options, ())
        return json.loads(records.dumps(record))["options"]

    usual = written(scene.rules.Options())
    options = {key: value for key, value in written(scene.options).items() if value != usual.get(key)}
    return {"game": scene.rules.name, "options": options}
