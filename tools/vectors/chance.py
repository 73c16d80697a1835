"""Random set-ups and actions for each game, in the text notation. Nothing here knows the Python library."""

from random import Random

from tools.vectors.editions import SPECIALS, cards_of, random_edition

COMBO_FACES = ["W", *"HCSTD", *(top + bottom for top in "HCSTD" for bottom in "HCSTD" if top != bottom)]


def by_verb(rng: Random, legal: list[str], weights: dict[str, float]) -> str:
    """Choose the kind of action first, or the many switches would crowd out the rest."""
    verbs = sorted({action.split()[0] for action in legal})
    [verb] = rng.choices(verbs, [weights.get(verb, 1) for verb in verbs])
    return rng.choice([action for action in legal if action.startswith(verb)])


def wrong_shuffle(rng: Random, due: list[str], kinds: list[str]) -> str:
    """The cards that are due, with one lost, added or changed."""
    cards = rng.sample(due, len(due))
    lost, added = rng.choice(((1, 0), (0, 1), (1, 1)))
    return " ".join(["shuffle", *(cards[lost:] + rng.choices(kinds, k=added) or kinds)])


class ComboTable:
    """One random match of Combo. A keen table is dealt hexagons and plays them, so that first turns win too."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.keen = rng.random() < 0.3
        self.weights = {"play": rng.choice((0.3, 1, 5))}
        players = rng.randint(2, 5)
        options = {
            "chains_cross_lanes": rng.random() < 0.5,
            "rounds_to_win": rng.choice((1, 1, 2, 4)),
            "next_starter": rng.choice(("clockwise", "winner", "same")),
            "stall_limit": rng.choice((1, 2, 5, 30)),
        }
        chosen = {name: value for name, value in options.items() if rng.random() < 0.6}
        self.setup = {"game": "combo", "players": players, "first": rng.randrange(players), "options": chosen}

    def shuffle(self, due: list[str]) -> str:
        cards = [self.rng.choice((card, card[::-1])) for card in self.rng.sample(due, len(due))]  # C1.2
        if self.keen:
            cards.sort(key=lambda card: "H" not in card and card != "W")
        return " ".join(["shuffle", *cards])

    def move(self, legal: list[str]) -> str:
        hexagons = [action for action in legal if action.startswith(("play H", "play W"))]
        return self.rng.choice(hexagons) if self.keen and hexagons else by_verb(self.rng, legal, self.weights)

    def stray(self, state: dict) -> str | dict:
        """Any action that can be read, legal or not."""
        rng = self.rng
        first, second = (rng.randint(1, len(state["line"]) + 2) for _ in range(2))
        return rng.choice(
            [
                f"play {rng.choice(COMBO_FACES)} {rng.choice(('left', 'right'))}",
                f"rotate {first}",
                f"switch {first} {second}",
                {"backwards": f"switch {first} {second}"},
                wrong_shuffle(rng, state["to_shuffle"], COMBO_FACES),
            ]
        )


class Sk8comboTable:
    """One random match of SK8COMBO. With no edition in its options, each side plays its own copy of House."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.weights = {"drop": rng.choice((0.01, 0.1, 0.1, 1)), "draw": rng.choice((1, 5))}
        players = rng.choice((2, 2, 2, 3, 3, 4, 5, 6))
        options = {
            "target": rng.choice((1, 20, 60)),
            "dealer_rotates": rng.random() < 0.5,
            "failed_drop_keeps_bonus": rng.random() < 0.5,
            "turn_limit": rng.choice((1, 2, 5, 20)),
            "round_limit": rng.choice((1, 2, 3)),
            "drop_compares": rng.choice(("total", "cards", "cards")),
            "drop_needs_combo": rng.random() < 0.5,
            "all_past_target_tie": rng.random() < 0.7,
            "tie_break": rng.choice(("bonus", "bonus_and_cards", "bonus_and_cards")),
        }
        chosen = {name: value for name, value in options.items() if rng.random() < 0.5}
        self.kinds = ["ollie", "smith-grind", "laser-flip", *SPECIALS.values()]
        if rng.random() < 0.8:
            players += rng.random() < 0.1
            chosen["edition"] = random_edition(rng, players)
            self.kinds = sorted({*cards_of(chosen["edition"]), *SPECIALS.values()})
        self.setup = {"game": "sk8combo", "players": players, "first": rng.randrange(players), "options": chosen}

    def shuffle(self, due: list[str]) -> str:
        return " ".join(["shuffle", *self.rng.sample(due, len(due))])

    def move(self, legal: list[str]) -> str:
        return by_verb(self.rng, legal, self.weights)

    def stray(self, state: dict) -> str | dict:
        """Any action that can be read, legal or not."""
        rng = self.rng
        slot, other_slot = (rng.randint(1, 6) for _ in range(2))
        seat, other_seat = (rng.randint(1, self.setup["players"] + 1) for _ in range(2))
        switch = f"switch p{seat}:{slot} p{other_seat}:{other_slot}"
        anchor = f"anchor {rng.choice(self.kinds)} {slot}"
        shuffle = wrong_shuffle(rng, state["to_shuffle"], self.kinds)
        others = ["draw", f"swap {slot}", "discard", f"take {slot}", f"peek p{seat}:{slot}", "skip", "drop"]
        return rng.choice([*others, anchor, switch, {"backwards": switch}, shuffle])


TABLES = {"combo": ComboTable, "sk8combo": Sk8comboTable}
