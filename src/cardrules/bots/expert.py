"""Advice on every move, and the bot that takes the best of it."""

from random import Random
from typing import Any

from .. import combo, sk8combo
from ..errors import InvalidArgument
from ..protocol import GameView, Ruleset
from ..shuffle import derived_seed
from ._advice import Advice
from ._combo import crowd, duel
from ._sk8combo import moves
from .search import search_bot
from .simple import choices


def advise(view: GameView, *, seed: int = 0) -> tuple[Advice, ...]:
    """Every legal action of the mover's view, best first, in Combo or SK8COMBO.

    It knows only what the view shows, so without recall it remembers nothing. `seed` settles ties and estimates.

    >>> state = combo.position("line: H HC W HT\\np1: HS")
    >>> advise(combo.view(state, 0))[0].reason
    'It makes a chain, and wins the round.'
    """
    rng = Random(derived_seed(b"advice", seed))
    choices(view, rng)
    if type(view) is combo.View:
        advice = (duel if view.players == 2 else crowd).weigh(view, rng)
    elif type(view) is sk8combo.View:
        advice = moves.weigh(view, rng)
    else:
        raise InvalidArgument(f"there is advice for combo and sk8combo, and this is a view of {view.game}")
    return tuple(sorted(advice, key=lambda one: -one.score))


def expert_bot(view: GameView, rng: Random, *, rules: Ruleset | None = None) -> Any:
    """The action that `advise` would put first. In other people's games it is the search bot, and needs `rules`."""
    choices(view, rng)
    if type(view) is combo.View and view.players == 2:
        return duel.choose(view, rng)
    if type(view) is combo.View or type(view) is sk8combo.View:
        return advise(view, seed=rng.getrandbits(64))[0].action
    return search_bot(view, rng, rules=rules)
