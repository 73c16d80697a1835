"""From what a person typed to a move, or to the reason why it is none."""

import difflib
from collections.abc import Iterable
from typing import Any

from ..._core.wording import listed, quoted
from ..._io.words import tidy, words
from ...errors import ParseError
from ...protocol import Ruleset
from ...shuffle import Shuffle
from ..screen.presenter import MOST_VERBS, verbs_of

_ALIKE = 0.7  # "stop" and "drop" are 0.5 alike, and a wrong guess could end the round


def read_move(rules: Ruleset, view: Any, text: str, commands: Iterable[str]) -> Any:
    """The action, legal or not. A slip in its first word is pointed only to what the person can do now."""
    word = next(iter(words(tidy(text, "move"))), text).rstrip("!")
    try:
        if not isinstance(action := rules.parse_action(view, text), Shuffle):
            return action
    except ParseError:
        if word.lower() in map(str.lower, verbs_of(rules.action_table(view))):
            raise
    if word.lower() == "shuffle":
        raise ParseError("move", "the cards are shuffled for you, when a shuffle is due")
    verbs = verbs_of(view.legal_actions)
    if close := difflib.get_close_matches(word[:100].lower(), [*verbs, *commands], n=1, cutoff=_ALIKE):
        raise ParseError("move", f"{quoted(text)} is not a move; did you mean {close[0]!r}?")
    advice = f"you can {listed(verbs, 'or')}" if len(verbs) <= MOST_VERBS else "'moves' lists them"
    raise ParseError("move", f"{quoted(text)} is not a move; {advice}")
