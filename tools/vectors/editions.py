"""Random SK8COMBO editions, in the shape of an edition file.

The library takes a combo that no row can make as a typing slip, and refuses the edition. So each combo here is written
to fit a *sample*: some tricks that the deck can put in one row.
"""

from collections import Counter
from random import Random

SPECIALS = {"spy_drone": "spy-drone", "switch_up": "switch-up", "wipeout": "wipeout", "goat": "goat"}
NAMES = ("Air", "Big Spin", "Carve", "Dark-slide", "Early 360", "Fakie", "Grab")
PATTERNS = ("groups", "run", "cards", "same_tag")
TAGS = ("flip", "grind", "spin")
GROUPS = ([1], [2], [2], [3], [4], [5], [1, 1], [2, 1], [1, 2], [2, 2], [3, 2], [2, 3], [1, 1, 1], [2, 1, 2], [1] * 5)


def cards_of(edition: dict) -> list[str]:
    """The whole deck, in the text notation."""
    tricks = [trick["id"] for trick in edition["tricks"] for _ in range(trick["copies"])]
    return tricks + [SPECIALS[key] for key, copies in edition["specials"].items() for _ in range(copies)]


def random_trick(rng: Random, name: str, odd_values: bool) -> dict:
    trick = {"name": name, "id": name.lower().replace(" ", "-"), "copies": rng.randint(1, 4)}
    if odd_values and rng.random() < 0.7:
        trick["value"] = rng.choice((-7, -1, 0, 0, 1, 1, 15, 16, 40))
    if tags := rng.sample(TAGS, rng.randint(0, 2)):
        trick["tags"] = tags
    return trick


def rungs_of(tricks: list[dict]) -> dict[str, int]:
    """The rung of each trick, by name (S1.5)."""
    rungs, rung = {}, 0
    for trick in tricks:
        rungs[trick["name"]] = rung = trick.get("rung", rung + 1)
    return rungs


def random_shape(rng: Random, sample: list[dict], rungs: dict[str, int], ordered: bool) -> list[str]:
    """Terms that the sample meets, from the left (S8.7)."""
    letters = {trick["name"]: f"${letter}" for trick, letter in zip(sample, "bdace", strict=False)}
    bare = [rng.random() < 0.45 for _ in sample]
    bases = [trick["name"] for trick, is_bare in zip(sample, bare, strict=True) if is_bare]
    shape = []
    for trick, is_bare in zip(sample, bare, strict=True):
        name = trick["name"]
        offsets = [f"{letters[base]}+{rungs[name] - rungs[base]}" for base in bases if rungs[base] <= rungs[name]]
        terms = [name, "*", *(f"#{tag}" for tag in trick.get("tags", ())), *offsets * 2]
        shape.append(letters[name] if is_bare else rng.choice(terms))
    while ordered and len(shape) < 5 and rng.random() < 0.5:
        shape.insert(rng.randint(0, len(shape)), "_")
    return shape


def random_pattern(rng: Random, kind: str, tricks: list[dict], ordered: bool) -> tuple[object, list[dict]]:
    """A pattern of this kind and its sample, which is empty if the ladder has none."""
    size = rng.choice((1, 2, 2, 2, 3, 3, 4, 5))
    rungs = rungs_of(tricks)
    if kind == "groups":
        groups = rng.choice([groups for groups in GROUPS if len(groups) <= len(tricks)])
        chosen = rng.sample(tricks, len(groups))
        return groups, [trick for trick, count in zip(chosen, groups, strict=True) for _ in range(count)]
    if kind == "run":
        low = rng.choice([*rungs.values()][: max(1, len(tricks) - size + 1)])
        steps = [[trick for trick in tricks if rungs[trick["name"]] == low + step] for step in range(size)]
        return size, [rng.choice(step) for step in steps] if all(steps) else []
    if kind == "same_tag":
        tag = rng.choice(TAGS)
        tagged = [trick for trick in tricks if tag in trick.get("tags", ())]
        return size, rng.choices(tagged, k=size) if tagged else []
    sample = rng.choices(tricks, k=size)
    if kind == "cards":
        return [trick["name"] for trick in sample], sample
    return random_shape(rng, sample, rungs, ordered), sample


def random_tag(rng: Random, sample: list[dict], tricks: list[dict]) -> dict:
    """A tag that the sample shares, alone or in a list with another of the edition's (S8.8). There may be none."""
    shared = [tag for tag in TAGS if all(tag in trick.get("tags", ()) for trick in sample)]
    if not shared:
        return {}
    tag = rng.choice(shared)
    other = rng.choice([tag for trick in tricks for tag in trick.get("tags", ())])
    return {"tag": rng.choice((tag, sorted({tag, other})))}


def random_combo(rng: Random, name: str, edition: dict) -> dict | None:
    """A combo, or None if the deck is short of cards for its sample."""
    tricks, format_2 = edition["tricks"], edition["format"] == 2
    kind = rng.choice(PATTERNS + ("shape",) * 4 * format_2)
    placement = rng.choice(["anywhere", "adjacent"] + ["ordered"] * (kind not in ("groups", "same_tag")))
    pattern, sample = random_pattern(rng, kind, tricks, placement == "ordered")
    lacking = Counter(trick["id"] for trick in sample) - Counter(cards_of(edition))
    if not sample or lacking.total() > edition["specials"]["goat"]:
        return None
    # Few bonuses, some the sum of others, so that the later steps of S8.5 and S8.6 often decide.
    combo = {"name": name, kind: pattern, "placement": placement, "bonus": rng.choice((0, 1, 5, 5, 10, 10, 15, 20))}
    return combo | random_tag(rng, sample, tricks) if format_2 and rng.random() < 0.4 else combo


def use_format_2(rng: Random, edition: dict) -> None:
    """Give an edition that has no combos yet some rungs (S1.5), values (S7.6) and any stacking (S8.9)."""
    edition |= {"format": 2, "stacking": rng.choice(("best", "disjoint", "all", "all"))}
    edition["values"] = {key: rng.choice((-3, 0, 1, 16)) for key in ("spy_drone", "switch_up") if rng.random() < 0.5}
    if rng.random() < 0.7:
        rung = 0
        for trick in edition["tricks"]:
            step = rng.choice((0, 0, 1, 1, 1, 2))
            rung = max(1, rung + step)
            if step != 1:
                trick["rung"] = rung


def random_edition(rng: Random, players: int) -> dict:
    """An edition for this many players. About half have the smallest deck that S1.2 allows, and most use format 2."""
    odd_values = rng.random() < 0.5
    edition = {
        "format": 1,
        "name": "Generated",
        "min_players": rng.randint(2, players),
        "max_players": players,
        "target": rng.choice((1, 30, 100)),
        "stacking": rng.choice(("best", "disjoint")),
        "tricks": [random_trick(rng, name, odd_values) for name in NAMES[: rng.randint(1, len(NAMES))]],
        "specials": {key: rng.choice((0, 1, 1, 2, 4)) for key in SPECIALS},
    }
    while len(cards_of(edition)) < 5 * players + 2:
        rng.choice(edition["tricks"])["copies"] += 1
    if rng.random() < 0.7:
        use_format_2(rng, edition)
    combos = [random_combo(rng, f"Combo {number + 1}", edition) for number in range(rng.randint(0, 7))]
    return edition | {"combos": [combo for combo in combos if combo]}
