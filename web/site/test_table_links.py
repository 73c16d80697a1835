"""Each example's link gives the live table something that it can open and play."""

import json
from urllib.parse import unquote

import pytest

from cardrules import records, ruleset, snapshots
from tools.spec.pages import all_examples
from web.site.steps import steps_of
from web.site.table_links import fragment


def opened(request):
    """The state that the table should start from, by the steps that docs/live-table.md gives."""
    if "snapshot" in request:
        return snapshots.loads(json.dumps(request["snapshot"]))
    empty = {"format": 2, "game": request["game"], "players": 2, "first": "p1", "moves": []}
    options = records.loads(json.dumps(empty | {"options": request["options"]})).options
    return ruleset(request["game"]).position(request["position"], options=options, seed=0)


@pytest.mark.parametrize("example", all_examples(), ids=lambda example: example.where)
def test_a_link_opens_the_example_with_its_options_and_its_moves_are_legal(example):
    for scene in {id(step.scene): step.scene for step in steps_of(example)}.values():
        request = json.loads(unquote(fragment(scene).removeprefix("#position=")))
        state = opened(request)
        assert (state.options, state.seed) == (scene.options, 0)
        for move in request["moves"]:
            state = scene.rules.apply(state, scene.rules.parse_action(state, move))
        if scene.word == "judge":
            ended = state.round > 1
            cards = state.rows[0] if example.game == "sk8combo" else state.last_round.line if ended else state.line
            assert " ".join(cards) == scene.text
        elif scene.moves:
            assert state.scores == scene.rules.apply(*scene.moves[-1]).scores
