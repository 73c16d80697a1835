"""What the table teaches: how each game goes under these options, what a card does, and a move in plain words."""

import re
from collections.abc import Iterator
from typing import Any

from cardrules import combo, sk8combo
from cardrules.sk8combo.pieces.cards import GOAT_VALUE, PENALTY

_SPECIALS = {
    "spy-drone": ("S5.2", "When you discard it, you may look at one card in anyone's row."),
    "switch-up": ("S5.4", "When you discard it, you may exchange two cards, unseen, between two different rows."),
    "wipeout": ("S7.1", "In your row it is worth nothing, and so are the cards on either side of it."),
    "goat": ("S7.5", f"It stands in for a trick that a combo lacks, or else is worth {GOAT_VALUE}."),
}


def what_it_does(card: str, face: dict[str, Any]) -> str:
    if "value" not in face:
        if card == "W":
            return "It shows every symbol at once, so it links to any card."
        if face["rotated"] == card:
            return "It links to its symbol along the top or the bottom."
        return "It links to one symbol along the top and to another along the bottom, and can be turned round."
    if card in ("spy-drone", "switch-up"):
        return f"{_SPECIALS[card][1]} Left in your row, it is worth {face['value']}."
    if card in _SPECIALS:
        return _SPECIALS[card][1]
    tags = f" Its tags: {', '.join(face['tags'])}." if face["tags"] else ""
    return f"A trick worth {face['value']}, on rung {face['rung']} of the ladder.{tags}"


def lessons(options: combo.Options | sk8combo.Options, faces: dict[str, Any]) -> list[dict[str, str]]:
    """Each has a `title`, a `text` and the `rule` to read on from. One about a card has that `card` too."""
    if isinstance(options, combo.Options):
        return [dict(zip(("title", "rule", "text"), lesson, strict=True)) for lesson in _of_combo(options)]
    specials = [
        {"title": faces[card]["name"], "rule": rule, "text": what_it_does(card, faces[card]), "card": card}
        for card, (rule, _) in _SPECIALS.items()
        if card in faces
    ]
    return [dict(zip(("title", "rule", "text"), lesson, strict=True)) for lesson in _of_sk8combo(options)] + specials


def _of_combo(options: combo.Options) -> Iterator[tuple[str, str, str]]:
    lanes = "A chain may change lane as it goes." if options.chains_cross_lanes else "A chain must stay in one lane."
    yield "The aim", "C7.1", "Make a chain: five cards side by side, all linked by the same symbol. It wins the round."
    yield (
        "Links",
        "C7.3",
        f"Neighbours link when both show a symbol along the top, or both along the bottom. A bar joins them. {lanes}",
    )
    yield (
        "A turn",
        "C3.4",
        "Play a card from your hand at either end of the line, either way up. After your first turn you may instead "
        "turn a card of two symbols round, or switch any two cards of the line.",
    )
    yield "Winning", "C9.1", f"The match goes to the first player whose round wins reach {options.rounds_to_win}."


def _of_sk8combo(options: sk8combo.Options) -> Iterator[tuple[str, str, str]]:
    yield (
        "The aim",
        "S7.4",
        "Build the best row of five face-down cards. It scores its tricks, plus combo bonuses.",
    )
    yield (
        "The anchor",
        "S3.4",
        "You are dealt three cards, and keep one, your anchor, in any slot. The other four slots get cards that nobody "
        "has seen. You may not look at your row again, so remember what you put there.",
    )
    yield (
        "A turn",
        "S4.1",
        "Draw from the deck, and then swap that card into a slot or discard it. Or take the top card of the pile into "
        "a slot. Whatever comes out of your row goes onto the pile.",
    )
    best = "cards are the best, bonuses aside" if options.drop_compares == "cards" else "row is the best"
    combo_too = " and you have a combo" if options.drop_needs_combo else ""
    bonus = " and your bonus" if options.failed_drop_keeps_bonus else ""
    yield (
        "Drop in!",
        "S6.1",
        "In place of a turn, you may call the drop. Each rival has one more turn, and then all rows are scored. "
        f"If your {best}{combo_too}, you score double. If not, you score {PENALTY}{bonus}.",
    )
    yield "Winning", "S10.1", f"The match ends once somebody has {options.target} points."


def in_words(action: object) -> str:
    """What to do, as a sentence without its full stop. The page puts in the seats' names and the cards."""
    match action:
        case combo.Play(card, end):
            return f"Play {card} at the {end} end"
        case combo.Rotate(position):
            return f"Turn card {position + 1} round"
        case combo.Switch(first, second):
            return f"Switch cards {first + 1} and {second + 1}"
        case sk8combo.Anchor(card, slot):
            return f"Keep {card} in slot {slot + 1}"
        case sk8combo.Swap(slot):
            return f"Swap it into slot {slot + 1}"
        case sk8combo.Take(slot):
            return f"Take the top of the pile into slot {slot + 1}"
        case sk8combo.Peek(seat, slot):
            return f"Look at p{seat + 1}'s slot {slot + 1}"
        case sk8combo.Switch(seat, slot, other_seat, other_slot):
            return f"Switch p{seat + 1}'s slot {slot + 1} with p{other_seat + 1}'s slot {other_slot + 1}"
    return {"draw": "Draw from the deck", "discard": "Discard it", "skip": "Skip it", "drop": "Drop in"}[str(action)]


def without_notation(advice: str) -> str:
    """Advice on Combo names the moves that it fears or threatens."""
    advice = re.sub(r"\bplay ([HCSTDW]{1,2}) (left|right)\b", r"a play of \1 at the \2 end", advice)
    advice = re.sub(r"\brotate (\d+)", r"a turn of card \1", advice)
    return re.sub(r"\bswitch (\d+) (\d+)", r"a switch of cards \1 and \2", advice)
