"""Whether to call the drop: the hidden cards are dealt out many times, and calling is compared with playing on."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from ...sk8combo import Switch
from ...sk8combo.lookahead import Tally, callers_points, contenders, ends_match, settle
from ...sk8combo.pieces.cards import SLOTS, Card
from .outlook import Outlook
from .rows import KEPT, UNKNOWN, Row, put, switched

SAMPLES, FIRST_LOOK = 32, 6  # it stops after a first look in which every call failed
MOST_DRAWS = 14  # that a rival is imagined to have chosen its kept cards from
CHOOSINESS = 0.6  # how many such draws there are for each turn played
HOARDS = 0.3  # the chance that a rival who met a Switch Up among those draws has kept it
LEAST_ODDS = 0.65  # below this, it calls only for the chance of winning the match at once
RESTLESS = 12  # turns of its own, after which waiting loses its appeal, before the call is forced on it
# What is taken to happen if the mover plays on.
WAIT = 3  # more turns
RIVAL_GROWTH = 1.75  # what a rival's row gains in them, as a multiple of `Judge.spread`
RIVAL_FAILS, RIVAL_AMBUSHED = 0.35, 0.75  # the chance of a failed call, without and with a Switch Up in the mover's row
ROUND_SWING = 15.0  # how far one round may move a lead, as a multiple of `Judge.spread`


class Odds(NamedTuple):
    lands: float
    """The chance that the drop lands."""
    wins: float
    """The chance that the call wins the match at once."""
    edge: float
    """What calling gains over playing on, in points."""


def odds(outlook: Outlook, rng: Random) -> Odds:
    landings: list[bool] = []
    calling, waiting = [], []
    growth = outlook.growth(outlook.row, min(WAIT, outlook.turns_left + 1))
    while len(landings) < (SAMPLES if any(landings) else FIRST_LOOK):
        tallies = [*map(outlook.judge.tally, _turned_up(outlook, rng))]
        landed, points = settle(tallies, outlook.seat, outlook.view.options)
        landings.append(bool(landed))
        calling.append(_standing(outlook, points))
        waiting.append(_played_on(outlook, tallies, growth))
    lands, spread = fmean(landings), outlook.judge.spread
    # At level scores, a point is worth 1 / (4 * swing) of the match. Of two sure wins, the sooner is better.
    edge = (fmean(calling) - fmean(waiting)) * 4 * ROUND_SWING * spread + (lands - 0.9) * spread / 10
    edge += max(outlook.turn - RESTLESS, 0) * spread
    wins = calling.count(1) / len(calling)
    if wins == 1:  # waiting cannot do better
        return Odds(lands, wins, max(edge, spread))
    return Odds(lands, wins, edge if lands >= LEAST_ODDS or wins >= LEAST_ODDS / 2 else min(edge, -spread))


def _played_on(outlook: Outlook, tallies: Sequence[Tally], growth: float) -> float:
    """The mover's standing if the rows grow for a while, and then the best is doubled or the best rival's fails."""
    later = [row.total + RIVAL_GROWTH * outlook.judge.spread for row in tallies]
    later[outlook.seat] = tallies[outlook.seat].total + growth
    if not outlook.turns_left:  # S6.6
        return _standing(outlook, later)
    times_paid = callers_points(Tally(1, 0), True, outlook.view.options)
    doubled, failed = [times_paid * total if total == max(later) else total for total in later], later.copy()
    failed[max(outlook.rivals, key=later.__getitem__)] = callers_points(Tally(0, 0), False, outlook.view.options)
    fails = RIVAL_AMBUSHED if outlook.ambush(outlook.row) else RIVAL_FAILS
    return fails * _standing(outlook, failed) + (1 - fails) * _standing(outlook, doubled)


def _turned_up(outlook: Outlook, rng: Random) -> list[Row]:
    """One way that the rows could be after the mover's call and each rival's last turn."""
    draws = min(round(CHOOSINESS * outlook.turn), MOST_DRAWS)
    wanted = sum(card in UNKNOWN for row in outlook.rows for card in row) + (draws + 1) * len(outlook.rivals)
    cards = rng.sample(outlook.unseen, min(wanted, len(outlook.unseen)))
    rows = [tuple([cards.pop() if card in UNKNOWN else card for card in row]) for row in outlook.rows]
    for rival in outlook.rivals:
        kept = [slot for slot, card in enumerate(outlook.rows[rival]) if card == KEPT]
        met = [cards.pop() for _ in range(min(draws if kept else 0, len(cards)))]
        for card in met:
            rows[rival] = _improved(outlook, rows[rival], [card], kept)
        drawn = [cards.pop()] if cards else []
        on_offer = [*drawn, *outlook.view.pile[-1:]] if rival == outlook.rivals[0] else drawn
        rows[rival] = _improved(outlook, rows[rival], on_offer, range(SLOTS))
        if "switch-up" in (*drawn, *outlook.rows[rival]) or ("switch-up" in met and rng.random() < HOARDS):
            move = Switch(outlook.seat, rng.randrange(SLOTS), rival, rng.randrange(SLOTS))
            rows = [*switched(rows, move)]
    return rows


def _improved(outlook: Outlook, row: Row, cards: Sequence[Card], slots: Sequence[int]) -> Row:
    return max([row, *(put(row, slot, card) for card in cards for slot in slots)], key=outlook.judge.rough.worth)


def _standing(outlook: Outlook, points: Sequence[float]) -> float:
    """About the mover's chance of winning the match, once the round has paid these points."""
    view, swing = outlook.view, ROUND_SWING * outlook.judge.spread
    scores = [score + gain for score, gain in zip(view.scores, points, strict=True)]
    best, target = max(scores), view.options.target or 0
    if ends_match(scores, view.round, view.options):
        tied = contenders(scores, view.options)
        return (outlook.seat in tied) / len(tied)
    rounds = (target - best) / swing
    if view.options.round_limit:
        rounds = min(rounds, view.options.round_limit - view.round)
    weights = [exp((score - best) / (swing * sqrt(0.5 + rounds / 2))) for score in scores]
    return weights[outlook.seat] / sum(weights)
