"""The bridge of the judge and the score sheet, in this Python: what would take too long to click through."""

import json
import re
from typing import get_args
from urllib.parse import unquote

import attrs
import pytest

from cardrules import Shuffle, combo, rule, sk8combo
from tools.spec.pages import all_examples
from web.site.steps import steps_of
from web.site.table_links import fragment
from web.table import bridge
from web.table.bridge.setups import options_of
from web.table.bridge.wording import WORDS, Choice

LINE = {"game": "combo", "position": "line: H C"}


def ask(name, **arguments):
    return json.loads(bridge.answer(name, json.dumps(arguments)))


def opened(request):
    return ask("readLink", text=json.dumps(request))["value"]


def shown(game, position):
    return ask("explore", link=opened({"game": game, "position": position}))["value"]["scene"]


@pytest.mark.parametrize("example", all_examples(), ids=lambda example: example.where)
def test_each_step_of_an_example_opens_as_the_site_shows_it(example):
    for step in steps_of(example):
        moment, scene = step.moment, step.moment.scene
        state = scene.states[moment.made]
        if (address := fragment(moment)) is None:
            assert state.to_shuffle
            continue
        link = ask("readLink", text=unquote(address.removeprefix("#position=")))["value"]
        if scene.word == "judge":
            assert options_of(link) == scene.options
            check_verdict(ask("judge", case=link)["value"], scene)
            continue
        explored = ask("explore", link=link)["value"]
        view = explored["scene"]["update"]["view"]
        assert (view["scores"], view["round"]) == ([*state.scores], state.round)
        if not state.to_shuffle:
            assert view["to_act"] == state.to_act
            check_cards(explored["scene"], state, moment.viewer, scene.rules)
        if step.refused_by:
            assert ask("tryMove", link=link, move=link["tried"])["refusal"]["rule"] == step.refused_by
        assert not any(isinstance(scene.rules.parse_action(state, move), Shuffle) for move in link["moves"])


def check_verdict(verdict, scene):
    if scene.rules is combo:
        wins = combo.has_chain(combo.parse_line(scene.text), cross_lanes=scene.options.chains_cross_lanes)
        assert verdict["headline"] == ("This line wins." if wins else "This line does not win.")
    else:
        total = sk8combo.score_row(sk8combo.parse_row(scene.text, scene.options.edition), scene.options.edition).total
        assert verdict["headline"] == f"This row is worth {total}."
    assert verdict["reasons"]


def check_cards(drawn, state, viewer, rules):
    view, lists = drawn["update"]["view"], lambda cards: json.loads(json.dumps(cards))
    if viewer:
        seen = rules.view(state, view["seat"], recall="without recall" not in viewer)
        assert viewer.startswith("a spectator" if view["seat"] is None else f"p{view['seat'] + 1}")
        assert drawn["secrets"] is None
        assert view["hand"] == lists(seen.hand)
        assert rules is combo or view["rows"] == lists(seen.rows)
    else:
        assert drawn["secrets"] == lists(state.hands if rules is combo else state.rows)
    assert rules is sk8combo or view["line"] == lists(state.line)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("hexagon circle", "H C"),
        ("line: Hexagon over circle  wild square/diamond TD", "HC W SD TD"),
        ("line: hexagon circle, wild, H C", "HC W H C"),
        ("line\N{FULLWIDTH COLON}H\N{NO-BREAK SPACE}C", "H C"),
        ("p1: hexagon; line: circles triangle  # not; a square", "C T"),
        ("given   line: S T; p1: H", "S T"),
        ("judge   CH HS H W HT", "CH HS H W HT"),
    ],
)
def test_a_line_may_be_typed_in_words(typed, line):
    assert shown("combo", typed)["update"]["view"]["line"] == line.split()


@pytest.mark.parametrize("typed", ["ollie tre flip", "p1: ollie, Tre Flip", "P1: ollie tre-flip ? ; pile: goat"])
def test_a_short_row_is_filled_up(typed):
    assert shown("sk8combo", typed)["secrets"][0][:2] == ["ollie", "tre-flip"]


def test_each_line_of_bare_cards_is_a_row():
    rows = shown("sk8combo", "ollie manual\n\ngoat\nwipeout")["secrets"]
    assert [row[0] for row in rows] == ["ollie", "goat", "wipeout"]


@pytest.mark.parametrize(
    "typed", ["\n\npile: ollie\np1: olie", "pile: ollie; deck: goat\n# p2: x\n\nturns: 1; p1: olie"]
)
def test_a_slip_is_placed_on_the_line_where_it_was_typed(typed):
    refusal = ask("readLink", text=json.dumps({"game": "sk8combo", "position": typed}))["refusal"]
    assert refusal["text"].startswith("position, line 4, card 1:")


@pytest.mark.parametrize("move", ["p1 draw", "move    p1 draw", "refuse  p1 draw (S4.2)"])
def test_a_move_may_be_pasted_from_an_example(move):
    assert ask("tryMove", link=opened({"game": "sk8combo", "position": ""}), move=move) == {"value": "draw"}


def test_a_move_may_name_its_player_and_its_card_in_words():
    link = opened({"game": "combo", "position": "line: H C\np1: HC"})
    assert ask("tryMove", link=link, move="P1 play circle hexagon left") == {"value": "play CH left"}
    assert ask("tryMove", link=link, move="p2 switch 1 2")["refusal"]["text"] == "It is p1's turn, not p2's."


def test_a_round_has_all_of_its_reasons_with_the_drop_apart_from_the_rows():
    rows = [
        ["ollie", "ollie", "goat", "manual", "spy-drone"],
        ["manual", "wipeout", "kickflip", "heelflip", "hardflip"],
    ]
    verdict = ask("judge", case=opened({"game": "sk8combo", "rows": rows, "caller": 1}))["value"]
    cited = [reason["rule"] for part in (*verdict["workings"], verdict["reasons"]) for reason in part]
    assert cited == [reason.rule for reason in sk8combo.explain(sk8combo.score_round(rows, caller=1))]
    assert all(reason["rule"].startswith("S9.") for reason in verdict["reasons"])


def test_the_hidden_rows_are_not_judged_for_a_reader_who_has_put_them_out_of_sight():
    link = opened({"game": "sk8combo", "position": "p1: ollie"})
    assert ask("explore", link=link)["value"]["case"]["rows"][0][0] == "ollie"
    assert ask("explore", link=link | {"eyes": {"reveal": False}})["value"]["case"] is None


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ([], "needs a game"),
        ({"game": "combo"}, "one of a line, rows, a position or a snapshot"),
        (LINE | {"game": "chess"}, "chess"),
        (LINE | {"position": 3}, "link, position: expected text"),
        (LINE | {"position": "p1: H\nline: H hexagn"}, "line 2, card 2"),
        (LINE | {"movs": []}, "unknown key 'movs'"),
        (LINE | {"at": 1}, "link, at: expected 0 to 0"),
        (LINE | {"moves": [None]}, "link, move 1"),
        (LINE | {"eyes": {"seat": 2}}, "link, eyes"),
        (LINE | {"eyes": {"reveal": "no"}}, "link, eyes"),
        (LINE | {"options": {"rounds_to_win": 0}}, "Rounds to win"),
        ({"game": "sk8combo", "position": "", "options": {"edition": {"min_players": "x"}}}, "edition"),
        ({"game": "combo", "snapshot": {"format": 1, "game": None, "events": []}}, "from a state"),
        ({"game": "combo", "line": ["H", "HX"]}, "HX"),
        ({"game": "combo", "line": ["W"] * 19}, "at most 18"),
        ({"game": "combo", "rows": [[]]}, "rows are of sk8combo"),
        ({"game": "sk8combo", "rows": []}, "link, rows"),
        ({"game": "sk8combo", "rows": [[["ollie"]]]}, "link, rows"),
        ({"game": "sk8combo", "rows": [[], []], "caller": 2}, "link, caller"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, message):
    assert message in ask("readLink", text=json.dumps(link))["refusal"]["text"]


def test_each_option_and_each_of_its_values_has_plain_words():
    fields = [field for game in (combo, sk8combo) for field in attrs.fields(game.Options) if field.name != "edition"]
    assert sorted(WORDS) == sorted(field.name for field in fields)
    for field in fields:
        words = WORDS[field.name]
        assert rule(words.rule)
        assert not re.search("[a-z]_[a-z]", str([*words.values.values()] if isinstance(words, Choice) else words))
        if isinstance(words, Choice):
            assert set(words.values) == set(get_args(field.type) or (False, True))
