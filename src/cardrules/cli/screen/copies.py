"""Telling someone that the cards they typed are more than the deck holds."""

from collections import Counter
from collections.abc import Iterable

from ..._core.wording import listed
from .console import warn


def warn_of_surplus(what: str, cards: Iterable[str], deck: Iterable[str], rule: str) -> None:
    held = Counter(deck)
    if surplus := {card: count for card, count in Counter(cards).items() if count > held[card]}:
        has = listed(f"{count} of {card}" for card, count in surplus.items())
        most = listed(held[card] or "none" for card in surplus)
        warn(f"no game can have this {what}: it has {has}, and the deck has {most} (rule {rule}).")
