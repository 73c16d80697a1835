"""The moves and rounds of SK8COMBO, one rule at a time. Each test names its rule."""

from collections import Counter

import attrs
import pytest

from cardrules import IllegalAction, InvalidArgument, combo, shuffled
from cardrules import sk8combo as sk8
from cardrules.sk8combo import (
    HOUSE,
    Anchor,
    Discard,
    Draw,
    Drop,
    Options,
    Peek,
    Shuffle,
    Skip,
    Swap,
    Switch,
    Take,
    position,
)

ROWS = """
    p1: ollie spy-drone switch-up wipeout goat
    p2: manual manual kickflip heelflip hardflip
    p3: boardslide ollie nosegrind shove-it tre-flip
"""
DRAWN, DRONE, SWITCH_UP = "drawn: ollie \n pile: goat", "fired: spy-drone", "fired: switch-up"
EMPTY_DECK = "deck size: 0"
JUNK = "spy-drone switch-up"  # two cards worth nothing


def play(state, *moves):
    for move in moves:
        state = sk8.apply(state, sk8.parse_action(state, move))
    return state


def waiting(players=2, **keywords):
    return sk8.new_game(players, manual_shuffles=True, **keywords)


def stacked(top):
    """A shuffle of the House deck that begins with these cards."""
    return Shuffle([*top.split(), *(Counter(HOUSE.deck) - Counter(top.split())).elements()])


def anchoring():
    return sk8.apply(waiting(), stacked("ollie goat manual wipeout ollie kickflip"))


def scored(*rows, caller="p1", scores="", **options):
    """The state after a round that ends with these rows. The last final turn changes nothing."""
    last = (int(caller[1]) - 2) % len(rows) + 1
    lines = [f"p{seat}: {row}" for seat, row in enumerate(rows, 1)]
    lines += [f"caller: {caller}", f"to act: p{last}", "fired: spy-drone", scores and f"scores: {scores}"]
    return play(position("\n".join(lines), options=Options(**options), seed=0), "skip")


def finished():
    return play(position("caller: p2 \n fired: spy-drone", options=Options(round_limit=1), seed=0), "skip")


MUST_ANCHOR = "No other move is made until every anchor is down. p1 must choose an anchor."
MUST_START, MUST_PLACE = "p1 must start a turn.", "p1 must swap or discard the drawn card."
MUST_USE = "p1 must use the {} or skip it."
NO_SLOT = "A row has slots 1 to 5, so there is no slot {}."
REFUSALS = [
    (finished, Draw(), "S2.1", "The match is over."),
    (finished, Shuffle(HOUSE.deck), "S2.1", "The match is over."),
    (waiting, Swap(9), "S2.2", "A shuffle is due before anything else can happen."),
    (EMPTY_DECK, Drop(), "S2.2", "A shuffle is due before anything else can happen."),
    ("", Shuffle(HOUSE.deck), "S2.2", f"No shuffle is due. {MUST_START}"),
    (
        waiting,
        Shuffle(HOUSE.deck[1:]),
        "S2.3",
        "This shuffle must hold exactly the edition's cards, and it has too few of ollie.",
    ),
    (waiting, Shuffle(["H"]), "S2.3", "The shuffle holds 'H', which is not in this edition's deck."),
    (waiting, Shuffle([{}]), "S2.3", "The shuffle holds {}, which is not in this edition's deck."),
    ("", "draw", "S2.4", "'draw' is not a move of SK8COMBO. To make a move from text, use parse_action(state, text)."),
    (anchoring, combo.Rotate(0), "S2.4", "Rotate(position=0) is not a move of SK8COMBO."),
    (anchoring, Anchor("ollie", 5), "S2.5", NO_SLOT.format(6)),
    (DRAWN, Swap(-1), "S2.5", NO_SLOT.format(0)),
    ("", Take(None), "S2.5", NO_SLOT.format(None)),
    (DRONE, Peek(2, 0), "S2.5", "There is no p3 among 2 players."),
    (DRONE, Peek(-1, 0), "S2.5", "There is no p0 among 2 players."),
    (DRONE, Peek(0.5, 0), "S2.5", "There is no p0.5 among 2 players."),
    (SWITCH_UP, Switch(0, 0, 1, 5), "S2.5", NO_SLOT.format(6)),
    *(
        (anchoring, move, "S3.3", MUST_ANCHOR)
        for move in (Draw(), Swap(0), Discard(), Take(0), Peek(0, 0), Switch(0, 0, 1, 0), Skip(), Drop())
    ),
    ("", Anchor("ollie", 0), "S3.3", f"The anchors of this round have been chosen. {MUST_START}"),
    (anchoring, Anchor("goat", 0), "S3.4", "p1 was not dealt 'goat'."),
    (anchoring, Anchor("Ollie", 0), "S3.4", "p1 was not dealt 'Ollie'."),
    (anchoring, Anchor([], 0), "S3.4", "p1 was not dealt []."),
    (DRAWN, Draw(), "S4.2", f"A draw can only open a turn. {MUST_PLACE}"),
    ("", Swap(0), "S4.3", f"There is no drawn card to swap. {MUST_START}"),
    (DRONE, Discard(), "S4.3", f"There is no drawn card to discard. {MUST_USE.format('spy-drone')}"),
    (DRAWN, Take(0), "S4.4", f"A take can only open a turn. {MUST_PLACE}"),
    ("", Take(0), "S4.5", "The pile is empty, so there is nothing to take."),
    ("pile: spy-drone", Skip(), "S5.1", f"No card has just fired, so there is nothing to skip. {MUST_START}"),
    ("pile: spy-drone", Peek(0, 0), "S5.2", f"A peek needs a Spy Drone that has just fired. {MUST_START}"),
    (
        f"pile: goat ollie \n {SWITCH_UP}",
        Peek(0, 0),
        "S5.2",
        f"A peek needs a Spy Drone that has just fired. {MUST_USE.format('switch-up')}",
    ),
    ("pile: switch-up", Switch(0, 0, 1, 0), "S5.4", f"A switch needs a Switch Up that has just fired. {MUST_START}"),
    (
        DRONE,
        Switch(0, 0, 0, 1),
        "S5.4",
        f"A switch needs a Switch Up that has just fired. {MUST_USE.format('spy-drone')}",
    ),
    (SWITCH_UP, Switch(1, 0, 1, 1), "S5.5", "A switch must name two different rows."),
    (SWITCH_UP, Switch(1, 2, 0, 4), "S5.6", "A switch names its lower seat first: switch p1:5 p2:3."),
    (f"{DRAWN} \n caller: p2", Drop(), "S6.1", f"The drop can only be called to open a turn. {MUST_PLACE}"),
    ("caller: p2", Drop(), "S6.2", "p2 has already called the drop this round."),
]


@pytest.mark.parametrize(("where", "action", "rule", "reason"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_the_lowest_rule_and_says_why(where, action, rule, reason):
    with pytest.raises(IllegalAction) as refusal:
        sk8.apply(position(where, manual_shuffles=True, seed=0) if isinstance(where, str) else where(), action)
    assert (refusal.value.rule, refusal.value.reason) == (rule, reason)


def test_s2_3_a_reshuffle_leaves_out_the_top_of_the_pile():
    due = position("deck size: 0 \n pile: goat", manual_shuffles=True, seed=0)
    message = r"^This shuffle must hold exactly the pile but for its top card, and it has too many of goat. \(rule S2.3"
    with pytest.raises(IllegalAction, match=message):
        sk8.apply(due, Shuffle(due.pile))


def test_s3_2_to_s3_7_the_deal_the_anchors_and_the_blind_cards():
    order = stacked("ollie goat wipeout manual spy-drone kickflip ollie heelflip hardflip").cards
    state = sk8.apply(waiting(3, first=1), Shuffle(order))
    assert state.hands == (("wipeout", "kickflip", "hardflip"), ("ollie", "manual", "ollie"), order[1:9:3])
    assert (state.phase, state.to_act, state.hand, state.deck, state.turns) == ("anchor", 1, order[0:9:3], order[9:], 0)
    assert sk8.legal_actions(state) == tuple(Anchor(card, slot) for card in ("ollie", "manual") for slot in range(5))

    state = play(state, "anchor ollie 3", "anchor heelflip 1")
    assert (state.anchor_slots, state.rows[1], state.to_act) == ((None, 2, 0), (None, None, "ollie", None, None), 0)
    assert (state.pile, state.turns, state.caller) == ((), 0, None)

    state, blind = play(state, "anchor kickflip 5"), order[9:21]
    assert state.rows == (
        (*blind[2::3], "kickflip"),
        (blind[0], blind[3], "ollie", blind[6], blind[9]),
        ("heelflip", *blind[1::3]),
    )
    assert state.deck == (*order[21:], "manual", "ollie", "goat", "spy-drone", "wipeout", "hardflip")
    assert (state.phase, state.to_act, state.pile, state.turns, state.hands) == ("turn", 1, (), 0, ((),) * 3)


@pytest.mark.parametrize(
    ("text", "menu"),
    [
        ("", "draw, drop"),
        ("pile: goat", "draw, take 1, take 2, take 3, take 4, take 5, drop"),
        ("caller: p2", "draw"),
        ("caller: p2 \n pile: goat", "draw, take 1, take 2, take 3, take 4, take 5"),
        (DRAWN, "swap 1, swap 2, swap 3, swap 4, swap 5, discard"),
    ],
)
def test_s4_1_what_a_turn_offers(text, menu):
    assert ", ".join(map(str, sk8.legal_actions(position(text, seed=0)))) == menu


def test_s4_2_to_s4_7_draw_swap_discard_and_take():
    start = position(f"{ROWS} \n to act: p2 \n deck: laser-flip \n pile: ollie smith-grind", seed=0)
    drawn = play(start, "draw")
    assert (drawn.drawn, drawn.deck, drawn.to_act, drawn.turns) == ("laser-flip", start.deck[1:], 1, 0)
    for state, moves, card, pile in [
        (drawn, "discard", "kickflip", ("ollie", "smith-grind", "laser-flip")),
        (drawn, "swap 3", "laser-flip", ("ollie", "smith-grind", "kickflip")),
        (start, "take 3", "smith-grind", ("ollie", "kickflip")),
    ]:
        after = play(state, moves)
        assert after.rows == (start.rows[0], ("manual", "manual", card, "heelflip", "hardflip"), start.rows[2])
        assert (after.pile, after.deck, after.drawn, after.to_act, after.turns) == (pile, state.deck, None, 2, 1)


def test_s4_8_the_deck_is_drawn_dry_twice():
    state = position("players: 3 \n deck size: 1 \n turns: 1 \n scores: 1 0 0", seed=7)
    for number in (2, 3):  # the shuffles before them dealt rounds 1 and 2
        for _ in range(state.deck_size):
            before = play(state, "draw")
            state = play(before, "discard")
            state = play(state, "skip") if state.phase == "effect" else state
        assert state.deck == shuffled(sorted(before.pile, key=HOUSE.cards.index), 7, number)
        assert (state.pile, state.to_act, state.rows) == ((before.drawn,), (before.to_act + 1) % 3, before.rows)
    state = play(state, "drop")
    while state.round == 2:
        state = sk8.apply(state, sk8.legal_actions(state)[-1])
    assert state.deck == shuffled(HOUSE.deck, 7, 4)[9:]


def test_s4_8_no_reshuffle_once_the_round_has_ended():
    state = play(position("deck size: 0 \n drawn: ollie \n caller: p2", manual_shuffles=True, seed=0), "discard")
    assert (state.phase, state.to_shuffle, state.pile, state.deck, state.turns) == ("deal", HOUSE.deck, (), (), 0)


def test_s4_8_a_reshuffle_keeps_the_caller_and_the_last_peek():
    text = "players: 3 \n deck size: 0 \n fired: spy-drone \n caller: p3"
    due = play(position(text, manual_shuffles=True, seed=0), "peek p2:2")
    for state in (
        due,
        sk8.apply(due, Shuffle(due.to_shuffle)),
        sk8.reseed(due, 1),
        play(position(text, seed=0), "peek p2:2"),
    ):
        assert (state.caller, state.peeked, state.turns) == (2, (1, 1), 2)
    assert (due.phase, due.to_act, sk8.legal_actions(due), sk8.reseed(due, 1).to_act) == ("reshuffle", None, (), 1)


@pytest.mark.parametrize(
    ("moves", "fired"),
    [
        (["draw", "discard"], "switch-up"),
        (["draw", "swap 2"], "spy-drone"),
        (["take 3"], "switch-up"),
        (["take 1"], None),
        (["take 4"], None),
        (["draw", "swap 5"], None),
    ],
)
def test_s5_1_s5_7_what_fires(moves, fired):
    state = play(position(f"{ROWS} \n deck: switch-up \n pile: spy-drone", seed=0), *moves)
    assert (state.phase, state.to_act, state.turns) == (("effect", 0, 0) if fired else ("turn", 1, 1))
    if fired:
        kinds = Counter(map(type, sk8.legal_actions(state)))
        assert kinds == ({Peek: 15, Skip: 1} if fired == "spy-drone" else {Switch: 75, Skip: 1})
        assert (play(state, "skip").pile[-1], play(state, "skip").to_act) == (fired, 1)


def test_s5_4_s5_7_s6_4_a_switch_moves_two_cards_and_fires_neither():
    start = position(f"{ROWS} \n fired: switch-up \n caller: p1", seed=0)
    state = play(start, "switch p1:2 p3:5")
    assert (state.rows[0][1], state.rows[2][4], state.rows[1]) == ("tre-flip", "spy-drone", start.rows[1])
    assert (state.phase, state.to_act, state.caller, state.pile) == ("turn", 2, 0, start.pile)


def test_s6_3_each_rival_has_one_turn():
    state = play(position(f"{ROWS} \n to act: p2 \n deck: kickflip kickflip", seed=0), "drop")
    assert (state.caller, state.to_act, state.turns) == (1, 2, 1)
    state = play(state, "draw", "discard")
    assert (state.to_act, state.round) == (0, 1)
    assert play(state, "draw", "discard").round == 2


def test_s6_6_the_turn_limit():
    start = position(f"{ROWS} \n pile: kickflip \n turns: 3", options=Options(turn_limit=5), seed=0)
    assert play(start, "take 1").round == 1
    ended = play(start, "take 1", "take 1").last_round
    assert (ended.caller, ended.landed, ended.points) == (None, None, (7, 28, 26))
    assert play(start, "take 1", "drop", "take 1").round == 1


@pytest.mark.parametrize(
    ("rival", "landed", "points"),
    [
        ("hardflip hardflip spy-drone switch-up switch-up", True, (60, 20, 20)),
        ("hardflip hardflip smith-grind switch-up switch-up", True, (60, 29, 20)),
        ("hardflip tre-flip smith-grind switch-up switch-up", False, (-10, 30, 20)),
        ("hardflip tre-flip hardflip switch-up switch-up", False, (-10, 31, 20)),
    ],
)
def test_s9_1_to_s9_4_doubling_and_the_penalty(rival, landed, points):
    thirty, twenty = "boardslide boardslide boardslide spy-drone spy-drone", "laser-flip heelflip ollie wipeout ollie"
    state = scored(thirty, rival, twenty, scores="1 2 3")
    assert (state.last_round.landed, state.last_round.points, state.last_round.caller) == (landed, points, 0)
    assert state.scores == (points[0] + 1, points[1] + 2, points[2] + 3)


LOW_COMBO, HIGH_CARDS = f"ollie ollie ollie {JUNK}", f"laser-flip hardflip heelflip {JUNK}"  # 18 with its bonus, and 30


def test_s9_5_a_failed_drop_can_keep_its_bonus():
    assert scored(LOW_COMBO, HIGH_CARDS).scores == (-10, 30)
    kept = scored(LOW_COMBO, HIGH_CARDS, failed_drop_keeps_bonus=True)
    assert kept.scores == kept.last_round.points == (5, 30)


@pytest.mark.parametrize(
    ("scores", "options", "winners"),
    [
        ("0 269", {}, ()),
        ("0 270", {}, (1,)),
        ("0 0", {"target": 30}, (1,)),
        ("90 0", {"round_limit": 2}, (0,)),
        ("90 0", {"round_limit": 3}, ()),
        ("40 0", {"round_limit": 2}, (0, 1)),
        ("25 0", {"round_limit": 2, "failed_drop_keeps_bonus": True}, (0,)),
    ],
)
def test_s10_1_to_s10_4_the_end_of_the_match(scores, options, winners):
    state = scored(LOW_COMBO, HIGH_CARDS, scores=scores, **options)
    assert (state.winners, state.is_over) == (winners, bool(winners))
    sk8.check_state(state)


def test_s10_3_the_best_single_combo_breaks_a_tie():
    edition = attrs.evolve(
        HOUSE,
        stacking="disjoint",
        combos=(sk8.Combo("Pair", groups=(2,), bonus=10), sk8.Combo("Three", groups=(3,), bonus=15)),
    )
    two_pairs, three = "ollie ollie manual manual switch-up", f"shove-it shove-it shove-it {JUNK}"  # 26 and 24
    state = scored(two_pairs, three, HIGH_CARDS, caller="p3", scores="100 102 0", edition=edition, target=120)
    assert (state.scores, state.winners) == ((126, 126, 60), (1,))


def test_s10_3_a_failed_callers_combo_counts_as_none():
    edition = attrs.evolve(HOUSE, combos=(sk8.Combo("Three", groups=(3,), bonus=1),))
    state = scored(LOW_COMBO, f"shove-it shove-it shove-it {JUNK}", scores="20 0", edition=edition, round_limit=2)
    assert (state.scores, state.winners) == ((10, 10), (1,))


def test_s2_1_the_cards_stay_where_they_are():
    start = position("caller: p2 \n fired: spy-drone", options=Options(round_limit=1), seed=0)
    state = play(start, "skip")
    assert (state.rows, state.deck, state.pile, state.caller) == (start.rows, start.deck, start.pile, 1)
    assert (state.phase, state.to_act, state.round, state.turns, state.to_shuffle) == ("over", None, 1, 2, ())
    assert sk8.view(state, None, recall=False).rows == state.last_round.rows == start.rows


@pytest.mark.parametrize(("rotates", "dealer"), [(True, 0), (False, 2)])
def test_s3_1_s3_8_the_next_dealer(rotates, dealer):
    text = "dealer: p3 \n caller: p2 \n to act: p1 \n fired: spy-drone"
    state = play(position(text, options=Options(dealer_rotates=rotates), seed=0), "skip")
    assert (state.round, state.dealer, state.to_act, state.caller, state.phase) == (2, dealer, dealer, None, "anchor")


def test_the_action_table_has_only_what_the_edition_can_offer():
    assert len(sk8.action_table(waiting(3))) == 16 * 5 + 1 + 6 + 5 + 15 + 75 + 1 + 1
    plain = Options(edition=attrs.evolve(HOUSE, specials=sk8.Specials(goat=1)))
    assert {type(a) for a in sk8.action_table(waiting(options=plain))} == {Anchor, Draw, Swap, Discard, Take, Drop}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"edition": "House"}, "edition must be of type sk8combo.Edition, not str"),
        ({"target": 0}, "target must be a whole number from 1"),
        ({"turn_limit": True}, "turn_limit must be a whole number from 1"),
        ({"round_limit": -1}, "round_limit must be a whole number from 1"),
        ({"dealer_rotates": "no"}, "dealer_rotates must be true or false"),
        ({"failed_drop_keeps_bonus": None}, "failed_drop_keeps_bonus must be true or false"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(InvalidArgument, match=message):
        Options(**options)


def test_a_finished_match_keeps_its_seed():
    state = sk8.position("caller: p2 \n fired: spy-drone", options=sk8.Options(round_limit=1), seed=9)
    over = sk8.apply(state, sk8.Skip())
    assert (over.is_over, over.seed) == (True, 9)


def test_s2_5_a_take_names_the_slot_that_is_not_there():
    with pytest.raises(IllegalAction, match="there is no slot 6"):
        sk8.apply(sk8.position("pile: goat", seed=0), sk8.Take(5))
