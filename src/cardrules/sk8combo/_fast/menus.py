"""Every action, built once, in the lists that each phase offers. Their order gives the ids."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, product

from ..._core import limits
from ..pieces.actions import Action, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from ..pieces.cards import SLOTS
from ..pieces.codes import tables_of
from ..pieces.edition import Edition

Menu = tuple[Action, ...]

DRAW: Menu = (Draw(),)
SWAP_OR_DISCARD: Menu = (*map(Swap, range(SLOTS)), Discard())
TAKES: Menu = tuple(map(Take, range(SLOTS)))
SKIP: Menu = (Skip(),)
DROP: Menu = (Drop(),)

DRAW_OR_TAKE = DRAW + TAKES
DRAW_OR_DROP = DRAW + DROP
DRAW_TAKE_OR_DROP = DRAW + TAKES + DROP


def anchors(by_code: Mapping[int, Menu], hand: tuple[int, ...]) -> Menu:
    """The anchors of each different card of a hand."""
    low, middle, high = sorted(hand)
    return by_code[low] + (by_code[middle] if middle != low else ()) + (by_code[high] if high != middle else ())


@lru_cache(maxsize=limits.PLAYERS)
def peek_or_skip(players: int) -> Menu:
    return tuple(Peek(*place) for place in product(range(players), range(SLOTS))) + SKIP  # S5.3


@lru_cache(maxsize=limits.PLAYERS)
def switch_or_skip(players: int) -> Menu:
    pairs = combinations(product(range(players), range(SLOTS)), 2)
    return tuple(Switch(*one, *other) for one, other in pairs if one[0] != other[0]) + SKIP  # S5.5


@lru_cache(maxsize=32)
def table(edition: Edition, players: int) -> Menu:
    peeks = peek_or_skip(players)[:-1] if edition.specials.spy_drone else ()
    switches = switch_or_skip(players)[:-1] if edition.specials.switch_up else ()
    effects = peeks + switches + SKIP if peeks or switches else ()
    return sum(tables_of(edition).anchors.values(), ()) + DRAW + SWAP_OR_DISCARD + TAKES + effects + DROP
