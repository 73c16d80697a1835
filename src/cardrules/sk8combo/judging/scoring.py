"""What a row is worth. Read it beside sections 7 and 8 of specs/sk8combo.md: each step cites its rule.

It tries every way to count the row, which is slow with several G.O.A.T.s. So `score_row` and `apply` use its quick
twin, the sieve in `_fast/`, and tests hold that twin to this page.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from ..pieces.cards import GOAT_VALUE, SLOTS, Card
from ..pieces.edition import Edition, Stacking
from ..pieces.shapes import placements
from .patterns import LadderTrick, is_pattern, ladder_of
from .results import ComboScore, RowScore, SlotScore

LiveCards: TypeAlias = Mapping[int, Card]  # by slot
StandIns: TypeAlias = Mapping[int, LadderTrick]  # by the slot of each G.O.A.T. that stands in


class MadeCombo(NamedTuple):
    """A combo that some slots make. `place` is its place in the edition's table."""

    place: int
    slots: tuple[int, ...]
    name: str
    bonus: int


class Reading(NamedTuple):
    """One way to count a row."""

    stand_ins: StandIns
    combos: list[MadeCombo]


def plain_score(row: Sequence[Card], edition: Edition) -> RowScore:
    """What `score_row` gives, for five cards of the edition."""
    live = without_wiped_out(row)  # S7.1, S7.2
    readings = (
        Reading(stand_ins, combos)
        for stand_ins in ways_to_stand_in(live, edition)  # S7.5, S8.4
        for combos in ways_to_stack(combos_made(live, stand_ins, edition), edition.stacking)  # S8.1 to S8.3
    )
    return working(row, min(readings, key=rank), edition)  # S8.5, S8.6


def dead_slots(row: Sequence[Card | None]) -> tuple[int, ...]:
    """Each Wipeout's slot and those next to it, whatever they hold (S7.1, S7.2)."""
    return tuple([slot for slot in range(SLOTS) if "wipeout" in row[max(slot - 1, 0) : slot + 2]])


def without_wiped_out(row: Sequence[Card]) -> LiveCards:
    dead = dead_slots(row)
    return {slot: card for slot, card in enumerate(row) if slot not in dead}


def ways_to_stand_in(live: LiveCards, edition: Edition) -> Iterator[StandIns]:
    """Each live G.O.A.T. stands in for any trick of the edition, or for none (S8.4)."""
    goats = [slot for slot, card in live.items() if card == "goat"]
    for choice in product([None, *ladder_of(edition).values()], repeat=len(goats)):
        yield {slot: trick for slot, trick in zip(goats, choice, strict=True) if trick is not None}


def combos_made(live: LiveCards, stand_ins: StandIns, edition: Edition) -> list[MadeCombo]:
    """Every combo in every set of slots that makes it: in the edition's order, and equal combos from the left."""
    ladder = ladder_of(edition)
    real = {slot: ladder[card] for slot, card in live.items() if card in ladder}  # S7.3: a special is in no combo
    tricks = {**real, **stand_ins}
    return [
        MadeCombo(place, slots, combo.name, combo.bonus)
        for place, combo in enumerate(edition.combos)
        for slots in placements(combo)  # S8.2
        if all(slot in tricks for slot in slots)  # S8.1
        and any(slot in real for slot in slots)  # S8.4
        and is_pattern(combo, tuple(tricks[slot] for slot in slots))  # S8.1
    ]


def ways_to_stack(made: list[MadeCombo], stacking: Stacking) -> list[list[MadeCombo]]:
    """Each choice of the combos that may count together."""
    if stacking == "best":  # S8.3: one combo, or none
        return [[], *([combo] for combo in made)]
    if stacking == "disjoint":  # S8.3: any that share no slot
        ways: list[list[MadeCombo]] = [[]]
        for combo in made:
            ways += [[*way, combo] for way in ways if all(set(other.slots).isdisjoint(combo.slots) for other in way)]
        return ways
    places = sorted({combo.place for combo in made})  # S8.9: each pays once, in its leftmost slots
    return [[min(combo for combo in made if combo.place == place) for place in places]]


def rank(reading: Reading) -> tuple[int, int, int, int, list[int], list[tuple[int, ...]], list[int]]:
    """The reading with the lowest rank counts. Each line breaks the ties that the lines above it leave."""
    stand_ins, bonuses = reading.stand_ins.values(), [combo.bonus for combo in reading.combos]
    return (
        -sum(bonuses),  # S8.5: the highest bonus
        len(stand_ins),  # S8.5: the fewest G.O.A.T.s standing in, so none does outside a combo that counts (S7.5)
        -sum(trick.value for trick in stand_ins),  # S8.5: the highest total, of which only this part can still differ
        -max(bonuses, default=0),  # S8.5: the highest bonus of a single combo
        [combo.place for combo in reading.combos],  # S8.6: the combos that come first in the edition
        [combo.slots for combo in reading.combos],  # S8.6: the leftmost slots
        [trick.place for trick in stand_ins],  # S8.6: the stand-ins that come first in the edition
    )


def working(row: Sequence[Card], reading: Reading, edition: Edition) -> RowScore:
    dead = dead_slots(row)
    slots = [slot_score(card, slot in dead, reading.stand_ins.get(slot), edition) for slot, card in enumerate(row)]
    combos = [ComboScore(combo.name, combo.bonus, combo.slots) for combo in reading.combos]
    bonus = sum(combo.bonus for combo in combos)
    return RowScore(sum(slot.value for slot in slots) + bonus, bonus, tuple(slots), tuple(combos))  # S7.4


def slot_score(card: Card, dead: bool, stands_for: LadderTrick | None, edition: Edition) -> SlotScore:
    if dead:
        value = 0  # S7.1, S7.2
    elif card == "goat":
        value = GOAT_VALUE if stands_for is None else stands_for.value  # S7.5
    elif card == "spy-drone":
        value = edition.values.spy_drone  # S7.3, S7.6
    elif card == "switch-up":
        value = edition.values.switch_up  # S7.3, S7.6
    else:
        value = ladder_of(edition)[card].value  # S1.3
    return SlotScore(card, value, dead, None if stands_for is None else stands_for.card)


def every_combo_made(score: RowScore, edition: Edition) -> list[MadeCombo]:
    """What a scored row makes with the stand-ins that it has, counted or not. It tries no others, so it is quick."""
    live = without_wiped_out([slot.card for slot in score.slots])
    stand_ins = {at: ladder_of(edition)[slot.stands_for] for at, slot in enumerate(score.slots) if slot.stands_for}
    return combos_made(live, stand_ins, edition)
