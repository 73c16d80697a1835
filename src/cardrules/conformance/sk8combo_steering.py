"""Rounds of SK8COMBO that head for what random play rarely meets: combos, ties, an exact target and a dry deck."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from random import Random

from .. import sk8combo
from ..sk8combo import HOUSE, Action, Anchor, Discard, Draw, Drop, Options, Peek, Shuffle, Skip, State
from ..sk8combo.pieces.cards import HAND, SLOTS, Card
from .editions import random_edition

_NAMES = ("Air", "Big Spin", "Carve", "Dark-slide", "Early 360", "Fakie", "Grab")
_CHANGES = {
    "nothing": 0,
    "level rows": 30,
    "level scores": 15,
    "target": 60,
    "tie": 120,
    "failed tie": 120,
}  # tried for each aim


def options(rng: Random, with_edition: bool) -> Options:
    return Options(
        edition=random_edition(rng, _NAMES, most_stand_ins=256) if with_edition else HOUSE,
        target=rng.choice((None, 40, 90)),
        dealer_rotates=rng.random() < 0.7,
        failed_drop_keeps_bonus=rng.random() < 0.35,
        turn_limit=rng.choice((None, None, None, 1, 2, 5)),
        round_limit=rng.choice((None, None, 1, 2, 2, 2, 3)),
        drop_compares=rng.choice(("total", "total", "cards")),
        drop_needs_combo=rng.random() < 0.3,
        all_past_target_tie=rng.random() < 0.35,
        tie_break=rng.choice(("bonus", "bonus_and_cards")),
    )


def strays(state: State, rng: Random) -> list[str]:
    """Actions that can be read, and are often illegal."""
    slot, other_slot = (rng.randint(1, SLOTS + 1) for _ in range(2))
    seat, other = (f"p{rng.randint(1, state.players + 1)}" for _ in range(2))
    anchor, switch = (
        f"anchor {rng.choice(state.options.edition.cards)} {slot}",
        f"switch {seat}:{slot} {other}:{other_slot}",
    )
    if state.phase == "effect":
        return [
            rng.choice(("draw", "drop", "discard", anchor)),
            f"peek {seat}:{slot}",
            switch,
            f"switch p2:{slot} p2:1",
        ]
    return [anchor, "draw", f"swap {slot}", "discard", f"take {slot}", f"peek {seat}:{slot}", switch, "skip", "drop"]


def play_round(now: Callable[[], State], rng: Random) -> Iterator[Action | Shuffle]:
    """Stack the deck to give chosen rows. Then either keep them until the drop, or play at random for a while."""
    state, aims = now(), ["nothing", "level rows", "level scores"]
    if state.round == state.options.round_limit:
        aims = ["tie", "failed tie", "failed tie"] if state.round > 1 else ["nothing", "tie"]
    elif max(state.scores) + 110 > (state.options.target or 0):
        aims = ["nothing", "target", "tie", "tie", "tie"]
    keeps = rng.random() < 0.75
    cards, call = _chosen_rows(state, rng.choice(aims) if keeps else "nothing", rng)
    yield from _deal(state, cards, rng)
    if not keeps:
        call = rng.choice((0, 2, 4, 8, 12))
    if rng.random() < (0.04 if now().deck_size > 15 else 0.3):  # S4.8: call about when the deck runs out, or later
        keeps, call = rng.random() < 0.7, now().deck_size * rng.choice((1, 1, 2)) + rng.randint(-state.players, 2)
    while True:
        state, legal = now(), sk8combo.legal_actions(now())
        kinds = [kind for kind in dict.fromkeys(map(type, legal)) if kind is not Drop]
        if state.to_shuffle:
            yield Shuffle(rng.sample(state.to_shuffle, len(state.to_shuffle)))
        elif state.turns >= call and Drop() in legal:
            yield Drop()
        else:
            kind = rng.choice(
                [kind for kind in kinds if kind in (Draw, Discard, Peek, Skip)] if keeps else kinds[:1] + kinds
            )
            yield rng.choice([action for action in legal if type(action) is kind])


def _chosen_rows(state: State, aim: str, rng: Random) -> tuple[list[Card], int]:
    """The deck with the rows on top, by seat, and the turn of the call. Each change that nears the aim is kept."""
    cards, call = rng.sample(state.to_shuffle, len(state.to_shuffle)), rng.choice((0, rng.randrange(state.players)))
    for seat in range(state.players):
        cards = _with_new_row(state, cards, seat, rng)
    short = rng.choice((0, 0, 1))
    best = _distance(state, cards, call, aim, short)
    for _ in range(_CHANGES[aim]):
        if not best:
            break
        changed = _with_new_row(state, cards, rng.randrange(state.players), rng), rng.randrange(state.players)
        if rng.random() < 0.6:
            changed = cards.copy(), call
            here, there = rng.randrange(SLOTS * state.players), rng.randrange(len(cards))
            changed[0][here], changed[0][there] = cards[there], cards[here]
        if (distance := _distance(state, *changed, aim, short)) <= best:
            best, (cards, call) = distance, changed
    return cards, call


def _distance(state: State, cards: list[Card], call: int, aim: str, short: int) -> int:
    """How far these rows are from the aim, or from missing it by `short` points."""
    options, caller = state.options, (state.dealer + call) % state.players
    is_called = options.turn_limit is None or call < options.turn_limit
    rows = [cards[seat * SLOTS :][:SLOTS] for seat in range(state.players)]
    result = sk8combo.score_round(rows, caller=caller if is_called else None, options=options)
    if aim == "level rows":
        totals = [reading.total for reading in result.readings]
        return abs(totals.pop(caller) - max(totals) - short)
    scores = [score + points for score, points in zip(state.scores, result.points, strict=True)]
    *_, second, top = sorted(scores)
    if aim == "failed tie":  # S10.3: the caller fails with a combo, and still ties for the lead
        return 2 * top - second - scores[caller] + (50 if result.landed or not result.readings[caller].bonus else 0)
    lacking = (options.target or 0) - top
    if aim == "target":
        return abs(lacking - short)
    return top - second + (0 if aim == "level scores" or state.round == options.round_limit else max(lacking, 0))


def _with_new_row(state: State, cards: list[Card], seat: int, rng: Random) -> list[Card]:
    """A walk along the ladder gives groups and runs. Some of it is then spoilt, and the deck supplies what it can."""
    edition, cards = state.options.edition, cards.copy()
    steps = rng.choice(((0, 0, 0, 1), (0, 0, 5), (1,), (-1,), (1, 1, 0, -1, 2), range(12)))
    places = accumulate(rng.choices(steps, k=SLOTS - 1), initial=rng.randrange(len(edition.tricks)))
    row = [edition.cards[place % len(edition.tricks)] for place in places]
    if rng.random() < 0.3:
        rng.shuffle(row)
    for _ in range(rng.choice((0, 0, 1, 1, 2, 3))):
        row[rng.randrange(SLOTS)] = rng.choice(("goat", "goat", "wipeout", "spy-drone", "switch-up", rng.choice(cards)))
    for here, wanted in enumerate(row, seat * SLOTS):
        spare = cards[SLOTS * state.players :]
        if card := next((card for card in (wanted, "goat") if card in spare), None):
            there = cards.index(card, SLOTS * state.players)
            cards[here], cards[there] = card, cards[here]
    return cards


def _deal(state: State, cards: list[Card], rng: Random) -> list[Action | Shuffle]:
    """The shuffle and anchors that give these rows. It follows each place of the shuffle to where it ends (S3)."""
    players, spare = state.players, cards[SLOTS * state.players :]
    rng.shuffle(spare)
    if rng.random() < 0.3:  # so that cards fire, even in the final turns
        spare.sort(key=lambda card: card not in ("spy-drone", "switch-up") or rng.random() < 0.3)
    rows = [cards[(state.dealer + turn) % players * SLOTS :][:SLOTS] for turn in range(players)]
    deck, placed, anchors = list(range(HAND * players, len(cards))), {}, []
    for turn, row in enumerate(rows):
        hand, slot = list(range(turn, HAND * players, players)), rng.randrange(SLOTS)
        placed[hand.pop(rng.randrange(HAND))] = anchor = row.pop(slot)
        anchors.append(Anchor(anchor, slot))
        deck += hand
    placed |= zip(deck, [row[blind] for blind in range(SLOTS - 1) for row in rows] + spare, strict=True)
    return [Shuffle([placed[place] for place in range(len(cards))]), *anchors]
