"""Which actions each mover may make. The plain twin is `sk8combo.legal_actions`."""

from ..._core.compiler import helper, kernel
from ...sk8combo.pieces.cards import SPY_DRONE
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .._shared.primitives import Array, Record, forward, wide
from .layout import ANCHOR, DRAWN, EFFECT, TURN
from .tables import DISCARD, DRAW, DROP, NOTHING, PEEK, SKIP, SWAP, SWITCH, TAKE


@helper
def begin(phase: int, rules: Record, game: Record, cards: Array) -> None:
    """Enters a phase, and notes what it offers."""
    first = second = third = NOTHING
    if phase == TURN:  # S4.1
        first = DRAW
        second = TAKE if game.pile else NOTHING  # S4.5
        third = DROP if game.caller == NOBODY else NOTHING  # S6.2
    elif phase == DRAWN:  # S4.3
        first, second = SWAP, DISCARD
    elif phase == EFFECT:  # S5.1
        first, second = PEEK if cards[game.pile - 1] == SPY_DRONE else SWITCH, SKIP
    elif phase == ANCHOR:  # S3.4: each different card of the hand
        a = wide(rules.kind[cards[game.anchors]])
        b = wide(rules.kind[cards[game.anchors + rules.players]])
        c = wide(rules.kind[cards[game.anchors + 2 * rules.players]])
        first, highest = min(a, b, c), max(a, b, c)
        middle = a + b + c - first - highest
        second, third = middle if middle != first else NOTHING, highest if highest != middle else NOTHING
    game.phase, game.offer[0], game.offer[1], game.offer[2] = phase, first, second, third


@helper
def chosen(rules: Record, game: Record, luck: float) -> int:
    """The id that lies `luck` of the way along the mover's actions, from 0 up to 1."""
    one = rules.menu_size[game.offer[0]]
    two = one + rules.menu_size[game.offer[1]]
    place = wide(luck * (two + rules.menu_size[game.offer[2]]))
    menu = game.offer[forward(wide(place >= one) + (place >= two))]
    return wide(rules.menu_start[menu] + place - max(one * (place >= one), two * (place >= two)))


@kernel
def pick(tables: Array, part: Arrays, luck: Array, ids: Array) -> None:
    for at in range(len(ids)):
        ids[at] = chosen(tables[0], part.games[at], luck[at])


@kernel
def mask(tables: Array, part: Arrays, masks: Array) -> None:
    for at in range(len(masks)):
        rules, row = tables[0], masks[at]
        row[:] = 0
        for menu in part.games[at].offer:
            start = rules.menu_start[menu]
            for number in range(rules.menu_size[menu]):
                row[forward(start + number)] = 1
