"""The options and actions of Combo, as the kernels read them."""

from functools import lru_cache

import numpy as np

from ... import combo
from ...combo._fast import menus
from ...combo._fast.hands import MASK, PACKED_DECK, UNIT
from ...combo._fast.lines import BITS
from ...combo.pieces.cards import DECK, HAND_SIZES
from .._shared.engine import Setup
from .._shared.primitives import record

CLOCKWISE, WINNER, SAME = range(3)
KINDS = len(set(DECK))
UNITS = np.array(PACKED_DECK, np.int32)  # by place in the deck
UNSHUFFLED = np.arange(len(DECK), dtype=np.uint8)

# The ids are the plays, then a rotation for each position, then the switches. The plays are the same for any players.
_PLAYS = [action for action in menus.TABLES[2] if isinstance(action, combo.Play)]
PLAYS = len(_PLAYS)
_MOST_IDS = max(map(len, menus.TABLES.values()))


def _plays_from(hands: range) -> list[int]:
    return [sum(1 << number for number, play in enumerate(_PLAYS) if hand & MASK[play.card]) for hand in hands]


# A bit for the id of each play that a hand offers, by its low byte and by the rest of it.
LOW_PLAYS = np.array(_plays_from(range(256)), np.int64)
HIGH_PLAYS = np.array(_plays_from(range(0, sum(PACKED_DECK) + 1, 256)), np.int64)

_ACTION = record(unit=np.int32, face=np.int16, left=np.int8, double=np.int8, first=np.int8, second=np.int8)
_RULES = record(
    players=np.int64,
    hand_size=np.int64,
    positions=np.int64,
    cross_lanes=np.bool_,
    rounds_to_win=np.int64,
    next_starter=np.int64,
    stall_limit=np.int64,  # 0 for none
    switches=(np.uint8, (len(DECK) + 1, _MOST_IDS)),  # by the line's length, the ids of those on offer
    switch_masks=(np.uint8, (len(DECK) + 1, _MOST_IDS)),
    actions=(_ACTION, _MOST_IDS),
)


@lru_cache(maxsize=32)
def setup(players: int, options: combo.Options) -> Setup:
    actions, rules = menus.TABLES[players], np.zeros((), _RULES)
    rules["players"], rules["hand_size"] = players, HAND_SIZES[players]
    rules["positions"] = positions = players * HAND_SIZES[players]
    rules["cross_lanes"], rules["rounds_to_win"] = options.chains_cross_lanes, options.rounds_to_win
    rules["next_starter"] = {"clockwise": CLOCKWISE, "winner": WINNER, "same": SAME}[options.next_starter]
    rules["stall_limit"] = options.stall_limit or 0
    ids = {action: number for number, action in enumerate(actions)}
    for length in range(positions + 1):
        offered = [ids[switch] for switch in menus.SWITCHES_AMONG[length]]
        rules["switches"][length, : len(offered)] = offered
        rules["switch_masks"][length, offered] = 1
    blocks = combo.features(combo.view(combo.new_game(players, seed=0, options=options), None)).values()
    rules["actions"][: len(actions)] = [_effect(action) for action in actions]
    return Setup(options, rules[None], actions, sum(map(len, blocks)), UNSHUFFLED, len(DECK), np.array([len(DECK)]))


def _effect(action: combo.Action) -> tuple[int, ...]:
    if isinstance(action, combo.Play):
        return UNIT[action.card], BITS[action.card], action.end == "left", action.card.is_double, 0, 0
    first, second = (action.position,) * 2 if isinstance(action, combo.Rotate) else (action.first, action.second)
    return 0, 0, 0, 0, first, second
