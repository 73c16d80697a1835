"""Whether to call the drop: the hidden cards are dealt out many times, and calling is compared with playing on."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from ...sk8combo.pieces.cards import PENALTY, SLOTS, Card
from .counting import Count
from .rows import KEPT, UNKNOWN, Row, put

SAMPLES, FIRST_LOOK = 32, 6  # it stops after a first look in which every call failed
MOST_DRAWS = 8  # that a rival is imagined to have chosen its kept cards from
CHOOSINESS = 0.6  # how many such draws there are for each turn played
WAIT = 3.0  # the turns that the round is taken to last if the mover plays on
RIVAL_GROWTH = 1.0  # what a rival's row gains in each of them, as a multiple of `Rows.spread`
OWN_GROWTH = 1.5
DOUBLES = 0.6  # the chance that the best row is then doubled
ROUND_SWING = 15.0  # how far one round may move a lead, as a multiple of `Rows.spread`


class Odds(NamedTuple):
    lands: float
    """The chance that the drop lands."""
    wins: float
    """The chance that the call wins the match at once."""
    edge: float
    """What calling gains over playing on, in points."""


def odds(count: Count, rng: Random) -> Odds:
    options, seat, spread = count.view.options, count.seat, count.judge.spread
    wait = min(WAIT, count.turns_left + 1)
    growth = [RIVAL_GROWTH * spread * (wait - 1)] * count.view.players
    growth[seat] = count.growth(count.row, wait) + OWN_GROWTH * spread * (wait - 1)
    landings: list[bool] = []
    wins, edges = [], []
    for sample in range(SAMPLES):
        if sample == FIRST_LOOK and not any(landings):
            break
        tallies = [*map(count.judge.tally, _turned_up(count, rng))]
        points: list[float] = [tally.total for tally in tallies]
        later = [total + gain * rng.expovariate(1) for total, gain in zip(points, growth, strict=True)]
        compared = [total - bonus * (options.drop_compares == "cards") for total, bonus in tallies]  # S9.6
        total, bonus = tallies[seat]
        landed = compared.pop(seat) > max(compared) and bool(bonus or not options.drop_needs_combo)  # S9.2, S9.7
        points[seat] = 2 * total if landed else PENALTY + bonus * options.failed_drop_keeps_bonus  # S9.3, S9.5
        doubled = [gain * (1 + (gain == max(later))) for gain in later]
        now = _standing(count, points)
        landings.append(landed)
        wins.append(now == 1)
        edges.append(now - DOUBLES * _standing(count, doubled) - (1 - DOUBLES) * _standing(count, later))
    return Odds(fmean(landings), fmean(wins), fmean(edges) * 4 * ROUND_SWING * spread)


def _turned_up(count: Count, rng: Random) -> list[Row]:
    """One way that the rows could be after the mover's call and each rival's last turn."""
    draws = min(round(CHOOSINESS * count.turn), MOST_DRAWS)
    wanted = sum(card in UNKNOWN for row in count.rows for card in row) + (draws + 1) * len(count.rivals)
    cards = rng.sample(count.unseen, min(wanted, len(count.unseen)))
    rows = [tuple([cards.pop() if card in UNKNOWN else card for card in row]) for row in count.rows]
    for rival in count.rivals:
        kept = [slot for slot, card in enumerate(count.rows[rival]) if card == KEPT]
        for _ in range(min(draws, len(cards)) if kept else 0):
            rows[rival] = _improved(count, rows[rival], cards.pop(), kept)
        if cards and cards[-1] == "switch-up":
            mine, theirs = rng.randrange(SLOTS), rng.randrange(SLOTS)
            given, taken = rows[rival][theirs], rows[count.seat][mine]
            rows[count.seat], rows[rival] = put(rows[count.seat], mine, given), put(rows[rival], theirs, taken)
        if cards:
            drawn = _improved(count, rows[rival], cards.pop(), range(SLOTS))
            on_pile = count.view.pile[-1:] if rival == count.rivals[0] else ()
            rows[rival] = max(
                [drawn, *(_improved(count, rows[rival], card, range(SLOTS)) for card in on_pile)], key=count.judge.worth
            )
    return rows


def _improved(count: Count, row: Row, card: Card, slots: Sequence[int]) -> Row:
    return max([row, *(put(row, slot, card) for slot in slots)], key=count.judge.worth)


def _standing(count: Count, points: Sequence[float]) -> float:
    """About the mover's chance of winning the match, once the round has paid these points."""
    view, swing = count.view, ROUND_SWING * count.judge.spread
    scores = [score + gain for score, gain in zip(view.scores, points, strict=True)]
    best, target = max(scores), view.options.target or 0
    if best >= target or view.round == view.options.round_limit:  # S10.2, S10.4
        enough = min(best, target) if view.options.all_past_target_tie else best  # S10.5
        return (scores[count.seat] >= enough) / sum(score >= enough for score in scores)
    rounds = (target - best) / swing
    if view.options.round_limit:
        rounds = min(rounds, view.options.round_limit - view.round)
    weights = [exp((score - best) / (swing * sqrt(0.5 + rounds / 2))) for score in scores]
    return weights[count.seat] / sum(weights)
