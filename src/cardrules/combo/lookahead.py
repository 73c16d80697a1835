"""What bots and analysis need to ask quickly about a line of Combo. Lines are packed here: see `pack_line`."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from ._fast.lines import PackedLine as PackedLine
from ._fast.lines import holds_chain as holds_chain
from ._fast.lines import length, rotated, switched, with_left, with_right
from ._fast.lines import pack_line as pack_line
from .pieces.actions import Action, Play, Rotate, Switch
from .pieces.cards import Card

_FACES = {card: tuple(dict.fromkeys((card, card.rotated))) for card in Card}


def line_after(line: PackedLine, action: Action) -> PackedLine:
    """The action must be a legal one."""
    if isinstance(action, Play):
        return (with_left if action.end == "left" else with_right)(line, action.card)
    if isinstance(action, Rotate):
        return rotated(line, action.position)
    return switched(line, action.first, action.second)


def winning_play(line: PackedLine, cards: Iterable[Card], cross_lanes: bool) -> Play | None:
    """A play of one of these cards that makes a chain."""
    if holds_chain(with_right(with_left(line, Card.W), Card.W), cross_lanes):  # no card does what a wild cannot
        for face in (face for card in cards for face in _FACES[card]):
            if holds_chain(with_left(line, face), cross_lanes):
                return Play(face, "left")
            if holds_chain(with_right(line, face), cross_lanes):
                return Play(face, "right")
    return None


@lru_cache(maxsize=1024)  # the line that one player found safe is the next one's to judge
def winning_change(line: PackedLine, cross_lanes: bool) -> Rotate | Switch | None:
    """A rotation or a switch that makes a chain."""
    positions = range(length(line))
    for position in positions:
        if holds_chain(rotated(line, position), cross_lanes):
            return Rotate(position)
    for first, second in combinations(positions, 2):
        if holds_chain(switched(line, first, second), cross_lanes):
            return Switch(first, second)
    return None
