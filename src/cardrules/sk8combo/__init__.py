"""SK8COMBO. The numbered rules are in specs/sk8combo.md. The House edition's tables are ours, not the publisher's."""

from typing import get_args

from ..shuffle import Shuffle
from ._fast.scoring import score_row
from .formats.edition_file import load_edition, parse_edition
from .formats.notation import parse_action, parse_row
from .formats.positions import position
from .invariants import check_state
from .judging.results import ComboScore, RoundResult, RowScore, SlotScore
from .phases import PhaseName as Phase
from .pieces.actions import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from .pieces.cards import Card
from .pieces.edition import HOUSE, PARK, Edition
from .pieces.entries import Combo, Specials, Trick, Values
from .pieces.options import Options
from .reasons.moves import explain_move
from .reasons.results import explain
from .rounds import new_game, player_counts, reseed
from .rules import apply, legal_actions
from .score_sheet import ScoreSheet, score_round
from .seat.event_types import (
    Anchored,
    BlindDealt,
    Dealt,
    Discarded,
    Drew,
    Dropped,
    Event,
    Fired,
    MatchEnded,
    Peeked,
    Reshuffled,
    Revealed,
    RoundEnded,
    Skipped,
    Swapped,
    Switched,
    Took,
)
from .seat.events import events, opening_events
from .seat.features import event_features, features
from .seat.memory import Memory, Pool, Trace
from .seat.reveals import barred_from_take_back, memory_fields
from .seat.sampling import sample_state, why_not
from .seat.views import View, action_table, view
from .state import State

name = "sk8combo"
event_types: tuple[type[Event], ...] = get_args(Event)

__all__ = [
    "HOUSE",
    "PARK",
    "Action",
    "Anchor",
    "Anchored",
    "BlindDealt",
    "Card",
    "Combo",
    "ComboScore",
    "Dealt",
    "Discard",
    "Discarded",
    "Draw",
    "Drew",
    "Drop",
    "Dropped",
    "Edition",
    "Event",
    "Fired",
    "MatchEnded",
    "Memory",
    "Options",
    "Peek",
    "Peeked",
    "Phase",
    "Pool",
    "Reshuffled",
    "Revealed",
    "RoundEnded",
    "RoundResult",
    "RowScore",
    "ScoreSheet",
    "Shuffle",
    "Skip",
    "Skipped",
    "SlotScore",
    "Specials",
    "State",
    "Swap",
    "Swapped",
    "Switch",
    "Switched",
    "Take",
    "Took",
    "Trace",
    "Trick",
    "Values",
    "View",
    "action_table",
    "apply",
    "barred_from_take_back",
    "check_state",
    "event_features",
    "event_types",
    "events",
    "explain",
    "explain_move",
    "features",
    "legal_actions",
    "load_edition",
    "memory_fields",
    "name",
    "new_game",
    "opening_events",
    "parse_action",
    "parse_edition",
    "parse_row",
    "player_counts",
    "position",
    "reseed",
    "sample_state",
    "score_round",
    "score_row",
    "view",
    "why_not",
]
__dir__ = __all__.copy
