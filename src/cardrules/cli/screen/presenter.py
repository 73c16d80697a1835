"""What the commands ask of a presenter. It draws from a seat's views, events and reasons alone."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

import attrs

from ... import combo, sk8combo
from ..._core.reasons import Reason
from ..._core.wording import by_seat, listed, seat_name, verdict
from ...protocol import GameState, GameView
from ...records import Result
from ...tables import Resigned
from .console import Screen

MOST_VERBS = 12  # more are not listed


def verbs_of(actions: Iterable[object]) -> list[str]:
    """The words that these actions begin with, each once."""
    return list(dict.fromkeys(str(action).partition(" ")[0] for action in actions))


def _plainly(value: object) -> str:
    if isinstance(value, tuple):
        items = [f"({_plainly(item)})" if isinstance(item, tuple) else _plainly(item) for item in value]
        return ", ".join(items) or "none"
    return "-" if value is None else str(value)


class Presenter:
    """Puts one game on the screen. By itself it is the plain presenter, which needs only what every ruleset has."""

    forms: ClassVar[Mapping[str, str]] = {}
    """How to write each verb that takes arguments."""
    aid_word: ClassVar[str | None] = None
    """What a player types to see `draw_aid`."""
    main_rules: ClassVar[tuple[str, ...]] = ()
    """How the ids begin of the rules that decide a round."""
    is_built_in: ClassVar[bool] = False
    """Whether `bots.advise` knows the game, and its events name the winners."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules

    def title(self, options: Any) -> str:
        return str(self.rules.name)

    def tell_title(self, screen: Screen, options: Any, names: Sequence[str] | None = None) -> None:
        screen.say(self.title(options), style="bold")
        for rule in getattr(self.rules, "house_rules", ()):
            screen.say(f"House rule {rule.id} of {self.rules.name}: {rule.text}", lead="- ")
        if names:
            screen.say_list([f"{seat_name(seat)} is {name}" for seat, name in enumerate(names)], lead="Players: ")

    def edition_label(self, options: Any) -> str | None:
        return None

    def primer(self, options: Any) -> Iterable[str]:
        """The rules under these options, in a few paragraphs, for someone who has never played."""
        return ()

    def tell_primer(self, screen: Screen, options: Any) -> None:
        for paragraph in self.primer(options):
            screen.say(paragraph, lead="- ")

    def draw_aid(self, screen: Screen, options: Any) -> None:
        """The tables that a player would keep at hand."""

    def draw_table(self, screen: Screen, view: Any) -> None:
        """The view's own text, if it has one, and otherwise its fields."""
        if str(view) != repr(view):
            for line in str(view).splitlines():
                screen.verbatim(line)
            return
        screen.say(f"Round {view.round}. Scores: {by_seat(view.scores)}.")
        for name, value in attrs.asdict(view, recurse=False).items():
            if not hasattr(GameView, name) and not name.startswith("_"):
                screen.say(_plainly(value), lead=f"  {name.replace('_', ' ')}: ")

    def draw_held(self, screen: Screen, view: Any) -> None:
        """What a player needs to see again between two moves of one turn."""

    def move_forms(self, view: Any) -> str:
        """How to write each kind of move that is open."""
        examples = {str(action).partition(" ")[0]: str(action) for action in reversed(view.legal_actions)}
        if len(examples) > MOST_VERBS:
            return f"a move, like {view.legal_actions[0]}"
        forms = {verb: text if text == verb else f"{verb} (like {text})" for verb, text in examples.items()}
        return listed((self.forms.get(verb, forms[verb]) for verb in verbs_of(view.legal_actions)), "or")

    def tell(self, screen: Screen, events: Iterable[object], reasons: Sequence[Reason] = (), lead: str = "") -> None:
        """The events of one move, with the `verdict` on it. `lead` goes before the first."""
        for event in events:
            if isinstance(event, combo.RoundEnded | sk8combo.RoundEnded):
                self.draw_result(screen, event.result)
                screen.tell_reasons(reasons)
                screen.say(event, style="bold")
                screen.say()
            elif isinstance(event, combo.MatchEnded | sk8combo.MatchEnded | Resigned):
                screen.say(event, style="bold")
            elif not isinstance(event, sk8combo.Revealed):  # the result shows every row
                screen.say(event, lead=lead)
            lead = " " * len(lead)

    def draw_result(self, screen: Screen, result: Any) -> None:
        """The cards as a round ended."""

    def without_table(self, events: Sequence[object], after: Any) -> Sequence[object]:
        """A move's events, for a reader who has no table to look at. `after` is the view that it leads to."""
        return events or ["(not seen)"]

    def tell_winners(self, screen: Screen, winners: Sequence[int]) -> None:
        """After the last event, which in someone else's game may not name them."""
        if not self.is_built_in:
            screen.say(verdict(winners) if winners else "Nobody wins the match.", style="bold")

    def verdict(self, state: Any, action: object, seat: int | None, *, brief: bool = False) -> Sequence[Reason]:
        """The working of an action that ends a round, if the game can give one."""
        after = self.rules.apply(state, action)
        if not (hasattr(self.rules, "explain_move") and (after.is_over or after.round > state.round)):
            return ()
        reasons = self.rules.explain_move(state, action, seat)
        return [reason for reason in reasons if not brief or reason.option or reason.rule.startswith(self.main_rules)]

    def standing(self, state: GameState, result: Result | None = None) -> dict[str, Any]:
        """The public result so far, for JSON, as a record has it. Only `result` can tell of a resignation."""
        winners, resigned = (result.winners, result.resigned) if result else (state.winners, None)
        return {
            "game": state.game,
            "edition": self.edition_label(state.options),
            "players": state.players,
            "is_over": state.is_over or resigned is not None,
            "scores": state.scores,
            "winners": [seat_name(seat) for seat in winners],
            "resigned": None if resigned is None else seat_name(resigned),
        }
