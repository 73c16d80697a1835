"""`explain_move`, in both games."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import IllegalAction, bots, combo, sk8combo
from tests.oracles.games import both_games, games
from tests.oracles.twins import steps_of, twin_games


@both_games
@settings(max_examples=settings().max_examples // 10)
@given(data=st.data())
def test_every_move_has_reasons_and_twin_games_have_the_same(rules, data):
    players, options, seat, seed = data.draw(games(rules))
    twins = twin_games(rules, players, options, seat, seed, 80)
    for one, other in zip(*(steps_of(rules, players, options, moves) for moves in twins), strict=True):
        reasons = rules.explain_move(*one[:2], seat)
        assert reasons == rules.explain_move(*other[:2], seat) != ()
        assert all(cardrules.rule(reason.rule).id[0] == rules.name[0].upper() for reason in reasons)


@both_games
def test_a_whole_seeded_match_is_told_by_name_up_to_its_end(rules):
    options = combo.Options(rounds_to_win=2) if rules is combo else sk8combo.Options(round_limit=2)
    start = rules.new_game(3, seed=3, options=options)
    state, cited = start, set()
    for action in bots.play_match(start, [bots.quick_bot] * 3, seed=0).actions:
        reasons = rules.explain_move(state, action, None, names=["Jo", "Al", "Bo"])
        assert not any(re.search(r"\bp\d|_|None", reason.text) for reason in reasons)
        cited |= {reason.rule for reason in reasons}
        state = rules.apply(state, action)
    assert state.is_over
    assert cited >= ({"C4.1", "C8.1", "C8.4", "C9.3"} if rules is combo else {"S3.6", "S6.3", "S3.1", "S10.4"})


def test_the_last_move_names_each_reading_that_changes_its_points_or_the_winners():
    text = "p1: ollie ollie ollie manual shove-it \n p2: manual manual manual kickflip hardflip \n drawn: hardflip"
    state = sk8combo.position(f"{text} \n caller: p2 \n scores: 283 230", seed=0)
    assert [str(reason) for reason in sk8combo.explain_move(state, sk8combo.Discard(), 1) if reason.option] == [
        "If a combo's cards counted in a tie, p2 would win. (S10.6)"
    ]


def test_a_peek_is_told_to_its_player_alone():
    state = sk8combo.position("p2: goat ? ? ? ? \n fired: spy-drone", seed=0)
    texts = [sk8combo.explain_move(state, sk8combo.Peek(1, 0), seat)[0].text for seat in (0, 1, None)]
    assert ["G.O.A.T." in text for text in texts] == [True, False, False]


@both_games
def test_an_illegal_action_raises_and_text_points_to_parse_action(rules):
    for manual in (True, False):
        for call in (rules.apply, lambda state, text: rules.explain_move(state, text, 0)):
            with pytest.raises(IllegalAction, match="parse_action"):
                call(rules.new_game(2, seed=1, manual_shuffles=manual), "play C left")
