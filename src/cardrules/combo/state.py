"""The state of a match of Combo: packed inside, and offered by plain names."""

from functools import lru_cache
from typing import Any, ClassVar, TypeAlias

import attrs

from .._values import plain_repr
from .._wording import seat_name
from ._packed import pack_hand, unpack_hand, unpack_line
from .cards import DECK, Card, Line
from .chain import Chain, first_chain
from .options import Options

# What is on the table: the line, its length, the hands, and the idle turns. A tuple is built faster than frozen fields.
Table: TypeAlias = tuple[int, int, tuple[int, ...], int]


@attrs.frozen
class RoundResult:
    """How a round ended. A void round has no winner and no chain."""

    winner: int | None
    line: Line
    chain: Chain | None

    def __str__(self) -> str:
        if self.winner is None:
            return f"The round is void at the stall limit, with the line {self.line}."
        return f"{seat_name(self.winner)} wins the round with {self.chain}: {self.line}."

    def _repr_svg_(self) -> str:
        from .pictures import draw_result

        return draw_result(self)


@lru_cache(maxsize=256)
def _round_result(winner: int | None, packed: int, cross_lanes: bool) -> RoundResult:
    line = unpack_line(packed)
    return RoundResult(winner, line, first_chain(line, cross_lanes))


@attrs.frozen
class Match:
    """What stays the same from one turn of a round to the next."""

    players: int
    options: Options
    seed: int | None = attrs.field(repr=False)
    round: int
    starter: int
    scores: tuple[int, ...]
    last: tuple[int | None, int] | None  # the last round's winner and packed line


@attrs.frozen(repr=False)
class State:
    """The whole truth about a match. Get one from `new_game` or `position`, and show a seat only its `view`."""

    game: ClassVar[str] = "combo"

    _match: Match
    to_act: int | None
    _table: Table

    @property
    def _line(self) -> int:
        return self._table[0]

    @property
    def _hands(self) -> tuple[int, ...]:
        return self._table[2]

    @property
    def idle(self) -> int:
        """The turns in a row that played no card, counted only under a stall limit (C8.7)."""
        return self._table[3]

    @property
    def players(self) -> int:
        return self._match.players

    @property
    def options(self) -> Options:
        return self._match.options

    @property
    def seed(self) -> int | None:
        """The secret behind every shuffle, or `None` with manual shuffles."""
        return self._match.seed

    @property
    def round(self) -> int:
        return self._match.round

    @property
    def starter(self) -> int:
        return self._match.starter

    @property
    def scores(self) -> tuple[int, ...]:
        return self._match.scores

    @property
    def is_over(self) -> bool:
        return self.to_act is None and self._match.options.rounds_to_win in self._match.scores  # C9.1

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.scores.index(self.options.rounds_to_win),) if self.is_over else ()

    @property
    def to_shuffle(self) -> tuple[Card, ...]:
        return DECK if self.to_act is None and not self.is_over else ()

    @property
    def last_round(self) -> RoundResult | None:
        last = self._match.last
        return None if last is None else _round_result(*last, self._match.options.chains_cross_lanes)

    @property
    def line(self) -> Line:
        return unpack_line(self._line)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(unpack_hand, self._hands))

    @property
    def hand(self) -> tuple[Card, ...]:
        """The mover's hand."""
        return () if self.to_act is None else unpack_hand(self._hands[self.to_act])

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple([len(unpack_hand(hand)) for hand in self._hands])

    @property
    def aside(self) -> tuple[Card, ...]:
        """The cards set aside for this round, sorted (C2.1)."""
        return () if self.to_shuffle else unpack_hand(pack_hand(DECK) - pack_hand(self.line) - sum(self._hands))

    def __repr__(self) -> str:
        return plain_repr(self, "round scores to_act line hands aside starter idle winners options")

    def _repr_svg_(self) -> str:
        from .pictures import draw_state

        return draw_state(self)

    def _to_data(self) -> Any:
        from .layout import to_data

        return to_data(self)

    @classmethod
    def _from_data(cls, data: object) -> "State":
        from .layout import from_data

        return from_data(data)
