"""The state of a match of Combo. Its line and hands are packed inside, and offered by plain names."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import attrs

from .._core.built_in import Drawable
from .._core.replace import replacer
from .._core.wording import plain_repr
from ._fast.hands import Hands, pack_hand, unpack_hand
from ._fast.lines import PackedLine, unpack_line
from .judging.chain import first_chain
from .judging.results import RoundResult
from .pieces.cards import DECK, Card, Line
from .pieces.options import Options


class LastRound(NamedTuple):
    winner: int | None
    line: PackedLine


@attrs.frozen
class Match:
    """What stays the same from one turn of a round to the next."""

    players: int
    options: Options
    seed: int | None = attrs.field(repr=False)
    round: int
    starter: int
    scores: tuple[int, ...]
    last: LastRound | None = None
    winners: tuple[int, ...] = ()


@attrs.frozen(repr=False)
class State(Drawable):
    """The whole truth about a match. Get one from `new_game` or `position`, and show a seat only its `view`."""

    game = "combo"

    _match: Match
    to_act: int | None
    _line: PackedLine
    _length: int  # of the line
    _hands: Hands
    idle: int  # the turns in a row that played no card, counted only under a stall limit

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
        return self._match.winners != ()

    @property
    def winners(self) -> tuple[int, ...]:
        return self._match.winners

    @property
    def to_shuffle(self) -> tuple[Card, ...]:
        return DECK if self.to_act is None and not self.is_over else ()

    @property
    def last_round(self) -> RoundResult | None:
        last = self._match.last
        return None if last is None else _result(last, self._match.options.chains_cross_lanes)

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


if TYPE_CHECKING:  # mypy checks the fields that `evolve` is given
    from attrs import evolve as replace
    from attrs import evolve as replace_in_match
else:
    replace, replace_in_match = replacer(State), replacer(Match)


@lru_cache(maxsize=256)
def _result(last: LastRound, cross_lanes: bool) -> RoundResult:
    line = unpack_line(last.line)
    return RoundResult(last.winner, line, first_chain(line, cross_lanes))
