"""The options in plain words, for people who will never see their names in the library."""

import re

import attrs

from cardrules import combo, sk8combo

from .kits import Data

Options = combo.Options | sk8combo.Options


@attrs.frozen
class Number:
    """An option that is a number. `help` says what it does, and `says` that it is in force."""

    rule: str
    label: str
    help: str
    says: str


@attrs.frozen
class Choice:
    """An option with a few values, and what each one means."""

    rule: str
    values: dict[bool | str, str]


WORDS: dict[str, Number | Choice] = {
    "rounds_to_win": Number("C9.3", "Rounds to win", "", "The first to {} takes the match"),
    "chains_cross_lanes": Choice("C7.5", {True: "A chain may change lane", False: "A chain must stay in one lane"}),
    "next_starter": Choice(
        "C8.4",
        {
            "clockwise": "The start passes clockwise",
            "winner": "The winner starts the next round",
            "same": "The same player starts every round",
        },
    ),
    "stall_limit": Number(
        "C8.7", "Stall limit", "A round is void after this many turns with no card played.", "The stall limit is {}"
    ),
    "target": Number("S10.1", "Points to win", "", "The target is {}"),
    "dealer_rotates": Choice("S3.8", {True: "The deal passes clockwise", False: "The same player deals every round"}),
    "failed_drop_keeps_bonus": Choice(
        "S9.5", {False: "A failed drop loses its bonus", True: "A failed drop keeps its bonus"}
    ),
    "drop_compares": Choice(
        "S9.6", {"total": "Bonuses count in deciding the drop", "cards": "The drop is decided without bonuses"}
    ),
    "drop_needs_combo": Choice("S9.7", {False: "A drop can land with no combo", True: "A drop needs a combo to land"}),
    "all_past_target_tie": Choice(
        "S10.5", {False: "The highest total wins", True: "All who reach the target count as tied"}
    ),
    "tie_break": Choice(
        "S10.6",
        {
            "bonus": "In a tie, a combo counts as its bonus",
            "bonus_and_cards": "In a tie, a combo counts with its cards",
        },
    ),
    "turn_limit": Number(
        "S6.6", "Turn limit", "A round with no caller ends after this many turns.", "The turn limit is {}"
    ),
    "round_limit": Number("S10.4", "Round limit", "The match ends after this many rounds.", "The round limit is {}"),
}


def _usual(options: Options) -> Options:
    return sk8combo.Options(edition=options.edition) if isinstance(options, sk8combo.Options) else combo.Options()


def _words_of(options: Options) -> dict[str, Number | Choice]:
    return {name: words for name, words in WORDS.items() if hasattr(options, name)}


def fields(options: Options) -> list[Data]:
    """What a form offers for each option: a number to type, or the values that differ from the usual one."""
    offered = []
    for name, words in _words_of(options).items():
        field = {"name": name, "usual": getattr(_usual(options), name)}
        if isinstance(words, Number):
            offered.append(field | {"label": words.label, "help": words.help})
        else:
            offered.append(field | {"others": [pair for pair in words.values.items() if pair[0] != field["usual"]]})
    return offered


def in_force(options: Options) -> Data:
    """The edition, and each option that is not at its usual value."""
    changes = []
    for name, words in _words_of(options).items():
        if (value := getattr(options, name)) != getattr(_usual(options), name):
            text = words.says.format(value) if isinstance(words, Number) else words.values[value]
            changes.append({"name": name, "text": text, "rule": words.rule})
    return {"edition": options.edition.label if isinstance(options, sk8combo.Options) else None, "changes": changes}


def with_labels(message: str) -> str:
    """A refusal of a number, with the form's label in place of the option's name."""
    labels = {name: words.label for name, words in WORDS.items() if isinstance(words, Number)}
    return re.sub(r"\w+", lambda word: labels.get(word[0], word[0]), message)
