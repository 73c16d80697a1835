"""What the commands ask of a presenter. It draws from views and events alone, which keeps secrets off the screen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

import attrs

from ..._core.wording import by_seat, listed, seat_name, verdict
from ...protocol import GameState, GameView
from .console import Screen

MOST_VERBS = 12  # more are not listed
_IN_EVERY_VIEW = {
    "seat",
    "players",
    "options",
    "round",
    "scores",
    "last_round",
    "to_act",
    "is_over",
    "winners",
    "legal_actions",
}


def verbs_of(actions: Iterable[object]) -> list[str]:
    """The words that these actions begin with, each once."""
    return list(dict.fromkeys(str(action).partition(" ")[0] for action in actions))


def _plainly(value: object) -> str:
    if isinstance(value, tuple):
        return (
            ", ".join(f"({_plainly(item)})" if isinstance(item, tuple) else _plainly(item) for item in value) or "none"
        )
    return "-" if value is None else str(value)


class Presenter:
    """Puts one game on the screen. By itself it is the plain presenter, which needs only what every ruleset has."""

    forms: ClassVar[Mapping[str, str]] = {}
    """How to write each verb that takes arguments."""
    aid_word: ClassVar[str | None] = None
    """What a player types to see `draw_aid`."""
    has_undo: ClassVar[bool] = False
    """Whether `shows_hidden_card` knows the game."""
    has_hints: ClassVar[bool] = False
    """Whether `bots.advise` knows the game."""

    def __init__(self, game: str) -> None:
        self.game = game

    def title(self, options: Any) -> str:
        return self.game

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
            if name not in _IN_EVERY_VIEW and not name.startswith("_"):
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

    def tell(self, screen: Screen, events: Iterable[object], lead: str = "") -> None:
        """A sentence for each event. `lead` goes before the first."""
        for event in events:
            self.tell_event(screen, event, lead)
            lead = " " * len(lead)

    def tell_event(self, screen: Screen, event: object, lead: str) -> None:
        screen.say(event, lead=lead)

    def tell_move(self, screen: Screen, events: Sequence[object], after: Any, lead: str) -> None:
        """One move, for a reader who has no table to look at. `after` is the view that it leads to."""
        self.tell(screen, events or ["(not seen)"], lead)

    def tell_winners(self, screen: Screen, winners: Sequence[int]) -> None:
        """After the last event, which in someone else's game may not name them."""
        screen.say(verdict(winners) if winners else "Nobody wins the match.", style="bold")

    def shows_hidden_card(self, event: object, known: Any) -> bool:
        """Whether the event shows a seat something that its view before the move, with recall, did not tell it."""
        return True

    def standing(self, match: GameState | GameView) -> dict[str, Any]:
        """The public result so far, for JSON. `scores` and `winners` are as a record has them."""
        return {
            "game": match.game,
            "edition": self.edition_label(match.options),
            "players": match.players,
            "is_over": match.is_over,
            "scores": match.scores,
            "winners": [seat_name(seat) for seat in match.winners],
        }

    # The demo tells a match more briefly.

    def sketch_move(self, screen: Screen, mover: int, action: object, events: Sequence[object], after: Any) -> None:
        """One move of a round that is told by itself, so without the next deal."""
        self.tell(screen, events)

    def is_turning_point(self, moves: int, events: Sequence[object]) -> bool:
        """Whether the table is worth drawing after this many moves of a round, of which the last gave these events."""
        return False

    def sketch_table(self, screen: Screen, view: Any) -> None:
        self.draw_table(screen, view)

    def round_summary(self, result: Any) -> str:
        return str(result)
