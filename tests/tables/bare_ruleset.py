"""A ruleset that has each member of the protocol written out, with no help from `cardrules.authoring`."""

import secrets
from enum import StrEnum

import attrs

from cardrules import IllegalAction, InvalidArgument, ParseError, Shuffle, shuffled

DECK = ("1", "2", "3")
Move = StrEnum("Move", ["keep", "trade"], module=__name__)


@attrs.frozen
class Options:
    pass


@attrs.frozen
class Public:
    game, players, options, round, last_round = "high-card", 2, Options(), 1, None
    first: int
    turns: int
    to_act: int | None
    winners: tuple[int, ...]

    is_over = property(lambda self: bool(self.winners))
    scores = property(lambda self: tuple(int(seat in self.winners) for seat in range(2)))


@attrs.frozen
class State(Public):
    cards: tuple[str, ...]  # each seat's, then the one that is left
    seed: int | None = attrs.field(repr=False)

    to_shuffle = property(lambda self: () if self.cards else DECK)


@attrs.frozen
class View(Public):
    seat: int | None
    card: str | None
    legal_actions: tuple[Move, ...]


@attrs.frozen
class Told:
    game = "high-card"
    sentence: str

    def __str__(self):
        return self.sentence


class HighCard:
    name, Options, State, View, event_types = "high-card", Options, State, View, (Told,)

    def player_counts(self, options):
        return range(2, 3)

    def new_game(self, players, *, seed=None, first=0, options=None, manual_shuffles=False):
        state = State(first, 0, None, (), (), None)
        return state if manual_shuffles else self.reseed(state, seed)

    def reseed(self, state, seed=None):
        state = attrs.evolve(state, seed=secrets.randbits(128) if seed is None else seed)
        return self.apply(state, Shuffle(shuffled(DECK, state.seed, 0))) if state.to_shuffle else state

    def action_table(self, state):
        return tuple(Move)

    def legal_actions(self, state):
        return () if state.to_act is None else tuple(Move)

    def apply(self, state, action):
        if state.to_shuffle and isinstance(action, Shuffle) and sorted(action.cards) == list(DECK):
            return attrs.evolve(state, cards=action.cards, to_act=state.first)
        if action not in self.legal_actions(state):
            raise IllegalAction("H1", "A game is one shuffle, then a keep or a trade by each player.")
        cards, seat = list(state.cards), state.to_act
        if action == Move.trade:
            cards[seat], cards[2] = cards[2], cards[seat]
        to_act, winners = (None, (int(cards[1] > cards[0]),)) if state.turns else (1 - seat, ())
        return State(state.first, state.turns + 1, to_act, winners, tuple(cards), state.seed)

    def parse_action(self, state, text):
        if text.startswith("shuffle "):
            return Shuffle(text.split()[1:])
        if text not in list(Move):
            raise ParseError(repr(text), "expected keep or trade")
        return Move(text)

    def view(self, state, seat, *, recall=True):
        card = state.cards[seat] if state.cards and seat is not None else None
        actions = self.legal_actions(state) if seat == state.to_act else ()
        return View(state.first, state.turns, state.to_act, state.winners, seat, card, actions)

    def features(self, view):
        return {"card": [float(card == view.card) for card in DECK], "turns": [view.turns / 2]}

    def events(self, state, action, seat):
        move = () if state.to_shuffle else (Told(f"p{state.to_act + 1} chooses to {action}."),)
        return move + self.opening_events(self.apply(state, action), seat)

    def opening_events(self, state, seat):
        card = self.view(state, seat).card
        return (Told(f"You hold {card}."),) if card else ()

    def sample_state(self, view, seed, *, manual_shuffles=False):
        """Deal until the cards fit the view. A stronger sampler would also use the card that a seat traded away."""
        for number in range(1000):
            cards = shuffled(DECK, seed, number) if view.is_over or view.to_act is not None else ()
            state = State(view.first, view.turns, view.to_act, view.winners, cards, None)
            if view.card in (None, *cards[view.seat or 0 :][:1]) and self._sound(state):
                return state if manual_shuffles else self.reseed(state, seed + 1)
        raise InvalidArgument("no deal gives this view")

    def check_state(self, state):
        if not self._sound(state):
            raise InvalidArgument("the cards must be the deck, and the winner must hold the higher")

    def _sound(self, state):
        cards = state.cards
        return sorted(cards) in ([], list(DECK)) and state.winners in ((), (int(cards[1:2] > cards[:1]),))


high_card = HighCard()
