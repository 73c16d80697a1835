"""The reading that counts under `best` or `disjoint`. It finds the few that might, and the plain scorer picks one."""

from collections.abc import Iterator, Sequence

from ..judging.patterns import LadderTrick
from ..judging.scoring import MadeCombo, Reading, rank
from ..pieces.cards import GOAT
from ..pieces.shapes import Slots
from .matcher import IN_NO_COMBO, Matcher
from .prefilter import Candidate

NO_COMBO = Reading({}, [])


def best_reading(
    matcher: Matcher, tricks: Sequence[LadderTrick], live: bytes, candidates: Sequence[Candidate], disjoint: bool
) -> Reading:
    """The candidates come by falling bonus. Of the combos in one set of slots, only the best can count."""
    unusable = {slot for slot, card in enumerate(live) if card in IN_NO_COMBO}
    best: dict[Slots | None, Reading] = {}  # by slots where combos add up, and otherwise the one best, under `None`
    for place, combo, shape, slot_sets, spares in candidates:
        if None in best and best[None].combos[0].bonus > combo.bonus:
            break
        for slots in filter(unusable.isdisjoint, slot_sets):
            cards, rival = [live[slot] for slot in slots], best.get(slots if disjoint else None)
            if rival and (-rival.combos[0].bonus, len(rival.stand_ins)) < (-combo.bonus, cards.count(GOAT)):  # S8.5
                continue
            if len({*cards} - {GOAT}) + spares <= len(cards) and (picks := matcher.stand_ins(shape, cards)) is not None:
                stand_ins = {slot: tricks[picks.pop(0)] for slot in slots if live[slot] == GOAT}
                found = Reading(stand_ins, [MadeCombo(place, slots, combo.name, combo.bonus)])
                best[slots if disjoint else None] = min(rival, found, key=rank) if rival else found
    if disjoint:
        return min(_sharing_no_slot(sorted(best.values(), key=lambda found: found.combos)), key=rank)  # S8.3
    return best[None] if best and best[None].combos[0].bonus else NO_COMBO  # S8.6: no combo comes before one of 0


def _sharing_no_slot(found: list[Reading]) -> Iterator[Reading]:
    yield NO_COMBO
    for at, (stand_ins, combos) in enumerate(found):
        taken = set(combos[0].slots)
        for rest in _sharing_no_slot([later for later in found[at + 1 :] if taken.isdisjoint(later.combos[0].slots)]):
            yield Reading({**stand_ins, **rest.stand_ins}, combos + rest.combos)
