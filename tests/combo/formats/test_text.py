"""Combo's notation, positions and events."""

import pytest

from cardrules import InvalidArgument, ParseError, combo
from cardrules.combo import Card, Options, Play, Rotate, Shuffle, Switch, parse_action, parse_line, position

STATE = combo.new_game(2, seed=0)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("play HC left", Play(Card.HC, "left")),
        ("  PLAY\tch ,  Right\n", Play(Card.CH, "right")),
        ("play\u00a0w\u200b right", Play(Card.W, "right")),
        ("Rotate \uff13", Rotate(2)),
        ("rotate 99", Rotate(98)),
        ("switch 4, 1", Switch(0, 3)),
        ("switch 2 2", Switch(1, 1)),
        ("shuffle h,CH  w", Shuffle([Card.H, Card.CH, Card.W])),
    ],
)
def test_actions_as_people_type_them(text, action):
    assert parse_action(STATE, text) == parse_action(combo.view(STATE, None), text) == action


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is no action here"),
        (" , ", "there is no action here"),
        ("paly H left", "'paly' is not an action; did you mean 'play'"),
        ("play HX left", "'HX' is not a card; did you mean 'H'"),
        ("play H C left", "write it like 'play HC left'"),
        ("play H lfet", "did you mean 'left'"),
        ("rotate 0", "positions are counted from 1"),
        ("rotate -1", "positions are counted from 1"),
        ("rotate 1.0", "must be a whole number"),
        ("rotate 1_0", "must be a whole number"),
        ("rotate " + "9" * 5000, "up to 15 digits"),
        ("switch 1", "write it like 'switch 1 4'"),
        ("shuffle H HH", "shuffle, card 2: 'HH' is not a card"),
        (None, "expected text, not NoneType"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_unreadable_actions(text, message):
    with pytest.raises(ParseError, match=message):
        parse_action(STATE, text)


def test_a_line_does_not_count_copies():
    assert parse_line("w,W, w  W h") == (Card.W,) * 4 + (Card.H,)
    with pytest.raises(ParseError, match="line, card 3: 'Q' is not a card"):
        parse_line("H C Q")


def test_a_position_keeps_what_it_is_given_and_fills_in_the_rest():
    state = position(
        """
        Players: 4      # a comment
        line: ch W T SD H
        p2: only W, TD
        p3: ct
        to_act: P3
        starter: p2
        scores: 1 0 0 2
        idle: 1
        """,
        options=Options(stall_limit=2),
        seed=0,
    )
    assert (str(state.line), state.hands[1], state.hand_sizes) == ("CH W T SD H", (Card.TD, Card.W), (3, 2, 3, 3))
    assert Card.CT in state.hand
    assert (state.to_act, state.starter, state.scores, state.round, state.idle) == (2, 1, (1, 0, 0, 2), 4, 1)


@pytest.mark.parametrize("players", range(2, 6))
@pytest.mark.parametrize("size", range(6))
@pytest.mark.parametrize("who", ["", "starter: p2", "to act: p2"])
def test_a_position_fits_the_first_turns(players, size, who):
    state = position(f"players: {players} \n line: {' '.join('HCSTD'[:size])} \n {who}", seed=0)
    assert len(state.line) + sum(state.hand_sizes) + len(state.aside) == 18
    assert max(state.hand_sizes) - min(state.hand_sizes) <= 1


def test_a_position_is_filled_from_its_seed():
    assert position("line: H C", seed=1) == position("line: H C", seed=1)
    assert position("line: H C", seed=1).hands != position("line: H C", seed=2).hands
    assert position("line: H C", manual_shuffles=True, seed=0).seed is None


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("line: H \n lnie: C", ParseError, "line 2: unknown key 'lnie'; did you mean 'line'"),
        ("line: H \n line: C", ParseError, "given twice"),
        ("H C", ParseError, "expected 'key: value'"),
        ("players: 2 \n p3: H", ParseError, "the other lines speak of 3 players"),
        ("p6: H", InvalidArgument, "speaks of 6 players, and at most 5 can play"),
        ("line: HC \n p1: CH", InvalidArgument, "more copies of HC"),
        ("line: H HC W HT HS", InvalidArgument, "holds a chain"),
        ("line: H C \n p1: none", InvalidArgument, "p2 holds 16 cards, and can have 8 at most"),
        ("line: H C \n p1: none \n p2: only W", InvalidArgument, "short of the cards dealt"),
        ("line: H \n starter: p1 \n to act: p1", InvalidArgument, "C3.5"),
        ("scores: 3 0", InvalidArgument, "C9.1"),
        ("scores: 1", InvalidArgument, "one score"),
        ("line: H C \n idle: 1", InvalidArgument, "only under a stall_limit"),
    ],
)
def test_a_position_that_cannot_be_is_refused(text, error, message):
    with pytest.raises(error, match=message):
        position(text, seed=0)


def told(state, move, seat):
    return [str(event) for event in combo.events(state, parse_action(state, move), seat)]


def test_c10_1_events_read_as_sentences():
    state = position("line: H HC W HT SH \n p1: T", manual_shuffles=True, seed=0)
    assert told(state, "play T left", None) == ["p1 plays T on the left."]
    assert told(state, "switch 2 4", 1) == ["p1 switches positions 2 and 4."]
    assert told(state, "rotate 5", 1) == [
        "p1 rotates position 5, which now shows HS.",
        "p1 wins the round with a chain of hexagons at positions 1 to 5: H HC W HT HS. Rounds won: p1 1, p2 0.",
    ]
    assert told(position("line: H HC W HT SH \n scores: 2 0", seed=0), "rotate 5", 0)[2:] == ["p1 wins the match."]
    assert told(position("line: HC W", options=Options(stall_limit=1), seed=0), "rotate 1", None)[1:] == [
        "The round is void at the stall limit, with the line CH W. Rounds won: p1 0, p2 0.",
        "Round 2 is dealt, 9 cards each; p2 starts.",
    ]


def test_c10_2_the_deal_shows_a_seat_its_own_hand():
    state = combo.new_game(5, seed=1, first=2)
    assert combo.opening_events(state, 3) == (combo.Dealt(1, 2, 3, state.hands[3]),)
    assert str(combo.opening_events(state, 3)[0]).endswith(f"p3 starts. You hold {' '.join(state.hands[3])}.")
    assert combo.opening_events(state, None) == (combo.Dealt(1, 2, 3, ()),)
    assert (combo.view(state, 3).hand, combo.view(state, None).hand) == (state.hands[3], ())
    with pytest.raises(InvalidArgument, match="already under way"):
        combo.opening_events(position("line: H", seed=0), 0)
