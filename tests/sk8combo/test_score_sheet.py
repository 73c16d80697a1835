"""A score sheet says what `apply` does."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings

from cardrules import InvalidArgument, sk8combo
from cardrules.sk8combo import Options, ScoreSheet, parse_row, score_round
from tests.oracles.games import games

TRIPLE = parse_row("ollie ollie ollie manual kickflip")  # 12 and a bonus of 15
HIGH = parse_row("laser-flip heelflip nosegrind hardflip manual")  # 38
LINE = parse_row("boardslide nosegrind kickflip spy-drone spy-drone")  # 18 and a bonus of 15
LOW = parse_row("manual spy-drone switch-up shove-it switch-up")  # 5


@settings(max_examples=40)
@given(games(sk8combo))
def test_a_sheet_follows_a_match(game):
    players, options, _, seed = game
    state, sheet, rng = (
        sk8combo.new_game(players, seed=seed, options=options),
        ScoreSheet(players, options),
        Random(seed),
    )
    while not state.is_over and state.round < 12:
        before, state = state, sk8combo.apply(state, rng.choice(sk8combo.legal_actions(state)))
        if state.is_over or state.round > before.round:
            result = state.last_round
            assert score_round(result.rows, caller=result.caller, options=options) == result
            sheet = sheet.add(result.rows, result.caller)
            assert (len(sheet.rounds), sheet.rounds[-1]) == (before.round, result)
        assert (sheet.scores, sheet.winners, sheet.is_over) == (state.scores, state.winners, state.is_over)
    assert pickle.loads(pickle.dumps(sheet)) == sheet


@pytest.mark.parametrize(
    ("rows", "options", "points"),
    [
        ([TRIPLE, LOW], {}, (54, 5)),
        ([HIGH, LINE], {}, (76, 33)),
        ([HIGH, LINE], {"drop_needs_combo": True}, (-10, 33)),
        ([TRIPLE, LOW], {"drop_needs_combo": True}, (54, 5)),
        ([TRIPLE, parse_row("laser-flip manual spy-drone spy-drone switch-up")], {"drop_compares": "cards"}, (-10, 14)),
        ([parse_row("laser-flip heelflip spy-drone switch-up switch-up"), LINE], {"drop_compares": "cards"}, (40, 33)),
    ],
)
def test_s9_6_s9_7_when_a_drop_lands(rows, options, points):
    assert score_round(rows, caller=0, options=Options(**options)).points == points


@pytest.mark.parametrize(
    ("caller", "options", "winners"),
    [
        (None, {"target": 27}, (2,)),
        (None, {"target": 27, "all_past_target_tie": True}, (0, 1)),
        (None, {"target": 28, "all_past_target_tie": True}, (1,)),
        (None, {"round_limit": 1, "all_past_target_tie": True}, (2,)),
        (None, {"target": 27, "all_past_target_tie": True, "tie_break": "bonus_and_cards"}, (1,)),
        (1, {"target": 5, "all_past_target_tie": True, "failed_drop_keeps_bonus": True}, (0, 1)),
        (
            1,
            {"target": 5, "all_past_target_tie": True, "failed_drop_keeps_bonus": True, "tie_break": "bonus_and_cards"},
            (0,),
        ),
    ],
)
def test_s10_5_s10_6_who_wins(caller, options, winners):
    assert ScoreSheet(3, Options(**options)).add([TRIPLE, LINE, HIGH], caller).winners == winners


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: score_round([TRIPLE, TRIPLE]), "the scored rows hold 6 of ollie where the deck has 4"),
        (lambda: score_round([TRIPLE]), "the number of rows must be a whole number from 2 to 6, not 1"),
        (lambda: score_round("ollie"), "rows must be a list with a row for each seat"),
        (lambda: score_round([TRIPLE, LOW[:4]]), "the scored row of p2: a row is a sequence of 5 cards"),
        (lambda: score_round([TRIPLE, ["olie"] * 5]), "the scored row of p2: 'olie' is not a card.* 'ollie'"),
        (lambda: score_round([TRIPLE, LOW], caller=2), "caller must be a whole number from 0 to 1"),
        (lambda: score_round([TRIPLE, LOW], options=None), "options must be of type sk8combo.Options"),
        (lambda: ScoreSheet(7), "players must be a whole number from 2 to 6"),
        (lambda: ScoreSheet(3).add([TRIPLE, LOW]), "3 players need one row each, and there are 2"),
        (
            lambda: ScoreSheet(2, Options(target=9)).add([TRIPLE, LOW]).add([TRIPLE, LOW]),
            "the match ended with round 1",
        ),
    ],
)
def test_what_is_refused(call, message):
    with pytest.raises(InvalidArgument, match=message):
        call()
