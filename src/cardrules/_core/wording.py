"""Small pieces of English for messages, events and notation."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Sequence


def quoted(value: object) -> str:
    """A short, printable form of any value."""
    if isinstance(value, str):
        return repr(str(value[:70]) + ("..." if len(value) > 70 else ""))
    if isinstance(value, int) and value.bit_length() > 1000:
        return "a huge number"
    try:
        return reprlib.repr(value)
    except ValueError:  # it holds an integer too long for Python to print
        return "a huge number"


def text_hint(action: object) -> str:
    """What a refusal adds when it was given a move's notation in place of the move."""
    return " To make a move from text, use parse_action(state, text)." if isinstance(action, str) else ""


def counted(index: object) -> str:
    """An index as text counts it, from 1. A refused action may hold anything in its place."""
    return quoted(index + 1 if type(index) is int else index)


def seat_name(seat: object) -> str:
    return f"p{counted(seat)}"


def viewer_name(seat: int | None) -> str:
    return "a spectator" if seat is None else seat_name(seat)


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('ch') else 's'}"


def numbered(noun: str, indices: Sequence[int]) -> str:
    """`slot 1`, `slots 2 and 4`."""
    return f"{noun}{'' if len(indices) == 1 else 's'} {listed(index + 1 for index in indices)}"


def by_seat(values: Iterable[object]) -> str:
    """`p1 3, p2 0`."""
    return ", ".join(f"{seat_name(seat)} {value}" for seat, value in enumerate(values))


def verdict(winners: Sequence[int]) -> str:
    """Who won the match, as a sentence."""
    return f"{listed(map(seat_name, winners))} {'wins the match' if len(winners) == 1 else 'share the win'}."


def nearest(word: object, choices: Iterable[str]) -> str:
    """The end of a message about a mistyped word: its nearest match, or else the choices."""
    import difflib  # slow to import, and needed only after a slip

    known = {choice.casefold(): choice for choice in choices}
    text = word if isinstance(word, str) else quoted(word)
    if close := difflib.get_close_matches(text[:100].casefold(), known, n=1, cutoff=0.5):
        return f"did you mean {known[close[0]]!r}?"
    some = list(known.values())
    return f"expected {listed(some, 'or')}" if 0 < len(some) <= 16 else "nothing is like it"


def difference(found: Iterable[str], wanted: Iterable[str]) -> str:
    """How two collections of cards differ: `too many of W; too few of H and HC`."""
    have, want = Counter(found), Counter(wanted)
    parts = (("many", sorted(have - want)), ("few", sorted(want - have)))
    return "; ".join(
        f"too {how} of {listed(cards if len(cards) < 7 else [*cards[:5], 'others'])}" for how, cards in parts if cards
    )


def plain_repr(state: object, names: str) -> str:
    """A `repr` made of plain attributes, where the fields are packed."""
    return f"{type(state).__name__}({', '.join(f'{name}={getattr(state, name)!r}' for name in names.split())})"


def type_name(kind: type) -> str:
    """`RoundEnded` is written `round_ended`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
