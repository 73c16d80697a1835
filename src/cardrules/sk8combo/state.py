"""The state of a match of SK8COMBO: packed inside, and offered by plain names."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, TypeAlias, TypeVar

import attrs

from .._values import plain_repr
from ._tokens import CODE
from .cards import SLOTS, Card
from .options import Options
from .phases import Anchoring, DealDue, Holding, Over, Phase, PhaseName, ReshuffleDue, TurnStart
from .results import RoundResult, round_result

T = TypeVar("T")

Tokens: TypeAlias = tuple[int, ...]

# What is on the table: rows, deck, pile, turns, caller. One plain tuple is built much faster than five frozen fields.
Table: TypeAlias = tuple[Tokens, Tokens, Tokens, int, int | None]


def in_rows(places: Sequence[T]) -> tuple[tuple[T, ...], ...]:
    """A flat list of places, cut into rows."""
    return tuple(zip(*[iter(places)] * SLOTS, strict=True))


@attrs.frozen
class Match:
    """What stays the same from one shuffle to the next."""

    players: int
    options: Options
    seed: int | None = attrs.field(repr=False)
    round: int
    dealer: int
    scores: tuple[int, ...]
    last: tuple[bytes, int | None] | None  # the last round's rows and caller
    earlier_shuffles: int  # those of earlier rounds
    reshuffles: int  # those of this round


@attrs.frozen(repr=False)
class State:
    """The whole truth about a match. Get one from `new_game` or `position`, and show a seat only its `view`."""

    game: ClassVar[str] = "sk8combo"

    _match: Match
    _phase: Phase
    to_act: int | None
    _table: Table

    @property
    def _rows(self) -> Tokens:
        """Five to a seat; none until the blind deal."""
        return self._table[0]

    @property
    def _deck(self) -> Tokens:
        """Top first."""
        return self._table[1]

    @property
    def _pile(self) -> Tokens:
        """Bare codes, top last."""
        return self._table[2]

    @property
    def turns(self) -> int:
        """The turns completed this round."""
        return self._table[3]

    @property
    def caller(self) -> int | None:
        return self._table[4]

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
    def dealer(self) -> int:
        return self._match.dealer

    @property
    def scores(self) -> tuple[int, ...]:
        return self._match.scores

    @property
    def phase(self) -> PhaseName:
        return self._phase.name

    @property
    def is_over(self) -> bool:
        return type(self._phase) is Over

    @property
    def winners(self) -> tuple[int, ...]:
        return self._phase.winners if type(self._phase) is Over else ()

    @property
    def to_shuffle(self) -> tuple[Card, ...]:
        """In the edition's order. The cards of a reshuffle lie in `pile` too, until it is made."""
        if type(self._phase) is ReshuffleDue:
            return self._named(sorted(self._pile[:-1]))  # S4.8
        return self.options.edition.deck if type(self._phase) is DealDue else ()

    @property
    def last_round(self) -> RoundResult | None:
        last = self._match.last
        return None if last is None else round_result(*last, self._match.options)

    @property
    def rows(self) -> tuple[tuple[Card | None, ...], ...]:
        """Every row. Before the blind deal, an empty slot is `None`."""
        ids = self.options.edition._tables.ids
        return in_rows([None if token is None else ids[token & CODE] for token in self._places()])

    @property
    def anchor_slots(self) -> tuple[int | None, ...]:
        """While anchors are being chosen, the slot of each one that is down."""
        match = self._match
        slots: list[int | None] = [None] * match.players
        for seat, (slot, _) in enumerate(self._phase.chosen if type(self._phase) is Anchoring else (), match.dealer):
            slots[seat % match.players] = slot
        return tuple(slots)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The three cards of each seat that has yet to choose its anchor, in the order dealt."""
        return tuple(map(self._hand_of, range(self.players)))

    @property
    def hand(self) -> tuple[Card, ...]:
        """The mover's hand."""
        return () if self.to_act is None else self._hand_of(self.to_act)

    @property
    def drawn(self) -> Card | None:
        return self._named([self._phase.token])[0] if type(self._phase) is Holding else None

    @property
    def peeked(self) -> tuple[int, int] | None:
        """The seat and slot that the last move looked at, if it was a peek."""
        phase = self._phase
        place = phase.peeked if type(phase) is TurnStart or type(phase) is ReshuffleDue else None
        return None if place is None else divmod(place, SLOTS)

    @property
    def deck(self) -> tuple[Card, ...]:
        """Top first."""
        return self._named(self._deck)

    @property
    def deck_size(self) -> int:
        return len(self._deck)

    @property
    def pile(self) -> tuple[Card, ...]:
        """Top last."""
        return self._named(self._pile)

    def _named(self, tokens: Iterable[int]) -> tuple[Card, ...]:
        return self.options.edition._tables.named([token & CODE for token in tokens])

    def _hand_of(self, seat: int) -> tuple[Card, ...]:
        match, phase = self._match, self._phase
        if type(phase) is not Anchoring or (waiting := (seat - match.dealer) % match.players - len(phase.chosen)) < 0:
            return ()
        return match.options.edition._tables.named(phase.hands[waiting])

    def _places(self) -> Sequence[int | None]:
        """The token in each slot of each row, in any phase."""
        if rows := self._table[0]:
            return rows
        places: list[int | None] = [None] * (SLOTS * self.players)
        for order, (slot, token) in enumerate(self._phase.chosen if type(self._phase) is Anchoring else ()):
            places[(self.dealer + order) % self.players * SLOTS + slot] = token
        return places

    def __repr__(self) -> str:
        names = "round scores phase to_act rows hands drawn pile deck_size dealer caller turns winners options"
        return plain_repr(self, names)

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
