"""Text that cannot change the text round it. Names come from files, so they may hold anything."""

import re

_TURNS = r"\u061c\u200f\u202a-\u202e\u2066-\u206f"  # these turn the direction of what follows
_CONTROL = re.compile(rf"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029{_TURNS}]")
_LETTERS = r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
_RIGHT_TO_LEFT = re.compile(rf"{_LETTERS}(?:[ \u200c\u200d-]{_LETTERS})*")
_FENCE = "\N{LEFT-TO-RIGHT MARK}"  # more terminals know it than the isolates that the library puts round a name


def escaped(text: str) -> str:
    """The text, with an escape like `\\x1b` for each control."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def printable(text: str) -> str:
    """The text escaped, and without its changes of direction.

    Right-to-left words get a fence, or they would pull in the numbers beside them.
    """
    return _RIGHT_TO_LEFT.sub(rf"{_FENCE}\g<0>{_FENCE}", escaped(re.sub(f"[{_TURNS}]", "", text)))
