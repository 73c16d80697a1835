"""Small pieces from which a game turns a view into numbers between 0 and 1."""

from collections.abc import Iterable, Sequence


def seats_from(seat: int | None, players: int) -> list[int]:
    """The seats clockwise from the viewer's own. A spectator counts from seat 0."""
    return [((seat or 0) + step) % players for step in range(players)]


def marked(choices: Iterable[object], *chosen: object) -> list[float]:
    """A 1 for each choice that is among the chosen, and a 0 for each other."""
    return [1.0 if choice in chosen else 0.0 for choice in choices]


def held(copies: dict[str, int], cards: Sequence[str]) -> list[float]:
    """For each kind of card, the share of its copies that is among these cards."""
    return [cards.count(card) / count for card, count in copies.items()]


def joined(parts: Iterable[list[float]]) -> list[float]:
    numbers: list[float] = []
    for part in parts:
        numbers += part
    return numbers
