"""SK8COMBO. The numbered rules are in specs/sk8combo.md. The House edition's tables are ours, not the publisher's."""

from typing import get_args

from ..shuffle import Shuffle
from .actions import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from .edition import Combo, Edition, Specials, Trick
from .edition_file import load_edition, parse_edition
from .encoding import features
from .happenings import (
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
from .house import HOUSE
from .invariants import check_state
from .memory import Memory, Pool, Trace
from .notation import parse_action, parse_row
from .options import Options
from .positions import position
from .results import RoundResult
from .rounds import new_game, player_counts, reseed
from .rules import apply, legal_actions
from .sampling import sample_state
from .scoring import ComboScore, RowScore, SlotScore, score_row
from .state import State
from .telling import events, opening_events
from .views import View, action_table, view

name = "sk8combo"
event_types: tuple[type[Event], ...] = get_args(Event)

__all__ = [
    "HOUSE",
    "Action",
    "Anchor",
    "Anchored",
    "BlindDealt",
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
    "Pool",
    "Reshuffled",
    "Revealed",
    "RoundEnded",
    "RoundResult",
    "RowScore",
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
    "View",
    "action_table",
    "apply",
    "check_state",
    "event_types",
    "events",
    "features",
    "legal_actions",
    "load_edition",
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
    "score_row",
    "view",
]
