"""Rules of thumb for Combo: make a chain if you can, and try not to leave one for the next player."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from random import Random

from ..combo import Action, Card, Play, Rotate, Switch, View
from ..combo._packed import chain_bits, length, pack_line, rotated, switched, with_left, with_right
from ..combo.invariants import spare_cards

PLAYS_TRIED = 4
# There is nearly always a safe move, so bots that looked until they found one would never end a round (C8.6).
OTHERS_TRIED = 2

_FACES = {card: tuple(dict.fromkeys((card, card.rotated))) for card in Card}


def choose(view: View, rng: Random) -> Action:
    line, cross_lanes, actions = pack_line(view.line), view.options.chains_cross_lanes, view.legal_actions
    winner: Action | None = _winning_play(line, view.hand, cross_lanes)
    if winner is None and len(view.line) >= view.players:  # C3.5
        winner = _winning_change(line, cross_lanes)
    if winner is not None:
        return winner

    unseen = spare_cards(view.line + view.hand, "the view")
    threats = unseen if view.hand_sizes[((view.to_act or 0) + 1) % view.players] else []
    plays = [action for action in actions if type(action) is Play]
    for menu in [plays] * (PLAYS_TRIED if plays else 0) + [actions] * OTHERS_TRIED:
        action = rng.choice(menu)
        after = _after(line, action)
        if not (_winning_play(after, threats, cross_lanes) or _winning_change(after, cross_lanes)):
            break
    return action


def _after(line: int, action: Action) -> int:
    if isinstance(action, Play):
        return (with_left if action.end == "left" else with_right)(line, action.card)
    if isinstance(action, Rotate):
        return rotated(line, action.position)
    return switched(line, action.first, action.second)


def _winning_play(line: int, cards: Iterable[Card], cross_lanes: bool) -> Play | None:
    if chain_bits(with_right(with_left(line, Card.W), Card.W), cross_lanes):  # no card does what a wild cannot
        for face in (face for card in cards for face in _FACES[card]):
            if chain_bits(with_left(line, face), cross_lanes):
                return Play(face, "left")
            if chain_bits(with_right(line, face), cross_lanes):
                return Play(face, "right")
    return None


@lru_cache(maxsize=1024)  # the line that one player found safe is the next one's to judge
def _winning_change(line: int, cross_lanes: bool) -> Rotate | Switch | None:
    positions = range(length(line))
    for position in positions:
        if chain_bits(rotated(line, position), cross_lanes):
            return Rotate(position)
    for first, second in combinations(positions, 2):
        if chain_bits(switched(line, first, second), cross_lanes):
            return Switch(first, second)
    return None
