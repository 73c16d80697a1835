"""A variant's states and views, which are the base game's with a `past`, and its one new event."""

from collections.abc import Sequence
from typing import Any, TypeVar

import attrs

from .. import combo, sk8combo
from .._core.built_in import Drawable
from .._core.text import isolated
from .._core.wording import by_seat

LATEST_EVENTS = 50
_SET_UP = (combo.Dealt, sk8combo.Dealt, sk8combo.Anchored, sk8combo.BlindDealt)

E = TypeVar("E")


@attrs.frozen
class Adjusted:
    """A house rule changed the totals of the round that has just ended."""

    base_game = "sk8combo"

    game: str
    """The variant's name."""
    rule: str
    """The house rule's id."""
    before: tuple[int, ...]
    """The totals that it was given, by seat."""
    scores: tuple[int, ...]
    """The totals that it made of them."""

    def __str__(self) -> str:
        change = f"from {by_seat(self.before)} to {by_seat(self.scores)}"
        return f"House rule {isolated(self.rule)} changed the scores {change}."


def extended(past: tuple[E, ...], told: Sequence[E]) -> tuple[E, ...]:
    """A round's set-up, and then its latest events."""
    events = (*past, *told)
    set_up = next((at for at, event in enumerate(events) if not isinstance(event, _SET_UP)), len(events))
    return events[:set_up] + events[set_up:][-LATEST_EVENTS:]


@attrs.frozen
class VariantState(Drawable):
    """It has every attribute of its `base`, the state of the base game."""

    game: str
    base: Any
    past: tuple[Any, ...]
    offered: tuple[int, ...] | None = None  # the ids of the legal actions, in a sample of a view that had no past

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "base":
            raise AttributeError(name)
        return getattr(self.base, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(name for name in dir(self.base) if not name.startswith("_"))]

    def _repr_svg_(self) -> str:
        return str(self.base._repr_svg_())


@attrs.frozen(kw_only=True)
class ComboState(VariantState):
    base: combo.State
    past: tuple[combo.Event, ...]


@attrs.frozen(kw_only=True)
class Sk8comboState(VariantState):
    base: sk8combo.State
    past: tuple[sk8combo.Event | Adjusted, ...]


@attrs.frozen
class ComboView(combo.View):
    game: str = attrs.field()
    past: tuple[combo.Event, ...] | None


@attrs.frozen
class Sk8comboView(sk8combo.View):
    game: str = attrs.field()
    past: tuple[sk8combo.Event | Adjusted, ...] | None
