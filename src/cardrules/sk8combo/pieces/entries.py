"""The entries of an edition's tables: a trick, the specials and a combo. Each is checked when it is built."""

from collections.abc import Mapping
from typing import Literal

import attrs

from ..._core import limits
from ..._core.checks import choice, require
from ..._core.fields import check_fields
from ..._core.wording import listed, quoted
from .cards import SLOTS, SPECIAL_IDS, card_id, match_key
from .terms import read_shape

PATTERNS = ("groups", "run", "cards", "same_tag", "shape")

_COPIES = {"low": 0, "high": limits.COPIES}
_POINTS = {"low": -limits.POINTS, "high": limits.POINTS}


@attrs.frozen
class Trick:
    """A trick of the ladder (S1.3, S1.5)."""

    name: str
    """The name to print. The card's id is this in lower case, with hyphens."""
    copies: int = attrs.field(metadata={"high": limits.COPIES})
    """How many the deck holds."""
    value: int | None = attrs.field(default=None, metadata=_POINTS)
    """Its points. Left out, it is worth its rung."""
    tags: tuple[str, ...] = attrs.field(default=(), metadata={"most": limits.TAGS})
    """Words that combos can ask for, such as `flip`."""
    rung: int | None = attrs.field(default=None, metadata={"low": 0, "high": limits.POINTS})
    """Its height on the ladder. Left out, it is one above the trick before it."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        name, card = quoted(self.name), card_id(self.name)
        require(card, f"the name {name} has no letter or digit to make a card id from")
        require(len(card) <= limits.NAME_LENGTH, f"the id of {name} is too long")
        require(match_key(card) not in SPECIAL_IDS.values(), f"the trick {name} is named like a special")


@attrs.frozen
class Specials:
    """The copies of each special card."""

    spy_drone: int = attrs.field(default=0, metadata=_COPIES)
    """How many Spy Drones the deck holds."""
    switch_up: int = attrs.field(default=0, metadata=_COPIES)
    """How many Switch Ups the deck holds."""
    wipeout: int = attrs.field(default=0, metadata=_COPIES)
    """How many Wipeouts the deck holds."""
    goat: int = attrs.field(default=0, metadata=_COPIES)
    """How many G.O.A.T.s the deck holds."""

    __attrs_post_init__ = check_fields


@attrs.frozen
class Values:
    """What a live Spy Drone or Switch Up is worth in a row (S7.6)."""

    spy_drone: int = attrs.field(default=0, metadata=_POINTS)
    """The points of a live Spy Drone."""
    switch_up: int = attrs.field(default=0, metadata=_POINTS)
    """The points of a live Switch Up."""

    __attrs_post_init__ = check_fields


def as_values(values: Values | Mapping[str, int]) -> Values:
    if not isinstance(values, Mapping):
        return values
    for key in values:
        choice("a key of values", key, list(attrs.fields_dict(Values)))
    return Values(**values)


@attrs.frozen(kw_only=True)
class Combo:
    """A line of the combo table: exactly one pattern (S8.1, S8.7), a placement (S8.2), and perhaps a `tag` (S8.8).

    `tag` may be given as one tag or several, and is kept as a tuple.
    """

    name: str = attrs.field(kw_only=False)
    """The name to print."""
    groups: tuple[int, ...] | None = attrs.field(default=None, metadata={"most": SLOTS})
    """A pattern: the sizes of groups of equal tricks, such as 3 and 2 for a full house."""
    run: int | None = None
    """A pattern: one trick from each of this many neighbouring rungs."""
    cards: tuple[str, ...] | None = attrs.field(default=None, metadata={"most": SLOTS})
    """A pattern: these very tricks, by name."""
    same_tag: int | None = None
    """A pattern: this many tricks that share a tag."""
    shape: tuple[str, ...] | None = attrs.field(
        default=None, metadata={"most": SLOTS, "longest": limits.NAME_LENGTH + 1}
    )
    """A pattern: a term for each card, such as a name, `#flip`, `$a`, `$a+1`, `*` or `_`."""
    tag: str | tuple[str, ...] | None = attrs.field(default=None, metadata={"most": limits.TAGS})
    """A tag that all of its cards must have, or several of which they must share one."""
    placement: Literal["anywhere", "adjacent", "ordered"] = "anywhere"
    """Whether its cards may lie `anywhere`, must be `adjacent`, or must also be `ordered`."""
    bonus: int = attrs.field(metadata={"low": 0, "high": limits.POINTS})
    """The points that it adds to the row."""

    def __attrs_post_init__(self) -> None:
        if isinstance(self.tag, str):
            object.__setattr__(self, "tag", (self.tag,))
        check_fields(self)
        require(self.tag != (), "tag is an empty list, so no cards could share one; name a tag, or leave the key out")
        name, never = quoted(self.name), f"{quoted(self.name)} can never be made"
        patterns = [pattern for pattern in PATTERNS if getattr(self, pattern) is not None]
        require(len(patterns) == 1, f"{name} needs exactly one of {listed(PATTERNS)}")
        terms = read_shape(self.shape or ())
        require(1 <= self.size <= SLOTS, f"{never}: it has {self.size} cards, and a row has room for 1 to {SLOTS}")
        if self.placement == "ordered":
            can_order = patterns[0] in ("run", "cards", "shape")
            require(can_order, f"{name} cannot be ordered: only a run, cards or a shape can (rule S8.2)")
        else:
            require(None not in terms, f"{name} has the term '_', so it needs placement = \"ordered\" (rule S8.7)")

    @property
    def size(self) -> int:
        """How many cards make it."""
        if self.shape is not None:
            return len(self.shape) - read_shape(self.shape).count(None)
        return sum(self.groups or ()) or len(self.cards or ()) or self.run or self.same_tag or 0
