"""The score of a row, with its working, and the points of a round."""

from collections.abc import Sequence
from functools import lru_cache

import attrs

from .._checks import instance
from .._wording import listed, quoted
from ..errors import InvalidArgument
from ._tables import Tables
from ._tally import dead_in, without_dead
from .cards import GOAT, SLOTS, WIPEOUT, Card
from .edition import Edition
from .house import HOUSE
from .readings import best_reading

PENALTY = -10  # S9.3


@attrs.frozen
class SlotScore:
    """What one card of a row is worth. `stands_for` is the trick that a G.O.A.T. stands in for."""

    card: Card
    value: int
    dead: bool
    stands_for: Card | None

    def __str__(self) -> str:
        note = " (dead)" if self.dead else f" as {self.stands_for}" if self.stands_for else ""
        return f"{self.card}{note} {self.value}"


@attrs.frozen
class ComboScore:
    """A combo that counts, and the slots that make it."""

    name: str
    bonus: int
    slots: tuple[int, ...]

    def __str__(self) -> str:
        where = f"slot{'s' * (len(self.slots) > 1)} {listed(slot + 1 for slot in self.slots)}"
        return f"{self.name} in {where}, bonus {self.bonus}"


@attrs.frozen
class RowScore:
    """A row's `total`, which includes its `bonus`, and the working: each slot's value and the combos that count."""

    total: int
    bonus: int
    slots: tuple[SlotScore, ...]
    combos: tuple[ComboScore, ...]

    def __str__(self) -> str:
        return "; ".join([", ".join(map(str, self.slots)), *map(str, self.combos), f"total {self.total}"])

    def _repr_svg_(self) -> str:
        from .pictures import draw_score

        return draw_score(self)


def score_row(row: Sequence[Card], edition: Edition = HOUSE) -> RowScore:
    """Score five cards. Copies are not counted.

    >>> score = score_row(["ollie", "ollie", "goat", "manual", "wipeout"])
    >>> score.total, score.combos[0].name, score.slots[2].stands_for
    (18, 'Three of a kind', 'ollie')
    """
    tables = instance("edition", edition, Edition)._tables
    if isinstance(row, str) or not isinstance(row, Sequence) or len(row) != SLOTS:
        raise InvalidArgument(f"a row is a sequence of {SLOTS} cards, not {quoted(row)}; parse_row reads text")
    return score_codes(tables, bytes(tables.coded(row)))


def score_codes(tables: Tables, row: bytes) -> RowScore:
    alone, dead = _slot_scores(tables)
    slots, live = [*map(alone.__getitem__, row)], row
    if WIPEOUT in row:
        live = without_dead(row)
        for slot in dead_in(row):
            slots[slot] = dead[row[slot]]
    combos, bonus, total = [], 0, tables.worth(live)
    for made in best_reading(tables, live, tables.sieve.suspects(live)):
        combos.append(ComboScore(tables.combos[made.combo].name, made.bonus, made.slots))
        bonus += made.bonus
        total += made.bonus + made.gain  # S7.4
        for slot, trick in made.stand_ins:
            slots[slot] = SlotScore(tables.ids[GOAT], tables.values[trick], False, tables.ids[trick])  # S7.5
    return RowScore(total, bonus, tuple(slots), tuple(combos))


@lru_cache(maxsize=8)
def _slot_scores(tables: Tables) -> tuple[dict[int, SlotScore], dict[int, SlotScore]]:
    """By code, each card as itself, and dead (S7.1)."""
    alone = {code: SlotScore(card, tables.values[code], False, None) for code, card in tables.ids.items()}
    return alone, {code: SlotScore(card, 0, True, None) for code, card in tables.ids.items()}


def settle_round(
    tallies: Sequence[tuple[int, int, int]], caller: int | None, keeps_bonus: bool
) -> tuple[list[int], list[int], bool | None]:
    """From each row's total, bonus and top combo: the points, the tie-break combos, and whether the drop landed."""
    points, top_combos = [], []
    for total, _, top in tallies:
        points.append(total)  # S9.1
        top_combos.append(top)
    if caller is None:
        return points, top_combos, None
    total, bonus, _ = tallies[caller]
    landed = total == max(points) and points.count(total) == 1  # S9.4
    if landed:
        points[caller] = 2 * total  # S9.2
    elif keeps_bonus:
        points[caller] = bonus + PENALTY  # S9.5
    else:
        points[caller] = PENALTY  # S9.3
        top_combos[caller] = 0  # S10.3
    return points, top_combos, landed


def match_winners(scores: Sequence[int], top_combos: Sequence[int]) -> tuple[int, ...]:
    standings = list(zip(scores, top_combos, strict=True))  # S10.2, S10.3
    best = max(standings)
    return tuple([seat for seat, standing in enumerate(standings) if standing == best])
