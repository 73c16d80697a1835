"""What both adapters settle before a match: the ruleset, its options, the action ids and the rewards."""

import os
import struct
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from typing import Any, Self

import attrs

from .._core.checks import choice, instance, require, whole
from ..errors import InvalidArgument
from ..protocol import GameState, GameView, Ruleset, checked_players, from_pickle, to_pickle


class Layout:
    """Where named blocks of numbers lie when they are put end to end."""

    def __init__(self, what: str, blocks: Mapping[str, Sequence[float]]) -> None:
        self.places: dict[str, slice] = {}
        self.size = 0
        for name, block in blocks.items():
            self.places[name] = slice(self.size, self.size + len(block))
            self.size += len(block)
        self._what, self._lengths = what, [(name, len(block)) for name, block in blocks.items()]
        self._pack = struct.Struct(f"{self.size}f").pack

    def packed(self, blocks: Mapping[str, Sequence[float]]) -> bytearray:
        """The numbers as float32, which NumPy takes far sooner than a list."""
        numbers: list[float] = []
        for name, length in self._lengths:
            if len(block := blocks.get(name, ())) != length:
                raise InvalidArgument(f"the block {name!r} of {self._what} has changed its length")
            numbers += block
        return bytearray(self._pack(*numbers))


class Setup:
    """All that the matches of one environment have in common. It never changes."""

    def __init__(self, ruleset: Ruleset | str, players: int, first: int, options: Any) -> None:
        rules = from_pickle(ruleset)
        self.players = checked_players(rules, options, players)
        first = whole("first", first, 0, self.players - 1)
        self.start = rules.new_game(self.players, first=first, options=options, manual_shuffles=True)
        self.rules, self.first, self.options = rules, first, options
        self.actions = rules.action_table(self.start)
        self._ids = {action: number for number, action in enumerate(self.actions)}
        self._ids_by_identity = {id(action): number for number, action in enumerate(self.actions)}
        self.layout = Layout(f"{rules.name}'s features", rules.features(rules.view(self.start, 0)))
        self.payoffs: Callable[[GameState], Sequence[float]] | None = getattr(rules, "payoffs", None)
        self.lowest, self.highest = _payoff_range(rules) if self.payoffs else (-1 / self.players, 1 - 1 / self.players)

    def action(self, number: object) -> Any:
        return self.actions[whole("an action's id", number, 0, len(self.actions) - 1)]

    def ids(self, actions: tuple[object, ...]) -> list[int]:
        try:  # a game that lists its table's own objects is spared hashing them
            return [*map(self._ids_by_identity.__getitem__, map(id, actions))]
        except KeyError:
            return [self._ids[action] for action in actions]

    def numbers(self, view: GameView) -> bytearray:
        return self.layout.packed(self.rules.features(view))

    def rewards(self, state: GameState) -> list[float]:
        """The ruleset's `payoffs`. Without those, the winners share 1 and every seat pays 1/players."""
        if not (state.is_over and (self.payoffs or state.winners)):  # nothing is decided
            return [0.0] * self.players
        if self.payoffs is None:
            return [(seat in state.winners) / len(state.winners) - 1 / self.players for seat in range(self.players)]
        paid = [*map(float, self.payoffs(state))]
        fits = len(paid) == self.players and all(self.lowest <= each <= self.highest for each in paid)
        require(fits, f"{self.rules.name}'s payoffs must give each seat a number within payoff_range, unlike {paid}")
        return paid

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (to_pickle(self.rules), self.players, self.first, self.options)


def _payoff_range(rules: Ruleset) -> tuple[float, float]:
    match getattr(rules, "payoff_range", None):
        case (Real() as lowest, Real() as highest) if lowest <= highest:
            return float(lowest), float(highest)
    raise InvalidArgument(f"{rules.name} has payoffs, so it needs a payoff_range: the lowest and highest, like (-2, 2)")


def option_fields(rules: Ruleset) -> dict[str, "attrs.Attribute[Any]"]:
    return {field.name: field for field in attrs.fields(rules.Options) if field.init}


def build_options(rules: Ruleset, given: Mapping[str, Any], *other_keywords: str) -> Any:
    """The ruleset's options, from a keyword for each or whole as `options`."""
    for name in given:
        choice(f"the name of an option of {rules.name}", name, [*option_fields(rules), *other_keywords, "options"])
    if "options" in given:
        require(len(given) == 1, "give the options either whole, as options=, or one by one, not both")
        return instance("options", given["options"], rules.Options)
    return rules.Options(**{name: _loaded(rules, name, value) for name, value in given.items()})


def _loaded(rules: Ruleset, name: str, value: object) -> object:
    """An option `x` may be a path if the ruleset has `load_x`."""
    load = getattr(rules, f"load_{name}", None)
    return load(value) if load and isinstance(value, str | os.PathLike) else value
