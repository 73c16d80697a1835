"""Which actions each mover may make. The plain twin is `sk8combo.legal_actions`.

A game keeps its `offer`: up to three menus, in the order of their ids.
"""

from ...sk8combo.pieces.cards import SPY_DRONE
from .._shared.compiler import Array, Record, inlined, kernel
from .._shared.engine import Arrays
from .._shared.ledger import NOBODY
from .._shared.primitives import wide
from .layout import ANCHOR, DRAWN, EFFECT, TURN
from .tables import DISCARD, DRAW, DROP, NOTHING, PEEK, SKIP, SWAP, SWITCH, TAKE, Tables


@inlined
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


@inlined
def chosen(rules: Record, game: Record, luck: float) -> int:
    """The id that lies `luck` of the way along the mover's actions, from 0 up to 1."""
    first, second, third = game.offer[0], game.offer[1], game.offer[2]
    one = rules.menu_size[first]
    two = one + rules.menu_size[second]
    place = int(luck * (two + rules.menu_size[third]))
    menu, before = (third, two) if place >= two else (second, one) if place >= one else (first, 0)
    return int(rules.menu_start[menu] + place - before)


@inlined
def _is_offered(menu: int, offer: tuple[int, int, int]) -> bool:
    return (menu == offer[0]) | (menu == offer[1]) | (menu == offer[2])


@kernel
def prepare(tables: Tables, part: Arrays) -> None:
    for at in range(len(part.games)):
        begin(wide(part.games[at].phase), tables.rules[0], part.games[at], part.cards[at])


@kernel
def pick(tables: Tables, part: Arrays, luck: Array, ids: Array) -> None:
    for at in range(len(ids)):
        ids[at] = chosen(tables.rules[0], part.games[at], luck[at])


@kernel
def mask(tables: Tables, part: Arrays, masks: Array) -> None:
    for at in range(len(masks)):
        row, game = masks[at], part.games[at]
        offer = game.offer[0], game.offer[1], game.offer[2]
        for number in range(len(row)):
            row[number] = _is_offered(tables.menus[number], offer)


@kernel
def first_illegal(tables: Tables, part: Arrays, ids: Array) -> int:
    for at in range(len(ids)):
        game = part.games[at]
        offer = game.offer[0], game.offer[1], game.offer[2]
        if not _is_offered(tables.menus[ids[at]], offer) and game.mover != NOBODY:
            return at
    return NOBODY
