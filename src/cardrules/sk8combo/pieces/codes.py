"""An edition as the rules use it: by card code, worked out once."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ..._core.wording import nearest, quoted
from ...errors import InvalidArgument
from .actions import Anchor
from .cards import GOAT, GOAT_VALUE, SLOTS, SPECIAL_IDS, SPY_DRONE, SWITCH_UP, Card, match_key
from .edition import Edition
from .shapes import shapes_of


class Tables:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.ladder, self.combos = edition, edition._ladder, edition.combos
        self.shapes = [shapes_of(combo, self.ladder) for combo in edition.combos]
        tricks = edition.tricks

        self.ids = dict(zip([*range(len(tricks)), *SPECIAL_IDS], edition._copies, strict=True))
        self.copies = copies = {code: edition._copies[card] for code, card in self.ids.items()}
        self.deck = bytes(code for code, count in copies.items() for _ in range(count))
        self.named_deck = self.named(self.deck)
        self.place_in_deck = {card: at for at, card in reversed([*enumerate(self.named_deck)])}  # of the first copy
        self.codes = {card: code for code, card in self.ids.items() if copies[code]}
        self.in_deck = {card: copies[code] for card, code in self.codes.items()}
        self.any_code = {card: code for code, card in self.ids.items()}  # a special with no copies can still be scored
        self.by_key = {match_key(card): card for card in self.any_code}
        self.anchors = {code: tuple(Anchor(card, slot) for slot in range(SLOTS)) for card, code in self.codes.items()}

        self.values = [0] * 256  # S7.3
        self.values[: len(tricks)] = self.ladder.values
        self.values[SPY_DRONE], self.values[SWITCH_UP] = edition.values.spy_drone, edition.values.switch_up  # S7.6
        self.values[GOAT] = GOAT_VALUE

    def named(self, codes: Iterable[int]) -> tuple[Card, ...]:
        ids = self.ids
        return tuple([ids[code] for code in codes])

    def coded(self, cards: Iterable[object]) -> tuple[int, ...]:
        codes, known = [], self.any_code
        for card in cards:
            if not isinstance(card, str) or (code := known.get(card)) is None:
                raise InvalidArgument(f"{quoted(card)} is not a card of this edition; {nearest(card, self.codes)}")
            codes.append(code)
        return tuple(codes)

    def code_of(self, card: object) -> int | None:
        """`None` for anything that is not in the deck."""
        return self.codes.get(card) if isinstance(card, str) else None

    def overused(self, codes: Iterable[int]) -> dict[int, int]:
        """The cards of which these hold more than the deck does, and how many of each they hold."""
        return {code: count for code, count in Counter(codes).items() if count > self.copies[code]}


tables_of = lru_cache(maxsize=32)(Tables)
