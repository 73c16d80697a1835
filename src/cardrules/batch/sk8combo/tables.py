"""The options, cards and actions of SK8COMBO, as the kernels read them."""

from functools import lru_cache
from itertools import accumulate
from math import comb

import numpy as np

from ... import sk8combo
from ..._core import limits
from ...sk8combo import Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from ...sk8combo.pieces.cards import SLOTS, SPECIAL_IDS
from .._shared.engine import Setup
from .._shared.primitives import Array, record
from .layout import PUT_UNDER

MOST_KINDS = limits.TRICKS + len(SPECIAL_IDS)
_MOST_IDS = (MOST_KINDS + limits.PLAYERS + 2) * SLOTS + comb(limits.PLAYERS * SLOTS, 2) + 4

# A *menu* is a stretch of ids that are legal together. A card's anchors are one, which has the card's number among the
# kinds of the deck. These are the others, and they serve as the kinds of move too.
DRAW, SWAP, DISCARD, TAKE, PEEK, SWITCH, SKIP, DROP, NOTHING = range(MOST_KINDS, MOST_KINDS + 9)
_MENUS = {Draw: DRAW, Swap: SWAP, Discard: DISCARD, Take: TAKE, Peek: PEEK, Switch: SWITCH, Skip: SKIP, Drop: DROP}

_BLOCKS = tuple(sk8combo.features(sk8combo.view(sk8combo.new_game(2, seed=0), None)))
_ACTION = record(menu=np.int16, card=np.int16, seat=np.int8, slot=np.int8, other_seat=np.int8, other_slot=np.int8)
_RULES = record(
    players=np.int64,
    target=np.int64,
    turn_limit=np.int64,  # 0 for none
    round_limit=np.int64,
    dealer_rotates=np.bool_,
    failed_drop_keeps_bonus=np.bool_,
    drop_compares_cards=np.bool_,
    drop_needs_combo=np.bool_,
    all_past_target_tie=np.bool_,
    cards_break_ties=np.bool_,
    turn=(np.uint8, (limits.PLAYERS, limits.PLAYERS)),  # how far clockwise from the first seat the second is
    kinds=np.int64,
    kind=(np.uint8, 256),  # by code
    copies=(np.int32, MOST_KINDS),  # by kind
    menu_start=(np.int16, 256),
    menu_size=(np.int16, 256),
    block=record(**dict.fromkeys(_BLOCKS, np.int64)),  # where each block of features starts
    deck_size=np.int64,
    actions=(_ACTION, _MOST_IDS),
)


@lru_cache(maxsize=32)
def setup(players: int, options: sk8combo.Options) -> Setup:
    codes, state, rules = options._tables, sk8combo.new_game(players, seed=0, options=options), np.zeros((), _RULES)
    rules["players"], rules["target"] = players, options.target
    rules["turn_limit"], rules["round_limit"] = options.turn_limit or 0, options.round_limit or 0
    for flag in ("dealer_rotates", "failed_drop_keeps_bonus", "drop_needs_combo", "all_past_target_tie"):
        rules[flag] = getattr(options, flag)
    rules["drop_compares_cards"] = options.drop_compares == "cards"
    rules["cards_break_ties"] = options.tie_break == "bonus_and_cards"
    rules["turn"] = (np.arange(limits.PLAYERS) - np.arange(limits.PLAYERS)[:, None]) % players

    deck = np.array(list(codes.deck), np.uint8)
    rules["deck_size"] = len(deck)
    kinds, copies = np.unique(deck, return_counts=True)
    rules["kinds"], rules["kind"][kinds], rules["copies"][: len(kinds)] = len(kinds), np.arange(len(kinds)), copies

    actions = sk8combo.action_table(state)
    rules["actions"][: len(actions)] = [_effect(action, codes.codes, rules["kind"]) for action in actions]
    offered, starts, sizes = np.unique(rules["actions"]["menu"][: len(actions)], return_index=True, return_counts=True)
    rules["menu_start"][offered], rules["menu_size"][offered] = starts, sizes

    *blocks, features = accumulate(map(len, sk8combo.features(sk8combo.view(state, None)).values()), initial=0)
    rules["block"] = tuple(blocks)
    reshuffled = len(deck) - SLOTS * players - 1  # S4.8: all but the rows and the top of the pile
    room = len(deck) + PUT_UNDER * players
    return Setup(options, rules[None], actions, features, deck, room, np.array([len(deck), reshuffled]))


def _effect(action: sk8combo.Action, codes: dict[str, int], kinds: Array) -> tuple[int, ...]:
    places = [getattr(action, name, 0) for name in ("seat", "slot", "other_seat", "other_slot")]
    if isinstance(action, Anchor):
        return kinds[codes[action.card]], codes[action.card], *places
    return _MENUS[type(action)], 0, *places
