"""Bots and advice that decide from a view alone, and a match between bots. docs/bots.md says how each one plays."""

from ._advice import Advice
from .expert import advise
from .match import Outcome, play_match
from .names import bot
from .search import search_bot
from .simple import Bot, quick_bot, random_bot

__all__ = ["Advice", "Bot", "Outcome", "advise", "bot", "play_match", "quick_bot", "random_bot", "search_bot"]
__dir__ = __all__.copy
