"""Small random editions: every pattern, term, placement and stacking, odd rungs and values, and tight decks."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from random import Random
from typing import Any

import attrs

from ..errors import InvalidArgument
from ..sk8combo import Combo, Edition, Specials, Trick, Values
from ..sk8combo.pieces.edition import Stacking

_TAGS = ("flip", "grind", "air")
_STACKINGS: tuple[Stacking, ...] = ("best", "disjoint", "all")
_GROUPS = ((2,), (3,), (4,), (5,), (2, 2), (3, 2), (1, 3), (2, 1, 1), (1, 1, 1), (1,))
_POINTS = (0, 1, -1, 15, 16, -5, 30)  # a G.O.A.T. is worth 15


def random_edition(rng: Random, names: Sequence[str], most_stand_ins: int) -> Edition:
    """`most_stand_ins` bounds the ways in which a row's G.O.A.T.s can stand in, for a scorer that tries them all."""
    names, most_players = names[: rng.randint(1, len(names))], rng.randint(2, 6)
    goats = rng.choice([count for count in range(6) if (len(names) + 1) ** count <= most_stand_ins])
    specials = Specials(rng.randint(0, 3), rng.randint(0, 3), rng.randint(0, 2), goats)
    copies = [rng.randint(1, 5) for _ in names]
    for short in range(5 * most_players + 2 - sum(copies) - sum(attrs.astuple(specials))):  # S1.2
        copies[short % len(names)] += 1
    steps = [rng.choice((1, 0, 1, 2)) for _ in names]
    rungs = accumulate([steps[0] or 1, *steps[1:]])
    tricks = [
        Trick(name, count, rng.choice((None, rng.choice(_POINTS))), _some_tags(rng), None if step == 1 else rung)
        for name, count, step, rung in zip(names, copies, steps, rungs, strict=True)
    ]
    edition = Edition(
        name="Generated",
        min_players=rng.randint(2, most_players),
        max_players=most_players,
        target=rng.randint(1, 200),
        stacking=rng.choice(_STACKINGS),
        tricks=tuple(tricks),
        specials=specials,
        values=Values(rng.choice(_POINTS), rng.choice(_POINTS)) if rng.randint(0, 1) else Values(),
    )
    for number in range(rng.randint(0, 9)):
        with suppress(InvalidArgument):  # this deck cannot make it
            edition = attrs.evolve(edition, combos=(*edition.combos, _combo(rng, f"Combo {number + 1}", names)))
    return edition


def _some_tags(rng: Random) -> tuple[str, ...]:
    return tuple(tag for tag in _TAGS if rng.randint(0, 1))


def _combo(rng: Random, name: str, tricks: Sequence[str]) -> Combo:
    kind, size = rng.choice(("groups", "run", "cards", "same_tag", "shape", "shape")), rng.choice((2, 3, 2, 3, 4, 5, 1))
    placement = rng.choice(("anywhere", "adjacent", "ordered")[: 2 if kind in ("groups", "same_tag") else 3])
    entry: dict[str, Any] = {kind: size, "placement": placement}
    if kind == "groups":
        entry[kind] = rng.choice(_GROUPS)
    elif kind == "cards":
        entry[kind] = [rng.choice(tricks) for _ in range(size)]
    elif kind == "shape":
        entry[kind] = _shape(rng, size, [rng.choice(tricks), *(["_", "_"] if placement == "ordered" else [])])
    bonus = rng.choice((10, 5, 10, 15, 20, 0, rng.randint(0, 80)))  # round figures make ties
    return Combo(name, bonus=bonus, tag=rng.choice((None, None, None, "flip", ("grind", "air"))), **entry)


def _shape(rng: Random, size: int, others: list[str]) -> list[str]:
    terms: list[str] = []
    for _ in range(size):
        above = [f"{letter}+{rungs}" for letter in ("$a", "$b") if letter in terms for rungs in (1, 0, 2)]
        terms.append(rng.choice(["$a", *above, "$a", "$b", "$c", "*", f"#{rng.choice(_TAGS)}", *others]))
    return rng.sample(terms, size)
