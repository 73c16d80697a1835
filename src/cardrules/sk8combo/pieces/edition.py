"""An edition of SK8COMBO: its deck and its combo table, as data that is checked when it is built (S1.1)."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, TypeVar

import attrs

from ..._core import limits
from ..._core.checks import choice, instance, require, settle, whole
from ..._core.wording import nearest, plural, quoted
from ...errors import InvalidArgument
from .cards import SLOTS, SPECIAL_IDS, Card, card_id, match_key

T = TypeVar("T")


def _name(what: str, name: object) -> str:
    """The name, checked, with plain single spaces and composed accents: names that look the same are equal."""
    text = unicodedata.normalize("NFC", instance(what, name, str))
    require(text.strip(), f"{what} must not be empty")
    require(len(text) <= limits.NAME_LENGTH, f"{what} is longer than the limit of {limits.NAME_LENGTH} characters")
    unprintable = any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in "\ufffe\uffff" for c in text)
    require(not unprintable, f"{what} {quoted(text)} holds a control character")
    return " ".join(text.split())


def _items(what: str, items: Iterable[T], kind: type[T], most: int) -> tuple[T, ...]:
    require(isinstance(items, list | tuple), f"{what} must be a list, not {quoted(items)}")
    found = tuple(items)
    require(len(found) <= most, f"there are {len(found):,} {what}, and the limit is {most:,}")
    return tuple(instance(f"each of the {what}", item, kind) for item in found)


@attrs.frozen
class Trick:
    """A rung of the ladder. It is worth its place unless it has a `value` (S1.3)."""

    name: str
    copies: int
    value: int | None = None
    tags: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        settle(self, name=_name("a trick's name", self.name))
        card = card_id(self.name)
        require(card, f"the name {quoted(self.name)} has no letter or digit to make a card id from")
        require(len(card) <= limits.NAME_LENGTH, f"the id of {quoted(self.name)} is too long")
        require(match_key(card) not in SPECIAL_IDS.values(), f"the trick {quoted(self.name)} is named like a special")
        settle(
            self,
            copies=whole("copies", self.copies, 1, limits.COPIES),
            value=None if self.value is None else whole("value", self.value, -limits.POINTS, limits.POINTS),
            tags=tuple(_name("a tag", tag) for tag in _items("tags", self.tags, str, limits.TAGS)),
        )


@attrs.frozen
class Specials:
    """The copies of each special card."""

    spy_drone: int = 0
    switch_up: int = 0
    wipeout: int = 0
    goat: int = 0

    def __attrs_post_init__(self) -> None:
        settle(self, **{name: whole(name, copies, 0, limits.COPIES) for name, copies in attrs.asdict(self).items()})


@attrs.frozen(kw_only=True)
class Combo:
    """A line of the combo table: exactly one pattern (S8.1), and a placement (S8.2)."""

    name: str = attrs.field(kw_only=False)
    groups: tuple[int, ...] | None = None
    run: int | None = None
    cards: tuple[str, ...] | None = None
    same_tag: int | None = None
    placement: Literal["anywhere", "adjacent", "ordered"] = "anywhere"
    bonus: int

    def __attrs_post_init__(self) -> None:
        settle(self, name=_name("a combo's name", self.name))
        patterns = [name for name in ("groups", "run", "cards", "same_tag") if getattr(self, name) is not None]
        require(len(patterns) == 1, f"{quoted(self.name)} needs exactly one of groups, run, cards and same_tag")
        choice("placement", self.placement, ("anywhere", "adjacent", "ordered"))
        settle(self, bonus=whole("bonus", self.bonus, 0, limits.POINTS))
        if self.groups is not None:
            settle(self, groups=tuple(whole("a group", n, 1) for n in _items("groups", self.groups, object, 100)))
        elif self.cards is not None:
            settle(self, cards=tuple(_name("a card's name", card) for card in _items("cards", self.cards, str, 100)))
        else:
            settle(self, **{patterns[0]: whole(patterns[0], getattr(self, patterns[0]), 1)})
        never = f"{quoted(self.name)} can never be made"
        require(1 <= self.size <= SLOTS, f"{never}: it has {self.size} cards, and a row has room for 1 to {SLOTS}")
        can_order = self.placement != "ordered" or patterns[0] in ("run", "cards")
        require(can_order, f"{quoted(self.name)} cannot be ordered: only a run or cards can (rule S8.2)")

    @property
    def size(self) -> int:
        """How many cards make it."""
        return sum(self.groups or ()) or len(self.cards or ()) or self.run or self.same_tag or 0


@attrs.frozen(kw_only=True, cache_hash=True, repr=False)
class Edition:
    """The tables that the rulebook leaves to the box. `load_edition` reads one from a file."""

    name: str
    min_players: int
    max_players: int
    target: int
    stacking: Literal["best", "disjoint"] = "best"
    tricks: tuple[Trick, ...]
    specials: Specials = Specials()
    combos: tuple[Combo, ...] = ()

    def __attrs_post_init__(self) -> None:
        settle(self, name=_name("the edition's name", self.name))
        choice("stacking", self.stacking, ("best", "disjoint"))
        instance("specials", self.specials, Specials)
        fewest = whole("min_players", self.min_players, 2, limits.PLAYERS)
        settle(
            self,
            min_players=fewest,
            max_players=whole("max_players", self.max_players, fewest, limits.PLAYERS),
            target=whole("target", self.target, 1),
            tricks=_items("tricks", self.tricks, Trick, limits.TRICKS),
            combos=_items("combos", self.combos, Combo, limits.COMBOS),
        )
        require(self.tricks, "an edition needs at least one trick")
        self._check_deck()
        by_key: dict[str, Trick] = {}
        for trick in self.tricks:
            if twin := by_key.get(key := match_key(trick.name)):
                names = f"{quoted(twin.name)} and {quoted(trick.name)}"
                raise InvalidArgument(f"the tricks {names} give one card id, {quoted(card_id(trick.name))}")
            by_key[key] = trick
        for combo in self.combos:
            if reason := self._obstacle(combo, by_key):
                raise InvalidArgument(f"{quoted(combo.name)} can never be made: {reason}")

    def _check_deck(self) -> None:
        size = sum(trick.copies for trick in self.tricks) + sum(attrs.astuple(self.specials))
        needed = SLOTS * self.max_players + 2  # S1.2
        require(size >= needed, f"too few cards: {self.max_players} players need {needed}, and the deck has {size}")
        require(size <= limits.DECK, f"the deck has {size:,} cards, and the limit is {limits.DECK:,}")

    def _obstacle(self, combo: Combo, by_key: dict[str, Trick]) -> str | None:
        """Why no row can hold this combo, even with every G.O.A.T."""
        if (rungs := combo.run or len(combo.groups or ())) > len(self.tricks):
            return f"it needs {rungs} different tricks, and the ladder has {len(self.tricks)}"
        needs: Iterable[tuple[int, int]] = ()  # how many cards of a kind are wanted, and how many there are
        if combo.groups:
            copies = sorted((trick.copies for trick in self.tricks), reverse=True)
            needs = zip(sorted(combo.groups, reverse=True), copies, strict=False)
        elif combo.cards:
            for name in combo.cards:
                if match_key(name) not in by_key:
                    return f"{quoted(name)} is not a trick; {nearest(name, (trick.name for trick in self.tricks))}"
            needs = [(count, by_key[key].copies) for key, count in Counter(map(match_key, combo.cards)).items()]
        elif combo.same_tag:
            if not self._copies_by_tag:
                return "no trick has a tag"
            needs = [(combo.same_tag, max(self._copies_by_tag.values()))]
        short = sum(max(0, wanted - held) for wanted, held in needs) - self.specials.goat
        return f"the deck is {plural(short, 'card')} short of it, counting each G.O.A.T." if short > 0 else None

    @cached_property
    def _copies_by_tag(self) -> Counter[str]:
        copies: Counter[str] = Counter()
        for trick in self.tricks:
            copies.update(dict.fromkeys(map(tag_key, trick.tags), trick.copies))
        return copies

    @cached_property
    def _copies(self) -> dict[Card, int]:
        """How many there are of each card: the ladder from the bottom, then all four specials."""
        specials = zip(SPECIAL_IDS.values(), attrs.astuple(self.specials), strict=True)
        return {card_id(trick.name): trick.copies for trick in self.tricks} | dict(specials)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Each card that the deck holds, once: the ladder from the bottom, then the specials."""
        return tuple([card for card, copies in self._copies.items() if copies])

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every copy of every card, in the order of `cards`."""
        return tuple(Counter(self._copies).elements())

    @property
    def label(self) -> str:
        """The name to show. The House edition's says whose tables they are."""
        if self.name != HOUSE.name:
            return f"{self.name} edition"
        return f"House edition ({'' if self == HOUSE else 'changed from '}our own tables, not the publisher's)"

    def __repr__(self) -> str:
        return f"<{self.label}: {plural(len(self.tricks), 'trick')}, {plural(len(self.combos), 'combo')}>"


def tag_key(tag: str) -> str:
    """Tags are compared without regard to case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", tag).casefold().split())


_HOUSE_LADDER = (
    "Ollie, Manual, Shove-it, Frontside 180, Boardslide, Nosegrind, "
    "Kickflip, Heelflip, Smith Grind, Hardflip, Tre Flip, Laser Flip"
)

# The default tables, which are ours and not the publisher's (S1.4). They never change.
# house-edition.toml says the same, for people to copy.
HOUSE = Edition(
    name="House",
    min_players=2,
    max_players=6,
    target=300,
    tricks=tuple(Trick(name, copies=4) for name in _HOUSE_LADDER.split(", ")),
    specials=Specials(spy_drone=4, switch_up=4, wipeout=3, goat=1),
    combos=(
        Combo("Two pair", groups=(2, 2), bonus=15),
        Combo("Three of a kind", groups=(3,), bonus=15),
        Combo("Line of three", run=3, placement="ordered", bonus=15),
        Combo("Line of four", run=4, placement="ordered", bonus=35),
        Combo("Full house", groups=(3, 2), bonus=40),
        Combo("Four of a kind", groups=(4,), bonus=55),
        Combo("Line of five", run=5, placement="ordered", bonus=60),
        Combo("Five of a kind", groups=(5,), bonus=75),
    ),
)
