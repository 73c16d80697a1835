"""A move that wins the match wherever the unknown cards lie. The scores of moves are estimates, and can miss it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations, product
from math import comb, prod
from random import Random
from typing import TypeAlias

from ...sk8combo import Action, Discard, Draw, Drop, Swap, Switch, Take, action_table
from ...sk8combo.lookahead import winners_with
from ...sk8combo.pieces.cards import Card
from .outlook import Outlook
from .rows import put, switched

Row: TypeAlias = tuple[Card | int, ...]  # an unknown card is given by the origin of its pool (S11.6)
Rows: TypeAlias = tuple[Row, ...]

SAMPLES = 20  # of the unknown cards. One of the first nearly always shows that a move can lose.
MOST_TRIED = 5_000  # ways to fill in unknown cards, at one time. In the House edition, that is any three cards.
LOSES, SHARES, WINS = range(3)


def sure_win(outlook: Outlook, ranked: Sequence[Action], rng: Random) -> tuple[Action, str] | None:
    """The first action that wins at once, or else leads to a win this turn, with its reason. A sole win comes first."""
    view = outlook.view
    if view.phase == "anchor" or (view.caller is None and view.turns + 1 != view.options.turn_limit):  # S6.5, S6.6
        return None
    worlds, is_last = _Worlds(outlook, rng), view.caller in (None, outlook.rivals[0])
    plans = [(move, *plan) for move in ranked if type(move) is not Drop for plan in _plans(outlook, worlds.rows, move)]
    plans.sort(key=lambda plan: is_last and not plan[2])
    for result, prize in ((WINS, "win the match"), (SHARES, "share the win")):
        for action, rows, _ in plans:
            if worlds.worst(rows) == result:
                lead = "It" if view.game == "sk8combo" else "By the printed rules, it"
                unproved = f"should let you {prize}, even if the unknown cards lie badly"
                doubt = "" if is_last else ", unless a rival's last turn changes that"
                return action, f"{lead} {f'lets you {prize}' if worlds.are_few(rows) else unproved}{doubt}."
    return None


def _plans(outlook: Outlook, rows: Rows, action: Action) -> Iterator[tuple[Rows, bool]]:
    """The rows with which the mover can end the turn after this action, and whether the action itself ends it."""
    view, seat = outlook.view, outlook.seat
    landing: Card | int | None = view.drawn if type(action) is Discard else None
    if type(action) is Swap or type(action) is Take:
        landing = rows[seat][action.slot]
        rows = put(rows, seat, put(rows[seat], action.slot, view.drawn or view.pile[-1]))
    goes_on = type(action) is Draw or type(landing) is int or landing in ("spy-drone", "switch-up")
    yield switched(rows, action) if type(action) is Switch else rows, not goes_on  # it can go on to discard, or to skip
    if landing == "switch-up":
        yield from ((switched(rows, move), False) for move in action_table(view) if type(move) is Switch)


class _Worlds:
    """The ways in which the unknown cards may lie."""

    def __init__(self, outlook: Outlook, rng: Random) -> None:
        self._outlook, self._rng = outlook, rng
        self._cards = {pool.origin: pool.cards for pool in outlook.memory.pools}
        self._pools = {origin: Counter(cards) for origin, cards in self._cards.items()}
        self.rows: Rows = tuple(
            tuple(card or (trace.origin if trace else 0) for card, trace in zip(*row, strict=True))
            for row in zip(outlook.view.rows, outlook.memory.rows, strict=True)
        )
        self.worst, self._extreme = cache(self._worst), cache(self._search_row)

    def are_few(self, rows: Rows) -> bool:
        return prod(len(self._pools[card]) for card in chain(*rows) if isinstance(card, int)) <= MOST_TRIED

    def _worst(self, rows: Rows) -> int:
        """The mover's worst result, if the round ends with these rows."""
        worst, cards = WINS, sum(rows, ())
        samples = (self._dealt(cards) for _ in range(SAMPLES))
        rest = self._fillings(cards, cards) if self.are_few(rows) else self._hostile(rows)
        for world in chain(samples, rest):
            winners = winners_with(self._outlook.view, world)
            if self._outlook.seat not in winners:
                return LOSES
            worst = SHARES if len(winners) > 1 else worst
        return worst

    def _dealt(self, cards: Row) -> list[Card]:
        drawn = {origin: self._rng.sample(pool, cards.count(origin)) for origin, pool in self._cards.items()}
        return [drawn[card].pop() if isinstance(card, int) else card for card in cards]

    def _fillings(self, cards: Row, begun: Row) -> Iterator[list[Card]]:
        """Each way to finish `begun`, which is `cards` with any number of the unknown ones already chosen."""
        unknown = [(at, origin) for at, origin in enumerate(cards) if isinstance(origin, int)]
        kinds = [self._pools[card] if isinstance(card, int) else [card] for card in begun]
        for filled in product(*kinds):
            used = [(origin, filled[at]) for at, origin in unknown]
            if all(used.count((origin, card)) <= self._pools[origin][card] for origin, card in used):
                yield [*filled]

    def _hostile(self, rows: Rows) -> Iterator[list[Card]]:
        """For each rival, its row at its best and the others at their worst, with the bonus counted and not (S9.6)."""
        for rival, bonus in product(self._outlook.rivals, {True, self._outlook.view.options.drop_compares == "total"}):
            yield [card for seat, row in enumerate(rows) for card in self._extreme(row, seat == rival, bonus)]

    def _search_row(self, row: Row, highest: bool, with_bonus: bool) -> list[Card]:
        """The row filled in to score most, or least. As many cards are changed together as `MOST_TRIED` allows."""

        def rating(cards: list[Card]) -> int:
            total, bonus = self._outlook.judge.rough.tally(cards)
            return (total if with_bonus else total - bonus) * (1 if highest else -1)

        best, unknown = self._dealt(row), [slot for slot, card in enumerate(row) if isinstance(card, int)]
        kinds, size = len(self._outlook.judge.copies), len(unknown)
        while size > 1 and comb(len(unknown), size) * kinds**size > MOST_TRIED:
            size -= 1
        for free in [*combinations(unknown, size)] * (1 if size == len(unknown) else 2):
            begun = tuple(row[slot] if slot in free else card for slot, card in enumerate(best))
            best = max(self._fillings(row, begun), key=rating)
        return best
