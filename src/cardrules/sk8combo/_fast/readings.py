"""The reading that counts under `best` or `disjoint`. It finds the few that might, and the plain scorer picks one."""

from collections.abc import Iterator, Sequence

from ..judging.patterns import LadderTrick
from ..judging.scoring import MadeCombo, Reading, rank
from ..pieces.cards import GOAT
from ..pieces.shapes import Slots
from .matcher import Matcher
from .prefilter import Candidate

NO_COMBO = Reading({}, [])


def best_reading(
    matcher: Matcher, tricks: Sequence[LadderTrick], live: bytes, candidates: Sequence[Candidate], disjoint: bool
) -> Reading:
    """The candidates come by falling bonus. Of the combos in one set of slots, only the best can count."""
    # By slots where combos add up, and otherwise under `None`. The fields sort as `rank` would sort the combo alone.
    best: dict[Slots | None, tuple[int, int, int, MadeCombo, list[int]]] = {}
    for place, combo, shape, slot_sets, spares in candidates:
        if None in best and best[None][0] < -combo.bonus:
            break
        for slots in slot_sets:
            cards, rival = tuple([live[slot] for slot in slots]), best.get(slots if disjoint else None)
            if len({*cards} - {GOAT}) + spares > len(cards) or (rival and rival < (-combo.bonus, cards.count(GOAT))):
                continue
            if (picks := matcher.recent_stand_ins(shape, cards)) is not None:
                made = MadeCombo(place, slots, combo.name, combo.bonus)
                found = -combo.bonus, len(picks), -sum([tricks[pick].value for pick in picks]), made, [*picks]
                best[slots if disjoint else None] = min(rival or found, found)
    alone = [
        Reading({slot: tricks[picks.pop(0)] for slot in made.slots if live[slot] == GOAT}, [made])
        for made, picks in sorted(found[3:] for found in best.values())
    ]
    if disjoint:
        return min(_sharing_no_slot(alone), key=rank)  # S8.3
    return alone[0] if alone and alone[0].combos[0].bonus else NO_COMBO  # S8.6: no combo comes before one of 0


def _sharing_no_slot(found: list[Reading]) -> Iterator[Reading]:
    yield NO_COMBO
    for at, (stand_ins, combos) in enumerate(found):
        taken = set(combos[0].slots)
        for rest in _sharing_no_slot([later for later in found[at + 1 :] if taken.isdisjoint(later.combos[0].slots)]):
            yield Reading({**stand_ins, **rest.stand_ins}, combos + rest.combos)
