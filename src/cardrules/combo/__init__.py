"""Combo, by Michael Fox (Good Little Games, 2013). The numbered rules are in specs/combo.md."""

from ..shuffle import Shuffle
from ._fast.lines import has_chain
from .formats.notation import parse_action, parse_line
from .formats.positions import position
from .invariants import check_state
from .judging.chain import Chain, find_chain
from .judging.reasons import explain
from .judging.results import RoundResult
from .pieces.actions import Action, End, Play, Rotate, Switch
from .pieces.cards import DECK, Card, Line
from .pieces.options import Options
from .rounds import new_game, player_counts, reseed
from .rules import apply, legal_actions
from .seat.event_types import Dealt, Event, MatchEnded, Played, Rotated, RoundEnded, Switched, event_types
from .seat.events import events, opening_events
from .seat.features import event_features, features
from .seat.reasons import explain_move
from .seat.reveals import barred_from_take_back
from .seat.sampling import sample_state, why_not
from .seat.views import View, action_table, view
from .state import State

name = "combo"

__all__ = [
    "DECK",
    "Action",
    "Card",
    "Chain",
    "Dealt",
    "End",
    "Event",
    "Line",
    "MatchEnded",
    "Options",
    "Play",
    "Played",
    "Rotate",
    "Rotated",
    "RoundEnded",
    "RoundResult",
    "Shuffle",
    "State",
    "Switch",
    "Switched",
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
    "find_chain",
    "has_chain",
    "legal_actions",
    "name",
    "new_game",
    "opening_events",
    "parse_action",
    "parse_line",
    "player_counts",
    "position",
    "reseed",
    "sample_state",
    "view",
    "why_not",
]
__dir__ = __all__.copy
