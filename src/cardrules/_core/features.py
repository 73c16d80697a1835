"""Small pieces from which a game turns a view into numbers between 0 and 1."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from operator import iadd, truediv
from typing import Any


def seats_from(seat: int | None, players: int) -> tuple[int, ...]:
    """The seats clockwise from the viewer's own. A spectator counts from seat 0."""
    return (*range(seat or 0, players), *range(seat or 0))


def marked(choices: Iterable[object], *chosen: object) -> list[float]:
    """A 1 for each choice that is among the chosen, and a 0 for each other."""
    return [1.0 if choice in chosen else 0.0 for choice in choices]


@lru_cache(maxsize=64)
def marks(choices: tuple[object, ...]) -> dict[Any, list[float]]:
    """`marked` as a table, for each choice and for `None`. Its lists are shared, so copy one to hand it out."""
    return {choice: marked(choices, choice) for choice in (*choices, None)}


def shares(cards: Iterable[object], wholes: Mapping[Any, int]) -> list[float]:
    """For each kind of card, how many of it there are, as a share of its whole."""
    counts = dict.fromkeys(wholes, 0)
    for card in cards:
        counts[card] += 1
    return [*map(truediv, counts.values(), wholes.values())]


def joined(parts: Iterable[list[float]]) -> list[float]:
    return reduce(iadd, parts, [])
