"""Base classes for a game of your own. You write what is special to it, and they derive the rest of a `Ruleset`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from ._core.checks import flag, instance, require, viewer, whole
from ._core.wording import difference, nearest, quoted, seat_name, text_hint
from .errors import IllegalAction, InvalidArgument, ParseError
from .protocol import checked_players
from .shuffle import Shuffle, derived_seed, seed_or_secret, shuffled

__all__ = ["BaseRuleset", "BaseState", "BaseView", "Told"]
__dir__ = __all__.copy


@attrs.frozen
class _NoOptions:
    """The options of a game that has none."""


@attrs.frozen(kw_only=True)
class _Public:
    game: str
    players: int
    options: _NoOptions
    first: int
    scores: tuple[int, ...]
    round: int = 1
    to_act: int | None = None
    winners: tuple[int, ...] = ()
    shuffles: int = 0

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def last_round(self) -> Any:
        return None


@attrs.frozen(kw_only=True)
class BaseState(_Public):
    """What every state has. Add your own fields in a frozen attrs subclass, each with its value before the deal.

    Your rules set `to_act`, `scores`, `round` and `winners`, and put cards in `to_shuffle` to ask for another shuffle.
    `game`, `players`, `options`, `first`, `seed` and the count of `shuffles` are kept for you.
    """

    to_shuffle: tuple[str, ...] = ()
    seed: int | None = attrs.field(default=None, repr=False)


@attrs.frozen(kw_only=True)
class BaseView(_Public):
    """What every view has: `seat`, `legal_actions`, and all of `BaseState` but `seed` and `to_shuffle`."""

    seat: int | None
    legal_actions: tuple[Any, ...]


@attrs.frozen
class Told:
    """An event that is only a sentence."""

    game: str
    sentence: str

    def __str__(self) -> str:
        return self.sentence


class BaseRuleset(ABC):
    """A `Ruleset` in the making. Set the six attributes below, and write the five abstract methods.

    Any other member may be overridden. Write `legal_actions` unless every action is always allowed.
    """

    name: str
    """The game's name in files and on the command line."""
    players: range
    """The numbers of players that can play."""
    deck: Sequence[str]
    """The cards of the first shuffle. A card is text with no space in it."""
    actions: Sequence[Any]
    """Every action of the game. `str(action)` is its notation, and its index is its id."""
    State: type[Any]
    """A subclass of `BaseState`."""
    View: type[Any]
    """A subclass of `BaseView`."""

    Options: type[Any] = _NoOptions
    event_types: tuple[type[Any], ...] = (Told,)

    @abstractmethod
    def deal(self, state: Any, cards: tuple[str, ...]) -> Any:
        """The state after a shuffle has put the cards in this order, top first."""

    @abstractmethod
    def play(self, state: Any, action: Any) -> Any:
        """The state after the mover's action, which is known to be legal."""

    @abstractmethod
    def visible(self, state: Any, seat: int | None) -> Mapping[str, Any]:
        """The fields that your `View` adds, by name, as this seat knows them. `None` is a spectator."""

    @abstractmethod
    def tell_deal(self, state: Any, seat: int | None) -> Iterable[Any]:
        """What this seat sees of the shuffle that gave this state, as sentences or as events of your own."""

    @abstractmethod
    def tell_move(self, state: Any, action: Any, seat: int | None) -> Iterable[Any]:
        """What this seat sees when the action is played on this state, as sentences or as events of your own."""

    def imagine(self, view: Any, seed: int) -> Mapping[str, Any]:
        """The fields that your `State` adds, by name, with the cards that the view does not know dealt at random."""
        raise InvalidArgument(f"{self.name} has no `imagine`, which searching and loading a view need")

    def features(self, view: Any, /) -> dict[str, list[float]]:
        """The view as named blocks of numbers from 0 to 1, whose lengths depend only on the players and options."""
        raise InvalidArgument(f"{self.name} has no `features`, which the adapters and the test kit need")

    def player_counts(self, options: Any = None, /) -> range:
        require(isinstance(self.players, range), f"the players of {self.name} must be a range, like range(2, 5)")
        return self.players

    def action_table(self, state: Any, /) -> tuple[Any, ...]:
        return tuple(self.actions)

    def legal_actions(self, state: Any, /) -> tuple[Any, ...]:
        return () if state.to_act is None else self.action_table(state)

    def new_game(
        self,
        players: int,
        *,
        seed: int | None = None,
        first: int = 0,
        options: Any = None,
        manual_shuffles: bool = False,
    ) -> Any:
        options = self.Options() if options is None else instance("options", options, self.Options)
        players = checked_players(self, options, players)
        are_words = all(isinstance(card, str) and card.split() == [card] for card in self.deck)
        require(are_words, f"each card in the deck of {self.name} must be text with no space in it")
        first = whole("first", first, 0, players - 1)
        public = {"game": self.name, "players": players, "options": options, "first": first, "scores": (0,) * players}
        state = self.State(**public, to_shuffle=tuple(self.deck))
        return state if flag("manual_shuffles", manual_shuffles) else self.reseed(state, seed)

    def reseed(self, state: Any, seed: int | None = None) -> Any:
        return self._settled(attrs.evolve(state, seed=seed_or_secret(seed)))[-1]

    def apply(self, state: Any, action: Any, /) -> Any:
        return self._settled(self._step(state, action))[-1]

    def parse_action(self, state: Any, text: str, /) -> Any:
        if not isinstance(text, str):
            raise ParseError("action", f"expected text, not {type(text).__name__}")
        words = text.split()
        actions = {" ".join(str(action).split()): action for action in self.action_table(state)}
        if (line := " ".join(words)) in actions:
            return actions[line]
        if len(alike := [action for key, action in actions.items() if key.casefold() == line.casefold()]) == 1:
            return alike[0]
        if words and words[0].casefold() == "shuffle":
            return Shuffle(words[1:])
        raise ParseError(f"action {quoted(line)}", f"{self.name} has no such action; {nearest(line, actions)}")

    def view(self, state: Any, seat: int | None, /, *, recall: bool = True) -> Any:
        seat = viewer(seat, instance("state", state, self.State).players)
        actions = tuple(self.legal_actions(state)) if seat is not None and seat == state.to_act else ()
        for stray in set(actions).difference(self.action_table(state)) if actions else ():
            raise InvalidArgument(f"{quoted(str(stray))} is legal in {self.name}, but is not among its actions")
        return self.View(**_public(state), **self.visible(state, seat), seat=seat, legal_actions=actions)

    def events(self, state: Any, action: Any, seat: int | None, /) -> tuple[Any, ...]:
        after, *dealt = self._settled(self._step(state, action))
        seat = viewer(seat, state.players)
        told = self.tell_deal(after, seat) if state.to_shuffle else self.tell_move(state, action, seat)
        return sum((self._as_events(self.tell_deal(each, seat)) for each in dealt), self._as_events(told))

    def opening_events(self, state: Any, seat: int | None, /) -> tuple[Any, ...]:
        return self._as_events(self.tell_deal(state, viewer(seat, state.players)) if state.shuffles else ())

    def sample_state(self, view: Any, seed: int, *, manual_shuffles: bool = False) -> Any:
        due = tuple(self.deck) if view.to_act is None and not view.is_over else ()
        state = self.State(**{**_public(view), "to_shuffle": due, **self.imagine(view, derived_seed(b"sample", seed))})
        return state if manual_shuffles else self.reseed(state, derived_seed(b"sample shuffles", seed))

    def check_state(self, state: Any, /) -> None:
        """Checks the fields of `BaseState`. Extend it to check your own, such as that no card is lost."""
        require(state.game == self.name, f"this is a state of {quoted(state.game)}, not of {self.name}")
        last_seat = checked_players(self, state.options, state.players) - 1
        for seat in (state.first, *state.winners, *([] if state.to_act is None else [state.to_act])):
            whole("a seat", seat, 0, last_seat)
        whole("round", state.round, 1)
        whole("shuffles", state.shuffles, 0)
        require(len(state.scores) == state.players, "each player must have one score")
        _check_waiting(state)

    def _as_events(self, told: Iterable[Any]) -> tuple[Any, ...]:
        each = [told] if isinstance(told, str) else told
        return tuple([Told(self.name, event) if isinstance(event, str) else event for event in each])

    def _step(self, state: Any, action: Any) -> Any:
        """One action or shuffle, and no shuffle after it."""
        if instance("state", state, self.State).is_over:
            raise IllegalAction("end", "The match is over.")
        if state.to_shuffle:
            if not isinstance(action, Shuffle):
                raise IllegalAction("shuffle", f"A shuffle is due before anything else can happen.{text_hint(action)}")
            cards = tuple(map(str, action.cards))
            if wrong := difference(cards, state.to_shuffle):
                raise IllegalAction("shuffle", f"This shuffle has {wrong}.")
            return self.deal(attrs.evolve(state, to_shuffle=(), shuffles=state.shuffles + 1), cards)
        legal = self.legal_actions(state)
        if action not in legal:
            hint = "" if action in self.action_table(state) else text_hint(action)
            raise IllegalAction("turn", f"{seat_name(state.to_act)} may not play {quoted(str(action))} now.{hint}")
        return self.play(state, legal[legal.index(action)])

    def _settled(self, state: Any) -> list[Any]:
        """This state, then the one after each shuffle that a seeded game now makes by itself."""
        states = [_check_waiting(state)]
        while state.to_shuffle and state.seed is not None:
            state = self._step(state, Shuffle(shuffled(state.to_shuffle, state.seed, state.shuffles)))
            states.append(_check_waiting(state))
        return states


def _check_waiting(state: BaseState) -> BaseState:
    waits = (state.to_act is not None) + bool(state.to_shuffle) + state.is_over
    rule = "a state has exactly one of a seat to act, cards to shuffle and winners"
    require(waits == 1, rule if waits else f"{rule}; for a draw, make every seat a winner")
    return state


def _public(position: _Public) -> dict[str, Any]:
    return {name: getattr(position, name) for name in attrs.fields_dict(_Public)}
