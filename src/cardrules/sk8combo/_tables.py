"""An edition as the rules use it: by card code, worked out once."""

from collections.abc import Callable, Iterable
from functools import cached_property

import attrs

from .._wording import nearest, quoted
from ..errors import InvalidArgument
from .cards import GOAT, GOAT_VALUE, SPECIAL_IDS, Card, card_id, match_key
from .edition import Edition, tag_key


class Tables:
    def __init__(self, edition: Edition) -> None:
        tricks = edition.tricks
        self.combos = edition.combos
        self.disjoint = edition.stacking == "disjoint"
        self.rungs = len(tricks)

        self.ids = {code: card_id(trick.name) for code, trick in enumerate(tricks)} | SPECIAL_IDS
        copies = dict(
            zip(self.ids, [*(trick.copies for trick in tricks), *attrs.astuple(edition.specials)], strict=True)
        )
        self.deck = tuple(code for code, count in copies.items() for _ in range(count))
        self.codes = {card: code for code, card in self.ids.items() if copies[code]}
        self.any_code = {card: code for code, card in self.ids.items()}  # a special with no copies can still be scored
        self.by_key = {match_key(card): card for card in self.any_code}

        self.values = [0] * 256  # S7.3
        self.values[GOAT] = GOAT_VALUE
        self.values[: self.rungs] = [place if t.value is None else t.value for place, t in enumerate(tricks, 1)]  # S1.3
        self.dearest = sorted(range(self.rungs), key=lambda code: -self.values[code])  # equals: the lowest first

        self.tags = [frozenset(map(tag_key, trick.tags)) for trick in tricks]
        self.dearest_with_tag = {tag: code for code in reversed(self.dearest) for tag in self.tags[code]}
        self.listed = [tuple(self.codes[self.by_key[match_key(name)]] for name in c.cards or ()) for c in self.combos]

    def named(self, codes: Iterable[int]) -> tuple[Card, ...]:
        return tuple(map(self.ids.__getitem__, codes))

    def coded(self, cards: Iterable[object]) -> tuple[int, ...]:
        cards = tuple(cards)
        for card in cards:
            if not (isinstance(card, str) and card in self.any_code):
                raise InvalidArgument(f"{quoted(card)} is not a card of this edition; {nearest(str(card), self.codes)}")
        return tuple(map(self.any_code.__getitem__, cards))  # type: ignore[arg-type]

    @cached_property
    def tally(self) -> Callable[[bytes], tuple[int, int, int]]:
        from ._tally import make_tally

        return make_tally(self)
