"""Rules of thumb for Combo: make a chain if you can, and try not to leave one for the next player."""

from itertools import takewhile
from random import Random

from ...combo import Action, Play, View
from ...combo.lookahead import holds_chain, line_after, pack_line, winning_change, winning_play
from ...combo.pieces.cards import spare_cards

PLAYS_TRIED = 4
# There is nearly always a safe move, so bots that looked until they found one would never end a round (C8.6).
OTHERS_TRIED = 2


def winning_move(view: View) -> Action | None:
    line, cross_lanes = pack_line(view.line), view.options.chains_cross_lanes
    first = winning_play(line, view.hand, cross_lanes) or winning_change(line, cross_lanes)
    if first is None or first in view.legal_actions:
        return first
    return next((action for action in view.legal_actions if holds_chain(line_after(line, action), cross_lanes)), None)


def careful_move(view: View, rng: Random) -> Action:
    """The first of a few moves, plays before others, that leaves no chain to make. Failing that, the last of them."""
    line, cross_lanes, actions = pack_line(view.line), view.options.chains_cross_lanes, view.legal_actions
    unseen = spare_cards(view.line + view.hand, "the view")
    threats = unseen if view.hand_sizes[((view.to_act or 0) + 1) % view.players] else []
    plays = [*takewhile(lambda action: type(action) is Play, actions)]  # they are listed first
    for menu in ([plays] * PLAYS_TRIED if plays else []) + [actions] * OTHERS_TRIED:
        action = rng.choice(menu)
        after = line_after(line, action)
        if not (winning_play(after, threats, cross_lanes) or winning_change(after, cross_lanes)):
            break
    return action
