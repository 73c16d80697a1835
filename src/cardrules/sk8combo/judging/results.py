"""The score of a row and the result of a round, as they are shown."""

import attrs

from ..._core.built_in import Drawable
from ..._core.text import isolated
from ..._core.wording import by_seat, numbered, seat_name
from ..pieces.cards import Card


@attrs.frozen
class SlotScore:
    """What one card of a row is worth. `stands_for` is the trick that a G.O.A.T. stands in for."""

    card: Card
    """The card in the slot."""
    value: int
    """Its points in this row."""
    dead: bool
    """Whether it is a Wipeout or lies next to one, and so is worth nothing."""
    stands_for: Card | None
    """The trick that a G.O.A.T. stands in for, if it does."""

    def __str__(self) -> str:
        note = " (dead)" if self.dead else f" as {isolated(self.stands_for)}" if self.stands_for else ""
        return f"{isolated(self.card)}{note} {self.value}"


@attrs.frozen
class ComboScore:
    """A combo that counts, and the slots that make it."""

    name: str
    """The combo's name in the edition."""
    bonus: int
    """The points that it adds."""
    slots: tuple[int, ...]
    """The slots that make it."""

    def __str__(self) -> str:
        return f"{isolated(self.name)} in {numbered('slot', self.slots)}, bonus {self.bonus}"


@attrs.frozen(slots=False)  # a fresh one also keeps its `_edition`, which is no part of its value
class RowScore(Drawable):
    """A row's `total`, which includes its `bonus`, and the working: each slot's value and the combos that count."""

    total: int
    """The row's points, with its bonus."""
    bonus: int
    """The sum of its combos' bonuses."""
    slots: tuple[SlotScore, ...]
    """What each slot is worth, left to right."""
    combos: tuple[ComboScore, ...]
    """The combos that count."""

    def __str__(self) -> str:
        return "; ".join([", ".join(map(str, self.slots)), *map(str, self.combos), f"total {self.total}"])


@attrs.frozen
class RoundResult(Drawable):
    """The rows turned up, how each was read, and the points. With no caller, `landed` is `None`."""

    rows: tuple[tuple[Card, ...], ...]
    """Each seat's row, turned up."""
    readings: tuple[RowScore, ...]
    """Each row's score, with its working."""
    caller: int | None
    landed: bool | None
    """Whether the drop landed: none if nobody called it."""
    points: tuple[int, ...]
    """What each seat scored in the round."""

    def __str__(self) -> str:
        if self.caller is None:
            drop = "Nobody called the drop."
        else:
            drop = f"{seat_name(self.caller)} {'lands' if self.landed else 'fails'} the drop."
        return f"{drop} Points: {by_seat(self.points)}."
