"""The calls of Play and Record, in this Python: what would take too long to click through."""

import json
import re
from itertools import islice
from pathlib import Path

import jsonschema
import pytest

import cardrules
from cardrules import bots, combo, sk8combo, tables
from tools.spec.pages import ROOT
from web.table import bridge
from web.table.bridge import changes, lessons, matches
from web.table.tests.matches import latest, played

UPDATE = jsonschema.Draft202012Validator(cardrules.schema("update"))


def ask(name, **arguments):
    return json.loads(bridge.answer(name, json.dumps(arguments)))["value"]


def look(table, people, claim=None, recall=False, read=-1):
    return ask("look", table=matches._saved(table), people=people, claim=claim, recall=recall, read=read)


def test_the_page_and_the_bridge_know_the_same_calls():
    types = "".join(path.read_text("utf-8") for path in (Path(bridge.__file__).parents[1] / "src/engine").iterdir())
    assert sorted(re.findall(r"^  (\w+)\(_:", types, re.MULTILINE)) == sorted(bridge.CALLS)


def test_in_a_game_of_memory_a_seat_is_told_only_what_a_spectator_is_and_what_it_holds():
    stages = set()
    for table in islice(played(sk8combo, 3, 168), 70):
        public = latest(table, table.moves)
        for seat in range(3):
            stages.add(look(table, [seat])["stage"])
            update = look(table, [seat], read=table.moves)["scene"]["update"]
            assert update["events"] == public[-len(update["events"]) :]
            assert table.is_over or not any(card for row in update["view"]["rows"] for card in row)
            own_turn = [event for event in update["events"] if changes.mover(event) == seat]
            assert all(event in changes.latest_turn(public) for event in own_turn)
    assert stages == {"move", "peek", "result"}


@pytest.mark.parametrize("rules", [combo, sk8combo])
def test_a_shared_screen_shows_only_the_seat_that_it_waits_for_and_only_once_that_seat_claims_it(rules):
    for table in islice(played(rules, 3, 168), 60):
        for claim in (None, 0, 1, 2):
            seen = look(table, [0, 1, 2], claim, recall=True)
            seat = claim if claim == seen["awaited"] else None
            assert seen["scene"]["update"]["view"] == table.update(seat, since=table.moves, recall=True)["view"]


def test_the_marks_of_combo_follow_their_cards():
    table = tables.Table.start(combo.position("players: 4\nline: H C S\np1: T\np2: D\np3: HT\np4: W", seed=0))
    for move in ["play T left", "play D right", "switch 2 3", "play W left"]:
        table = table.submit(table.state.to_act, move, at=table.moves)
    marks = look(table, [0], recall=True)["scene"]["marks"]
    assert {(table.state.line[mark["at"]], mark["by"]) for mark in marks} == {("D", 1), ("H", 2), ("C", 2), ("W", 3)}


@pytest.mark.parametrize("rules", [combo, sk8combo])
def test_every_move_and_all_advice_has_words_without_notation(rules):
    notation = re.compile(r"\b(switch|rotate|swap|take) \d|\bplay [A-Z]+ (left|right)|p\d:\d|_")
    state = rules.new_game(3, seed=1)
    words = [lessons.in_words(action) for action in rules.action_table(state)]
    assert len(set(words)) == len(words)
    for table in islice(played(rules, 3, 1, "random"), 0, 40, 2):
        advice = bots.advise(table.view(table.state.to_act, recall=True))
        words += [lessons.without_notation(each.reason) for each in advice]
    assert [text for text in words if notation.search(text)] == []


@pytest.mark.parametrize("options", [combo.Options(), sk8combo.Options(), sk8combo.Options(edition=sk8combo.PARK)])
def test_each_lesson_cites_a_rule_and_each_card_says_what_it_does(options):
    kit = bridge.kits.kit("combo" if isinstance(options, combo.Options) else "sk8combo", options)
    assert all(cardrules.rule(lesson["rule"]) for lesson in kit["lessons"])
    assert all(card["does"].endswith(".") for card in kit["cards"])


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_each_bot_on_offer_moves_with_all_that_its_seat_has_been_shown(game, monkeypatch):
    views, choose = [], bots.bot
    monkeypatch.setattr(bots, "bot", lambda name: lambda view, rng: views.append(view) or choose(name)(view, rng))
    table = ask("start", setup={"game": game}, names=["A", "B"], first=0, seed=1)
    for bot in ask("describe", setup={"game": game})["bots"]:
        before = tables.loads(table)
        table = ask("botMove", table=table, bot=bot)
        assert views.pop() == cardrules.ruleset(game).view(before.state, before.state.to_act, recall=True)
        assert tables.loads(table).moves == before.moves + 1


@pytest.mark.parametrize("name", ["combo-4p-options", "sk8combo-2p"])
def test_a_step_of_a_record_is_an_update_by_the_schema_and_keeps_its_secrets(name):
    text = (ROOT / f"tests/games/{name}.json").read_text("utf-8")
    for step in (0, 1, 9, 10**6):
        scene = ask("replay", record=text, step=step, seat=1, reveal=False)["scene"]
        UPDATE.validate(scene["update"])
        assert (scene["secrets"], scene["update"]["view"]["seat"]) == (None, 1)
        assert ask("replay", record=text, step=step, seat=None, reveal=True)["scene"]["secrets"] is not None
