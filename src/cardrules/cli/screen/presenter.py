"""What the commands ask of a presenter. It draws from views and events alone, which keeps secrets off the screen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from ..._core.wording import listed, seat_name
from ...protocol import GameState, GameView
from .console import Screen


def verbs_of(actions: Iterable[object]) -> list[str]:
    """The words that these actions begin with, each once."""
    return list(dict.fromkeys(str(action).partition(" ")[0] for action in actions))


class Presenter:
    """Puts one game on the screen."""

    forms: ClassVar[Mapping[str, str]] = {}
    """How to write each verb that takes arguments."""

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
        raise NotImplementedError

    def draw_held(self, screen: Screen, view: Any) -> None:
        """What a player needs to see again between two moves of one turn."""

    def move_forms(self, view: Any) -> str:
        """How to write each kind of move that is open."""
        verbs = verbs_of(view.legal_actions)
        return listed((self.forms.get(verb, verb) for verb in verbs), "or")

    def tell(self, screen: Screen, events: Iterable[object], lead: str = "") -> None:
        """A sentence for each event. `lead` goes before the first."""
        for event in events:
            self.tell_event(screen, event, lead)
            lead = " " * len(lead)

    def tell_event(self, screen: Screen, event: object, lead: str) -> None:
        screen.say(event, lead=lead)

    def tell_move(self, screen: Screen, events: Sequence[object], after: Any, lead: str) -> None:
        """One move, for a reader who has no table to look at. `after` is the view that it leads to."""
        self.tell(screen, events, lead)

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
