"""The cards and rows that make one combo, whether or not it would count in them. Cards are codes here."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, permutations, product
from math import comb, factorial, perm, prod

from ..sk8combo._fast.matcher import BLANK, Matcher
from ..sk8combo.pieces.cards import GOAT, SLOTS, WIPEOUT
from ..sk8combo.pieces.codes import Tables
from ..sk8combo.pieces.ladder import members
from ..sk8combo.pieces.shapes import Shape
from .chances import Chance

Codes = tuple[int, ...]


class Ways:
    """`found` has the ways in which the deck can make the combo. If `tries` were enough, it `is_whole`."""

    def __init__(self, tables: Tables, matcher: Matcher, combo: int, tries: int) -> None:
        self.tables, self._matcher, self._shapes = tables, matcher, tables.shapes[combo]
        self._tricks = sorted(range(len(tables.ladder.tricks)), key=lambda trick: -tables.copies[trick])
        self._kinds = [*tables.codes.values()]
        self._kinds_but_wipeout = [kind for kind in self._kinds if kind != WIPEOUT]
        search = (step for shape in self._shapes for step in self._search(shape, (), 0))
        self.found = [way for way in islice(search, tries) if way]
        self.is_whole = not any(True for _ in islice(search, 1))

    def _search(self, shape: Shape, cards: Codes, start: int) -> Iterator[tuple[Shape, Codes] | None]:
        """One item for each try. G.O.A.T.s are wild, so cards that fail with them in the other places are a dead end.

        The cards of an unordered shape are taken in one order alone.
        """
        missing, copies = len(shape.terms) - len(cards), self.tables.copies
        if not missing:
            yield (shape, cards) if set(cards) != {GOAT} else None
            return
        fitting = {*members(shape.terms[len(cards)].tricks if shape.ordered else self.tables.ladder.all)}
        for at, trick in enumerate(self._tricks[start:], start):
            if trick in fitting and cards.count(trick) < copies[trick]:
                yield None
                if self._matcher.stand_ins(shape, (*cards, trick, *[GOAT] * (missing - 1))) is not None:
                    yield from self._search(shape, (*cards, trick), 0 if shape.ordered else at)
        if cards.count(GOAT) < copies[GOAT]:
            yield from self._search(shape, (*cards, GOAT), 0 if shape.ordered else len(self._tricks))

    def lone_rows(self, way: tuple[Shape, Codes]) -> Iterator[bytes]:
        """Each way to lay these cards, with `BLANK` in the other slots."""
        shape, cards = way
        for slots, order in product(shape.slot_sets, [cards] if shape.ordered else sorted({*permutations(cards)})):
            placed = dict(zip(slots, order, strict=True))
            yield bytes(placed.get(slot, BLANK) for slot in range(SLOTS))

    def rows(self, most: int) -> set[Codes] | None:
        """Every row that makes the combo, and some with more copies than the deck has. `None` if they are too many."""
        most //= len(self._kinds) ** (SLOTS - len(self._shapes[0].terms))
        lone_rows = [*islice((row for way in self.found for row in self.lone_rows(way)), most + 1)]
        if not self.is_whole or len(lone_rows) > most:
            return None
        rows: set[Codes] = set()
        for row in lone_rows:
            rows.update(
                product(*(self._fillers(row, slot) if card == BLANK else [card] for slot, card in enumerate(row)))
            )
        return rows

    def _fillers(self, lone_row: bytes, slot: int) -> list[int]:
        """A Wipeout may lie only where it kills none of the combo's cards (S7.1)."""
        return self._kinds if set(lone_row[max(slot - 1, 0) : slot + 2]) == {BLANK} else self._kinds_but_wipeout

    def chance(self, most: int) -> Chance | None:
        """The exact chance of being dealt the combo. `None` if that means going through more than `most` rows."""
        shape, copies = self._shapes[0], self.tables.copies
        if shape.anywhere and (others := SLOTS - len(shape.terms)) < 2:  # no Wipeout fits in, so any order will do
            fillings = [*product(self._kinds_but_wipeout, repeat=others)]
            if not self.is_whole or len(self.found) * len(fillings) * SLOTS > most:
                return None
            hands = {bytes(sorted(cards + filling)) for _, cards in self.found for filling in fillings}
            deals = factorial(SLOTS) * sum(prod(comb(copies[c], hand.count(c)) for c in set(hand)) for hand in hands)
        elif (rows := self.rows(most)) is not None:
            orders = Counter(map(bytes, map(sorted, rows))).items()
            deals = sum(count * prod(perm(copies[c], hand.count(c)) for c in set(hand)) for hand, count in orders)
        else:
            return None
        return Chance(deals, perm(len(self.tables.deck), SLOTS), exact=True)
