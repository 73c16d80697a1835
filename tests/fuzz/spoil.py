"""Small random changes to good input, which get past the syntax to the checks behind it."""

import json
import re

ODD = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    3,
    5,
    7,
    10**15,
    2**64,
    0.5,
    "",
    "p1",
    "W",
    "goat",
    "\ud800",
    "turn",
    "over",
    [],
    {},
]
WORDS = [
    "",
    " ",
    "\n",
    ",",
    ":",
    "?",
    "-1",
    "0",
    "1",
    "2",
    "5",
    "21",
    "99999",
    "p1",
    "p6",
    "W",
    "goat",
    "true",
    "[]",
    '""',
]
WORDS += ["\u0130", "\u00df", "\u0301", "\u2014", "\ufb01", "\ud800", "\x00", "\u00b2", "only", "none", "#"]
WORDS += ["$a", "$b+1", "#flip", "_", "*", "all", "rung", "called", "Round", "Ann", "\t"]


def _places(value, skipped):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        if key not in skipped:
            yield from _places(value[key], skipped)


def spoil_json(text, rng):
    data = json.loads(text)
    for _ in range(rng.randint(1, 2)):
        skipped = ("tricks", "combos", "readings") if rng.random() < 0.8 else ()  # they are most of every file
        places = list(_places(data, skipped))
        (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
        value = holder[key]
        match rng.randrange(5):
            case 0:
                del holder[key]
            case 1:
                holder[key] = json.loads(json.dumps(other[other_key]))
            case 2 if type(value) is int:
                holder[key] += rng.choice([-1, 1, 2])
            case 2 | 3 if isinstance(value, list) and value:
                rng.shuffle(value) if rng.random() < 0.7 else value.append(value[0])
            case 2 | 3 if isinstance(value, str):
                holder[key] = spoil_text(value, rng)
            case _:
                holder[key] = json.loads(json.dumps(rng.choice(ODD)))
    return json.dumps(data)


def spoil_text(text, rng):
    parts = re.findall(r"\w+|\W", text) or [""]
    for _ in range(rng.randint(1, 2)):
        words = [at for at, part in enumerate(parts) if part.isalnum() or rng.random() < 0.1] or [0]
        parts[rng.choice(words)] = rng.choice(WORDS if rng.random() < 0.7 else parts)
    return "".join(parts)


def spoil_lines(text, rng):
    """A line is lost, repeated or moved."""
    lines = text.split("\n")
    line = lines.pop(rng.randrange(len(lines)))
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randint(0, len(lines)), line)
    return "\n".join(lines)


def spoil(text, rng):
    if text.startswith("{"):
        return spoil_json(text, rng)
    return spoil_lines(text, rng) if "\n" in text and rng.random() < 0.2 else spoil_text(text, rng)
