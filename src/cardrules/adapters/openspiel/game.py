"""OpenSpiel's game and state, for any ruleset."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import pyspiel  # type: ignore[import-not-found]

from ..._core.checks import require, whole
from ...errors import InvalidArgument
from ...protocol import Ruleset
from .._setup import Setup
from .course import Course
from .observer import Observer
from .parameters import LARGEST, defaults, from_options, to_options

MAX_GAME_LENGTH = 5_000

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def game_type(rules: Ruleset, options: object) -> Any:
    kind, counts = pyspiel.GameType, rules.player_counts(options)
    own = {"players": rules.player_counts(rules.Options())[0], "first": 0, "max_game_length": MAX_GAME_LENGTH}
    return kind(
        short_name=f"cardrules_{rules.name}",
        long_name=f"cardrules {rules.name}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.GENERAL_SUM if getattr(rules, "payoffs", None) else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=counts[-1],
        min_num_players=counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=own | {"observe_events": hasattr(rules, "event_features")} | defaults(rules),
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    """`register` makes a subclass of this for each ruleset."""

    rules: ClassVar[Ruleset]

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        options = to_options(self.rules, parameters)
        setup = Setup(self.rules, parameters["players"], parameters["first"], options)
        deck = setup.start.to_shuffle
        require(deck, f"{self.rules.name} must open with a shuffle of all its cards, which gives the chance outcomes")
        # OpenSpiel counts the longest history in an int, and each action may bring a shuffle.
        length = whole("max_game_length", parameters["max_game_length"], 1, LARGEST // (len(deck) + 1))
        cards = tuple(dict.fromkeys(deck))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(setup.actions),
            max_chance_outcomes=len(cards),
            num_players=setup.players,
            min_utility=min(setup.lowest, 0),  # a game that is cut off pays 0
            max_utility=max(setup.highest, 0),
            utility_sum=None if setup.payoffs else 0.0,
            max_game_length=length,
        )
        stored = {**parameters, **from_options(self.rules, options)}
        super().__init__(game_type(self.rules, options), info, stored)
        self._setup, self._cards, self._length = setup, cards, length
        self._observe_events = parameters["observe_events"]
        lack = f"observe_events needs a function event_features(view, events), which {self.rules.name} lacks"
        require(hasattr(self.rules, "event_features") or not self._observe_events, lack)

    def new_initial_state(self) -> "State":
        return State(self, Course.from_start(self._setup.start, self._length))

    def max_chance_nodes_in_history(self) -> int:
        return len(self._setup.start.to_shuffle) * self._length

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # with no type, C++ passes the parameters first
            iig_obs_type, params = None, iig_obs_type
        require(not params, "an observer takes no parameters")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self._setup, kind, self._observe_events)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored_game, (str(self),)


class State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serializes `__dict__`, so that holds the course alone."""

    def __init__(self, game: Game, course: Course) -> None:
        super().__init__(game)
        self._course = course

    @property
    def game_state(self) -> Any:
        """The ruleset's own state, with every secret. A shuffle reaches it with its last card."""
        return self._course.state

    def current_player(self) -> int:
        course = self._course
        mover: int | None = course.state.to_act
        if not course.steps_left or (mover is None and course.state.is_over):
            return _TERMINAL
        return _CHANCE if mover is None else mover

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        return self._setup().rewards(self._course.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        require(self.current_player() == _CHANCE, "no shuffle is due, so there are no chance outcomes")
        left = self._course.left
        total = left.total()
        return [(number, left[card] / total) for number, card in enumerate(self.get_game()._cards) if left.get(card)]

    def _legal_actions(self, player: int) -> list[int]:
        setup = self._setup()
        return setup.ids(setup.rules.legal_actions(self._course.state))

    def _apply_action(self, action: int) -> None:
        setup, player = self._setup(), self.current_player()
        if player == _CHANCE:
            self._course.add_card(setup.rules, self._card(action))
        elif player == _TERMINAL and not self._course.state.is_over:
            raise InvalidArgument(f"the game was cut off at its max_game_length of {self.get_game()._length:,}")
        else:
            self._course.make(setup.rules, setup.action(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"card {self._card(action)}" if player == _CHANCE else str(self._setup().action(action))

    def information_state_tensor(self, player: int | None = None) -> list[float]:
        raise InvalidArgument("a history of any length fits no information state tensor; use observation_tensor")

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> "State":
        """A new state that this player cannot tell from this one. Its `history()` starts empty."""
        setup = self._setup()
        seat = whole("player", player_id, 0, setup.players - 1)
        return State(self.get_game(), self._course.resampled(setup.rules, seat, int(probability_sampler() * 2**53)))

    def __str__(self) -> str:
        course = self._course
        stacked = f"\nShuffled so far: {' '.join(course.stacked)}" if course.stacked else ""
        return f"{course.state!r}\nActions until the cut-off: {course.steps_left}{stacked}"

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.get_game().deserialize_state, (self.serialize(),)

    def _setup(self) -> Setup:
        setup: Setup = self.get_game()._setup
        return setup

    def _card(self, outcome: int) -> str:
        cards: tuple[str, ...] = self.get_game()._cards
        return cards[whole("a chance outcome", outcome, 0, len(cards) - 1)]


def _restored_game(text: str) -> Any:
    """pybind11's own unpickling gives an object without its Python half. Finding this function registers the games."""
    return pyspiel.load_game(text)
