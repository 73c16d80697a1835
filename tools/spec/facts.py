"""What a `then` line can say. Each fact is read off a state, a view, or a judged line or row, and put in words.

In a key, `pN` stands for any seat, which the fact then gets as a second argument.
"""

import attrs

from cardrules import combo, ruleset
from cardrules.combo.judging.near_miss import nearest_miss


@attrs.frozen
class JudgedLine:
    line: combo.Line
    cross_lanes: bool

    @property
    def chain(self):
        return combo.find_chain(self.line, cross_lanes=self.cross_lanes)


def seat(index):
    return "nobody" if index is None else f"p{index + 1}"


def spaced(items, empty="none"):
    return " ".join("?" if item is None else str(item) for item in items) or empty


def with_commas(items):
    return ", ".join(map(str, items)) or "none"


def moves(at):
    return with_commas(at.legal_actions if hasattr(at, "seat") else ruleset(at.game).legal_actions(at))


def player_range(at):
    counts = ruleset(at.game).player_counts(at.options)
    return f"{counts[0]} to {counts[-1]}"


def chain(found):
    return "none" if found is None else f"{found.symbol} at {found.start + 1} to {found.positions[-1] + 1}"


def combo_round(result):
    return "void" if result.winner is None else f"{seat(result.winner)} won with {chain(result.chain)}"


def row(at, owner):
    """`?` is a card that the viewer does not know, and `-` an empty slot."""
    filled = [at.phase not in ("deal", "anchor") or at.anchor_slots[owner] == slot for slot in range(5)]
    return " ".join(card or ("?" if filled[slot] else "-") for slot, card in enumerate(at.rows[owner]))


def pools(view):
    shuffles = [f"reshuffle {pool.origin}" if pool.origin else "the deal" for pool in view.memory.pools]
    return with_commas(f"{len(pool.cards)} from {name}" for pool, name in zip(view.memory.pools, shuffles, strict=True))


def combos(score):
    return with_commas(f"{made.name} in {spaced(slot + 1 for slot in made.slots)}" for made in score.combos)


BOTH = {
    "to act": lambda at: seat(at.to_act),
    "round": lambda at: at.round,
    "scores": lambda at: spaced(at.scores),
    "winners": lambda at: spaced(map(seat, at.winners)),
    "moves": moves,
    "players allowed": player_range,
    "shuffle due": lambda at: f"{len(at.to_shuffle)} cards" if at.to_shuffle else "no",
    "to shuffle": lambda at: spaced(at.to_shuffle),
    "hand": lambda at: spaced(at.hand),
    "pN holds": lambda at, owner: spaced(at.hands[owner]),
}

OF_TABLE = {
    "combo": BOTH
    | {
        "line": lambda at: spaced(at.line, "empty"),
        "hand sizes": lambda at: spaced(at.hand_sizes),
        "set aside": lambda at: spaced(at.aside),
        "starter": lambda at: seat(at.starter),
        "idle": lambda at: at.idle,
        "last round": lambda at: combo_round(at.last_round),
    },
    "sk8combo": BOTH
    | {
        "pN": row,
        "drawn": lambda at: spaced([at.drawn] if at.phase == "drawn" else []),
        "fired": lambda at: at.pile[-1] if at.phase == "effect" else "none",
        "pile": lambda at: spaced(at.pile, "empty"),
        "deck": lambda at: spaced(at.deck, "empty"),
        "deck size": lambda at: at.deck_size,
        "dealer": lambda at: seat(at.dealer),
        "caller": lambda at: seat(at.caller),
        "turns": lambda at: at.turns,
        "target": lambda at: at.options.target,
        "totals": lambda at: spaced(reading.total for reading in at.last_round.readings),
        "points": lambda at: spaced(at.last_round.points),
        "drop": lambda at: {True: "landed", False: "failed", None: "not called"}[at.last_round.landed],
        "under the deck": lambda view: spaced(card for _, card in view.memory.under_deck),
        "pools": pools,
    },
}

OF_JUDGED = {
    "combo": {
        "chain": lambda judged: chain(judged.chain),
        "lanes": lambda judged: spaced(judged.chain.lanes),
        "broken joints": lambda judged: with_commas(
            f"{left + 1}-{left + 2}" for left in nearest_miss(judged.line, cross_lanes=judged.cross_lanes).breaks
        ),
    },
    "sk8combo": {
        "total": lambda score: score.total,
        "bonus": lambda score: score.bonus,
        "values": lambda score: spaced(slot.value for slot in score.slots),
        "dead": lambda score: spaced(number for number, slot in enumerate(score.slots, 1) if slot.dead),
        "stand-ins": lambda score: spaced(slot.stands_for for slot in score.slots if slot.stands_for),
        "combos": combos,
    },
}
