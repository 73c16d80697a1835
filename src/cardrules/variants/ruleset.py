"""A variant plays its base game, and asks its house rules before each move and after each round."""

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

import attrs

from .. import combo, sk8combo
from .._core.built_in import GAMES
from .._core.checks import flag, instance, require
from .._core.fields import checked_name
from .._core.reasons import Reason, seat_names
from .._core.refusals import refusal
from .._core.rulebook import numbered_rules
from .._core.wording import listed, quoted
from ..errors import IllegalAction
from ..protocol import Ruleset, find_rules, plain_name
from ..shuffle import derived_seed
from ..sk8combo.invariants import check_table
from ..sk8combo.reasons import moves as sk8combo_reasons
from ..sk8combo.state import replace, replace_in_match
from .house_rules import Adjust, Forbid
from .values import Adjusted, ComboState, ComboView, Sk8comboState, Sk8comboView, VariantState, extended


def variant(game: str | Ruleset, name: str, rules: Iterable[Forbid | Adjust]) -> "Variant":
    """A `Ruleset` with this name, the base game's options and action ids, and these house rules in order.

    >>> wait = Forbid("H1", "Nobody may call yet.", lambda view, action, past: action == sk8combo.Drop())
    >>> club = variant(sk8combo, "club", [wait])
    >>> print(*club.legal_actions(club.position("players: 2")))
    draw
    """
    base = find_rules(game)
    require(base in (combo, sk8combo), f"a variant's base is combo or sk8combo, not {quoted(base.name)}")
    name = checked_name("a variant's name", name)
    is_new = name.isprintable() and " " not in name and plain_name(name) not in GAMES
    require(is_new, f"a variant needs one word of its own as a name, not {quoted(name)}")
    require(isinstance(rules, Iterable), f"rules must be a list of house rules, not {type(rules).__name__}")
    house_rules = tuple(rules)
    for rule in house_rules:
        require(isinstance(rule, Forbid | Adjust), f"a house rule is a Forbid or an Adjust, not {quoted(rule)}")
        require(base is sk8combo or isinstance(rule, Forbid), f"{rule.id} adjusts totals, which only sk8combo has")
    ids = [*numbered_rules(base.name), *(rule.id.upper() for rule in house_rules)]
    for rule in house_rules:
        require(ids.count(rule.id.upper()) == 1, f"the id {rule.id} is taken, by another house rule or by {base.name}")
    return Variant(base, name, house_rules, sys._getframe(1).f_globals.get("__name__", ""))


class Variant:
    """What `variant` returns. It has every member of its `base`, for its own states and views."""

    def __init__(self, base: Any, name: str, house_rules: tuple[Forbid | Adjust, ...], home: str) -> None:
        self.base, self.name, self.house_rules, self._home = base, name, house_rules, home
        self._forbids = [rule for rule in house_rules if isinstance(rule, Forbid)]
        self._adjusts = [rule for rule in house_rules if isinstance(rule, Adjust)]
        self.Options: type[Any] = base.Options
        self.State: type[Any] = ComboState if base is combo else Sk8comboState
        self.View: type[Any] = ComboView if base is combo else Sk8comboView
        self.event_types: tuple[type[Any], ...] = (*base.event_types, *([Adjusted] if self._adjusts else []))
        self.player_counts, self.features = base.player_counts, base.features
        self.card_faces = import_module(f"{base.__name__}.formats.faces").card_faces

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name == "ScoreSheet" and self._adjusts:
            raise AttributeError(f"{self.name} has no ScoreSheet, as that would leave out its adjustments")
        return getattr(self.base, name)

    def __reduce__(self) -> tuple[Any, ...]:
        """A lambda cannot be pickled, so a variant that stands at the top of a module travels by name."""
        for key, value in getattr(sys.modules.get(self._home), "__dict__", {}).items():
            if value is self and not key.startswith("_"):
                return resolve_name, (f"{self._home}:{key}",)
        return variant, (self.base.name, self.name, self.house_rules)

    def __repr__(self) -> str:
        return f"<{self.name}: {self.base.name} with {listed(rule.id for rule in self.house_rules) or 'no house rule'}>"

    def new_game(self, players: int, **settings: Any) -> Any:
        """As the base game's."""
        start = self.base.new_game(players, **settings)
        return self.State(game=self.name, base=start, past=self.base.opening_events(start, None))

    def position(self, text: str, **settings: Any) -> Any:
        """As the base game's, with an empty past."""
        return self.State(game=self.name, base=self.base.position(text, **settings), past=())

    def reseed(self, state: Any, seed: int | None = None) -> Any:
        due, after = self._base(state), self.base.reseed(self._base(state), seed)
        if not due.to_shuffle:
            return attrs.evolve(state, base=after)
        shuffle = self.base.events(due, self.base.Shuffle(due.to_shuffle), None)  # the same to a spectator in any order
        return self.State(game=self.name, base=after, past=extended(state.past, shuffle))

    def legal_actions(self, state: Any, /) -> tuple[Any, ...]:
        forbidden = self._forbidden(state)
        return tuple([action for action in self.base.legal_actions(state.base) if action not in forbidden])

    def apply(self, state: Any, action: Any, /) -> Any:
        after, told = self._step(state, action, None)
        if after.round == state.round:
            return self.State(game=self.name, base=after, past=extended(state.past, told))
        return self.State(game=self.name, base=after, past=() if after.to_shuffle else told[-1:])

    def events(self, state: Any, action: Any, seat: int | None, /) -> tuple[Any, ...]:
        return self._step(state, action, seat)[1]

    def opening_events(self, state: Any, seat: int | None, /) -> tuple[Any, ...]:
        return tuple(self.base.opening_events(self._base(state), seat))

    def view(self, state: Any, seat: int | None, /, *, recall: bool = True) -> Any:
        fields = attrs.asdict(self.base.view(self._base(state), seat, recall=recall), recurse=False)
        fields["legal_actions"] = fields["legal_actions"] and self.legal_actions(state)
        return self.View(**fields, game=self.name, past=state.past if recall else None)

    def action_table(self, state: Any, /) -> tuple[Any, ...]:
        return tuple(self.base.action_table(getattr(state, "base", state)))

    def parse_action(self, state: Any, text: str, /) -> Any:
        return self.base.parse_action(getattr(state, "base", state), text)

    def sample_state(self, view: Any, seed: int, *, manual_shuffles: bool = False) -> Any:
        base = self.base.sample_state(self._own(view, self.View), seed, manual_shuffles=True)
        offered = None
        if view.past is None and view.legal_actions and self._forbids:  # they cannot be asked again without the past
            table = self.base.action_table(base)
            offered = tuple(number for number, action in enumerate(table) if action in view.legal_actions)
        state = self.State(game=self.name, base=base, past=view.past or (), offered=offered)
        return state if flag("manual_shuffles", manual_shuffles) else self.reseed(state, derived_seed(b"sample", seed))

    def check_state(self, state: Any, /) -> None:
        (combo.check_state if self.base is combo else check_table)(self._base(state))
        require(extended((), state.past) == state.past, "the past holds more than a round's set-up and latest events")
        require(state.offered is None or self.legal_actions(state), "the mover is offered no legal action")

    def why_not(self, view: Any, action: Any) -> IllegalAction | None:
        self._own(view, self.View)
        return self.base.why_not(view, action) or refusal(view, action, self.sample_state, self.apply)

    def explain_move(
        self, state: Any, action: Any, seat: int | None, *, names: Sequence[str] | None = None
    ) -> tuple[Reason, ...]:
        after, told = self._step(state, action, seat)
        if self.base is combo:
            return combo.explain_move(state.base, action, seat, names=names)
        views, seats = (sk8combo.view(state.base, seat), sk8combo.view(after, seat)), seat_names(names, state.players)
        texts = {rule.id: rule.text for rule in self._adjusts}
        house = [
            Reason(event.rule, f"{texts[event.rule]} So {listed(_changes(event, seats))}.")
            for event in told
            if isinstance(event, Adjusted)
        ]
        return sk8combo_reasons.of_events(told, *views, names, house, [rule._totals for rule in self._adjusts])

    def barred_from_take_back(self, state: Any, action: Any) -> Sequence[int]:
        return tuple(self.base.barred_from_take_back(self._base(state), action))

    def _own(self, value: Any, kind: type[Any]) -> Any:
        game = instance(f"a state or view of {self.name}", value, kind).game
        require(game == self.name, f"this belongs to {quoted(game)}, and not to {self.name}")
        return value

    def _base(self, state: VariantState) -> Any:
        return self._own(state, self.State).base

    def _forbidden(self, state: Any) -> dict[object, Sequence[Forbid]]:
        """Each legal action of the base game that is refused, with the rules that may be to blame."""
        legal = self.base.legal_actions(self._base(state))
        found: dict[object, Sequence[Forbid]] = {}
        if state.offered is not None:
            table = self.base.action_table(state.base)
            return {action: self._forbids for action in legal if table.index(action) not in state.offered}
        if legal and self._forbids:
            view = self.base.view(state.base, state.to_act)
            for rule in reversed(self._forbids):  # so that the first rule has the last word
                found |= dict.fromkeys(rule._refused(view, legal, state.past), (rule,))
        return found if len(found) < len(legal) else {}

    def _step(self, state: Any, action: Any, seat: int | None) -> tuple[Any, tuple[Any, ...]]:
        """The base game's next state, and what the seat sees."""
        before = self._base(state)
        after = self.base.apply(before, action)
        if state.to_act is not None and (rules := self._forbidden(state).get(action)):
            require(len(rules) == 1, "a house rule forbids this, but only a view with recall can say which")
            raise IllegalAction(rules[0].id, rules[0].text)
        changes: list[Adjusted] = []
        if self._adjusts and (after.is_over or after.round > before.round):
            totals = after.scores
            for rule in self._adjusts:
                given, totals = totals, rule._totals(after.last_round, totals)
                if totals != given:
                    changes.append(Adjusted(self.name, rule.id, given, totals))
            # Start from the scores that the round's points bring to these totals, and the base game does the rest.
            scores = tuple(total - points for total, points in zip(totals, after.last_round.points, strict=True))
            before = replace(before, match=replace_in_match(before._match, scores=scores))
            after = self.base.apply(before, action)
        told = []
        for event in self.base.events(before, action, seat):
            told += [event, *changes] if isinstance(event, sk8combo.RoundEnded) else [event]
        return after, tuple(told)


def _changes(event: Adjusted, names: Sequence[str]) -> list[str]:
    each = zip(names, event.before, event.scores, strict=False)
    return [f"{name}'s score goes from {old} to {new}" for name, old, new in each if old != new]
