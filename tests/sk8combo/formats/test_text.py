"""SK8COMBO's notation, positions and events."""

import json

import attrs
import pytest

from cardrules import InvalidArgument, ParseError, snapshots
from cardrules import sk8combo as sk8
from cardrules.sk8combo import (
    HOUSE,
    Anchor,
    Drop,
    Options,
    Peek,
    Shuffle,
    Swap,
    Switch,
    Trick,
    parse_action,
    parse_row,
    position,
)

STATE = sk8.new_game(3, seed=0)


def with_tricks(*names):
    return attrs.evolve(HOUSE, name="Mine", tricks=tuple(Trick(name, 20) for name in names), combos=())


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("anchor Smith Grind 3", Anchor("smith-grind", 2)),
        ("ANCHOR  smith_grind, 3", Anchor("smith-grind", 2)),
        ("anchor Frontside 180 1", Anchor("frontside-180", 0)),
        ("anchor The G.O.A.T. 5", Anchor("goat", 4)),
        ("anchor \u201cShove\u2014it\u201d 2", Anchor("shove-it", 1)),
        ("anchor Wipeout! 9", Anchor("wipeout", 8)),
        (" Swap 2 ", Swap(1)),
        ("peek P2 : 3", Peek(1, 2)),
        ("peek p9:9", Peek(8, 8)),
        ("switch p3:1, p1:5", Switch(0, 4, 2, 0)),
        ("Drop in!", Drop()),
        ("shuffle Tre Flip, Spy Drone goat", Shuffle(["tre-flip", "spy-drone", "goat"])),
        ("shuffle", Shuffle([])),
    ],
)
def test_actions_as_people_type_them(text, action):
    assert parse_action(STATE, text) == parse_action(sk8.view(STATE, 1), text) == action


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("darw", "did you mean 'draw'"),
        ("draw 2", "write it like 'draw'"),
        ("anchor ollie", "write it like 'anchor ollie 3'"),
        ("anchor smith grind", "a slot must be a whole number"),
        ("anchor frontside 180", "did you mean 'frontside-180'"),
        ("anchor kikflip 1", "did you mean 'kickflip'"),
        ("take 0", "slots are counted from 1"),
        ("peek 2:3", "seats are written p1"),
        ("peek p2", "write a seat and a slot"),
        ("switch p1:1", "write it like"),
        ("shuffle ollie Tre Flip olie", "shuffle, card 3: 'olie' is not a card of this edition; did you mean 'ollie'"),
    ],
)
def test_unreadable_actions(text, message):
    with pytest.raises(ParseError, match=message):
        parse_action(STATE, text)


@pytest.mark.parametrize(
    "text",
    [
        "smith-grind frontside-180 goat shove-it wipeout",
        "Smith Grind Frontside 180 G.O.A.T. Shove-it Wipeout!",
        " SMITH_GRIND,frontside 180 ,The G. O. A. T.,  Shove \u2013 it, \u2018Wipeout\u2019,",
        "smith grind frontside\u2011180, goat shove it\nwipeout",
    ],
)
def test_rows_as_people_type_them(text):
    assert parse_row(text) == ("smith-grind", "frontside-180", "goat", "shove-it", "wipeout")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected 5 cards, and found 0"),
        ("ollie Tre Flip", "expected 5 cards, and found 2"),
        ("ollie " * 6, "expected 5 cards, and found 6"),
        ("ollie " * 600, "expected 5 cards, and found 6"),
        ("ollie Smith, Grind goat goat goat", "card 2: 'Smith' is not a card"),
        ("ollie ollie Smith Grnid goat goat", "card 3: .* did you mean 'smith-grind'"),
        ("ollie ollie Lazer Flip goat goat", "card 3: .* did you mean 'laser-flip'"),
        ("ollie ? ollie ollie ollie", r"card 2: '\?' is not a card"),
    ],
    ids=lambda text: text[:30],
)
def test_unreadable_rows(text, message):
    with pytest.raises(ParseError, match=message):
        parse_row(text)


def test_words_that_group_in_two_ways_are_never_guessed():
    edition = with_tricks("Ollie", "North", "Ollie North")
    assert parse_row("ollie north goat goat goat", edition)[:2] == ("ollie", "north")
    assert parse_row("ollie north goat goat goat goat", edition)[0] == "ollie-north"
    assert parse_row("Ollie North, Ollie, North, goat, goat", edition)[:3] == ("ollie-north", "ollie", "north")
    with pytest.raises(ParseError, match=r"can be read as .* or as .*; put a comma after each card"):
        parse_row("Ollie North Ollie North goat goat", edition)


@pytest.mark.parametrize(
    ("name", "card", "typed"),
    [
        ("Caf\u00e9 Flip", "caf\u00e9-flip", "CAFE\u0301 FLIP"),
        ("Gay\u2019s Twist", "gays-twist", "gay's twist"),
        ("50\u201350", "50-50", "50 50"),
        ("Stra\u00dfe", "stra\u00dfe", "STRASSE"),
        ("\u041e\u043b\u043b\u0438", "\u043e\u043b\u043b\u0438", "\u041e\u041b\u041b\u0418"),
        (
            "\u0913\u0932\u0940 \u30aa\u30fc\u30ea\u30fc",
            "\u0913\u0932\u0940-\u30aa\u30fc\u30ea\u30fc",
            "\u0913\u0932\u0940\u3000\uff75\uff70\uff98\uff70",
        ),
        ("Rock & Roll", "rock-roll", "Rock & Roll"),
        ("\u0130stanbul 360\u00b0", "i\u0307stanbul-360\u00b0", "\u0130STANBUL 360\u00b0"),
    ],
)
def test_names_in_any_script(name, card, typed):
    edition = with_tricks(name, "Other")
    assert edition.cards[0] == card
    assert parse_row(f"{name}, {card} {typed} other goat", edition) == (card, card, card, "other", "goat")


def test_a_position_keeps_what_it_is_given_and_fills_in_the_rest():
    state = position(
        """
        p1: Smith Grind ? ? ollie G.O.A.T.
        p3 knows: p1:1, p1:4
        pile: manual kickflip
        deck: wipeout ? ollie
        deck size: 10
        drawn: hardflip
        caller: p3
        to act: p2
        dealer: p1
        scores: 10 -10 0
        """,
        seed=0,
    )
    assert (state.rows[0][0], state.rows[0][3:], state.pile[-2:]) == (
        "smith-grind",
        ("ollie", "goat"),
        ("manual", "kickflip"),
    )
    assert (state.deck[0], state.deck[2], state.deck_size, len(state.pile), state.drawn) == (
        "wipeout",
        "ollie",
        10,
        34,
        "hardflip",
    )
    assert (state.to_act, state.caller, state.dealer, state.turns, state.round) == (1, 2, 0, 4, 2)
    assert sk8.view(state, 2).rows[0] == ("smith-grind", None, None, "ollie", None)
    assert sk8.view(state, 0).rows[0] == (None,) * 5


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("p1: ollie ollie", ParseError, "line 1: expected 5 cards, and found 2"),
        ("pille: ollie", ParseError, "did you mean 'pile'"),
        ("pile: goat \n deck: goat", InvalidArgument, "too many of goat"),
        ("pile: " + "? " * 51, InvalidArgument, "more cards than the deck"),
        ("players: 7", InvalidArgument, "players must be a whole number from 2 to 6"),
        ("fired: ollie", InvalidArgument, "S5.1"),
        ("fired: spy-drone \n drawn: ollie", InvalidArgument, "cannot fire"),
        ("caller: p1 \n to act: p1", InvalidArgument, "S6.3"),
        ("scores: 300 0", InvalidArgument, "S10.2"),
        ("p1 knows: p3:1", InvalidArgument, "there is no place p3:1"),
        ("deck size: 51", InvalidArgument, "deck size must be a whole number from 0 to 50"),
    ],
)
def test_a_position_that_cannot_be_is_refused(text, error, message):
    with pytest.raises(error, match=message):
        position(text, seed=0)


def told(state, seat, *moves):
    sentences = []
    for move in moves:
        action = parse_action(state, move)
        sentences += map(str, sk8.events(state, action, seat))
        state = sk8.apply(state, action)
    return sentences


def test_s11_1_s11_3_s11_4_events_read_as_sentences():
    state = position(
        """
        p1: ollie spy-drone ollie ollie switch-up
        p2: manual kickflip heelflip hardflip wipeout
        deck: goat switch-up
        deck size: 2
        """,
        options=Options(round_limit=1),
        seed=0,
    )
    moves = ["draw", "swap 2", "peek p2:2", "draw", "discard", "skip", "take 5", "switch p1:5 p2:5", "drop", "take 5"]
    assert told(state, 0, *moves) == [
        "p1 draws goat.",
        "p1 swaps the drawn card into slot 2 and discards spy-drone.",
        "The spy-drone fires, and p1 may use it.",
        "p1 peeks at p2:2 and sees kickflip.",
        "p2 draws a card.",
        "p2 discards the drawn switch-up.",
        "The switch-up fires, and p2 may use it.",
        "p2 does not use the switch-up.",
        "The pile, but for its top card, is shuffled into a new deck of 49 cards.",
        "p1 takes switch-up into slot 5 and discards switch-up.",
        "The switch-up fires, and p1 may use it.",
        "p1 switches p1:5 with p2:5.",
        "p2 calls the drop. Each rival has one more turn.",
        "p1 takes switch-up into slot 5 and discards wipeout.",
        "p1 shows ollie 1, goat as ollie 1, ollie 1, ollie 1, switch-up 0; "
        "Four of a kind in slots 1, 2, 3 and 4, bonus 55; total 59.",
        "p2 shows manual 2, kickflip 7, heelflip 8, hardflip 10, switch-up 0; total 27.",
        "p2 fails the drop. Points: p1 59, p2 -10. Scores: p1 59, p2 -10.",
        "p1 wins the match.",
    ]
    assert told(state, None, *moves[:3])[::3] == ["p1 draws a card.", "p1 peeks at p2:2."]


def test_s11_2_only_the_owner_sees_a_hand_and_an_anchor():
    state = sk8.new_game(2, manual_shuffles=True)
    moves = [str(Shuffle(HOUSE.deck)), "anchor manual 2", "anchor ollie 1"]
    assert told(state, 0, *moves) == [
        "Round 1: p1 deals three cards each. You hold ollie, ollie and manual.",
        "p1 anchors manual in slot 2 and puts ollie and ollie under the deck.",
        "p2 anchors a card in slot 1 and puts two cards under the deck.",
        "Each row is filled with four blind cards, leaving 50 in the deck.",
    ]
    assert sk8.opening_events(state, 0) == ()
    assert sk8.opening_events(STATE, 2) == (sk8.Dealt(1, 0, STATE.hands[2]),)
    with pytest.raises(InvalidArgument, match="already under way"):
        sk8.opening_events(position("", seed=0), 0)


def test_a_special_is_found_with_or_without_its_space():
    row = sk8.parse_row("Wipe Out Spydrone switchup Wipe-out! ollie")
    assert row == ("wipeout", "spy-drone", "switch-up", "wipeout", "ollie")
    for name in ("Wipe Out", "Spydrone", "SwitchUp"):
        with pytest.raises(InvalidArgument, match="named like a special"):
            sk8.Trick(name, 1)


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (sk8.parse_row, "ollie, ollie, ollie, ollie, Spi Drone", "card 5: 'Spi Drone' .* did you mean 'spy-drone'"),
        (sk8.position, "scores: 1,200 1,050", "could part scores or thousands"),
        (sk8.position, "fired: ?", "is not a card"),
    ],
)
def test_doubtful_text_is_refused_with_its_cause(read, text, message):
    with pytest.raises(ParseError, match=message):
        read(text)


def test_a_snapshot_with_a_drawn_card_and_an_empty_slot_is_refused():
    data = json.loads(snapshots.dumps(sk8.apply(sk8.position("players: 2", seed=1), sk8.Draw())))
    data["state"]["rows"][0][0] = data["state"]["row_traces"][0][0] = None
    with pytest.raises(ParseError, match="the cards are not the edition's deck"):
        snapshots.loads(json.dumps(data))
