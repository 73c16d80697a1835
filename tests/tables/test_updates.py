"""What an update holds."""

import json

import attrs
import pytest

from cardrules import InvalidArgument, combo, sk8combo, snapshots
from cardrules.tables import Table
from tests.oracles.games import both_games
from tests.tables.bare_ruleset import high_card
from tests.tables.helpers import after, as_told, new_table, walk


@both_games
@pytest.mark.parametrize("seat", [1, None])
def test_an_update_has_the_view_and_the_events_since_any_move(rules, seat):
    steps = list(walk(rules, new_table(rules), 135))
    told = as_told(rules.opening_events(steps[0][0].state, seat), 0)
    for table, action in steps:
        update = table.update(seat, since=max(0, table.moves - 1), recall=True)
        assert list(update) == ["moves", "view", "events", "actions", "cards", "names", "winners"]
        assert repr(update) == repr(json.loads(json.dumps(update)))  # no tuple, and no subclass of str
        assert update["moves"] == table.moves
        assert update["view"] == json.loads(snapshots.dumps(rules.view(table.state, seat)))["view"]
        assert update["events"] == [event for event in told if event["move"] == table.moves or table.moves == 1]
        told += as_told(rules.events(table.state, action, seat), table.moves + 1) if action else []
    assert told[0]["type"] == "dealt"
    assert table.update(seat, recall=True)["events"] == told
    for since in (1, 63, 64, 65, 127, 128, 133, 135):
        assert table.update(seat, since=since, recall=True)["events"] == [each for each in told if each["move"] > since]
    with pytest.raises(InvalidArgument, match="since must be a whole number from 0 to 135, not 136"):
        table.update(seat, since=136)


@both_games
def test_without_recall_events_reach_back_to_the_seats_own_last_move(rules):
    reach = {0: 0, 1: 0, 2: 0, None: 0}
    for table, _ in walk(rules, new_table(rules), 25):
        for seat, first in reach.items():
            everything = table.update(seat, recall=True)["events"]
            update = table.update(seat, recall=False)
            assert update["events"] == [event for event in everything if event["move"] >= first]
            assert update["view"] == json.loads(snapshots.dumps(rules.view(table.state, seat, recall=False)))["view"]
            assert table.update(seat, since=max(1, table.moves) * bool(table.moves), recall=False)["events"] == (
                [] if table.moves else everything
            )
        reach |= dict.fromkeys([table.state.to_act, None], table.moves + 1)
    with pytest.raises(InvalidArgument, match="recall must be true or false"):
        table.update(0, recall="no")


def test_sk8combo_is_played_from_memory_unless_the_server_says_otherwise():
    table = after(sk8combo, new_table(sk8combo), 5)
    assert table.update(0) == table.update(0, recall=False) != table.update(0, recall=True)
    assert table.view(0) == sk8combo.view(table.state, 0, recall=False)
    assert table.update(0)["view"]["rows"] == [[None] * 5] * 3


def test_combo_and_other_games_keep_their_whole_log():
    other = Table.start(high_card.new_game(2, seed=1), rulesets=[high_card]).submit(0, "keep", at=0)
    for table in (after(combo, new_table(combo), 5), other):
        assert table.update(0) == table.update(0, recall=True) != table.update(0, recall=False)


@both_games
def test_only_the_mover_has_actions_each_with_its_id_text_type_and_fields(rules):
    for table, _ in walk(rules, new_table(rules), 60):
        state, ids = table.state, rules.action_table(table.state)
        assert table.update(state.to_act, since=table.moves)["actions"] == [
            {
                "id": ids.index(action),
                "text": str(action),
                "type": type(action).__name__.lower(),
                **attrs.asdict(action),
            }
            for action in rules.legal_actions(state)
        ]
        for seat in (None, (state.to_act + 1) % 3):
            assert table.update(seat, since=table.moves)["actions"] == []


def test_the_cards_of_combo_are_there_both_ways_up():
    cards = new_table(combo).update(None)["cards"]
    assert list(cards) == list(combo.Card)
    assert cards["CH"] == {"name": "Circle over hexagon", "top": ["C"], "bottom": ["H"], "rotated": "HC", "copies": 1}
    assert cards["W"] == {"name": "Wild", "top": [*"HCSTD"], "bottom": [*"HCSTD"], "rotated": "W", "copies": 3}


def test_the_cards_of_sk8combo_are_those_of_the_edition():
    tricks = [sk8combo.Trick("Ollie", 6), sk8combo.Trick("Über Flip", 5, value=9, rung=4, tags=["flip"])]
    edition = attrs.evolve(sk8combo.HOUSE, max_players=2, tricks=tricks, specials=sk8combo.Specials(goat=1), combos=())
    assert Table.start(sk8combo.new_game(2, options=sk8combo.Options(edition=edition))).update(0)["cards"] == {
        "ollie": {"name": "Ollie", "kind": "trick", "value": 1, "rung": 1, "tags": [], "copies": 6},
        "über-flip": {"name": "Über Flip", "kind": "trick", "value": 9, "rung": 4, "tags": ["flip"], "copies": 5},
        "goat": {"name": "G.O.A.T.", "kind": "special", "value": 15, "rung": None, "tags": [], "copies": 1},
    }


def emptied(data):
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, list | dict):
            emptied(part)
    data.clear()


@both_games
def test_changing_an_update_changes_no_later_one(rules):
    table = after(rules, new_table(rules), 200)
    assert table.state.last_round
    text = json.dumps(table.update(table.state.to_act, since=190))
    emptied(table.update(table.state.to_act, since=190))
    assert json.dumps(table.update(table.state.to_act, since=190)) == text
