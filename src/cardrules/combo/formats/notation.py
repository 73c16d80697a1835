"""Reading Combo's notation. Each card and action writes its own, with `str`."""

from ..._core.wording import nearest, quoted
from ..._io import words as typed
from ...errors import ParseError
from ...shuffle import Shuffle
from ..pieces.actions import ENDS, Action, Play, Rotate, Switch
from ..pieces.cards import Card, Line
from ..seat.views import View
from ..state import State

_FORMS = {"play": "play HC left", "rotate": "rotate 3", "switch": "switch 1 4", "shuffle": "shuffle HC W T"}


def read_card(word: str, where: str) -> Card:
    if word.upper() not in Card.__members__:
        raise ParseError(where, f"{quoted(word)} is not a card; {nearest(word, Card.__members__)}")
    return Card[word.upper()]


def read_cards(text: str, where: str) -> Line:
    return Line(read_card(word, f"{where}, card {number}") for number, word in enumerate(typed.words(text), 1))


def parse_line(text: str) -> Line:
    """The cards of a line, separated by spaces or commas. Copies are not counted.

    >>> parse_line("h, HC w")
    (Card.H, Card.HC, Card.W)
    """
    return read_cards(typed.tidy(text, "line"), "line")


def parse_action(state: State | View, text: str) -> Action | Shuffle:
    """The inverse of `str(action)`. It only reads: `apply` judges."""
    verb, rest, where = typed.split_verb(text, _FORMS)
    if verb == "shuffle":
        return Shuffle(read_cards(rest, "shuffle"))
    words = typed.arguments(rest, _FORMS[verb], where)
    if verb == "play":
        card = read_card(words[0], where)
        return Play(card, "left" if typed.keyword(words[1], ENDS, "an end", where) == "left" else "right")
    positions = sorted(typed.ordinal(word, "position", where) for word in words)  # C6.3
    return Rotate(*positions) if verb == "rotate" else Switch(*positions)
