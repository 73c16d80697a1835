"""Taking moves back."""

from random import Random

import pytest

from cardrules import InvalidArgument, combo, records, sk8combo, snapshots
from cardrules.tables import NoTakeBack, OutOfTurn, StaleMove, Table, dumps, error_data, history, loads
from tests.oracles.games import both_games
from tests.tables.bare_ruleset import high_card
from tests.tables.helpers import SHORT, after, as_told, new_table

DUEL = Table.start(combo.position("p1: W C H\nline: S T D", seed=0))
ROWS = "p1: spy-drone ollie ollie ollie ollie\np2: manual manual manual manual goat\npile: kickflip\n"


def played(table, *moves):
    for move in moves:
        table = table.submit(table.state.to_act, move, at=table.moves)
    return table


def taken_back(table, *seats):
    for seat in seats:
        table = table.take_back(seat, at=table.moves)
    return table


def test_it_undoes_the_seats_last_move_and_all_after_it_and_the_count_rises():
    table = taken_back(played(DUEL, "switch 1 2", "switch 2 3", "play W left", "switch 1 2"), 0)
    assert (table.state, table.moves) == (played(DUEL, "switch 1 2", "switch 2 3").state, 5)
    text = "p1 takes back their last move, and all after it."
    for seat in (0, 1, None):
        event = {"type": "taken_back", "seat": 0, "back_to": 2, "text": text, "move": 5}
        assert table.update(seat, since=4)["events"] == [event]
    assert taken_back(table, 1, 0).state == DUEL.state


def test_a_late_reply_is_stale_and_late_repeats_change_nothing():
    table = played(taken_back(played(DUEL, "play W left"), 0), "play C left")
    with pytest.raises(StaleMove):
        table.submit(1, "switch 1 2", at=1)
    assert table.submit(0, "play W left", at=0) is table
    assert table.take_back(0, at=1) is table
    for seat, at in [(1, 1), (0, 0), (0, 2), (0, 4)]:
        with pytest.raises(StaleMove):
            table.take_back(seat, at=at)
    for seat, at in [(2, 3), (None, 3), (0, -1), (0, True)]:
        with pytest.raises(InvalidArgument):
            table.take_back(seat, at=at)


def test_a_seat_needs_a_move_that_stands():
    for table in (DUEL, played(DUEL, "play W left"), taken_back(played(DUEL, "play W left", "switch 1 2"), 0)):
        with pytest.raises(NoTakeBack, match="p2 has no move to take back") as refusal:
            taken_back(table, 1)
    assert error_data(refusal.value)["type"] == "no_take_back"


@both_games
def test_once_the_table_is_over_only_a_repeat_is_answered(rules):
    start = new_table(rules, options=SHORT)
    undone = taken_back(after(rules, start, 1), 0)
    for end in (after(rules, undone, 10**4), after(rules, undone, 3).resign(1)):
        assert end.take_back(0, at=1) is end
        for at in (end.moves, 0):
            with pytest.raises(OutOfTurn, match="The match is over"):
                end.take_back(0, at=at)


def test_a_card_from_one_of_two_rivals_was_hidden_even_if_it_is_taken_back():
    table = after(combo, new_table(combo, players=3), 2)
    for later in (table, taken_back(table, 1)):
        with pytest.raises(NoTakeBack, match="hidden card"):
            taken_back(later, 0)


@pytest.mark.parametrize(
    ("known", "moves", "barred"),
    [
        ("", ["draw"], True),
        ("", ["draw", "discard"], False),
        ("", ["draw", "swap 2"], True),
        ("", ["take 2"], True),
        ("p1 knows: p1:2", ["take 2"], False),
        ("p1 knows: p1:2", ["take 2", "draw"], True),
        ("p1 knows: p1:2", ["take 2", "take 1"], True),
        ("p1 knows: p1:2 p2:1", ["take 2", "take 1"], False),
        ("p1 knows: p1:1", ["take 1", "skip"], False),
        ("p1 knows: p1:1", ["take 1", "peek p1:1"], True),
        ("p1 knows: p1:2", ["take 2", "drop"], False),
    ],
)
def test_a_sk8combo_move_stands_once_a_card_is_shown_drawn_or_peeked_at(known, moves, barred):
    table = played(Table.start(sk8combo.position(f"{ROWS}deck: heelflip\n{known}", seed=0)), *moves)
    if barred:
        with pytest.raises(NoTakeBack, match="hidden card"):
            taken_back(table, 0)
    else:
        assert taken_back(table, 0).state.to_act == 0


@both_games
def test_a_finished_round_stands(rules):
    table = new_table(rules, players=2)
    while table.state.round == 1:
        table = after(rules, table, table.moves + 1, seed=table.moves)
    for seat in (0, 1):
        with pytest.raises(NoTakeBack, match="hidden card"):
            taken_back(table, seat)


def test_another_game_must_say_what_shows_a_card():
    class Open(type(high_card)):
        def barred_from_take_back(self, state, action):
            return [state.to_act] if action == "trade" else []

    start = high_card.new_game(2, seed=1)
    with pytest.raises(NoTakeBack, match="No move of high-card can be taken back"):
        taken_back(played(Table.start(start, rulesets=[high_card]), "keep"), 0)
    assert taken_back(played(Table.start(start, rulesets=[Open()]), "keep"), 0).state == start
    with pytest.raises(NoTakeBack, match="hidden card"):
        taken_back(played(Table.start(start, rulesets=[Open()]), "trade"), 0)


def test_without_recall_it_shows_no_peeked_card_again():
    peeked = played(Table.start(sk8combo.position(f"{ROWS}p1 knows: p1:1", seed=0)), "take 1", "peek p2:5")
    assert peeked.update(0)["view"]["rows"][1][4] == "goat"
    table = taken_back(played(peeked, "drop"), 1)
    for later in (table, table.resign(1), loads(dumps(table))):
        assert later.update(0)["view"]["rows"] == [[None] * 5] * 2
        assert later.view(0).rows == ((None,) * 5,) * 2
        assert snapshots.loads(snapshots.dumps(later.view(0))) == later.view(0)
        assert later.update(0, recall=True)["view"]["rows"][1][4] == "goat"


def test_without_recall_events_reach_back_to_the_seats_last_entry_standing_or_not():
    table = taken_back(after(sk8combo, new_table(sk8combo), 2), 0)
    reach = {seat: [event["move"] for event in table.update(seat)["events"]] for seat in (0, 1, 2, None)}
    assert reach == {0: [3], 1: [2, 3], 2: [0, 1, 2, 3], None: [3]}


@pytest.mark.parametrize("seed", range(3))
def test_deep_take_backs_across_chapters_agree_with_a_list_of_states(seed, monkeypatch):
    monkeypatch.setattr(history, "SHORTEST_CHAPTER", 1)  # so a chapter is as long as the deck
    rng, table = Random(seed), after(combo, new_table(combo, players=2), 4)
    start, told, stack = table, [], []
    while table.moves < 400:
        if stack[1:] and rng.random() < 0.5:
            for _ in range(rng.randint(1, len(stack) // 2)):
                table, (state, _), stack = taken_back(table, table.state.to_act), stack[-2], stack[:-2]
                assert table.state == state
        for _ in range(rng.randint(1, 25)):
            action = rng.choice([a for a in combo.legal_actions(table.state) if type(a) is not combo.Play])
            stack.append((table.state, action))
            told += as_told(combo.events(table.state, action, 0), table.moves + 1)
            table = played(table, action)
    for since in range(start.moves, table.moves, 37):
        events = [event for event in table.update(0, since=since)["events"] if event["type"] != "taken_back"]
        assert events == [event for event in told if event["move"] > since]
    assert table.record().moves == (*start.record().moves, *(action for _, action in stack))
    assert records.loads(records.dumps(table.record())).replay().line == table.state.line


@pytest.mark.parametrize(("rules", "players"), [(combo, 2), (combo, 3), (sk8combo, 2), (sk8combo, 3)])
def test_a_move_that_bars_no_take_back_looks_the_same_whatever_is_hidden(rules, players):
    rng, state, unbarred = Random(1), rules.new_game(players, seed=1), 0
    for seed in range(200):
        action = rng.choice(rules.legal_actions(state))
        rivals_secret = state.to_act != 0 and type(action) in (sk8combo.Anchor, sk8combo.Swap, sk8combo.Discard)
        if 0 not in rules.barred_from_take_back(state, action) and not rivals_secret:  # a rival's draw has barred it
            other = rules.sample_state(rules.view(state, 0), seed)
            assert rules.events(other, action, 0) == rules.events(state, action, 0)
            unbarred += 1
        state = rules.apply(state, action)
        state = rules.new_game(players, seed=seed) if state.is_over else state
    assert unbarred > 20
