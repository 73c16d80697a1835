"""The entries of an edition's tables: a trick, the specials and a combo. Each is checked when it is built."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeVar

import attrs

from ..._core import limits
from ..._core.checks import choice, instance, require, whole
from ..._core.fields import Validator, is_choice, is_whole, is_whole_or_none, plain_int, plain_int_or_none
from ..._core.text import normalized
from ..._core.wording import listed, quoted
from .cards import SLOTS, SPECIAL_IDS, card_id, match_key
from .terms import read_shape

T = TypeVar("T")

PATTERNS = ("groups", "run", "cards", "same_tag", "shape")


def checked_name(what: str, name: object, longest: int = limits.NAME_LENGTH) -> str:
    """The name with plain single spaces and composed accents, so that names that look the same are equal."""
    text = normalized("NFC", instance(what, name, str))
    require(text.strip(), f"{what} must not be empty")
    require(len(text) <= longest, f"{what} is longer than the limit of {longest} characters")
    unprintable = any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in "\ufffe\uffff" for c in text)
    require(not unprintable, f"{what} {quoted(text)} holds a control character")
    return " ".join(text.split())


def checked_items(what: str, items: Iterable[T], kind: type[T], most: int) -> tuple[T, ...]:
    require(isinstance(items, list | tuple), f"{what} must be a list, not {quoted(items)}")
    found = tuple(items)
    require(len(found) <= most, f"there are {len(found):,} {what}, and the limit is {most:,}")
    return tuple(instance(f"each of the {what}", item, kind) for item in found)


def _trick_name(name: str) -> str:
    name = checked_name("a trick's name", name)
    card = card_id(name)
    require(card, f"the name {quoted(name)} has no letter or digit to make a card id from")
    require(len(card) <= limits.NAME_LENGTH, f"the id of {quoted(name)} is too long")
    require(match_key(card) not in SPECIAL_IDS.values(), f"the trick {quoted(name)} is named like a special")
    return name


def _tags(tags: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(checked_name("a tag", tag) for tag in checked_items("tags", tags, str, limits.TAGS))


_is_points: Validator = is_whole_or_none(-limits.POINTS, limits.POINTS)


@attrs.frozen
class Trick:
    """A trick of the ladder. It is worth its `rung` unless it has a `value` (S1.3).

    Left out, its rung is one above that of the trick before it (S1.5).
    """

    name: str = attrs.field(converter=_trick_name)
    """The name to print. The card's id is this in lower case, with hyphens."""
    copies: int = attrs.field(converter=plain_int, validator=is_whole(1, limits.COPIES))
    """How many the deck holds."""
    value: int | None = attrs.field(default=None, converter=plain_int_or_none, validator=_is_points)
    """Its points. Left out, it is worth its rung."""
    tags: tuple[str, ...] = attrs.field(default=(), converter=_tags)
    """Words that combos can ask for, such as `flip`."""
    rung: int | None = attrs.field(
        default=None, converter=plain_int_or_none, validator=is_whole_or_none(0, limits.POINTS)
    )
    """Its height on the ladder. Left out, it is one above the trick before it."""


@attrs.frozen
class Specials:
    """The copies of each special card."""

    spy_drone: int = attrs.field(default=0, converter=plain_int, validator=is_whole(0, limits.COPIES))
    """How many Spy Drones the deck holds."""
    switch_up: int = attrs.field(default=0, converter=plain_int, validator=is_whole(0, limits.COPIES))
    """How many Switch Ups the deck holds."""
    wipeout: int = attrs.field(default=0, converter=plain_int, validator=is_whole(0, limits.COPIES))
    """How many Wipeouts the deck holds."""
    goat: int = attrs.field(default=0, converter=plain_int, validator=is_whole(0, limits.COPIES))
    """How many G.O.A.T.s the deck holds."""


@attrs.frozen
class Values:
    """What a live Spy Drone or Switch Up is worth in a row (S7.6)."""

    spy_drone: int = attrs.field(default=0, converter=plain_int, validator=is_whole(-limits.POINTS, limits.POINTS))
    """The points of a live Spy Drone."""
    switch_up: int = attrs.field(default=0, converter=plain_int, validator=is_whole(-limits.POINTS, limits.POINTS))
    """The points of a live Switch Up."""


def as_values(values: Values | Mapping[str, int]) -> Values:
    if not isinstance(values, Mapping):
        return instance("values", values, Values)
    for key in values:
        choice("a key of values", key, list(attrs.fields_dict(Values)))
    return Values(**values)


def _combo_name(name: str) -> str:
    return checked_name("a combo's name", name)


def _groups(groups: tuple[int, ...] | None) -> tuple[int, ...] | None:
    return (
        None if groups is None else tuple(whole("a group", n, 1) for n in checked_items("groups", groups, object, 100))
    )


def _cards(cards: tuple[str, ...] | None) -> tuple[str, ...] | None:
    if cards is None:
        return None
    return tuple(checked_name("a card's name", card) for card in checked_items("cards", cards, str, 100))


def _shape(terms: tuple[str, ...] | None) -> tuple[str, ...] | None:
    if terms is None:
        return None
    longest = limits.NAME_LENGTH + len("#")
    return tuple(checked_name("a term", term, longest) for term in checked_items("terms of a shape", terms, str, 100))


def _tag_or_tags(tag: str | tuple[str, ...] | None) -> tuple[str, ...] | None:
    if tag is None:
        return None
    tags = _tags((tag,) if isinstance(tag, str) else tag)
    require(tags, "tag is an empty list, so no cards could share one; name a tag, or leave the key out")
    return tags


@attrs.frozen(kw_only=True)
class Combo:
    """A line of the combo table: exactly one pattern (S8.1, S8.7), a placement (S8.2), and perhaps a `tag` (S8.8).

    `tag` may be given as one tag or several, and is kept as a tuple.
    """

    name: str = attrs.field(kw_only=False, converter=_combo_name)
    """The name to print."""
    groups: tuple[int, ...] | None = attrs.field(default=None, converter=_groups)
    """A pattern: the sizes of groups of equal tricks, such as 3 and 2 for a full house."""
    run: int | None = attrs.field(default=None, converter=plain_int_or_none, validator=is_whole_or_none(1))
    """A pattern: one trick from each of this many neighbouring rungs."""
    cards: tuple[str, ...] | None = attrs.field(default=None, converter=_cards)
    """A pattern: these very tricks, by name."""
    same_tag: int | None = attrs.field(default=None, converter=plain_int_or_none, validator=is_whole_or_none(1))
    """A pattern: this many tricks that share a tag."""
    shape: tuple[str, ...] | None = attrs.field(default=None, converter=_shape)
    """A pattern: a term for each card, such as a name, `#flip`, `$a`, `$a+1`, `*` or `_`."""
    tag: str | tuple[str, ...] | None = attrs.field(default=None, converter=_tag_or_tags)
    """A tag that all of its cards must have, or several of which they must share one."""
    placement: Literal["anywhere", "adjacent", "ordered"] = attrs.field(default="anywhere", validator=is_choice)
    """Whether its cards may lie `anywhere`, must be `adjacent`, or must also be `ordered`."""
    bonus: int = attrs.field(converter=plain_int, validator=is_whole(0, limits.POINTS))
    """The points that it adds to the row."""

    @bonus.validator
    def _check_pattern(self, *_: Any) -> None:
        name, never = quoted(self.name), f"{quoted(self.name)} can never be made"
        patterns = [pattern for pattern in PATTERNS if getattr(self, pattern) is not None]
        require(len(patterns) == 1, f"{name} needs exactly one of {listed(PATTERNS)}")
        terms = read_shape(self.shape or ())
        require(len(terms) <= SLOTS, f"{never}: its shape has {len(terms)} terms, and a row has {SLOTS} slots")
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
