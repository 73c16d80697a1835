"""Each game's rules in a few lines, for someone who has never played."""

from typing import Any

from ... import combo, sk8combo
from ..._core.wording import plural
from ...sk8combo.pieces.cards import GOAT_VALUE, PENALTY
from .console import Screen
from .sk8combo import valued

_LIMITS = {
    "stall_limit": ("turn", "After {} in a row with no card played, the round is void."),
    "turn_limit": ("turn", "If nobody has called the drop after {}, the round is scored with no caller."),
    "round_limit": ("round", "The match ends after {} at the latest."),
}


def title(options: Any) -> str:
    return f"SK8COMBO, {options.edition.label}" if isinstance(options, sk8combo.Options) else "Combo"


def tell_rules(screen: Screen, options: Any) -> None:
    for rule in _sk8combo(options) if isinstance(options, sk8combo.Options) else _combo(options):
        screen.say(rule, lead="- ")
    for name, (noun, rule) in _LIMITS.items():
        if limit := getattr(options, name, None):
            screen.say(rule.format(plural(limit, noun)), lead="- ")


def _combo(options: combo.Options) -> list[str]:
    return [
        "Everyone builds one line of cards, which has a top and a bottom lane. The symbols are Hexagon, Circle, "
        "Square, Triangle and Diamond: HC has H on top and C below, a lone H fills both lanes, and W is wild.",
        "On your turn, play a card at either end, rotate a two-symbol card of the line, or switch two of its cards. "
        "Your first turn of a round must be a play.",
        "Link five neighbours by one symbol, "
        + ("each to the next in either lane" if options.chains_cross_lanes else "all in one lane")
        + f", and that chain wins you the round. The first to win {plural(options.rounds_to_win, 'round')} wins.",
    ]


def _sk8combo(options: sk8combo.Options) -> list[str]:
    edition = options.edition
    low, high = (valued(edition.cards[rung], edition) for rung in (0, len(edition.tricks) - 1))
    return [
        "You have a row of five face-down cards, and at first know only one: the anchor, which you pick from three. "
        f"A row is worth its tricks, from {low} up to {high}, plus a bonus for a combo.",
        "On your turn, draw a card and swap it into your row or discard it; or take the top discard into your row; "
        "or call the drop.",
        "Discarding a spy-drone lets you peek at any slot (p2:3 is p2's third), and a switch-up lets you switch "
        f"cards between two rows. A wipeout kills its neighbours. The goat is worth {GOAT_VALUE}, or fills a combo.",
        "After the drop each rival has one more turn, then all score their rows. The caller scores double for the "
        f"strictly best row, and otherwise {PENALTY}{' and the bonus' * options.failed_drop_keeps_bonus}. "
        f"Once someone has {options.target}, the highest score wins.",
    ]
