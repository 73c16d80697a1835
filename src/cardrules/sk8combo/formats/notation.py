"""Reading SK8COMBO's notation. Each action writes its own, with `str`, and a card is its own."""

from ..._core.checks import instance
from ..._core.wording import quoted
from ..._io import words as typed
from ...errors import ParseError
from ...shuffle import Shuffle
from ..pieces.actions import Action, Anchor, Discard, Draw, Drop, Peek, Skip, Swap, Switch, Take
from ..pieces.cards import SLOTS, Card
from ..pieces.edition import HOUSE, Edition
from ..seat.views import View, options_of
from ..state import State
from .card_names import find_card, read_cards

_FORMS = {
    "draw": "draw",
    "anchor": "anchor ollie 3",
    "swap": "swap 2",
    "discard": "discard",
    "take": "take 2",
    "peek": "peek p2:3",
    "switch": "switch p1:2 p3:5",
    "skip": "skip",
    "drop": "drop",
    "shuffle": "shuffle ollie goat manual",
}
_BARE: dict[str, Action] = {"draw": Draw(), "discard": Discard(), "skip": Skip(), "drop": Drop()}


def parse_row(text: str, edition: Edition = HOUSE) -> tuple[Card, ...]:
    """Five cards, separated by spaces or commas. Copies are not counted.

    >>> parse_row("Smith Grind, smith_grind G.O.A.T. Shove-it Wipeout!")
    ('smith-grind', 'smith-grind', 'goat', 'shove-it', 'wipeout')
    """
    return tuple(read_cards(typed.tidy(text, "row"), instance("edition", edition, Edition), "row", SLOTS))


def read_place(word: str, where: str) -> tuple[int, int]:
    seat, colon, slot = word.partition(":")
    if not colon:
        raise ParseError(where, f"{quoted(word)} is not a place; write a seat and a slot, like 'p2:3'")
    return typed.seat(seat, where), typed.ordinal(slot, "slot", where)


def parse_action(state: State | View, text: str) -> Action | Shuffle:
    """The inverse of `str(action)`. It only reads: `apply` judges."""
    edition = options_of(state).edition
    verb, rest, where = typed.split_verb(text, _FORMS)
    if verb == "shuffle":
        return Shuffle(read_cards(rest, edition, "shuffle"))
    if verb == "anchor":
        *name, slot = typed.words(rest) or [""]
        if not name:
            raise ParseError(where, f"write it like {_FORMS[verb]!r}")
        index = typed.ordinal(slot, "slot", where)
        return Anchor(find_card(" ".join(name), edition, where), index)
    if verb == "drop" and rest.lower().rstrip("!") == "in":  # the call as the rulebook has it
        return Drop()
    words = typed.arguments(rest, _FORMS[verb], where)
    if verb in _BARE:
        return _BARE[verb]
    if verb in ("swap", "take"):
        return (Swap if verb == "swap" else Take)(typed.ordinal(words[0], "slot", where))
    places = sorted(read_place(word, where) for word in words)  # S5.6
    return Peek(*places[0]) if verb == "peek" else Switch(*places[0], *places[1])
