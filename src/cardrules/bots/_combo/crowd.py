"""Combo for three or more. A slip of the next player's goes to the one after, so keep the line calm, and keep cards.

The best chance is a chain that needs a card which nobody else holds: the others can only block it.
"""

from collections.abc import Iterator
from math import comb
from random import Random

from ..._core.wording import plural, seat_name
from ...combo import Action, Card, Play, View
from ...combo.lookahead import crowding, holds_chain, line_after, pack_line, winning_change, winning_play
from ...combo.pieces.cards import spare_cards
from .._advice import Advice, percent
from .common import VOIDS, WINS, hand_after, voids

# What each thing adds to a move's score, or takes from it.
ROUND = 100.0
LATER_RISK = 0.3  # the share of a risk that is left when someone has a turn in which to block
THREAT = 12.0
THREE, FOUR = 1.0, 2.0  # five neighbours with so many of a symbol
CARD = 1.0  # for each symbol that the card shows


def weigh(view: View, rng: Random) -> Iterator[Advice[Action]]:
    unseen = spare_cards(view.line + view.hand, "the view")
    for action in rng.sample(view.legal_actions, len(view.legal_actions)):
        yield Advice(action, *_judge(view, unseen, action))


def _judge(view: View, unseen: list[Card], action: Action) -> tuple[float, str]:
    line, cross_lanes = line_after(pack_line(view.line), action), view.options.chains_cross_lanes
    following = ((view.to_act or 0) + 1) % view.players
    rival = seat_name(following)
    if holds_chain(line, cross_lanes):
        return ROUND, WINS
    if voids(view, action):
        return -ROUND / view.players, VOIDS
    if change := winning_change(line, cross_lanes):
        return -2 * ROUND, f"It lets {rival} make a chain at once, with {change}."

    hand, held = hand_after(view, action), sum(view.hand_sizes) - len(view.hand)
    threat = winning_play(line, hand, cross_lanes)
    threes, fours = crowding(line, unseen if held else ())
    score = THREAT * bool(threat) - THREE * threes - FOUR * fours
    score -= CARD * len(set(action.card.top + action.card.bottom)) if type(action) is Play else 0
    if held and winning_play(line, unseen, cross_lanes):
        winners = sum(winning_play(line, [card], cross_lanes) is not None for card in unseen)
        risk = _holds_one(view.hand_sizes[following], winners, len(unseen))
        score -= ROUND * (risk + LATER_RISK * (_holds_one(held, winners, len(unseen)) - risk))
        danger = f"It is risky: {plural(winners, 'card')} that you cannot see would make a chain"
        chance = f", and the chance that {rival} holds one is {percent(risk)}" if risk else ""
        return score, f"{danger}{chance}."
    if threat:
        return score, f"It threatens {threat}, which makes a chain, and nobody else holds a card that does."
    outlook = "though a slip could give one to another player" if threes else "and the line far from one"
    return score, f"It leaves {rival} no chain to make, {outlook}."


def _holds_one(held: int, winners: int, unseen: int) -> float:
    """The chance that so many of the unseen cards include one of the winners."""
    return 1 - comb(unseen - winners, held) / comb(unseen, held)
