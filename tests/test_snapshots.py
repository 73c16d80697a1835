"""Snapshots: every phase round-trips, and one that breaks an invariant is refused."""

import json
import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import InvalidArgument, ParseError, combo, snapshots, testing
from cardrules import sk8combo as sk8
from cardrules.authoring import BaseRuleset, BaseState
from cardrules.testing.walks import random_action, random_shuffle
from tests.oracles.games import every_phase


@every_phase
@settings(max_examples=6)
@given(data=st.data())
def test_a_snapshot_goes_on_identically(rules, phase, data):
    state, rng = data.draw(testing.states(rules, phase=phase)), random.Random(0)
    loaded = snapshots.loads(snapshots.dumps(state))
    for seat in (None, *range(state.players)):
        for recall in (True, False):
            view = rules.view(state, seat, recall=recall)
            assert snapshots.loads(snapshots.dumps(view)) == view == rules.view(loaded, seat, recall=recall)
    for _ in range(30):
        assert loaded == state
        if not state.is_over:
            legal = rules.legal_actions(state)
            action = random_action(legal, rng) if legal else random_shuffle(state.to_shuffle, rng)
            events = rules.events(state, action, 0)
            assert snapshots.loads(snapshots.dumps(events)) == events
            state, loaded = rules.apply(state, action), rules.apply(loaded, action)


def after(rules, text, *moves, **options):
    state = rules.position(text, options=rules.Options(**options), manual_shuffles=True, seed=0)
    for move in moves:
        state = rules.apply(state, rules.parse_action(state, move))
    return state


TURN = after(combo, "players: 4 \n line: H HC W HT SH \n p1: only C T \n p2: only S D CS")
WON = after(combo, "line: H HC W HT SH", "rotate 5")
OVER = after(combo, "line: H HC W HT SH", "rotate 5", rounds_to_win=1)
ANCHORING = sk8.apply(dealt := sk8.new_game(3, seed=1), sk8.legal_actions(dealt)[0])
DRAWN = after(sk8, "p1: ollie ollie ? ? ? \n deck: goat \n pile: manual", "draw")
DRAINED = after(sk8, "deck size: 0")
PEEKED = after(sk8, "fired: spy-drone", "peek p2:1")
SCORED = after(sk8, "caller: p2 \n fired: spy-drone", "skip")
FINISHED = after(sk8, "caller: p2 \n fired: spy-drone", "skip", round_limit=1)
FINISHED_LATER = after(sk8, "round: 2 \n caller: p2 \n fired: spy-drone", "skip", round_limit=2)
UNSEEN = {"origin": 0, "seen_by": [], "public": False}

BROKEN = [
    (TURN, "players", 6, "players must be"),
    (TURN, "players", 3, "one hand and one score"),
    (TURN, "hands.0.0", "H", "more copies of H"),
    (TURN, "hands.0", ["C"], "must hold all the cards dealt"),
    (TURN, "aside", [], "do not complete the deck"),
    (TURN, "line.4", "HS", "holds a chain"),
    (TURN, "line.4", "HX", "line, item 5: it cannot be 'HX'; did you mean"),
    (TURN, "to_act", 4, "to_act must be"),
    (TURN, "to_act", None, "no card is out while a shuffle is due"),
    (TURN, "starter", -1, "starter must be"),
    (TURN, "scores.0", 3, "C9.1"),
    (TURN, "scores.0", 1, "more rounds have been won than finished"),
    (TURN, "round", 2, "each finished round has a winner"),
    (TURN, "idle", 1, "only under a stall_limit"),
    (TURN, "seed", 5, "seed: expected a whole number in quotes"),
    (WON, "seed", "5", "a seeded game never waits"),
    (WON, "last_round.winner", 1, "winner has no score"),
    (WON, "last_round.winner", None, "a winner exactly if it has a chain"),
    (WON, "last_round.line.0", "HC", "more copies of HC"),
    (OVER, "last_round", None, "must be the winner's"),
    (OVER, "scores.1", 1, "C9.1"),
    (DRAWN, "players", 7, "players must be"),
    (DRAWN, "rows.0.0", "goat", "too many of goat; too few of ollie"),
    (DRAWN, "rows.0.0", "olie", "did you mean 'ollie'"),
    (DRAWN, "rows.0", ["ollie"], "a row of 5 slots"),
    (DRAWN, "rows.0.0", None, "must have one trace"),
    (DRAWN, "pile", [], "too few of manual"),
    (DRAWN, "phase", "turn", "a drawn card in the phase 'drawn', and only then"),
    (DRAWN, "phase", "drawing", "did you mean 'drawn'"),
    (DRAWN, "to_act", 1, "turns pass clockwise"),
    (DRAWN, "to_act", None, "a seat is to act"),
    (DRAWN, "caller", 0, "S6.3"),
    (DRAWN, "caller", 1, "too few turns"),
    (DRAWN, "scores", [5, 0], "nobody scores before"),
    (DRAWN, "hands.0", ["ollie"], "nobody has a hand"),
    (DRAWN, "drawn_trace", UNSEEN, "the mover sees a drawn card"),
    (DRAWN, "row_traces.0.0.origin", 1, "a reshuffle that has not happened"),
    (DRAWN, "row_traces.0.0.seen_by", [2], "a seat that has seen a card must be"),
    (DRAWN, "row_traces.0.0", {"origin": 0, "seen_by": [1], "public": True}, "a public card has no"),
    (DRAWN, "reshuffles", 1, "come from the latest shuffle"),
    (DRAWN, "under_deck", [0] * 5, "only the cards put under the deck"),
    (DRAWN, "under_deck", [0, 0, 0, 0], "each to its own seat"),
    (DRAWN, "under_deck", [1, 0], "each to its own seat"),
    (DRAWN, "drawn_trace.seen_by", [0, 1], "no rival knows a drawn card"),
    (DRAWN, "row_traces.0.0.public", True, "only a take makes a card public"),
    (DRAINED, "reshuffles", 3, "more reshuffles than turns"),
    (SCORED, "scores.0", 299, "the scores are its points"),
    (DRAWN, "peeked", [0, 0], "only until the next move"),
    (PEEKED, "peeked", [1, 1], "shows its card to the last mover"),
    (PEEKED, "peeked", [1], "expected a list of 2"),
    (PEEKED, "options.turn_limit", 1, "S6.6"),
    (ANCHORING, "to_act", 2, "clockwise from the dealer"),
    (ANCHORING, "dealer", 1, "clockwise from the dealer"),
    (ANCHORING, "under_deck", [1, 1], "a player knows their anchor"),
    (ANCHORING, "turns", 1, "until the anchors are down"),
    (SCORED, "deck", ["ollie"], "no card is out"),
    (SCORED, "scores", [300, 0], "S10.2"),
    (SCORED, "last_round.caller", None, "had a caller"),
    (SCORED, "last_round.rows.0", ["goat"] * 5, "the scored rows hold 5 of goat where the deck has 1"),
    (SCORED, "earlier_shuffles", 0, "earlier shuffles must be"),
    (FINISHED, "last_round", None, "has a last round"),
    (FINISHED, "options.round_limit", 2, "S10.4"),
    (FINISHED_LATER, "last_round.caller", 0, "the one on the table"),
    (FINISHED, "row_traces.0.0", UNSEEN, "face up at the end"),
    (combo.view(TURN, 0), "hand_sizes.1", 1, "must hold all the cards dealt"),
    (combo.view(TURN, 0), "legal_actions", [], "does not agree with its legal_actions"),
    (combo.view(TURN, 0), "is_over", True, "does not agree with its is_over"),
    (combo.view(WON, 0), "last_round.chain.start", 1, "does not agree with its last_round"),
    (combo.view(TURN, None), "seat", 9, "seat must be"),
    (sk8.view(DRAWN, 0), "deck_size", 60, "do not match its pools"),
    (sk8.view(DRAWN, 0), "memory.pools.0.cards.0", "goat", "too many of goat"),
    (sk8.view(DRAWN, 0, recall=False), "rows.0.0", "ollie", "does not agree with its rows"),
    (sk8.view(SCORED, 0), "last_round.points.0", 999, "does not agree with its last_round"),
]


@pytest.mark.parametrize(("value", "path", "wrong", "reason"), BROKEN, ids=[f"{case[1]}" for case in BROKEN])
def test_a_snapshot_that_breaks_an_invariant_is_refused(value, path, wrong, reason):
    data = json.loads(snapshots.dumps(value))
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    place = data.get("state") or data["view"]
    for key in way:
        place = place[key]
    assert place[last] != wrong
    place[last] = wrong
    with pytest.raises(ParseError, match=reason):
        snapshots.loads(json.dumps(data))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"game": "combo"}, "exactly one of state, view or events"),
        ({"game": "combo", "events": [], "view": {}}, "exactly one of"),
        ({"game": "chess", "events": []}, "there is no game 'chess'"),
        (
            {"game": "combo", "events": [{"type": "plaied"}]},
            "item 1: its type cannot be 'plaied'; did you mean 'played'",
        ),
        ({"game": "combo", "events": [{"type": "played", "seat": 0}]}, "item 1: the key 'card' is missing"),
        ({"game": "combo", "events": {}}, "expected a list"),
        ({"game": "combo", "state": []}, "snapshot, state: expected keys and values"),
    ],
)
def test_an_unreadable_snapshot_says_where_and_why(body, message):
    with pytest.raises(ParseError, match=message):
        snapshots.loads(json.dumps({"format": 1, **body}))


@pytest.mark.parametrize(
    "value", [None, combo.Rotate(0), (TURN,), combo.Dealt(1, 0, 9, ()), (sk8.Dropped(0), combo.MatchEnded((), ()))]
)
def test_only_states_views_and_events_are_saved(value):
    with pytest.raises(InvalidArgument):
        snapshots.dumps(value)


@pytest.mark.parametrize(
    ("state", "edit", "moves"),
    [
        (after(sk8, "caller: p2 \n fired: spy-drone"), {"earlier_shuffles": 10**15}, ["skip"]),
        (after(sk8, "pile: ollie \n p1: ollie ? ? ? ?"), {"turns": 10**15}, ["take 1"]),
        (after(combo, "line: H C S", stall_limit=1), {"round": 10**15}, ["switch 1 2"]),
    ],
)
def test_a_count_at_the_limit_plays_on_and_is_saved(state, edit, moves):
    rules, data = combo if state.game == "combo" else sk8, json.loads(snapshots.dumps(state))
    state = snapshots.loads(json.dumps(data | {"state": data["state"] | edit}))
    for move in moves:
        state = rules.apply(state, rules.parse_action(state, move))
    rules.check_state(state)
    assert rules.view(rules.sample_state(rules.view(state, 0), 1, manual_shuffles=True), 0) == rules.view(state, 0)
    assert snapshots.loads(snapshots.dumps(state)) == state


def test_a_view_may_work_out_its_legal_actions():
    @attrs.frozen
    class View:
        game = "counting"
        seat: int | None
        to_act: int | None

        @property
        def legal_actions(self):
            return ("count",)

    class Counting(BaseRuleset):
        name, players, deck, actions = "counting", range(2, 3), ("1",), ("count",)

        def view(self, state, seat, *, recall=True):
            return View(seat, state.to_act)

        def sample_state(self, view, seed, *, manual_shuffles=False):
            return attrs.evolve(self.new_game(2, seed=seed), to_act=view.to_act)

        def deal(self, state, cards):
            return attrs.evolve(state, to_act=0)

        play = visible = tell_deal = tell_move = None

    Counting.State, Counting.View = BaseState, View
    assert snapshots.loads(snapshots.dumps(View(1, 0)), rulesets=[Counting()]) == View(1, 0)


def test_an_anchor_in_the_row_of_a_seat_that_has_yet_to_choose_is_refused():
    moved = attrs.evolve(ANCHORING, rows=ANCHORING._rows[::-1])
    with pytest.raises(InvalidArgument, match="clockwise from the dealer"):
        sk8.check_state(moved)
