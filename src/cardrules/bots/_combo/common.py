"""What advice on Combo needs with any number of players."""

from ...combo import Action, Card, Play, View

WINS = "It makes a chain, and wins the round."
VOIDS = "It reaches the stall limit, so that nobody wins the round."


def hand_after(view: View, action: Action) -> list[Card]:
    hand = [*view.hand]
    if type(action) is Play:
        hand.remove(action.card.upright)
    return hand


def voids(view: View, action: Action) -> bool:
    """Whether the move, unless it makes a chain, ends the round with no winner (C8.7)."""
    return type(action) is not Play and view.idle + 1 == view.options.stall_limit
