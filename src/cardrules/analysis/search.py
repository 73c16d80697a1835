"""Questions about one position of two-player Combo."""

from copy import copy
from typing import Self

from .. import combo
from .._core.checks import flag, instance, require, whole
from ..combo import Action, View
from ..errors import InvalidArgument
from .engine import Engine, Position

_TO_THE_END = len(combo.DECK)  # more turns than any forced win takes


class Search:
    """One position of two-player Combo, for a bot that needs less than a whole `analyse`.

    Each method works out only what it is asked. `turns` and the values mean what they do in `analyse`. A search shares
    what it learns with those that `after` makes from it, so keep them to one thread.

    `compiled=True` needs numba, and `False` never uses it. By default a search starts in plain Python unless the
    compiled one is already loaded, and turns to numba only if it runs long. Values are the same either way.

    >>> state = combo.position("line: H HC W HT\\np1: HS")
    >>> Search(combo.view(state, 0)).wins_in()
    1
    """

    def __init__(self, view: View, *, compiled: bool | None = None) -> None:
        game = getattr(view, "game", combo.name)
        require(game == combo.name, f"only Combo with no house rules can be analysed, and this is {game}")
        instance("view", view, View)
        require(view.players == 2, f"only two-player Combo can be analysed, and this match has {view.players} players")
        require(view.options.stall_limit is None, "a match with a stall_limit cannot be analysed")
        require(not view.is_over, "the match is over, so there is no move to analyse")
        require(view.to_act is not None, "a shuffle is due, so there is no move to analyse")
        require(view.seat == view.to_act, f"analysis needs the view of the mover, who is seat {view.to_act}")
        self._state = combo.sample_state(view, seed=0)  # all 18 cards are dealt, so this is no guess (C10.2)
        self._engine = Engine(view.options.chains_cross_lanes, None if compiled is None else flag("compiled", compiled))

    @property
    def actions(self) -> tuple[Action, ...]:
        """The mover's legal actions."""
        return combo.legal_actions(self._state)

    def after(self, action: Action) -> Self:
        """The search of the position that this action gives the rival. The action must not end the round."""
        if (child := self._after(action)) is None:
            raise InvalidArgument(f"{action} wins the round, so no position follows it")
        return child

    def wins_in(self, *, turns: int | None = 3) -> int:
        """The fewest own turns in which the mover forces a win, or 0 if `turns` are not enough."""
        position = self._position()
        aheads = _up_to(turns, len(position.mover))
        return next((ahead for ahead in aheads if self._engine.wins(position, ahead)), 0)

    def value(self, *, turns: int | None = 3) -> int:
        """The value of the best move, found without valuing the others."""
        position = self._position()
        losses = (-ahead for ahead in _up_to(turns, len(position.rival)) if not self._engine.defence(position, ahead))
        return self.wins_in(turns=turns) or next(losses, 0)

    def move_value(self, action: Action, *, turns: int | None = 3) -> int:
        """The value of one action. An illegal one raises `IllegalAction`."""
        most = _checked(turns)
        if (child := self._after(action)) is None:
            return 1
        position = child._position()
        for ahead in _up_to(most, max(len(position.mover), len(position.rival))):
            if self._engine.wins(position, ahead):
                return -ahead
            if ahead < most and not self._engine.defence(position, ahead):
                return 1 + ahead
        return 0

    def losing_moves(self, *, turns: int | None = 1) -> tuple[Action, ...]:
        """The actions after which the rival forces a win within `turns`.

        The more of them `after(action)` has, the better a trap that action is.
        """
        most = _checked(turns)
        return tuple(move for move in self.actions if (child := self._after(move)) and child.wins_in(turns=most))

    def best_play(self, action: Action, *, turns: int | None = 3) -> tuple[Action, ...]:
        """The line of play that proves an action's value: the action, then each side's best move, up to the chain.

        The winner hurries and the loser holds out, each with the first such move in `legal_actions`. An action of
        value 0 leads to no chain, so its line is the action alone.
        """
        value = self.move_value(action, turns=turns)
        search, line = self, [action]
        while value not in (0, 1):
            search = search.after(line[-1])
            value = -value if value < 0 else 1 - value
            line.append(next(move for move in search.actions if search.move_value(move, turns=abs(value)) == value))
        return tuple(line)

    def _after(self, action: Action) -> Self | None:
        child = copy(self)
        child._state = combo.apply(self._state, action)
        return child if child._state.scores == self._state.scores else None

    def _position(self) -> Position:
        hands, mover = self._state.hands, self._state.to_act or 0
        return Position(self._state.line, hands[mover], hands[1 - mover])


def _up_to(turns: int | None, cards: int) -> range:
    """The numbers of turns to try, for an attacker who holds so many cards."""
    return range(1, min(_checked(turns), cards + 1) + 1)


def _checked(turns: int | None) -> int:
    return _TO_THE_END if turns is None else whole("turns", turns, 1)
