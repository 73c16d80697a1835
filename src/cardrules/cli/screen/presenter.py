"""What the commands ask of a presenter. It draws from a seat's views, events and reasons alone."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

import attrs

from ... import combo, sk8combo
from ..._core.reasons import Reason
from ..._core.rulebook import numbered_rules
from ..._core.wording import by_seat, seat_name
from ..._io.settings import changed_settings
from ...protocol import GameState, GameView
from ...records import Result
from ...tables import Table
from ...tables.plain import plain
from .console import Screen

_TOLD_ELSEWHERE = (sk8combo.Revealed, combo.MatchEnded, sk8combo.MatchEnded)  # by `draw_result` and `tell_winners`


def edition_of(options: object) -> sk8combo.Edition | None:
    return edition if isinstance(edition := getattr(options, "edition", None), sk8combo.Edition) else None


class Presenter:
    """Puts one game on a screen. By itself it is the plain presenter, which needs only what every ruleset has."""

    game: ClassVar[str] = ""
    """The built-in game that it knows."""
    main_rules: ClassVar[tuple[str, ...]] = ()
    """How the ids begin of the rules that decide a round."""

    def __init__(self, rules: Any, options: Any, screen: Screen) -> None:
        self.rules, self.options, self.screen = rules, options, screen

    def title(self) -> str:
        return str(self.rules.name)

    def tell_title(self, names: Sequence[str] | None = None) -> None:
        self.screen.say(self.title(), style="bold")
        for rule in getattr(self.rules, "house_rules", ()):
            self.screen.say(f"House rule {rule.id} of {self.rules.name}: {rule.text}", lead="- ")
        if names:
            self.screen.say_list([f"{seat_name(seat)} is {name}" for seat, name in enumerate(names)], lead="Players: ")

    def primer(self) -> Iterable[str]:
        """The rules in a few paragraphs, for someone who has never played."""
        return ()

    def tell_primer(self) -> None:
        for paragraph in self.primer():
            self.screen.say(paragraph, lead="- ")
        for setting in changed_settings(self.options) if self.game else ():
            key, _, value = setting.partition("=")
            for rule in numbered_rules(self.game).values():
                if found := re.search(f'With `{key} = "?(?:N|{value})"?`(.*?)(?: The rulebook|$)', rule.text):
                    self.screen.say(f"With {setting}{found[1].replace(' N', f' {value}')} (rule {rule.id})", lead="- ")

    def draw_aid(self) -> None:
        """The tables that a player would keep at hand."""

    def draw_table(self, view: Any) -> None:
        """The view's own text, if it has one, and otherwise its fields."""
        if str(view) != repr(view):
            self.screen.verbatim(str(view))
            return
        self.screen.say(f"Round {view.round}. Scores: {by_seat(view.scores)}.")
        for name, value in attrs.asdict(view, recurse=False).items():
            if not hasattr(GameView, name) and not name.startswith("_"):
                self.screen.say(json.dumps(plain(value), ensure_ascii=False), lead=f"  {name.replace('_', ' ')}: ")

    def tell(self, events: Iterable[object], reasons: Sequence[Reason] = (), lead: str = "") -> None:
        """The events of one move, with its `reasons`. `lead` goes before the first."""
        for event in events:
            if isinstance(event, combo.RoundEnded | sk8combo.RoundEnded):
                self.draw_result(event.result)
                self.screen.tell_reasons(reasons)
                self.screen.say(event, style="bold")
                self.screen.say()
            elif not isinstance(event, _TOLD_ELSEWHERE):
                self.screen.say(event, lead=lead)
            lead = " " * len(lead)

    def draw_result(self, result: Any) -> None:
        """The cards as a round ended."""

    def without_table(self, events: Sequence[object], after: Any) -> Sequence[object]:
        """A move's events, for a reader who has no table to look at. `after` is the state that it leads to."""
        return events or ["(not seen)"]

    def reasons(self, state: Any, action: object, seat: int | None, *, brief: bool = False) -> Sequence[Reason]:
        """The working of an action that ends a round, if the game can give one."""
        after = self.rules.apply(state, action)
        if not (hasattr(self.rules, "explain_move") and (after.is_over or after.round > state.round)):
            return ()
        reasons = self.rules.explain_move(state, action, seat)
        return [reason for reason in reasons if not brief or reason.option or reason.rule.startswith(self.main_rules)]


def standing(state: GameState, ending: Result | Table[Any] | None = None) -> dict[str, Any]:
    """The public result so far, for JSON, as a record has it. Only `ending` can tell of a resignation."""
    winners, resigned = (ending.winners, ending.resigned) if ending else (state.winners, None)
    return {
        "game": state.game,
        "edition": edition.label if (edition := edition_of(state.options)) else None,
        "players": state.players,
        "is_over": state.is_over or resigned is not None,
        "scores": state.scores,
        "winners": [seat_name(seat) for seat in winners],
        "resigned": None if resigned is None else seat_name(resigned),
    }
