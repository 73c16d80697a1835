"""The expert and its advice in Combo, held to `analyse` and to the rules."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from cardrules import bots, combo
from cardrules.analysis import analyse

expert = bots.bot("expert")
STORED = json.loads((Path(__file__).parents[1] / "analysis" / "combo-positions.json").read_text(encoding="utf-8"))
VALUES = sorted({stored["value"] for stored in STORED})


def wins(state, action):
    return combo.apply(state, action).scores != state.scores


def losing_replies(state, action):
    after = combo.apply(state, action)
    replies = [combo.apply(after, reply) for reply in combo.legal_actions(after)]
    return sum(any(wins(reply, move) for move in combo.legal_actions(reply)) for reply in replies), len(replies)


def position_of(value):
    return next(stored["position"] for stored in STORED if stored["value"] == value)


@pytest.mark.parametrize(("value", "cross_lanes"), [*((value, True) for value in VALUES), (0, False), (-2, False)])
def test_the_expert_keeps_the_value_and_advice_is_in_the_order_of_values(value, cross_lanes):
    state = combo.position(position_of(value), options=combo.Options(chains_cross_lanes=cross_lanes), seed=0)
    view = combo.view(state, state.to_act)
    analysis = analyse(view)
    assert analysis.moves[expert(view, Random(0))] == analysis.value
    advised = [analysis.moves[advice.action] for advice in bots.advise(view)]
    assert advised == [analysis.moves[action] for action in analysis.ranked]


def test_among_safe_moves_the_expert_sets_a_trap_and_the_advice_counts_it_truly():
    state = combo.position("line: T D HC HS HT\np1: only H HD W W W C", seed=0)
    best = bots.advise(combo.view(state, 0))[0]
    losing, replies = losing_replies(state, best.action)
    assert best.reason == f"It sets a trap: after {losing} of p2's {replies} replies you can make a chain."
    for seed in range(3):
        losing, replies = losing_replies(state, expert(combo.view(state, 0), Random(seed)))
        assert losing > replies / 3


def test_a_lost_round_is_voided_if_the_stall_limit_allows():
    text = position_of(-2)
    state = combo.position(f"{text}\nidle: 2", options=combo.Options(stall_limit=3), seed=0)
    view = combo.view(state, state.to_act)
    after = combo.apply(state, expert(view, Random(0)))
    assert after.last_round.winner is None
    assert expert(combo.view(after, after.to_act), Random(0)) in combo.legal_actions(after)
    assert "stall limit" in bots.advise(view)[0].reason


def test_a_win_that_the_rival_can_void_is_not_promised():
    text = position_of(2)
    for limit, promised in ((1, False), (2, True)):
        state = combo.position(text, options=combo.Options(stall_limit=limit), seed=0)
        assert ("forces a win in 2" in bots.advise(combo.view(state, state.to_act))[0].reason) == promised


@pytest.mark.parametrize("players", [3, 4, 5])
def test_among_more_players_the_expert_never_leaves_a_chain_and_each_warning_is_true(players):
    state, rng, warnings = combo.new_game(players, seed=1), Random(0), 0
    for _ in range(30):
        view = combo.view(state, state.to_act)
        if view.seat == 0 and not wins(state, action := expert(view, rng)):
            after = combo.apply(state, action)
            assert not any(wins(after, reply) for reply in combo.legal_actions(after))
        for advice in bots.advise(view):
            assert ("wins the round" in advice.reason) == wins(state, advice.action)
            if found := re.search(r"make a chain at once, with (.*)\.", advice.reason):
                after, warnings = combo.apply(state, advice.action), warnings + 1
                assert wins(after, combo.parse_action(after, found[1]))
        state = combo.apply(state, bots.quick_bot(view, rng))
    assert warnings


def test_among_more_players_the_expert_threatens_a_chain_that_only_it_can_make():
    state = combo.position("players: 3\nline: C S D T HC HS HT\np1: only H HD W W W", seed=0)
    for seed in range(3):
        after = combo.apply(state, expert(combo.view(state, 0), Random(seed)))
        assert any(combo.has_chain(line) for line in ([*after.line, "W"], ["W", *after.line]))


def test_the_chance_that_the_next_player_holds_a_winning_card_is_counted():
    """Four of the ten cards that p1 cannot see make a chain, and p2 holds two: 1 - (6 * 5) / (10 * 9) is 67%."""
    state = combo.position("players: 5\nline: D T H HC HS HT\np1: only C S\np2: only CS CT", seed=0)
    reasons = {str(advice.action): advice.reason for advice in bots.advise(combo.view(state, 0))}
    assert re.search("4 cards that you cannot see .* p2 holds one is 67%", reasons["play C left"])
