"""Strategies for lines, rows, editions and options."""

from contextlib import suppress
from itertools import accumulate
from typing import Any

import attrs
from hypothesis import strategies as st

from .. import combo, sk8combo
from ..errors import InvalidArgument
from ..protocol import Ruleset, find_rules
from ..sk8combo import HOUSE, Combo, Edition, Specials, Trick, Values
from .fields import varied

_NAMES = (
    "Ollie",
    "Pop Shove-it",
    "Cab\N{LATIN SMALL LETTER E WITH ACUTE} 360",
    "5-0",
    "<Slappy>",
    "\u30ad\u30c3\u30af",
    "Ho Ho",
)
_TAGS = ("flip", "grind", "air")
_STACKINGS: tuple[Any, ...] = ("best", "disjoint", "all")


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


@st.composite
def editions(draw: st.DrawFn) -> Edition:
    """Small valid editions: every pattern, term, placement and stacking, odd rungs and values, and tight decks."""
    tricks = [
        Trick(
            name,
            copies=draw(st.integers(1, 5)),
            value=draw(st.none() | st.integers(-5, 30)),
            tags=tuple(sorted(draw(st.sets(st.sampled_from(_TAGS))))),
        )
        for name in _NAMES[: draw(st.integers(1, len(_NAMES)))]
    ]
    if draw(st.booleans()):  # shared rungs and gaps
        rungs = accumulate(draw(st.sampled_from([1, 0, 1, 2])) for _ in tricks)
        tricks = [attrs.evolve(trick, rung=rung) for trick, rung in zip(tricks, rungs, strict=True)]
    specials = Specials(*(draw(st.integers(0, most)) for most in (3, 3, 2, 5)))
    most_players = draw(st.integers(2, 6))
    for short in range(5 * most_players + 2 - sum(t.copies for t in tricks) - sum(attrs.astuple(specials))):
        trick = tricks[short % len(tricks)]
        tricks[short % len(tricks)] = attrs.evolve(trick, copies=trick.copies + 1)
    edition = Edition(
        name="Generated",
        min_players=draw(st.integers(2, most_players)),
        max_players=most_players,
        target=draw(st.integers(1, 200)),
        stacking=draw(st.sampled_from(_STACKINGS)),
        tricks=tuple(tricks),
        specials=specials,
        values=draw(st.just(Values()) | st.builds(Values, st.integers(-5, 30), st.integers(-5, 30))),
    )
    for number in range(draw(st.integers(0, 7))):
        with suppress(InvalidArgument):  # this deck cannot make it
            added = draw(_combos(f"Combo {number + 1}", [trick.name for trick in tricks]))
            edition = attrs.evolve(edition, combos=(*edition.combos, added))
    return edition


@st.composite
def _combos(draw: st.DrawFn, name: str, tricks: list[str]) -> Combo:
    sizes = st.sampled_from([2, 3, 4, 5, 1])
    patterns: dict[str, st.SearchStrategy[Any]] = {
        "groups": st.sampled_from([(2,), (3,), (4,), (5,), (2, 2), (3, 2), (1, 3), (2, 1, 1), (1, 1, 1), (1,)]),
        "run": sizes,
        "cards": st.lists(st.sampled_from(tricks), min_size=1, max_size=5).map(tuple),
        "same_tag": sizes,
    }
    kind = draw(st.sampled_from([*patterns, "shape", "shape", "shape"]))
    placements: list[Any] = ["anywhere", "adjacent", "ordered"][: 2 if kind in ("groups", "same_tag") else 3]
    placement = draw(st.sampled_from(placements))
    pattern = {kind: draw(patterns.get(kind, _shapes(tricks, placement == "ordered")))}
    bonus = draw(st.sampled_from([10, 20, 0]) | st.integers(0, 80))  # round figures make ties
    tag = draw(st.sampled_from([None, None, None, "flip", ("grind", "air")]))
    return Combo(name, bonus=bonus, placement=placement, tag=tag, **pattern)


@st.composite
def _shapes(draw: st.DrawFn, tricks: list[str], ordered: bool) -> tuple[str, ...]:
    terms: list[str] = []
    for _ in range(draw(st.integers(1, 5))):
        above = [f"{letter}+{rungs}" for letter in ("$a", "$b") if letter in terms for rungs in (1, 0, 2)]
        others = ["*", f"#{draw(st.sampled_from(_TAGS))}", draw(st.sampled_from(tricks)), *["_"] * ordered]
        terms.append(draw(st.sampled_from(["$a", *above, "$a", "$b", "$c", *others])))
    return tuple(draw(st.permutations(terms)))


def options(game: str | Ruleset) -> st.SearchStrategy[Any]:
    """Options of a built-in game, with generated editions for SK8COMBO.

    For any other ruleset, it varies each option that is a `bool`, a `Literal` or an `Enum`, and each `int` that has a
    validator to say what it may be. The rest keep their defaults.
    """
    rules = find_rules(game)
    if rules.Options is combo.Options:
        return st.builds(
            combo.Options,
            chains_cross_lanes=st.booleans(),
            rounds_to_win=st.integers(1, 3),
            next_starter=st.sampled_from(["clockwise", "winner", "same"]),
            stall_limit=st.none() | st.integers(1, 12),
        )
    if rules.Options is sk8combo.Options:
        return st.builds(
            sk8combo.Options,
            edition=st.just(HOUSE) | editions(),
            target=st.none() | st.integers(1, 150),
            dealer_rotates=st.booleans(),
            failed_drop_keeps_bonus=st.booleans(),
            turn_limit=st.none() | st.integers(1, 30),
            round_limit=st.none() | st.integers(1, 4),
            drop_compares=st.sampled_from(["total", "cards"]),
            drop_needs_combo=st.booleans(),
            all_past_target_tie=st.booleans(),
            tie_break=st.sampled_from(["bonus", "bonus_and_cards"]),
        )
    return varied(rules.Options)
