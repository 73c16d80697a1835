"""From what a person typed to a move, or to the reason why it is none."""

import difflib
from collections.abc import Iterable
from typing import Any

from ..._core.wording import listed, quoted
from ..._io.words import tidy, words
from ...errors import ParseError
from ...protocol import Ruleset
from ...shuffle import Shuffle

_ALIKE = 0.7  # "stop" and "drop" are 0.5 alike, and a wrong guess could end the round
_MOST_EXAMPLES = 8


def _by_verb(actions: Iterable[object]) -> dict[str, str]:
    """Each word that these actions begin with, and the last action that does."""
    return {text.partition(" ")[0].lower(): text for text in map(str, actions)}


def examples(actions: Iterable[object]) -> list[str]:
    """One move of each kind."""
    return [*_by_verb(actions).values()][:_MOST_EXAMPLES]


def read_move(rules: Ruleset, view: Any, text: str, commands: Iterable[str]) -> Any:
    """The action, legal or not. A slip in its first word is pointed only to what the person can do now."""
    word = next(iter(words(tidy(text, "move"))), text).rstrip("!")
    try:
        if not isinstance(action := rules.parse_action(view, text), Shuffle):
            return action
    except ParseError:
        if word.lower() in _by_verb(rules.action_table(view)):
            raise
    if word.lower() == "shuffle":
        raise ParseError("move", "the cards are shuffled for you, when a shuffle is due")
    close = difflib.get_close_matches(word[:100].lower(), [*_by_verb(view.legal_actions), *commands], 1, _ALIKE)
    advice = f"did you mean {close[0]!r}?" if close else f"try {listed(examples(view.legal_actions), 'or')}"
    raise ParseError("move", f"{quoted(text)} is not a move; {advice}")
