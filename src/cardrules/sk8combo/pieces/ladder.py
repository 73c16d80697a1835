"""An edition's tricks by code, with their rungs, values and tags. A trick's code is its place in the list."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias

from ..._core.wording import nearest, quoted
from ...errors import InvalidArgument
from .cards import SPECIAL_IDS, card_id, match_key
from .entries import Trick
from .terms import tag_key

Tricks: TypeAlias = int  # a set of tricks: bit n is set if it holds the trick with code n


def members(tricks: Tricks) -> Iterator[int]:
    while tricks:
        yield (tricks & -tricks).bit_length() - 1
        tricks &= tricks - 1


@contextmanager
def entry(table: str, index: int) -> Iterator[None]:
    """A fault inside is noted with its place, which the reader of a file then reports."""
    try:
        yield
    except InvalidArgument as error:
        error.add_note(f"{table}, item {index + 1}")
        raise


class Ladder:
    def __init__(self, tricks: Sequence[Trick]) -> None:
        self.tricks = tricks
        self.all: Tricks = (1 << len(tricks)) - 1
        self.rungs: list[int] = []
        self.on_rung: dict[int, Tricks] = {}
        self.tagged: dict[str, Tricks] = {}
        self._codes: dict[str, int] = {}
        for code, trick in enumerate(tricks):
            with entry("tricks", code):
                self._add(code, trick)
        self.values = [rung if t.value is None else t.value for rung, t in zip(self.rungs, tricks, strict=True)]  # S1.3
        # A tag is held as the tricks that have it. A combo with no tag has `all` for its tag.
        self.tags = [frozenset([self.all, *(self.tagged[tag_key(tag)] for tag in trick.tags)]) for trick in tricks]

    def _add(self, code: int, trick: Trick) -> None:
        if (twin := self._codes.setdefault(match_key(trick.name), code)) != code:
            names = f"{quoted(self.tricks[twin].name)} and {quoted(trick.name)}"
            raise InvalidArgument(f"the tricks {names} give one card id, {quoted(card_id(trick.name))}")
        below = self.rungs[-1] if code else 0
        rung = below + 1 if trick.rung is None else trick.rung  # S1.5
        if rung < below:
            fall = f"{quoted(trick.name)} is on rung {rung}, below {quoted(self.tricks[code - 1].name)} before it"
            raise InvalidArgument(f"{fall}; move it up the list, or give it rung {below} or more (rule S1.5)")
        self.rungs.append(rung)
        self.on_rung[rung] = self.on_rung.get(rung, 0) | 1 << code
        for tag in map(tag_key, trick.tags):
            self.tagged[tag] = self.tagged.get(tag, 0) | 1 << code

    def above(self, trick: int, rungs: int) -> Tricks:
        """The tricks so many rungs above this one, or below it."""
        return self.on_rung.get(self.rungs[trick] + rungs, 0)

    def named(self, name: str, others: Sequence[str] = ()) -> Tricks:
        """The one trick of this name. `others` are the further words that a slip may have meant."""
        if (code := self._codes.get(match_key(name))) is None:
            hint = nearest(name, [*(trick.name for trick in self.tricks), *others])
            if match_key(name) in SPECIAL_IDS.values():
                hint = "no combo names a special card, and a G.O.A.T. stands in by itself"
            elif others and not hint.startswith("did you mean"):
                hint = "a term is a trick's name, '*' for any trick, '#tag', '$a', '$a+1', or '_' to pass over a slot"
            raise InvalidArgument(f"{quoted(name)} is not a trick; {hint}")
        return 1 << code

    def with_tag(self, tag: str) -> Tricks:
        if not self.tagged:
            raise InvalidArgument(f"no trick has a tag; give some of them tags = [{quoted(tag)}]")
        if tag_key(tag) not in self.tagged:
            raise InvalidArgument(f"no trick has the tag {quoted(tag)}; {nearest(tag, self.tagged)}")
        return self.tagged[tag_key(tag)]
