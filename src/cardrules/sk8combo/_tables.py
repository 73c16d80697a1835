"""An edition as the rules use it: by card code, worked out once."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

import attrs

from .._wording import nearest, quoted
from ..errors import InvalidArgument
from .actions import Anchor
from .cards import GOAT, GOAT_VALUE, SLOTS, SPECIAL_IDS, Card, card_id, match_key
from .edition import Edition, tag_key

if TYPE_CHECKING:
    from ._tally import Sieve


class Tables:
    def __init__(self, edition: Edition) -> None:
        tricks = edition.tricks
        self.combos = edition.combos
        self.disjoint = edition.stacking == "disjoint"
        self.terms = [(combo.size, combo.placement, combo.bonus) for combo in self.combos]
        self.rungs = len(tricks)
        self.ladder = tuple(range(self.rungs))

        self.ids = {code: card_id(trick.name) for code, trick in enumerate(tricks)} | SPECIAL_IDS
        copies = dict(
            zip(self.ids, [*(trick.copies for trick in tricks), *attrs.astuple(edition.specials)], strict=True)
        )
        self.deck = tuple(code for code, count in copies.items() for _ in range(count))
        self.codes = {card: code for code, card in self.ids.items() if copies[code]}
        self.any_code = {card: code for code, card in self.ids.items()}  # a special with no copies can still be scored
        self.by_key = {match_key(card): card for card in self.any_code}
        self.anchors = {code: tuple(Anchor(card, slot) for slot in range(SLOTS)) for card, code in self.codes.items()}

        self.values = [0] * 256  # S7.3
        self.values[GOAT] = GOAT_VALUE
        self.values[: self.rungs] = [place if t.value is None else t.value for place, t in enumerate(tricks, 1)]  # S1.3
        self.dearest = sorted(range(self.rungs), key=lambda code: -self.values[code])  # equals: the lowest first

        self.tags = [frozenset(map(tag_key, trick.tags)) for trick in tricks]
        self.dearest_with_tag = {tag: code for code in reversed(self.dearest) for tag in self.tags[code]}
        self.listed = [tuple(self.codes[self.by_key[match_key(name)]] for name in c.cards or ()) for c in self.combos]

    def named(self, codes: Iterable[int]) -> tuple[Card, ...]:
        ids = self.ids
        return tuple([ids[code] for code in codes])

    def worth(self, codes: Iterable[int]) -> int:
        total = 0
        for code in codes:
            total += self.values[code]
        return total

    def coded(self, cards: Iterable[object]) -> tuple[int, ...]:
        codes, known = [], self.any_code
        for card in cards:
            if not (isinstance(card, str) and card in known):
                raise InvalidArgument(f"{quoted(card)} is not a card of this edition; {nearest(card, self.codes)}")
            codes.append(known[card])
        return tuple(codes)

    def tally_rows(self, codes: bytes) -> list[tuple[int, int, int]]:
        tally, tallies = self.tally, []
        for start in range(0, len(codes), SLOTS):
            tallies.append(tally(codes[start : start + SLOTS]))
        return tallies

    @cached_property
    def sieve(self) -> "Sieve":
        from ._tally import Sieve

        return Sieve(self)

    @cached_property
    def tally(self) -> Callable[[bytes], tuple[int, int, int]]:
        return self.sieve.tally
