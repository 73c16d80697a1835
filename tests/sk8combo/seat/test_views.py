"""A view of SK8COMBO as text, and what its samples say of each seat's knowledge."""

import attrs
import pytest

from cardrules import InvalidArgument
from cardrules import sk8combo as sk8
from cardrules.sk8combo import Pool, Trace

ROWS = "p1: ollie manual ollie kickflip goat\np2: heelflip manual wipeout hardflip hardflip\n"


def after(state, *moves):
    for move in moves:
        state = sk8.apply(state, sk8.parse_action(state, move))
    return state


ANCHORING = after(sk8.new_game(3, seed=7), f"anchor {sk8.new_game(3, seed=7).hand[0]} 2")
PEEKED = after(sk8.position(f"{ROWS}players: 3\nfired: spy-drone\ndealer: p3\nto act: p1", seed=0), "peek p2:4")
DRAWN = sk8.position(
    f"{ROWS}p1 knows: p1:1 p2:2\npile: kickflip heelflip\ncaller: p2\ndrawn: wipeout\nscores: 5 -10", seed=0
)


def test_a_view_as_text():
    assert str(sk8.view(DRAWN, 0)).splitlines() == [
        "SK8COMBO, House edition (our own tables, not the publisher's), round 2.",
        "Scores: p1 5, p2 -10. Target 300.",
        "p1: ollie ? ? ? ?",
        "p2: ? manual ? ? ?",
        "Deck: 47 cards. Pile: 2 cards, heelflip on top.",
        "p2 has called the drop.",
        "p1 has drawn wipeout.",
    ]
    assert str(sk8.view(ANCHORING, 1)).splitlines()[2:] == [
        "p1: - ? - - -",
        "p2: - - - - -",
        "p3: - - - - -",
        "Deck: 53 cards. Pile: 0 cards.",
        f"Hand of p2: {' '.join(ANCHORING.hand)}",
        "p2 is to choose an anchor.",
    ]


@pytest.mark.parametrize(
    ("state", "ending"),
    [
        (DRAWN, "p1 has drawn a card."),
        (PEEKED, "p2 is to move."),
        (sk8.position("pile: ollie manual\nfired: switch-up", seed=0), "p1 may use the switch-up."),
        (sk8.new_game(2, manual_shuffles=True), "A shuffle is due."),
        (
            after(sk8.position(f"{ROWS}scores: 299 0\ncaller: p2\ndrawn: ollie", seed=0), "discard"),
            "on top.\np1 wins the match.",
        ),
    ],
    ids=lambda value: getattr(value, "phase", ""),
)
def test_what_a_spectators_view_ends_with(state, ending):
    assert f"\n{sk8.view(state, None)}".endswith(ending if "\n" in ending else f"\n{ending}")


def test_a_score_and_a_result_as_text():
    rows = [sk8.parse_row("ollie ollie goat manual wipeout"), sk8.parse_row("manual manual kickflip heelflip hardflip")]
    assert [str(sk8.score_round(rows, caller=caller)) for caller in (None, 0, 1)] == [
        "Nobody called the drop. Points: p1 18, p2 29.",
        "p1 fails the drop. Points: p1 -10, p2 29.",
        "p2 lands the drop. Points: p1 18, p2 58.",
    ]
    working = "ollie 1, ollie 1, goat as ollie 1, manual (dead) 0, wipeout (dead) 0"
    assert str(sk8.score_row(rows[0])) == f"{working}; Three of a kind in slots 1, 2 and 3, bonus 15; total 18"
    assert str(sk8.ComboScore("One", 1, (4,))) == "One in slot 5, bonus 1"


def implied(state):
    return sk8.view(sk8.sample_state(sk8.view(state, None, recall=False), 0), None).memory


def test_without_recall_each_seat_of_a_sample_knows_only_what_the_view_implies():
    assert implied(ANCHORING) == sk8.view(ANCHORING, None).memory
    assert implied(PEEKED).rows == sk8.view(PEEKED, None).memory.rows
    assert (implied(DRAWN).drawn, set(sum(implied(DRAWN).rows, ()))) == (Trace(seen_by=(0,)), {Trace()})


def test_each_pool_of_a_sample_is_shuffled_by_itself():
    """The two pools hold the same ten cards, so one shuffle for both would show."""
    tricks = [sk8.Trick(name, 2) for name in "abcdefghij"]
    edition = sk8.Edition(
        name="T", min_players=2, max_players=2, target=9, tricks=tricks, specials=sk8.Specials(goat=1)
    )
    state = sk8.position("p1: a b c d e\np2: f g h i j\npile: goat\ndeck size: 0", options=sk8.Options(edition), seed=0)
    sample = sk8.sample_state(sk8.view(state, 0), 0)
    assert sorted(sample.deck) == sorted(sum(sample.rows, ()))
    assert sample.deck != sum(sample.rows, ())


SEEN = sk8.view(PEEKED, 0)
BARE = sk8.view(PEEKED, 0, recall=False)


def remembering(**changes):
    return attrs.evolve(SEEN, memory=attrs.evolve(SEEN.memory, **changes))


def with_trace(trace):
    return remembering(rows=(SEEN.memory.rows[0], (*SEEN.memory.rows[1][:3], trace, Trace()), SEEN.memory.rows[2]))


@pytest.mark.parametrize(
    ("view", "message"),
    [
        (attrs.evolve(SEEN, rows=SEEN.rows[:2]), r"each player must have a row of 5 slots \(rule S2.5\)"),
        (attrs.evolve(SEEN, anchor_slots=()), r"each player must have a row of 5 slots \(rule S2.5\)"),
        (remembering(rows=()), "each slot must have a place in the memory"),
        (remembering(pools=()), r"the view's unknown cards do not match its pools \(rule S11.6\)"),
        (remembering(pools=(Pool(0, ("ollie",)),)), r"the view's unknown cards do not match its pools \(rule S11.6\)"),
        (attrs.evolve(SEEN, deck_size=-1), r"the view's unknown cards do not match its pools \(rule S11.6\)"),
        (with_trace(Trace(1, public=True)), "a public card has no origin and no list of seats"),
        (with_trace(Trace(0, (0,), public=True)), "a public card has no origin and no list of seats"),
        (with_trace(Trace(-1)), "an origin must be a whole number from 0 to .*"),
        (with_trace(Trace(0, (3,))), "a seat that has seen a card must be a whole number from 0 to 2, not 3"),
        (attrs.evolve(BARE, peeked=(3, 0)), "the seat peeked at must be a whole number from 0 to 2, not 3"),
        (attrs.evolve(BARE, peeked=(0, 5)), "its slot must be a whole number from 0 to 4, not 5"),
        (
            attrs.evolve(BARE, anchor_slots=(5, None, None)),
            "an anchor's slot must be a whole number from 0 to 4, not 5",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_view_that_no_state_gives_has_no_sample(view, message):
    with pytest.raises(InvalidArgument, match=f"^{message}$"):
        sk8.sample_state(view, 0)


def test_why_not_judges_a_shuffle_unless_the_view_has_forgotten_the_pile():
    due, undealt = sk8.position("deck size: 0", manual_shuffles=True, seed=0), sk8.new_game(2, manual_shuffles=True)
    assert sk8.why_not(sk8.view(due, 0), sk8.Shuffle(due.to_shuffle)) is None
    assert sk8.why_not(sk8.view(undealt, 0, recall=False), sk8.Shuffle(undealt.to_shuffle)) is None
    assert sk8.why_not(sk8.view(due, 0, recall=False), sk8.Draw()).rule == "S2.2"
    with pytest.raises(InvalidArgument, match=r"^a view without recall cannot judge a shuffle of the pile$"):
        sk8.why_not(sk8.view(due, 0, recall=False), sk8.Shuffle(due.to_shuffle))


def test_without_recall_a_sample_has_the_anchors_in_turn_order_and_a_finished_table_face_up():
    state = sk8.new_game(4, seed=7, first=1)
    for _ in range(3):
        state = sk8.apply(state, sk8.legal_actions(state)[0])
    assert implied(state) == sk8.view(state, None).memory
    over = after(sk8.position(f"{ROWS}scores: 299 0\ncaller: p2\ndrawn: ollie", seed=0), "discard")
    assert implied(over).rows == sk8.view(over, None).memory.rows
