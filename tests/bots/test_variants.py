"""Bots and hints play a variant with their real tactics, and never choose a forbidden move."""

from functools import partial
from random import Random

import attrs
import pytest

from cardrules import bots, combo, sk8combo
from cardrules.variants import Forbid, variant
from examples.house_rules import club, strict
from tests.oracles.games import both_games

OWN = "p1 knows: p1:1 p1:2 p1:3 p1:4 p1:5"


def without(rules, text):
    return variant(rules, "fussy", [Forbid("H1", "Not that.", lambda view, action, past: str(action) == text)])


@both_games
@pytest.mark.parametrize("name", ["casual", "quick", "expert"])
def test_with_no_house_rule_a_bot_moves_as_in_the_base_game(rules, name):
    plain, seats = variant(rules, "plain", []), [name, "quick", "quick"]
    moves = [
        bots.play_match(each.new_game(3, seed=1), seats, max_moves=40, rules=each).actions for each in (rules, plain)
    ]
    assert moves[0] == moves[1]


@pytest.mark.parametrize(("rules", "players", "moves"), [(combo, 2, 5), (combo, 3, 12), (sk8combo, 2, 70)])
@pytest.mark.parametrize("name", ["casual", "quick", "expert"])
def test_a_bot_whose_choice_is_forbidden_makes_another(rules, players, moves, name):
    state, bot = rules.new_game(players, seed=3), bots.bot(name)
    for _ in range(moves):
        view = rules.view(state, state.to_act)
        left = view.legal_actions
        for _ in range(min(len(left), 3)):
            action = bot(attrs.evolve(view, legal_actions=left), Random(0))
            assert action in left
            left = tuple(other for other in left if other != action)
        state = rules.apply(state, bots.quick_bot(view, Random(0)))


@pytest.mark.parametrize("name", ["quick", "search", "expert"])
@pytest.mark.parametrize(
    ("rules", "text", "banned", "next_best"),
    [
        (combo, "line: H HC W HT\np1: only HS C S T D CS CT", "play HS left", "play HS right"),
        (sk8combo, f"p1: hardflip hardflip ollie hardflip manual\n{OWN}\ndrawn: hardflip", "swap 3", "swap 5"),
    ],
)
def test_a_bot_takes_the_next_best_move(name, rules, text, banned, next_best):
    fussy = without(rules, banned)
    state = fussy.position(text, seed=0)
    bot = partial(bots.search_bot, rules=fussy) if name == "search" else bots.bot(name)
    assert str(bot(fussy.view(state, 0), Random(0))) == next_best


@pytest.mark.parametrize("rules", [strict, club], ids=["strict", "club"])
def test_advice_ranks_just_the_moves_that_are_allowed(rules):
    state, narrowed = rules.new_game(3, seed=0), 0
    for _ in range(25):
        view = rules.view(state, state.to_act)
        assert sorted(str(one.action) for one in bots.advise(view)) == sorted(map(str, view.legal_actions))
        narrowed += view.legal_actions != rules.base.legal_actions(state.base)
        state = rules.apply(state, view.legal_actions[-1])
    assert narrowed


def test_advice_promises_no_win_that_a_house_rule_might_undo():
    reasons = [one.reason for one in bots.advise(strict.view(strict.position("line: H HC W HT\np1: HS", seed=0), 0))]
    assert reasons[0] == "It makes a chain, and wins the round."
    assert all(reason == reasons[0] or reason.startswith("By the printed rules, it ") for reason in reasons)
    text = f"p1: {'tre-flip ' * 4} goat\n{OWN}\nscores: 299 0\ncaller: p2\ndrawn: ollie"
    assert bots.advise(club.view(club.position(text, seed=0), 0))[0].reason.startswith(
        "By the printed rules, it should"
    )
