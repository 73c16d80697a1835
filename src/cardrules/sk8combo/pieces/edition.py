"""An edition of SK8COMBO: its deck and its combo table, as data that is checked when it is built (S1.1)."""

import tomllib
from collections import Counter
from functools import cached_property
from importlib.resources import files
from typing import Literal

import attrs

from ..._core import limits
from ..._core.checks import require, whole
from ..._core.fields import check_fields
from ..._core.text import isolated
from ..._core.wording import plural, quoted
from ...errors import InvalidArgument
from .cards import SLOTS, SPECIAL_IDS, Card, card_id
from .entries import Combo, Specials, Trick, Values, as_values
from .ladder import Ladder, entry
from .obstacles import obstacle
from .shapes import shapes_of

Stacking = Literal["best", "disjoint", "all"]


@attrs.frozen(kw_only=True, cache_hash=True, repr=False)
class Edition:
    """The tables that the rulebook leaves to the box. `load_edition` reads one from a file."""

    name: str
    min_players: int = attrs.field(metadata={"low": 2, "high": limits.PLAYERS})
    max_players: int = attrs.field(metadata={"low": 2, "high": limits.PLAYERS})
    target: int
    stacking: Stacking = "best"
    tricks: tuple[Trick, ...] = attrs.field(metadata={"most": limits.TRICKS})
    specials: Specials = attrs.field(default=Specials())
    values: Values = attrs.field(default=Values(), converter=as_values)
    combos: tuple[Combo, ...] = attrs.field(default=(), metadata={"most": limits.COMBOS})

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        self._check_deck()
        self._check_combos()

    def _check_deck(self) -> None:
        whole("max_players", self.max_players, self.min_players, limits.PLAYERS)
        require(self.tricks, "an edition needs at least one trick in its list of tricks")
        size = sum(trick.copies for trick in self.tricks) + sum(attrs.astuple(self.specials))
        needed = SLOTS * self.max_players + 2  # S1.2
        too_few = f"too few cards: {self.max_players} players need {needed}, and the deck has {size}"
        require(size >= needed, f"{too_few}; lower max_players, or add copies")
        require(size <= limits.DECK, f"the deck has {size:,} cards, and the limit is {limits.DECK:,}; use fewer tricks")
        # When every combo pays, each choice of stand-ins is tried (S8.9).
        goats = min(self.specials.goat, SLOTS - 1)  # five of them make no combo
        if self.stacking == "all" and (len(self.tricks) + 1) ** goats > limits.STAND_IN_CHOICES:
            most = int(limits.STAND_IN_CHOICES ** (1 / goats)) - 1
            limit = f'with stacking = "all" and {self.specials.goat} G.O.A.T.s, the limit is {most} tricks'
            raise InvalidArgument(f"{limit}, and there are {len(self.tricks)}; use fewer of either")

    def _check_combos(self) -> None:
        ladder = self._ladder
        for index, combo in enumerate(self.combos):
            with entry("combos", index):
                try:
                    reason = obstacle(shapes_of(combo, ladder)[0], ladder, self.specials.goat)
                except InvalidArgument as error:
                    reason = str(error)
                require(not reason, f"{quoted(combo.name)} can never be made: {reason}")

    @cached_property
    def _ladder(self) -> Ladder:
        return Ladder(self.tricks)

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
            return f"{isolated(self.name)} edition"
        return f"House edition ({'' if self == HOUSE else 'changed from '}our own tables, not the publisher's)"

    def __repr__(self) -> str:
        return f"<{self.label}: {plural(len(self.tricks), 'trick')}, {plural(len(self.combos), 'combo')}>"


def _ours(name: str) -> Edition:
    """Our own files are tested, so they need none of the help that `load_edition` gives with a slip."""
    data = tomllib.loads((files("cardrules.sk8combo") / f"{name}-edition.toml").read_text("utf-8"))
    del data["format"], data["examples"]
    data["tricks"] = [Trick(**trick) for trick in data["tricks"]]
    data["specials"] = Specials(**data["specials"])
    data["combos"] = [Combo(**combo) for combo in data["combos"]]
    return Edition(**data)


HOUSE = _ours("house")  # the default tables, which are ours and not the publisher's (S1.4). They never change.
PARK = _ours("park")
OURS = {"house": HOUSE, "park": PARK}
