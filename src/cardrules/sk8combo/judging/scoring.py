"""The score of a row, with its working."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

import attrs

from ..._core.checks import instance
from ..._core.companions import Drawable
from ..._core.text import isolated
from ..._core.wording import listed, quoted
from ...errors import InvalidArgument
from ..pieces.cards import GOAT, SLOTS, WIPEOUT, Card
from ..pieces.codes import Tables, tables_of
from ..pieces.edition import HOUSE, Edition
from .sieve import dead_in, sieve_of, without_dead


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
        where = f"slot{'s' * (len(self.slots) > 1)} {listed(slot + 1 for slot in self.slots)}"
        return f"{isolated(self.name)} in {where}, bonus {self.bonus}"


class _Scored(Drawable):
    """A fresh score remembers its edition, so that its picture can name the cards. That is no part of its value."""

    __slots__ = ("_edition",)

    def __reduce__(self) -> tuple[Any, ...]:
        fields = attrs.astuple(cast(Any, self), recurse=False)
        return _remembering, (type(self), fields, getattr(self, "_edition", None))


def _remembering(kind: "type[RowScore]", fields: tuple[Any, ...], edition: Edition | None) -> "RowScore":
    score = kind(*fields)
    object.__setattr__(score, "_edition", edition)
    return score


@attrs.frozen
class RowScore(_Scored):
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


def score_row(row: Sequence[Card], edition: Edition = HOUSE) -> RowScore:
    """Score five cards. Copies are not counted.

    >>> score = score_row(["ollie", "ollie", "goat", "manual", "wipeout"])
    >>> score.total, score.combos[0].name, score.slots[2].stands_for
    (18, 'Three of a kind', 'ollie')
    """
    tables = tables_of(instance("edition", edition, Edition))
    return score_codes(tables, coded_row(tables, row))


def coded_row(tables: Tables, row: Sequence[Card]) -> bytes:
    if isinstance(row, str) or not isinstance(row, Sequence) or len(row) != SLOTS:
        raise InvalidArgument(f"a row is a sequence of {SLOTS} cards, not {quoted(row)}; parse_row reads text")
    return bytes(tables.coded(row))


def score_codes(tables: Tables, row: bytes) -> RowScore:
    alone, dead = _slot_scores(tables)
    slots, live = [*map(alone.__getitem__, row)], row
    if WIPEOUT in row:
        live = without_dead(row)
        for slot in dead_in(row):
            slots[slot] = dead[row[slot]]
    combos, bonus, total = [], 0, tables.worth(live)
    for made in sieve_of(tables).reading(live):
        combos.append(ComboScore(tables.combos[made.combo].name, made.bonus, made.slots))
        bonus += made.bonus
        total += made.bonus + made.gain  # S7.4
        for slot, trick in made.stand_ins:
            slots[slot] = SlotScore(tables.ids[GOAT], tables.values[trick], False, tables.ids[trick])  # S7.5
    return _remembering(RowScore, (total, bonus, tuple(slots), tuple(combos)), tables.edition)


@lru_cache(maxsize=8)
def _slot_scores(tables: Tables) -> tuple[dict[int, SlotScore], dict[int, SlotScore]]:
    """By code, each card as itself, and dead (S7.1)."""
    alone = {code: SlotScore(card, tables.values[code], False, None) for code, card in tables.ids.items()}
    return alone, {code: SlotScore(card, 0, True, None) for code, card in tables.ids.items()}
