"""The bridge, in this Python: what would take too long to click through."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import jsonschema
import pytest

import cardrules
from tools.spec.pages import ROOT, all_examples
from web.site.steps import steps_of
from web.site.table_links import fragment
from web.table import bridge

UPDATE = jsonschema.Draft202012Validator(cardrules.schema("update"))
LINE = {"game": "combo", "position": "line: H C"}


def ask(name, **arguments):
    return json.loads(bridge.answer(name, json.dumps(arguments)))


def test_the_page_and_the_bridge_know_the_same_calls():
    types = (Path(bridge.__file__).parents[1] / "src/engine/calls.ts").read_text("utf-8")
    assert re.findall(r"^  (\w+)\(_:", types, re.MULTILINE) == [*bridge.CALLS]


def test_every_example_of_the_site_opens_and_plays_to_its_end():
    links = {fragment(step.scene) for example in all_examples() for step in steps_of(example)}
    assert len(links) > 100
    for text in sorted(links):
        link = ask("readLink", text=unquote(text.removeprefix("#position=")))["value"]
        end = ask("explore", link=link | {"at": len(link["moves"])}, seat="mover", reveal=True)["value"]
        assert end["scene"]["update"]["moves"] == len(link["moves"])


@pytest.mark.parametrize("name", ["combo-4p-options", "sk8combo-2p"])
def test_a_step_of_a_record_is_an_update_by_the_schema_and_keeps_its_secrets(name):
    text = (ROOT / f"tests/games/{name}.json").read_text("utf-8")
    for step in (0, 1, 9, 10**6):
        scene = ask("replay", record=text, step=step, seat=1, reveal=False)["value"]["scene"]
        UPDATE.validate(scene["update"])
        assert (scene["secrets"], scene["update"]["view"]["seat"]) == (None, 1)
        assert ask("replay", record=text, step=step, seat=None, reveal=True)["value"]["scene"]["secrets"] is not None


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ([], "needs a game"),
        ({"game": "combo"}, "either a position or a snapshot"),
        (LINE | {"game": "chess"}, "chess"),
        (LINE | {"position": 3}, "link, position: expected text"),
        (LINE | {"movs": []}, "unknown key 'movs'"),
        (LINE | {"at": 1}, "link, at: expected 0 to 0"),
        (LINE | {"moves": [None]}, "link, move 1"),
        (LINE | {"options": {"rounds_to_win": 0}}, "rounds_to_win"),
        ({"game": "sk8combo", "position": "", "options": {"edition": {"min_players": "x"}}}, "edition"),
        ({"game": "combo", "snapshot": {"format": 1, "game": None, "events": []}}, "from a state"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, message):
    assert message in ask("readLink", text=json.dumps(link))["refusal"]["text"]


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_each_bot_on_offer_moves_and_each_option_can_be_set_to_its_default(game):
    about = ask("describe", setup={"game": game})["value"]
    options = {field["name"]: field["usual"] for field in about["fields"]}
    table = ask("start", setup={"game": game, "options": options}, players=about["players"][-1], seed=1)["value"]
    for bot in about["bots"]:
        table = ask("botMove", table=table, bot=bot)["value"]
    assert ask("look", table=table, seat=None, recall=True)["value"]["update"]["moves"] == len(about["bots"])
