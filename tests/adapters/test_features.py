"""`features`: the shape of its blocks, and what each one says."""

import copy
import re
from collections import Counter
from pathlib import Path

import pytest
from open_spiel.python.observation import make_observation

import cardrules
from cardrules import InvalidArgument, combo, sk8combo
from cardrules.adapters.openspiel import load_game
from tests.adapters.rulesets import SMALL, TABLES
from tests.oracles.tracker import Tracker
from tests.oracles.twins import random_game, steps_of

MANUAL = Path(__file__).parents[2] / "docs" / "fields.md"
LIMITED = {
    "combo": combo.Options(rounds_to_win=2, stall_limit=3),
    "sk8combo": sk8combo.Options(target=20, turn_limit=7, round_limit=3),
}


def lengths(blocks):
    return [(name, len(block)) for name, block in blocks.items()]


def chunks(block, size):
    return [block[start : start + size] for start in range(0, len(block), size)]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_blocks_keep_their_shape_and_range(name, players):
    rules = cardrules.ruleset(name)
    for options in (rules.Options(), LIMITED[name]):
        shape = lengths(rules.features(rules.view(rules.new_game(players, seed=0, options=options), 0)))
        moves = random_game(rules, players, options, players, 70)
        for number, (_, _, state) in enumerate(steps_of(rules, players, options, moves)):
            seat = [*range(players), None][number % (players + 1)]
            for recall in (True, False):
                blocks = rules.features(rules.view(state, seat, recall=recall))
                assert lengths(blocks) == shape
                assert all(type(number) is float and 0 <= number <= 1 for block in blocks.values() for number in block)


@pytest.mark.parametrize("rules", [combo, sk8combo])
def test_seats_are_counted_from_the_viewer(rules):
    """The same match, begun one seat further round, looks the same from one seat further round."""
    one, other = (rules.new_game(3, seed=5, first=first) for first in (0, 1))
    for step in range(60):
        for seat in range(3):
            here, there = rules.features(rules.view(one, seat)), rules.features(rules.view(other, (seat + 1) % 3))
            if rules is sk8combo:
                assert (here.pop("seat").index(1), there.pop("seat").index(1)) == (seat, (seat + 1) % 3)
            assert here == there
        actions = [action for action in rules.legal_actions(one) if not hasattr(action, "seat")]
        action = actions[step * 7 % len(actions)]
        one, other = rules.apply(one, action), rules.apply(other, action)
    assert one.round > 1 or len(one.line) > 5


def test_a_combo_position_reads_as_the_manual_says():
    state = combo.new_game(5, first=1, options=combo.Options(stall_limit=4), manual_shuffles=True)
    order = "HC W H S T CD W D C CS CT HD HS HT SD ST TD W".replace("SD", "DS")
    for text in [f"shuffle {order}", "play CH left", "play W right", "play H right", "play S left", "play T left"]:
        state = combo.apply(state, combo.parse_action(state, text))
    state = combo.apply(combo.apply(state, combo.Play("CD", "right")), combo.Switch(0, 1))
    blocks = combo.features(combo.view(state, 2))

    lanes = ["".join(s for s, on in zip("HCSTD", lane, strict=True) if on) for lane in chunks(blocks["line"], 5)]
    assert lanes == ["S", "S", "T", "T", "C", "H", "HCSTD", "HCSTD", "H", "H", "C", "D"] + [""] * 18
    kinds = list(dict.fromkeys(combo.DECK))
    assert {card: share for card, share in zip(kinds, blocks["hand"], strict=True) if share} == {"HD": 1, "W": 1 / 3}
    unseen = {card: share for card, share in zip(kinds, blocks["unseen"], strict=True) if share}
    assert unseen == dict.fromkeys(["C", "CS", "CT", "D", "HS", "HT", "SD", "ST", "TD"], 1) | {"W": 1 / 3}
    assert blocks["hand_sizes"] == [2 / 3, 2 / 3, 2 / 3, 2 / 3, 1 / 3]
    assert (blocks["to_act"], blocks["starter"], blocks["idle"]) == ([0, 1, 0, 0, 0], [0, 0, 0, 0, 1], [1 / 4])


@pytest.mark.parametrize("name", ["combo", "sk8combo"])
def test_the_end_of_a_match_shows_in_the_scores(name):
    rules, options = cardrules.ruleset(name), LIMITED[name]
    *_, (_, _, state) = steps_of(rules, 3, options, random_game(rules, 3, options, 1, 10**5))
    blocks, scores = rules.features(rules.view(state, 1)), state.scores[1:] + state.scores[:1]
    if rules is combo:
        assert blocks["scores"] == [score / 2 for score in scores]
    else:
        assert blocks["scores"] == pytest.approx([0.5 + score / (abs(score) + 20) / 2 for score in scores])
        assert blocks["winners"] == [seat in state.winners for seat in (1, 2, 0)]
        assert (blocks["round"], blocks["phase"]) == ([state.round / (state.round + 3)], [0, 0, 0, 0, 0, 0, 1])


def test_sk8combo_blocks_hold_what_a_card_tracker_knows():
    options, kinds, copies, reached = sk8combo.Options(SMALL, target=500), SMALL.cards, Counter(SMALL.deck), Counter()

    def which(card):
        return [kind == card for kind in kinds]

    def shares(cards):
        return [cards[kind] / copies[kind] for kind in kinds]

    def odds(piece):
        if piece is None or piece.card:
            return which(piece and piece.card)
        pool = tracker.pools[piece.origin]
        return [pool[kind] / pool.total() for kind in kinds]

    def seen_by(piece):
        return [piece is not None and (piece.public or other in piece.seen_by) for other in seats]

    for seed in range(9):
        seat = seed % 3
        tracker, seats = Tracker(3, SMALL), [(seat + step) % 3 for step in range(3)]
        for before, move, state in steps_of(sk8combo, 3, options, random_game(sk8combo, 3, options, seed, 90)):
            tracker.tell(sk8combo.events(before, move, seat))
            if state.to_act is None:
                continue
            pieces = [piece for other in seats for piece in tracker.rows[other]]
            under = [None] * 6 + [piece for piece in tracker.deck if piece.seen_by]
            expected = {
                "filled": [[piece is not None for piece in pieces]],
                "rows": [which(piece and piece.card) for piece in pieces],
                "row_odds": map(odds, pieces),
                "row_seen_by": map(seen_by, pieces),
                "hand": map(which, tracker.hand or [None] * 3),
                "drawn": [which(tracker.drawn and tracker.drawn.card)],
                "drawn_odds": [odds(tracker.drawn)],
                "drawn_seen_by": [seen_by(tracker.drawn)],
                "deck_top_odds": [odds(tracker.deck[0] if tracker.deck else None)],
                "under_deck": [which(piece and piece.card) for piece in under[-6:]],
                "under_deck_by": map(seen_by, under[-6:]),
                "pile": [shares(Counter(tracker.pile))],
                "pile_top": [which(tracker.pile[-1] if tracker.pile else None)],
                "unseen": [shares(sum(tracker.pools.values(), Counter()))],
                "deck_size": [[len(tracker.deck) / 20]],
                "pile_size": [[len(tracker.pile) / 20]],
                "turns": [[state.turns / (state.turns + 30)]],
                **{key: [[other == getattr(state, key) for other in seats]] for key in ("to_act", "dealer", "caller")},
            }
            blocks = sk8combo.features(sk8combo.view(state, seat))
            for name, parts in expected.items():
                assert blocks[name] == [number for part in parts for number in part], name
            reached["two pools"] += len({piece.origin for piece in pieces if piece and not piece.card}) > 1
            reached["a known card on the deck"] += bool(tracker.deck and tracker.deck[0].card)
            reached["a card that two have seen"] += any(piece and len(piece.seen_by) > 1 for piece in pieces)
    assert all(reached.values()), reached


def listed_under(heading):
    section = MANUAL.read_text(encoding="utf-8").split(f"### {heading}\n")[1].split("\n#")[0]
    letters = {"P": 4, "K": 16, "L": 16}
    listed = []
    for names, formula in re.findall(r"^\| (`.*?) \| (.*?) \|", section, re.MULTILINE):
        length = 1
        for factor in re.findall(r"\w+", formula):
            length *= letters.get(factor) or int(factor)
        listed += [(name, length) for name in re.findall(r"`(\w+)`", names)]
    return listed


@pytest.mark.parametrize(("rules", "heading"), [(combo, "Combo"), (sk8combo, "SK8COMBO")])
def test_the_manual_lists_each_block_with_its_length(rules, heading):
    assert listed_under(heading) == lengths(rules.features(rules.view(rules.new_game(4, seed=0), 0)))
    with_events = make_observation(load_game(rules, 4, observe_events=True)).dict
    assert listed_under(heading) + listed_under(f"Events of {heading}") == lengths(with_events)


@pytest.mark.parametrize("rules", [combo, sk8combo])
def test_blocks_are_the_callers_to_change(rules):
    options = LIMITED[rules.name]
    for _, _, state in steps_of(rules, 2, options, random_game(rules, 2, options, 0, 12)):
        view = rules.view(state, 0)
        expected = copy.deepcopy(rules.features(view))
        blocks = rules.features(view)
        assert len({id(block) for block in blocks.values()}) == len(blocks)
        for block in blocks.values():
            block[:] = [7.0]
        assert rules.features(view) == expected


@pytest.mark.parametrize("rules", [combo, sk8combo])
def test_a_state_is_refused(rules):
    with pytest.raises(InvalidArgument, match="view must be of type"):
        rules.features(rules.new_game(2, seed=0))
