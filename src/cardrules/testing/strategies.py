"""Strategies for lines, rows, editions and options."""

from typing import Any

from hypothesis import strategies as st

from .. import combo, sk8combo
from ..conformance.editions import random_edition
from ..protocol import Ruleset, find_rules
from ..sk8combo import HOUSE, Edition
from .fields import varied

_NAMES = ("Ollie", "Pop Shove-it", "Cabé 360", "5-0", "<Slappy>", "キック", "Ho Ho")


def as_strategy(options: Any) -> st.SearchStrategy[Any]:
    return options if isinstance(options, st.SearchStrategy) else st.just(options)


@st.composite
def lines(draw: st.DrawFn, *, min_size: int = 0, max_size: int = 18) -> combo.Line:
    """Lines of Combo that the deck can make. Cards of one symbol are often side by side, so that chains come up."""
    cards = draw(st.permutations(combo.DECK))
    if symbol := draw(st.sampled_from(["", "H", "C", "S", "T", "D"])):
        showing = [card for card in cards if symbol in card.top + card.bottom][: draw(st.integers(4, 7))]
        for card in showing:
            cards.remove(card)
        at = draw(st.integers(0, 3))
        cards[at:at] = showing
    size = draw(st.integers(min_size, min(max_size, len(cards))))
    turned = draw(st.integers(0, 2**size - 1))
    return combo.Line(card.rotated if turned >> at & 1 else card for at, card in enumerate(cards[:size]))


@st.composite
def rows(draw: st.DrawFn, edition: Edition = HOUSE) -> tuple[str, ...]:
    """Rows that the edition's deck can make. They are often drawn from a few cards, so that combos come up."""
    low = draw(st.integers(0, len(edition.tricks) - 1))
    favoured = {"goat", *edition.cards[low : low + draw(st.integers(1, 5))]}
    few = [card for card in edition.deck if card in favoured]
    deck = few if len(few) >= 5 and draw(st.booleans()) else edition.deck
    picks = draw(st.lists(st.integers(0, len(deck) - 1), min_size=5, max_size=5, unique=True))
    return tuple(deck[pick] for pick in picks)


def editions() -> st.SearchStrategy[Edition]:
    """Small valid editions: every pattern, term, placement and stacking, odd rungs and values, and tight decks."""
    return st.randoms().map(lambda rng: random_edition(rng, _NAMES, most_stand_ins=8**5))


def options(game: str | Ruleset) -> st.SearchStrategy[Any]:
    """Options of a built-in game, with generated editions for SK8COMBO.

    For any other ruleset, it varies each option that is a `bool`, a `Literal` or an `Enum`, and each `int` that has a
    validator to say what it may be. The rest keep their defaults.
    """
    rules = find_rules(game)
    if rules.Options is combo.Options:
        numbers = {"rounds_to_win": st.integers(1, 3), "stall_limit": st.none() | st.integers(1, 12)}
        return varied(combo.Options, **numbers)
    if rules.Options is sk8combo.Options:
        highest = {"target": 150, "turn_limit": 30, "round_limit": 4}
        numbers = {name: st.none() | st.integers(1, most) for name, most in highest.items()}
        return varied(sk8combo.Options, edition=st.just(HOUSE) | editions(), **numbers)
    return varied(rules.Options)
