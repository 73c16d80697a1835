"""Bots by name, and one for each seat."""

from collections.abc import Sequence
from functools import partial

from .._core.checks import choice, require
from .._core.wording import plural
from ..protocol import Ruleset
from .casual import casual_bot
from .expert import expert_bot
from .search import search_bot
from .simple import Bot, quick_bot, random_bot

BOTS: dict[str, Bot] = {
    "random": random_bot,
    "casual": casual_bot,
    "quick": quick_bot,
    "search": search_bot,
    "expert": expert_bot,
}


def bot(name: str) -> Bot:
    """The bot called "random", "casual", "quick", "search" or "expert".

    The expert is the strongest. The casual bot overlooks and forgets, as a person does.
    """
    plain = name.strip().lower() if isinstance(name, str) else name
    choice("a bot's name", plain, list(BOTS))
    return BOTS[plain]


def seated(bots: str | Bot | Sequence[str | Bot], players: int) -> tuple[Bot, ...]:
    """A bot for each seat, from one for all or one each."""
    each = bots if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots] * players
    require(len(each) == players, f"{players} players need one bot for all or one each, not {plural(len(each), 'bot')}")
    return tuple(entry if callable(entry) else bot(entry) for entry in each)


def with_rules(player: Bot, rules: Ruleset) -> Bot:
    """The same bot, knowing the rules if it needs them."""
    return partial(player, rules=rules) if player is search_bot or player is expert_bot else player


def why_endless(game: str, bots: Sequence[str | Bot]) -> str | None:
    """Why these bots, one for each seat, would never win a round of the game. `None` if they would."""
    if game == "combo" and all(player is expert_bot for player in seated(bots, len(bots))):
        return "experts alone never win a round of Combo, as none of them leaves a chain to make; seat another bot"
    return None
