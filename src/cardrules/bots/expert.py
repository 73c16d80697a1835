"""Advice on every move, and the bot that takes the best of it."""

from collections.abc import Iterable
from random import Random
from typing import Any, overload

from .. import combo, sk8combo
from ..errors import InvalidArgument
from ..protocol import GameView, Ruleset
from ..shuffle import derived_seed
from ._advice import Advice
from ._combo import crowd, duel
from ._sk8combo import moves
from .search import search_bot
from .simple import actions_of


@overload
def advise(view: combo.View, *, seed: int = 0) -> tuple[Advice[combo.Action], ...]: ...
@overload
def advise(view: sk8combo.View, *, seed: int = 0) -> tuple[Advice[sk8combo.Action], ...]: ...
@overload
def advise(view: GameView, *, seed: int = 0) -> tuple[Advice, ...]: ...
def advise(view: GameView, *, seed: int = 0) -> tuple[Advice, ...]:
    """Every legal action of the mover's view, best first, in Combo, SK8COMBO or a variant of either.

    It knows only what the view shows, so give it one with recall. `seed` settles ties and estimates.

    >>> state = combo.position("line: H HC W HT\\np1: HS")
    >>> advise(combo.view(state, 0))[0].reason
    'It makes a chain, and wins the round.'
    """
    rng = Random(derived_seed(b"advice", seed))
    actions_of(view, rng)
    advice: Iterable[Advice]
    if isinstance(view, combo.View):
        advice = (duel if view.players == 2 else crowd).weigh(view, rng)
    elif isinstance(view, sk8combo.View):
        advice = moves.weigh(view, rng)
    else:
        raise InvalidArgument(f"there is advice for combo and sk8combo, and this is a view of {view.game}")
    return tuple(sorted(advice, key=lambda one: -one.score))


def expert_bot(view: GameView, rng: Random, *, rules: Ruleset | None = None) -> Any:
    """The action that `advise` would put first. In other people's games it is the search bot, and needs `rules`."""
    actions_of(view, rng)
    if isinstance(view, combo.View) and view.players == 2:
        return duel.choose(view, rng)
    if isinstance(view, combo.View | sk8combo.View):
        return advise(view, seed=rng.getrandbits(64))[0].action
    return search_bot(view, rng, rules=rules)
