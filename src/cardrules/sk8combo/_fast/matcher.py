"""Whether some cards make a shape (S8.1, S8.4, S8.7, S8.8), and what any G.O.A.T.s among them then stand in for.

The real tricks meet terms one by one. What is still wanted after the last of them is for the G.O.A.T.s to supply.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..pieces.cards import GOAT, SPY_DRONE, SWITCH_UP, WIPEOUT
from ..pieces.ladder import Ladder, Tricks, members
from ..pieces.shapes import Shape

BLANK = 250  # a code that no card has: it is worth 0 and is in no combo, so it serves for any dead card
IN_NO_COMBO = frozenset([BLANK, SPY_DRONE, SWITCH_UP, WIPEOUT])
_ITSELF = -1  # in place of a number of rungs: the term is the trick itself

Open = tuple[tuple[int, int], ...]  # terms not yet met: the position of each (0 if order is free) and its rungs above
# One trick that is yet to be settled: its open terms, what it may still be, and whether it has a letter.
Want = tuple[Open, Tricks, bool]
Wants = tuple[Want, ...]  # sorted, so that letters which differ only in name are the same


class Way(NamedTuple):
    """How G.O.A.T.s complete a shape. The lower is the better: the dearest (S8.5), then the lowest (S8.6)."""

    cost: int  # what they are worth, negated
    picks: tuple[tuple[int, int], ...]  # the position and trick of each, from the left


_FEW = 3  # tricks are ranked afresh sooner than they are picked out of a ranking of them all


class Matcher:
    """Rows and shapes share most of their small questions, so it remembers the latest answers."""

    def __init__(self, ladder: Ladder) -> None:
        self._ladder = ladder
        self.recent_stand_ins = lru_cache(maxsize=4096)(self.stand_ins)  # for a row, whose slots repeat their cards
        self._left = lru_cache(maxsize=8192)(self._wanted_after)
        self._best = lru_cache(maxsize=8192)(self._best_way)
        self._ranked = lru_cache(maxsize=1024)(self._rank)

    def stand_ins(self, shape: Shape, cards: tuple[int, ...]) -> tuple[int, ...] | None:
        """The best stand-ins for the G.O.A.T.s among these cards, from the left. `None` if none make the shape."""
        if shape.ordered:
            real = tuple([(position, card) for position, card in enumerate(cards) if card != GOAT])
        else:
            real = tuple([(0, card) for card in sorted(cards) if card != GOAT])
        if not real or not IN_NO_COMBO.isdisjoint(cards):  # S7.3, S7.6, S8.4
            return None
        tags = shape.tags.intersection(*[self._ladder.tags[trick] for _, trick in real])  # S8.8
        best = None
        for wants in self._left(shape, real) if tags else ():
            hope = self._best(wants, self._ladder.all)  # no tag can do better, so most need never be tried
            for tag in tags:
                if hope is None or (best and best <= hope):
                    break
                if way := self._best(wants, tag):
                    best = min(way, best or way)
        return None if best is None else tuple([trick for _, trick in best.picks])

    def _wanted_after(self, shape: Shape, real: tuple[tuple[int, int], ...]) -> list[Wants]:
        """What is still wanted, for each way in which these tricks can meet terms."""
        if not real:
            return [_wants_of(shape)]
        position, trick = real[-1]
        bit, after = 1 << trick, set()
        for wants in self._left(shape, real[:-1]):
            for (terms, tricks, lettered), at in {want: at for at, want in enumerate(wants)}.items():  # equal ones once
                for number, (place, above) in enumerate(terms):
                    narrowed = tricks & (bit if above == _ITSELF else self._ladder.above(trick, -above))
                    if place == position and narrowed:
                        rest = wants[:at] + wants[at + 1 :]
                        if lettered and above == _ITSELF:
                            rest = _without(rest, trick)
                        if len(terms) > 1:
                            rest += ((terms[:number] + terms[number + 1 :], narrowed, lettered),)
                        after.add(tuple(sorted(rest)))
        return list(after)

    def _best_way(self, wants: Wants, tag: Tricks) -> Way | None:
        if not wants:
            return Way(0, ())
        (terms, tricks, lettered), rest = wants[0], wants[1:]
        rivals = sum([other for _, _, other in rest]) if lettered else 0  # each can take just one choice away
        choices = self._choices(terms, tricks & tag, tag)
        ways = [
            Way(way.cost + more.cost, tuple(sorted(way.picks + more.picks)))
            for way, trick in islice(choices, rivals + 1)
            if (more := self._best(_without(rest, trick) if rivals else rest, tag))
        ]
        return min(ways) if ways else None

    def _choices(self, terms: Open, tricks: Tricks, tag: Tricks) -> Iterable[tuple[Way, int]]:
        """Those of the tricks that a want could be, each with the best way to supply its open terms. Best first."""
        if tricks.bit_count() <= _FEW:
            return self._rank(terms, tricks, tag)
        if all(above == _ITSELF for _, above in terms):  # then one ranking serves for every tag
            tag = self._ladder.all
        return (choice for choice in self._ranked(terms, tag, tag) if tricks >> choice[1] & 1)

    def _rank(self, terms: Open, tricks: Tricks, tag: Tricks) -> list[tuple[Way, int]]:
        ladder, ranked = self._ladder, []
        for trick in members(tricks):
            cost, picks = 0, []
            for position, above in terms:
                if above == _ITSELF:
                    pick = trick
                elif fitting := ladder.above(trick, above) & tag:
                    pick = max(members(fitting), key=ladder.values.__getitem__)
                else:
                    break
                cost -= ladder.values[pick]
                picks.append((position, pick))
            else:
                ranked.append((Way(cost, tuple(sorted(picks))), trick))
        return sorted(ranked)


def _wants_of(shape: Shape) -> Wants:
    opens: dict[str | int, list[tuple[int, int]]] = {}
    tricks: dict[str | int, Tricks] = {}
    for position, term in enumerate(shape.terms):
        owner, place = term.letter or position, position if shape.ordered else 0
        opens.setdefault(owner, []).append((place, _ITSELF if term.above is None else term.above))
        tricks[owner] = term.tricks
    return tuple(sorted((tuple(sorted(opens[owner])), tricks[owner], isinstance(owner, str)) for owner in opens))


def _without(wants: Wants, trick: int) -> Wants:
    """A letter has taken this trick, so no other letter can be it."""
    others = ~(1 << trick)
    return tuple([(terms, tricks & others if lettered else tricks, lettered) for terms, tricks, lettered in wants])
