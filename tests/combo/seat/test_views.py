"""A view of Combo as text, and the samples that it gives."""

import attrs
import pytest

from cardrules import InvalidArgument, combo


def test_a_view_as_text():
    text = "line: H C S\np1: only CD CS CT D HC HD HS\nidle: 1\nscores: 1 0"
    assert str(combo.view(combo.position(text, options=combo.Options(stall_limit=4), seed=0), 0)).splitlines() == [
        "Combo, round 2. Rounds won: p1 1, p2 0. First to 3.",
        "Line: H C S",
        "Cards held: p1 7, p2 8",
        "Hand of p1: CD CS CT D HC HD HS",
        "Turns without a play: 1 of 4",
        "p1 is to move.",
    ]
    waiting = combo.new_game(2, manual_shuffles=True)
    lines = ["Line: empty", "Cards held: p1 0, p2 0", "Hand of p2: empty", "A shuffle is due."]
    assert str(combo.view(waiting, 1)).splitlines()[1:] == lines
    won = combo.apply(
        combo.position("line: H HC W HT\np1: HS\nscores: 2 0", seed=0), combo.Play(combo.Card.HS, "right")
    )
    assert str(combo.view(won, None)).splitlines()[3:] == ["p1 wins the match."]


def test_a_view_with_a_card_too_many_has_no_sample():
    view = combo.view(combo.position("line: H C\np1: S", seed=0), 0)
    with pytest.raises(InvalidArgument, match=r"^the view has more copies of S than the deck does"):
        combo.sample_state(attrs.evolve(view, line=combo.parse_line("H S")), 0)
