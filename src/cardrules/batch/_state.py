"""A batch of matches of Combo, as arrays. The last axis of each is the game."""

from collections.abc import Iterator
from functools import cached_property
from operator import index

import attrs
import numpy as np
from numpy.typing import ArrayLike

from ..combo import Card, Options, State
from ..combo._fast.hands import UNIT
from ..combo._fast.lines import BITS, WIDTH
from ..combo.state import LastRound, Match
from ..errors import InvalidArgument
from ._menus import Array, Offer

NOBODY = -1
_LOWEST_DOUBLE = min(bits for card, bits in BITS.items() if card.is_double)  # all other cards pack lower


@attrs.frozen(eq=False)
class Standings:
    """What changes only when a round ends."""

    number: Array  # of the match: its seed is the batch's plus this
    round: Array
    starter: Array
    scores: Array  # by seat
    live: Array
    last_winner: Array  # these two mean nothing until a round of the match has ended
    last_line: Array
    dealt: Array  # once a match is over, the hands that open the next


@attrs.frozen(eq=False)
class Table:
    """What changes with each move. Cards and hands are packed as the scalar rules pack them."""

    line: Array  # by position, and 0 where there is no card
    size: Array
    mover: Array  # goes on round the table once the match is over, so that every game's hands turn alike
    hands: Array  # clockwise from the mover
    idle: Array


@attrs.frozen(eq=False, repr=False)
class Batch:
    """Matches with the same players and options. Get one from `new_games`. `batch[i]` is an ordinary state."""

    players: int
    options: Options
    _seed: int
    _standings: Standings
    _table: Table

    @property
    def to_act(self) -> Array:
        """The seat to move in each game, or -1 once its match is over."""
        return np.where(self._standings.live, self._table.mover, NOBODY).astype(np.intp)

    @property
    def is_over(self) -> Array:
        return ~self._standings.live

    @property
    def scores(self) -> Array:
        """The rounds won, by game and seat."""
        return self._standings.scores.T.copy()

    @cached_property
    def _offer(self) -> Offer:
        table, live = self._table, self._standings.live
        free = live & (table.size >= self.players)  # C3.6
        kinds = (table.hands[0] | table.hands[0] >> 1 & UNIT[Card.W]).astype(np.uint16)  # two wilds offer what one does
        return Offer(kinds * live, (table.line >= _LOWEST_DOUBLE) & free, table.size * free)  # C5.2

    def __len__(self) -> int:
        return len(self._table.size)

    def __getitem__(self, game: int) -> State:
        game, at, table = index(game), self._standings, self._table
        if not -len(self) <= game < len(self):
            raise IndexError(f"there is no game {game} in a batch of {len(self)}")
        last_line, last_winner = _packed(at.last_line[:, game]), int(at.last_winner[game])
        has_last = at.round[game] > 1 or not at.live[game]
        match = Match(
            self.players,
            self.options,
            self._seed + int(at.number[game]),
            int(at.round[game]),
            int(at.starter[game]),
            tuple(at.scores[:, game].tolist()),
            LastRound(None if last_winner == NOBODY else last_winner, last_line) if has_last else None,
            () if at.live[game] else (last_winner,),
        )
        mover, hands = int(table.mover[game]), table.hands[:, game].tolist()
        by_seat, to_act = (*hands[-mover:], *hands[:-mover]), mover if at.live[game] else None
        return State(match, to_act, _packed(table.line[:, game]), int(table.size[game]), by_seat, int(table.idle[game]))

    def __iter__(self) -> Iterator[State]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games of Combo for {self.players} players, {self.is_over.sum()} over>"


def _packed(line: Array) -> int:
    return sum(card << WIDTH * position for position, card in enumerate(line.tolist()))


def per_game(name: str, values: ArrayLike, games: int) -> Array:
    """An argument that has a whole number for each game."""
    try:
        array = np.asarray(values)
    except ValueError:  # lists of unequal length
        raise InvalidArgument(f"{name} must have one whole number for each game") from None
    if array.shape != (games,):
        raise InvalidArgument(f"{name} must have the shape ({games},), one for each game, not {array.shape}")
    if array.dtype.kind not in "iu":
        raise InvalidArgument(f"{name} must be whole numbers, not {array.dtype}")
    return array
