"""Random SK8COMBO editions, in the shape of an edition file."""

from random import Random

SPECIALS = {"spy_drone": "spy-drone", "switch_up": "switch-up", "wipeout": "wipeout", "goat": "goat"}
NAMES = ("Air", "Big Spin", "Carve", "Dark-slide", "Early 360", "Fakie", "Grab")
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


def random_combo(rng: Random, name: str, ladder: list[str]) -> dict:
    size = rng.choice((1, 2, 2, 2, 3, 3, 4, 5))
    pattern, shape = rng.choice(
        [
            ("groups", rng.choice([groups for groups in GROUPS if len(groups) <= len(ladder)])),
            ("run", min(size, len(ladder))),
            ("cards", rng.choices(ladder, k=size)),
            ("same_tag", size),
        ]
    )
    placements = ["anywhere", "adjacent"] + ["ordered"] * (pattern in ("run", "cards"))
    # Few bonuses, some the sum of others, so that the later steps of S8.5 and S8.6 often decide.
    bonus = rng.choice((0, 1, 5, 5, 10, 10, 15, 20))
    return {"name": name, pattern: shape, "placement": rng.choice(placements), "bonus": bonus}


def can_be_made(combo: dict, edition: dict) -> bool:
    """The library takes a combo that the deck has too few cards for as a typing slip, and refuses the edition."""
    tricks = edition["tricks"]
    if "same_tag" in combo:
        tagged = max(sum(trick["copies"] for trick in tricks if tag in trick.get("tags", ())) for tag in TAGS)
        return tagged > 0 and tagged + edition["specials"]["goat"] >= combo["same_tag"]
    copies = sorted((trick["copies"] for trick in tricks), reverse=True)
    shortfalls = [
        *(size - held for size, held in zip(sorted(combo.get("groups", ()), reverse=True), copies, strict=False)),
        *(combo.get("cards", []).count(trick["name"]) - trick["copies"] for trick in tricks),
    ]
    return sum(short for short in shortfalls if short > 0) <= edition["specials"]["goat"]


def random_edition(rng: Random, players: int) -> dict:
    """An edition for this many players. About half have the smallest deck that S1.2 allows."""
    ladder = list(NAMES[: rng.randint(1, len(NAMES))])
    odd_values = rng.random() < 0.5
    edition = {
        "format": 1,
        "name": "Generated",
        "min_players": rng.randint(2, players),
        "max_players": players,
        "target": rng.choice((1, 30, 100)),
        "stacking": rng.choice(("best", "disjoint")),
        "tricks": [random_trick(rng, name, odd_values) for name in ladder],
        "specials": {key: rng.choice((0, 1, 1, 2, 4)) for key in SPECIALS},
    }
    while len(cards_of(edition)) < 5 * players + 2:
        rng.choice(edition["tricks"])["copies"] += 1
    combos = [random_combo(rng, f"Combo {number + 1}", ladder) for number in range(rng.randint(0, 7))]
    return edition | {"combos": [combo for combo in combos if can_be_made(combo, edition)]}
