"""What a ruleset offers. Records, snapshots, adapters and the test kit are written against this alone."""

from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast, runtime_checkable

from ._core.built_in import GAMES
from ._core.checks import require, whole
from ._core.text import normalized
from ._core.wording import listed, nearest, quoted
from .errors import InvalidArgument
from .shuffle import Shuffle

ENTRY_POINTS = "cardrules.rulesets"  # the group in which other packages name their games


class _Public(Protocol):
    """What a state and its views have in common."""

    @property
    def game(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def options(self) -> Any: ...
    @property
    def round(self) -> int: ...
    @property
    def to_act(self) -> int | None: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def last_round(self) -> Any: ...


class GameState(_Public, Protocol):
    """The whole truth about a match, secrets included."""

    @property
    def to_shuffle(self) -> tuple[str, ...]: ...
    @property
    def seed(self) -> int | None: ...


class GameView(_Public, Protocol):
    """What one seat, or a spectator, knows of a match."""

    @property
    def seat(self) -> int | None: ...
    @property
    def legal_actions(self) -> tuple[Any, ...]: ...


if TYPE_CHECKING:  # with defaults, a bare `Ruleset` is a whole annotation
    import typing_extensions

    S = typing_extensions.TypeVar("S", bound=GameState, default=Any)
    A = typing_extensions.TypeVar("A", default=Any)
    V = typing_extensions.TypeVar("V", bound=GameView, default=Any)
else:
    S, A, V = TypeVar("S"), TypeVar("A"), TypeVar("V")


@runtime_checkable
class Ruleset(Protocol[S, A, V]):
    """A game's rules: a module or an object, generic in its state, action and view."""

    @property
    def name(self) -> str: ...
    @property
    def Options(self) -> type[Any]: ...
    @property
    def State(self) -> type[S]: ...
    @property
    def View(self) -> type[V]: ...
    @property
    def event_types(self) -> tuple[type[Any], ...]: ...

    def player_counts(self, options: Any, /) -> range:
        """The numbers of players that these options allow."""

    def new_game(
        self,
        players: int,
        *,
        seed: int | None = None,
        first: int = 0,
        options: Any = ...,
        manual_shuffles: bool = False,
    ) -> S:
        """A whole match. A seeded one makes shuffle number n with `shuffled(state.to_shuffle, seed, n)`."""

    def legal_actions(self, state: S, /) -> tuple[A, ...]:
        """The mover's actions, in the order of `action_table`."""

    def apply(self, state: S, action: A | Shuffle, /) -> S:
        """The next state, or `IllegalAction`."""

    def parse_action(self, state: S | V, text: str, /) -> A | Shuffle:
        """The inverse of `str(action)`. It depends on the players and options, and not on the position."""

    def action_table(self, state: S | V, /) -> tuple[A, ...]:
        """Every action but shuffles that this match can offer. The index is the action's id."""

    def view(self, state: S, seat: int | None, /, *, recall: bool = True) -> V:
        """What this seat knows."""

    def features(self, view: V, /) -> dict[str, list[float]]:
        """The view as named blocks of numbers from 0 to 1, whose lengths depend only on the players and options."""

    def events(self, state: S, action: A | Shuffle, seat: int | None, /) -> tuple[Any, ...]:
        """What this seat sees happen when the action is applied."""

    def opening_events(self, state: S, seat: int | None, /) -> tuple[Any, ...]:
        """What this seat sees of a new game's deal."""

    def reseed(self, state: S, seed: int | None = None) -> S:
        """The same position, shuffling by itself from a new seed."""

    def sample_state(self, view: V, seed: int, *, manual_shuffles: bool = False) -> S:
        """A state that gives this view, with the unknown cards dealt at random."""

    def check_state(self, state: S, /) -> None:
        """Raise `InvalidArgument` if the state breaks an invariant."""


def ruleset(name: str, *, rulesets: Iterable[Ruleset] = ()) -> Ruleset:
    """The game of this name: one of `rulesets`, or else a built-in one, or else an installed one.

    A package installs a game with an entry point in the group `cardrules.rulesets`. Only the game that is asked for
    is imported.
    """
    require(isinstance(rulesets, Iterable), f"rulesets must be a list of rulesets, not {type(rulesets).__name__}")
    others = {rules.name: rules for rules in map(checked_ruleset, rulesets)}
    require(isinstance(name, str), f"there is no game {quoted(name)}; a game's name is text")
    return others[name] if name in others else _found(name, tuple(others))


def game_names() -> tuple[str, ...]:
    """The built-in games, then the installed ones in alphabetical order. None of them is imported."""
    return (*GAMES, *sorted({entry.name for entry in _entry_points() if plain_name(entry.name) not in GAMES}))


def plain_name(name: str) -> str:
    return normalized("NFKC", name).strip().lower()


def _entry_points() -> Iterable[Any]:
    from importlib.metadata import entry_points  # slow to import, and no built-in game needs it

    return entry_points(group=ENTRY_POINTS)


@lru_cache(maxsize=32)
def _found(name: str, others: tuple[str, ...]) -> Ruleset:
    """A miss is raised, and so is not cached. `others` are further names that a slip may have meant."""
    if plain_name(name) in GAMES:
        return cast(Ruleset, import_module(f"cardrules.{plain_name(name)}"))
    entries = {entry.value: entry for entry in _entry_points() if plain_name(entry.name) == plain_name(name)}
    if not entries:
        raise InvalidArgument(f"there is no game {quoted(name)}; {nearest(name, [*game_names(), *others])}")
    require(len(entries) == 1, f"the game {name!r} is installed twice, as {listed(sorted(entries))}; remove one")
    (entry,) = entries.values()
    try:
        rules = checked_ruleset(entry.load())
    except Exception as error:  # someone else's code may raise anything
        cause = f"{type(error).__name__}: {error}"
        raise InvalidArgument(f"the installed game {name!r}, at {entry.value}, does not load: {cause}") from error
    require(rules.name == entry.name, f"the entry point {entry.name!r} must have its game's name, {rules.name!r}")
    return rules


def checked_ruleset(rules: Ruleset) -> Ruleset:
    require(not isinstance(rules, type), "a ruleset is a module or an object, and this is a class: call it")
    lacking = [name for name in vars(Ruleset) if not name.startswith("_") and not hasattr(rules, name)]
    require(not lacking, f"a game is a name or a Ruleset, and this {type(rules).__name__} lacks {listed(lacking)}")
    return rules


def find_rules(game: str | Ruleset) -> Ruleset:
    return ruleset(game) if isinstance(game, str) else checked_ruleset(game)


def checked_players(rules: Ruleset, options: object, players: object) -> int:
    """Someone else's `new_game` may not check its arguments."""
    counts = rules.player_counts(options)
    return whole("players", players, counts[0], counts[-1])


def to_pickle(rules: Ruleset) -> Ruleset | str:
    """A module cannot be pickled, so it travels by name."""
    return rules.__name__ if isinstance(rules, ModuleType) else rules


def from_pickle(stored: Ruleset | str) -> Ruleset:
    return cast(Ruleset, import_module(stored)) if isinstance(stored, str) else stored
