"""The quick bot with a person's failings."""

from random import Random
from typing import Any

import attrs

from .. import combo, sk8combo
from ..protocol import GameView
from ._combo.quick import careful_move, winning_move
from .simple import actions_of, quick_bot

# The chances, at each move, of overlooking a chain or of forgetting a card.
MISSES_PLAY, MISSES_CHANGE = 0.1, 0.4
FORGETS_OWN, FORGETS_RIVALS = 0.15, 0.5


def casual_bot(view: GameView, rng: Random) -> Any:
    """The quick bot's action, but it overlooks some chains in Combo, and forgets some cards in SK8COMBO."""
    actions_of(view, rng)
    if isinstance(view, combo.View):
        winner = winning_move(view)
        missed = rng.random() < (MISSES_PLAY if type(winner) is combo.Play else MISSES_CHANGE)
        return careful_move(view, rng) if winner is None or missed else winner
    return quick_bot(_half_remembered(view, rng) if isinstance(view, sk8combo.View) else view, rng)


def _half_remembered(view: sk8combo.View, rng: Random) -> sk8combo.View:
    chances = [FORGETS_OWN if seat == view.seat else FORGETS_RIVALS for seat in range(view.players)]
    rows = [[None if rng.random() < chances[seat] else card for card in row] for seat, row in enumerate(view.rows)]
    return attrs.evolve(view, rows=tuple(map(tuple, rows)), memory=None)
