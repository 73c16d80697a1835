"""The rules and tables of a match of SK8COMBO, in words that are true of its edition and options."""

from collections.abc import Iterator

from ..._core.wording import listed, plural
from ...sk8combo import Edition, Options
from ...sk8combo.lookahead import card_values
from ...sk8combo.pieces.cards import GOAT_VALUE, PENALTY, SPECIAL_IDS
from ...sk8combo.pieces.ladder import Ladder
from ...sk8combo.pieces.phrases import STACKINGS, in_words
from .console import Screen

_BONUSES = {
    "best": "a bonus for a combo",
    "disjoint": "a bonus for each combo, if they share no card",
    "all": "a bonus for each combo that it makes",
}
_EFFECTS = {
    "spy-drone": "a spy-drone lets you peek at any slot (p2:3 is p2's third)",
    "switch-up": "a switch-up lets you switch cards between two rows",
}


def valued(card: str, values: dict[str, int]) -> str:
    """`ollie (1)`. A special has a number only if the edition gives it one."""
    is_bare = card in SPECIAL_IDS.values() and not (card in _EFFECTS and values[card])
    return card if is_bare else f"{card} ({values[card]})"


def primer(options: Options) -> Iterator[str]:
    edition, values = options.edition, card_values(options.edition)
    ladder = sorted(edition.cards[: len(edition.tricks)], key=values.__getitem__)
    bonus = f", plus {_BONUSES[edition.stacking]}" if edition.combos else ""
    yield (
        "You have a row of five face-down cards, and at first know only one: the anchor, which you pick from three. "
        f"A row is worth its tricks, from {valued(ladder[0], values)} up to {valued(ladder[-1], values)}{bonus}."
    )
    yield (
        "On your turn, draw a card and swap it into your row or discard it; or take the top discard into your row; "
        "or call the drop."
    )
    if specials := " ".join(_specials(edition)):
        yield specials
    yield " ".join(_drop_and_target(options))
    if options.turn_limit:
        turns = plural(options.turn_limit, "turn")
        yield f"If nobody has called the drop after {turns}, the round is scored with no caller."
    if options.round_limit:
        yield f"The match ends after {plural(options.round_limit, 'round')} at the latest."


def _specials(edition: Edition) -> Iterator[str]:
    """Those that the deck holds."""
    if effects := [effect for card, effect in _EFFECTS.items() if card in edition.cards]:
        yield f"Discarding {', and '.join(effects)}."
    yield from _special_values(edition)
    if "wipeout" in edition.cards:
        yield "A wipeout kills its neighbours."
    if "goat" in edition.cards:
        yield f"The goat is worth {GOAT_VALUE}, or fills a combo."


def _special_values(edition: Edition) -> Iterator[str]:
    values = card_values(edition)
    if worth := [f"a {card} is worth {values[card]}" for card in _EFFECTS if card in edition.cards and values[card]]:
        yield f"In a row, {listed(worth)}."


def _drop_and_target(options: Options) -> Iterator[str]:
    yield "After the drop each rival has one more turn, then all score their rows."
    best = "the strictly best row, if it has a bonus" if options.drop_needs_combo else "the strictly best row"
    failed = f"{PENALTY} and the bonus" if options.failed_drop_keeps_bonus else PENALTY
    yield f"The caller scores double for {best}, and otherwise {failed}."
    if options.drop_compares == "cards":
        yield "For this, rows are compared without their bonuses."
    if options.all_past_target_tie:
        yield f"Once someone has {options.target}, all who have that much count as tied."
    else:
        yield f"Once someone has {options.target}, the highest score wins."
    if options.all_past_target_tie or options.tie_break != "bonus":
        cards = ", counting its cards with its bonus" if options.tie_break == "bonus_and_cards" else ""
        yield f"A tie goes to the best combo of the last round{cards}."


def draw_aid(screen: Screen, edition: Edition) -> None:
    """What the aid card of the boxed game would say."""
    screen.say(edition.label)
    screen.say_list([*_ladder(edition)], lead="Ladder: ")
    for sentence in _special_values(edition):
        screen.say(sentence)
    if not edition.combos:
        screen.say("There are no combos.")
        return
    rows = [[combo.name, str(combo.bonus), in_words(combo)] for combo in edition.combos]
    screen.grid([["combo", "bonus", "cards"], *rows], numbers=(1,))
    screen.say(STACKINGS[edition.stacking])


def _ladder(edition: Edition) -> Iterator[str]:
    """Each trick with its value and tags, and its rung where the order does not show that."""
    values, rungs = card_values(edition), Ladder(edition.tricks).rungs
    in_order = rungs == list(range(1, len(rungs) + 1))
    for card, rung, trick in zip(edition.cards, rungs, edition.tricks, strict=False):
        yield f"{card} ({', '.join([str(values[card]), *([] if in_order else [f'rung {rung}']), *trick.tags])})"
