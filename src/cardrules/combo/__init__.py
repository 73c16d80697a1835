"""Combo, by Michael Fox (Good Little Games, 2013). The numbered rules are in specs/combo.md."""

from ..shuffle import Shuffle
from .actions import Action, Play, Rotate, Switch
from .cards import DECK, Card, Line
from .chain import Chain, find_chain, has_chain
from .encoding import features
from .happenings import (
    Dealt,
    Event,
    MatchEnded,
    Played,
    Rotated,
    RoundEnded,
    Switched,
    event_types,
    events,
    opening_events,
)
from .invariants import check_state
from .notation import parse_action, parse_line
from .options import Options
from .positions import position
from .rules import apply, legal_actions, new_game, player_counts, reseed
from .sampling import sample_state
from .state import RoundResult, State
from .views import View, action_table, view

name = "combo"

__all__ = [
    "DECK",
    "Action",
    "Card",
    "Chain",
    "Dealt",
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
    "check_state",
    "event_types",
    "events",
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
]
