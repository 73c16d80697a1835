"""The rules of Combo, one by one. Each test names its rule."""

from fractions import Fraction

import pytest

from cardrules import IllegalAction, InvalidArgument, combo, shuffled, sk8combo
from cardrules.combo import DECK, Card, Options, Play, Rotate, Shuffle, Switch, position

ORDER = ["H", "C", "S", "T", "D", "W", "W", "W", "HC", "HS", "HT", "HD", "CS", "CT", "CD", "ST", "SD", "TD"]
MIDDLE = "line: HC W T SD \n p1: H HS \n p2: C"
FIRST_TURN = "players: 3 \n line: HC W \n p3: H \n to act: p3"
ONE_AWAY = "line: H HC W HT \n p1: HS \n to act: p1"


def play(state, *moves):
    for move in moves:
        state = combo.apply(state, combo.parse_action(state, move))
    return state


def waiting(players=2, **keywords):
    return combo.new_game(players, manual_shuffles=True, **keywords)


def finished():
    return play(position(ONE_AWAY, options=Options(rounds_to_win=1), seed=0), "play HS right")


USE_PARSE_ACTION = "To make a move from text, use parse_action(state, text)."
REFUSALS = [
    (finished, Rotate(0), "C3.1", "The match is over."),
    (finished, Shuffle(DECK), "C3.1", "The match is over."),
    (waiting, Play(Card.H, "left"), "C3.2", "A shuffle is due before anything else can happen."),
    (waiting, None, "C3.2", "A shuffle is due before anything else can happen."),
    (MIDDLE, Shuffle(DECK), "C3.2", "No shuffle is due in the middle of a round."),
    (waiting, Shuffle(ORDER[1:]), "C3.3", "A shuffle holds exactly the 18 cards, and this one has too few of H."),
    (
        waiting,
        Shuffle(["CH", *ORDER[1:]]),
        "C3.3",
        "A shuffle holds exactly the 18 cards, and this one has too many of HC; too few of H.",
    ),
    (waiting, Shuffle(["ollie"]), "C3.3", "The shuffle holds 'ollie', which is not a card of Combo."),
    (waiting, Shuffle([[]]), "C3.3", "The shuffle holds [], which is not a card of Combo."),
    (waiting, Shuffle(None), "C3.3", "The shuffle holds None, which is not a card of Combo."),
    (MIDDLE, "rotate 1", "C3.4", f"'rotate 1' is not a play, a rotation or a switch of Combo. {USE_PARSE_ACTION}"),
    (MIDDLE, sk8combo.Draw(), "C3.4", "Draw() is not a play, a rotation or a switch of Combo."),
    (FIRST_TURN, Rotate(0), "C3.5", "It is p3's first turn of the round, so a card must be played."),
    (FIRST_TURN, Switch(0, 1), "C3.5", "It is p3's first turn of the round, so a card must be played."),
    (FIRST_TURN, Rotate(9), "C3.5", "It is p3's first turn of the round, so a card must be played."),
    (MIDDLE, Play(Card.C, "left"), "C4.1", "p1 does not hold 'C'."),
    (MIDDLE, Play(Card.CH, "middle"), "C4.1", "p1 does not hold 'CH'."),
    (MIDDLE, Play("HH", "left"), "C4.1", "p1 does not hold 'HH'."),
    ("line: HC W T SD \n p1: C", Play("HH", "left"), "C4.1", "p1 does not hold 'HH'."),
    (MIDDLE, Play([], "left"), "C4.1", "p1 does not hold []."),
    (MIDDLE, Play(Card.H, "middle"), "C4.2", "A card goes at the left or the right end, not 'middle'."),
    (MIDDLE, Play(Card.H, 0), "C4.2", "A card goes at the left or the right end, not 0."),
    (MIDDLE, Rotate(4), "C5.1", "The line has 4 cards, so there is no position 5."),
    (MIDDLE, Rotate(-1), "C5.1", "The line has 4 cards, so there is no position 0."),
    (MIDDLE, Rotate(0.5), "C5.1", "The line has 4 cards, so there is no position 0.5."),
    (MIDDLE, Rotate(float("nan")), "C5.1", "The line has 4 cards, so there is no position nan."),
    (MIDDLE, Rotate(10**5000), "C5.1", "The line has 4 cards, so there is no position a huge number."),
    (MIDDLE, Rotate(1), "C5.2", "Only a double rotates, and position 2 holds W."),
    (MIDDLE, Rotate(2), "C5.2", "Only a double rotates, and position 3 holds T."),
    (MIDDLE, Switch(-1, 2), "C6.1", "The line has 4 cards, so there is no position 0."),
    (MIDDLE, Switch(4, 2), "C6.1", "The line has 4 cards, so there is no position 5."),
    (MIDDLE, Switch(0, 4), "C6.1", "The line has 4 cards, so there is no position 5."),
    (MIDDLE, Switch(0, -1), "C6.1", "The line has 4 cards, so there is no position 0."),
    (MIDDLE, Switch("1", 2), "C6.1", "The line has 4 cards, so there is no position '1'."),
    (MIDDLE, Switch(0, None), "C6.1", "The line has 4 cards, so there is no position None."),
    (MIDDLE, Switch(2, 2), "C6.1", "A switch needs two different positions."),
    (MIDDLE, Switch(3, 0), "C6.3", "A switch names its lower position first: switch 1 4."),
]


@pytest.mark.parametrize(("where", "action", "rule", "reason"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_the_lowest_rule_and_says_why(where, action, rule, reason):
    with pytest.raises(IllegalAction) as refusal:
        combo.apply(position(where, seed=0) if isinstance(where, str) else where(), action)
    assert (refusal.value.rule, refusal.value.reason, str(refusal.value)) == (rule, reason, f"{reason} (rule {rule})")


@pytest.mark.parametrize("three", [3, 3.0, Fraction(3), 3 + 0j])
def test_an_action_is_accepted_by_value(three):
    state = position(MIDDLE, seed=0)
    assert Rotate(three) in combo.legal_actions(state)
    assert str(combo.apply(state, Rotate(three)).line) == "HC W T DS"
    assert combo.apply(state, Play("SH", "left")) == combo.apply(state, Play(Card.SH, "left"))


def test_c1_1_the_deck():
    assert sorted(DECK) == sorted(ORDER)


@pytest.mark.parametrize("wilds", ["W", "W W", "W W W"])
def test_c1_2_equal_wilds_are_offered_once(wilds):
    state = position(f"line: H C \n p1: {wilds}", seed=0)
    offered = [str(action) for action in combo.legal_actions(state) if "W" in str(action)]
    assert offered == ["play W left", "play W right"]
    assert play(state, "play W left").hands[0].count("W") == state.hands[0].count("W") - 1


def test_c1_2_a_shuffle_may_turn_a_double():
    assert combo.apply(waiting(), Shuffle([card[::-1] for card in ORDER])) == combo.apply(waiting(), Shuffle(ORDER))


@pytest.mark.parametrize(("players", "size"), [(2, 9), (3, 6), (4, 4), (5, 3)])
def test_c2_1_c2_2_c2_3_the_deal_begins_with_the_starter(players, size):
    state = combo.apply(waiting(players, first=players - 1), Shuffle(ORDER))
    for turn in range(players):
        assert state.hands[turn - 1] == tuple(sorted(ORDER[turn : players * size : players]))
    assert state.aside == tuple(sorted(ORDER[players * size :]))
    assert (state.to_act, state.round, state.scores, state.idle) == (players - 1, 1, (0,) * players, 0)
    assert (state.line, state.last_round, state.to_shuffle, state.hand) == ((), None, (), state.hands[-1])


def test_c3_2_a_due_shuffle_stops_the_game():
    state = waiting(seed=5)
    assert (state.to_act, state.to_shuffle, combo.legal_actions(state), state.is_over) == (None, DECK, (), False)
    assert (state.seed, state.hands, state.line, state.aside, state.idle) == (None, ((), ()), (), (), 0)


def test_c3_5_c3_6_first_turns_come_again_in_each_round():
    state = play(position(ONE_AWAY, seed=0), "play HS right")
    for _ in range(2):
        assert {type(action) for action in combo.legal_actions(state)} == {Play}
        state = combo.apply(state, combo.legal_actions(state)[0])
    assert Switch(0, 1) in combo.legal_actions(state)
    assert combo.apply(state, Switch(0, 1)).line == state.line[::-1]
    assert str(play(position("line: HC T", seed=0), "rotate 1").line) == "CH T"


def test_c3_7_an_empty_hand_still_moves():
    state = position("line: H C S T D HC CS ST TD HD \n p1: none", seed=0)
    assert {type(action) for action in combo.legal_actions(state)} == {Rotate, Switch}
    assert play(state, "rotate 10").to_act == 1


def test_c4_3_c5_1_c6_1_c6_2_what_each_move_does():
    state = position(MIDDLE, seed=0)
    assert str(play(state, "play SH left").line) == "SH HC W T SD"
    assert str(play(state, "play HS right").line) == "HC W T SD HS"
    assert str(play(state, "rotate 1").line) == "CH W T SD"
    assert str(play(state, "switch 1 4").line) == "SD W T HC"
    assert play(state, "switch 1 4", "switch 1 4") == state


def test_c8_1_c8_3_c8_4_a_chain_wins_the_round():
    state = play(position(f"{ONE_AWAY} \n players: 3 \n starter: p2", seed=9), "play HS right")
    assert (state.scores, state.round, state.starter, state.to_act, state.line) == ((1, 0, 0), 2, 2, 2, ())
    assert (state.last_round.winner, str(state.last_round.line)) == (0, "H HC W HT HS")
    assert state.last_round.chain == combo.Chain(0, "H", ("top",) * 4)
    assert state.hands[2] == tuple(sorted(shuffled(DECK, 9, 1)[::3]))


def test_c8_2_a_chain_on_a_first_turn_wins():
    assert play(position("players: 5 \n line: H HC W HT \n p1: HS", seed=0), "play HS right").scores == (1, 0, 0, 0, 0)


def test_c7_5_one_lane():
    text = "line: HC W TH SH \n p1: H"
    assert play(position(text, seed=0), "play H left").scores == (1, 0)
    assert play(position(text, options=Options(chains_cross_lanes=False), seed=0), "play H left").scores == (0, 0)


def test_c8_5_the_winner_starts():
    text = f"{ONE_AWAY} \n players: 3 \n starter: p2"
    assert play(position(text, options=Options(next_starter="winner"), seed=0), "play HS right").starter == 0


def test_c8_7_the_stall_limit():
    state = position(f"{MIDDLE} \n players: 3", options=Options(stall_limit=3, next_starter="winner"), seed=0)
    assert play(state, "rotate 1", "switch 1 2").idle == 2
    assert play(state, "rotate 1", "play C left").idle == 0
    void = play(state, "rotate 1", "switch 1 2", "switch 1 2")
    assert (void.round, void.scores, void.starter, void.idle) == (2, (0, 0, 0), 1, 0)
    assert void.last_round == combo.RoundResult(None, combo.parse_line("CH W T SD"), None)


def test_c8_7_a_chain_on_the_last_turn_still_wins():
    assert play(position("line: H HC W HT SH", options=Options(stall_limit=1), seed=0), "rotate 5").scores == (1, 0)


def test_c9_1_c9_2_c9_3_the_match():
    state = play(position(f"{ONE_AWAY} \n scores: 2 2 \n starter: p2", seed=4), "play HS right")
    assert (state.is_over, state.winners, state.scores, state.round, state.starter) == (True, (0,), (3, 2), 5, 1)
    assert (state.to_act, state.to_shuffle, combo.legal_actions(state), state.idle) == (None, (), (), 0)
    assert (state.line, state.hand_sizes, state.seed, state.players) == (state.last_round.line, (6, 7), 4, 2)
    assert not play(
        position(f"{ONE_AWAY} \n scores: 2 2", options=Options(rounds_to_win=4), seed=0), "play HS right"
    ).is_over


@pytest.mark.parametrize(("players", "longest"), [(2, 18), (3, 18), (4, 16), (5, 15)])
def test_the_action_table_has_what_the_longest_line_can_offer(players, longest):
    table = combo.action_table(waiting(players))
    assert len(set(table)) == len(table) == 52 + longest + longest * (longest - 1) // 2
    assert table[-1] == Switch(longest - 2, longest - 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rounds_to_win": 0}, "rounds_to_win must be a whole number from 1"),
        ({"rounds_to_win": None}, "rounds_to_win must be a whole number from 1"),
        ({"stall_limit": True}, "stall_limit must be a whole number from 1"),
        ({"stall_limit": 2.0}, "stall_limit must be a whole number from 1"),
        ({"chains_cross_lanes": 1}, "chains_cross_lanes must be true or false"),
        ({"next_starter": "winer"}, "did you mean 'winner'"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(InvalidArgument, match=message):
        Options(**options)


def test_c2_1_c2_2_seat_0_starts_and_six_cannot_play():
    assert combo.new_game(5, seed=0).to_act == 0
    with pytest.raises(InvalidArgument, match="players must be a whole number from 2 to 5, not 6"):
        combo.new_game(6)
