"""Rounds of Combo that head for what random play rarely meets: near misses, long lines and chains at either end."""

from collections.abc import Callable, Iterator
from random import Random

from .. import combo
from ..combo import DECK, Action, Card, Play, Rotate, Shuffle, State, Switch
from ..combo.pieces.cards import HAND_SIZES, spare_cards


def options(rng: Random, with_edition: bool) -> combo.Options:
    return combo.Options(
        chains_cross_lanes=rng.random() < 0.6,
        rounds_to_win=rng.choice((3, 3, 1, 2, 4)),
        next_starter=rng.choice(("clockwise", "winner", "same")),
        stall_limit=rng.choice((None, None, None, 1, 2, 3, 8)),
    )


def strays(state: State, rng: Random) -> list[str]:
    """Actions that can be read, and are often illegal."""
    first, second = (rng.randint(1, len(state.line) + 1) for _ in range(2))
    play = f"play {rng.choice(list(Card))} {rng.choice(('left', 'right'))}"
    return [play, f"rotate {first}", f"switch {first} {second}", f"switch {first} {first}"]


def play_round(now: Callable[[], State], rng: Random) -> Iterator[Action | Shuffle]:
    """Choose a winning line, and spoil it with a few moves. Play the spoilt line, and then take those moves back."""
    line = _winning_line(now(), rng)
    spoilers = []
    for _ in range(rng.choice((0, 1, 1, 1, 2, 3))):
        spoilers.append(move := _rearrangement(line, rng))
        if isinstance(move, Switch):
            line[move.first], line[move.second] = line[move.second], line[move.first]
        else:
            line[move.position] = line[move.position].rotated
    spare = spare_cards(line, "the line")
    plays: list[Play] = []
    while line:
        plays.insert(0, Play(line.pop(0), "left") if rng.random() < 0.5 else Play(line.pop(), "right"))
    cards = [play.card for play in plays] + rng.sample(spare, len(spare))  # C2.3: each goes to the seat that plays it
    yield Shuffle([rng.choice((card, card.rotated)) for card in cards])  # C1.2
    if rng.random() < 0.9:
        yield from plays
        yield from [_rearrangement(list(now().line), rng)] * rng.choices((0, 2, 10, 110), (80, 15, 4, 1))[0]  # C8.6
        yield from reversed(spoilers)
    while True:
        legal = combo.legal_actions(now())
        kind = rng.choice(list(dict.fromkeys(map(type, legal))))
        yield rng.choice([action for action in legal if type(action) is kind])


def _winning_line(state: State, rng: Random) -> list[Card]:
    symbol, other = rng.sample("HCSTD", 2)
    line = rng.sample([card for card in DECK if symbol in card or card == "W"], rng.choice((5, 5, 5, 6, 7)))
    if rng.random() < 0.15:  # C8.2: two chains that share the wilds
        left = rng.sample([card for card in DECK if symbol in card], 2)
        line = [
            *left,
            Card.W,
            Card.W,
            Card.W,
            *rng.sample([card for card in spare_cards(left, "the line") if other in card], 2),
        ]
    while True:
        line = [rng.choice((card, card.rotated)) for card in line]
        if combo.has_chain(line, cross_lanes=state.options.chains_cross_lanes):
            break
        rng.shuffle(line)
    room = HAND_SIZES[state.players] * state.players - len(line)  # C2.1
    spare = rng.sample(spare_cards(line, "the line"), rng.choice((0, 0, 1, 1, 2, 3, rng.randint(0, room), room)))
    cut = rng.choice((0, len(spare), rng.randint(0, len(spare))))
    return spare[:cut] + line + spare[cut:]


def _rearrangement(line: list[Card], rng: Random) -> Rotate | Switch:
    at, other = rng.sample(range(len(line)), 2)
    return Rotate(at) if line[at].is_double and rng.random() < 0.6 else Switch(min(at, other), max(at, other))
