"""What bots and analysis need to ask quickly about a line of Combo. Lines are packed here: see `pack_line`."""

from collections.abc import Iterable
from functools import lru_cache

from ._fast.lines import WIDTH, length, rotated, switched, with_left, with_right
from ._fast.lines import PackedLine as PackedLine
from ._fast.lines import holds_chain as holds_chain
from ._fast.lines import pack_line as pack_line
from .formats.notation import read_cards as read_cards
from .judging.chain import LENGTH
from .pieces.actions import Action, Play, Rotate, Switch
from .pieces.cards import DECK, SYMBOLS, Card

_FACES = {card: tuple(dict.fromkeys((card, card.rotated))) for card in Card}
_BY_SYMBOL = [sum(1 << bit + WIDTH * position for position in range(len(DECK))) for bit in range(len(SYMBOLS))]
_ANY_SYMBOL = sum(_BY_SYMBOL)
_WILD_AT = [(1 << len(SYMBOLS)) - 1 << WIDTH * position for position in range(len(DECK))]  # in the top lane alone
_WILDS_FIVE_APART = [sum(_WILD_AT[first::LENGTH]) for first in range(LENGTH)]
# Each position and the four before it. `holds_chain` marks a chain where it starts, so those through it show here.
_FIVE_UP_TO = [sum(_WILD_AT[: position + 1][-LENGTH:]) for position in range(len(DECK))]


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
    """The first rotation or switch, in the order of `legal_actions`, that makes a chain in a line that holds none."""
    # A position is worth changing only if a wild there would make a chain, with every card's symbols in one lane.
    # Wilds five apart never share a chain, so five checks try every position.
    shown, positions, inside = _symbols(line), range(length(line)), (1 << line.bit_length()) - 1
    chains = [holds_chain(shown | wilds & inside, False) for wilds in _WILDS_FIVE_APART]
    if not any(chains):
        return None
    pairs = []
    for gap in positions:
        if marks := chains[gap % LENGTH] & _FIVE_UP_TO[gap]:
            wanted = shown & sum([symbol for symbol in _BY_SYMBOL if symbol & marks])
            if wanted & _WILD_AT[gap] and holds_chain(rotated(line, gap), cross_lanes):
                return Rotate(gap)
            for at in positions:
                if wanted & _WILD_AT[at] and holds_chain(switched(line, gap, at), cross_lanes):
                    pairs.append(sorted((gap, at)))
    return Switch(*min(pairs)) if pairs else None


def crowding(line: PackedLine, cards: Iterable[Card]) -> tuple[int, int]:
    """How near the line is to a chain: how often five neighbours show a symbol three times or more, and four or more.

    A symbol counts only if the line and these cards have five of it between them.
    """
    shown, spare = _symbols(line), _symbols(pack_line(cards))
    live = [mask for mask in _BY_SYMBOL if (shown & mask).bit_count() + (spare & mask).bit_count() >= LENGTH]
    windows = _FIVE_UP_TO[LENGTH - 1 : max(length(line), LENGTH)]
    counts = [(shown & mask & window).bit_count() for mask in live for window in windows]
    return sum([count >= 3 for count in counts]), sum([count >= 4 for count in counts])


def _symbols(line: PackedLine) -> int:
    """For each card, the symbols that it shows in either lane, where the top lane's are."""
    return (line | line >> len(SYMBOLS)) & _ANY_SYMBOL
