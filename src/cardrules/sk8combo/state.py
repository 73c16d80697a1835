"""The state of a match of SK8COMBO. Its cards are tokens inside, and are offered by plain names."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import attrs

from .._core.built_in import Drawable
from .._core.replace import replacer
from .._core.wording import plain_repr
from ._fast.rows import EMPTY, Rows, anchor_slot
from ._fast.scoring import ScoredRound, round_result
from ._fast.tokens import Token, Tokens, face_up
from .judging.results import RoundResult
from .phases import Anchoring, AnyPhase, DealDue, Holding, Over, PhaseName, ReshuffleDue, TurnStart
from .pieces.cards import Card
from .pieces.options import Options


@attrs.frozen
class Match:
    """What stays the same from one shuffle to the next."""

    players: int
    options: Options
    seed: int | None = attrs.field(repr=False)
    round: int
    dealer: int
    scores: tuple[int, ...]
    last: ScoredRound | None = None
    earlier_shuffles: int = 0  # those of earlier rounds
    reshuffles: int = 0  # those of this round


@attrs.frozen(repr=False)
class State(Drawable):
    """The whole truth about a match. Get one from `new_game` or `position`, and show a seat only its `view`."""

    game = "sk8combo"

    _match: Match
    _phase: AnyPhase
    to_act: int | None
    _rows: Rows
    _deck: Tokens  # top first
    _pile: Tokens  # face up, top last
    turns: int  # those completed this round
    caller: int | None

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
        return None if last is None else round_result(last, self._match.options._tables)

    @property
    def rows(self) -> tuple[tuple[Card | None, ...], ...]:
        """Every row. Before the blind deal, an empty slot is `None`."""
        ids = self._match.options._tables.ids
        return tuple([tuple([None if card == EMPTY else ids[face_up(card)] for card in row]) for row in self._rows])

    @property
    def anchor_slots(self) -> tuple[int | None, ...]:
        """While anchors are being chosen, the slot of each one that is down."""
        return tuple(map(anchor_slot, self._rows)) if type(self._phase) is Anchoring else (None,) * len(self._rows)

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The three cards of each seat that has yet to choose its anchor, in the order dealt."""
        return tuple([self._named(self._hand_of(seat)) for seat in range(self.players)])

    @property
    def hand(self) -> tuple[Card, ...]:
        """The mover's hand."""
        return self._named(self._hand_of(self.to_act))

    @property
    def drawn(self) -> Card | None:
        return self._name(self._phase.drawn) if type(self._phase) is Holding else None

    @property
    def peeked(self) -> tuple[int, int] | None:
        """The seat and slot that the last move looked at, if it was a peek."""
        start = self._phase.then if type(self._phase) is ReshuffleDue else self._phase
        return (start.peek.seat, start.peek.slot) if type(start) is TurnStart and start.peek else None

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

    def _name(self, card: Token) -> Card:
        return self._match.options._tables.ids[face_up(card)]

    def _named(self, cards: Iterable[Token]) -> tuple[Card, ...]:
        return self._match.options._tables.named(map(face_up, cards))

    def _hand_of(self, seat: int | None) -> Tokens:
        if type(self._phase) is not Anchoring or seat is None or self.to_act is None:
            return ()
        hands, place = self._phase.hands, (seat - self.to_act) % self._match.players
        return hands[place] if place < len(hands) else ()

    def _face_down(self) -> Tokens:
        """The cards of the rows and the deck, and a drawn one."""
        cards = sum(self._rows, ())
        held = (self._phase.drawn,) if type(self._phase) is Holding else ()
        if EMPTY in cards:
            cards = tuple([card for card in cards if card != EMPTY])
        return cards + held + self._deck

    def __repr__(self) -> str:
        names = "round scores phase to_act rows hands drawn pile deck_size dealer caller turns winners options"
        return plain_repr(self, names)


if TYPE_CHECKING:  # mypy checks the fields that `evolve` is given
    from attrs import evolve as replace
    from attrs import evolve as replace_in_match
else:
    replace, replace_in_match = replacer(State), replacer(Match)
