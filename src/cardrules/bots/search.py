"""A bot that tries its moves in sampled states. It is written against `Ruleset` alone."""

from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from ..protocol import GameState, GameView, Ruleset
from .simple import actions_of, quick_bot, rules_of, view_maker

CHALLENGERS = 8
HEATS = ((2, 4), (2, 2), (4, 1))  # the samples in each heat, and the most challengers that go on from it
FINAL = 12  # samples
HORIZON = 60  # moves in one playout
BUDGET = 2_000  # moves in all playouts, after which no new sample is begun
UNCHECKED = 0.1  # the share of moves left to the quick bot: two players who never slip would never finish


def search_bot(view: GameView, rng: Random, *, rules: Ruleset | None = None) -> Any:
    """The quick bot's action, unless another does clearly better when the round is played out in sampled states.

    For a game of your own, bind its `rules` with `functools.partial`.
    """
    actions = actions_of(view, rng)
    rules = rules_of(view, rules)
    favourite = quick_bot(view, rng)
    if rng.random() < UNCHECKED:
        return favourite
    others = [action for action in actions if action != favourite]
    trial = _Trial(rules, view, favourite, rng)
    totals = dict.fromkeys(rng.sample(others, min(CHALLENGERS, len(others))), 0.0)
    for samples, places in HEATS:
        for action, gains in trial.gains(list(totals), samples).items():
            totals[action] += sum(gains)
        best = sorted(totals, key=totals.__getitem__, reverse=True)[:places]
        totals = {action: totals[action] for action in best if totals[action] > 0}
    # The winner of the heats was partly lucky, so it must prove itself on fresh samples.
    for action, gains in trial.gains(list(totals), FINAL).items():
        if len(gains) > 1 and fmean(gains) > stdev(gains) / sqrt(len(gains)):
            return action
    return favourite


class _Trial:
    """Compares actions with the favourite, on the same samples and with the same luck."""

    def __init__(self, rules: Ruleset, view: GameView, favourite: object, rng: Random) -> None:
        self._rules, self._view, self._favourite, self._rng = rules, view, favourite, rng
        self._moves = 0

    def gains(self, actions: list[Any], samples: int) -> dict[Any, list[float]]:
        """How much better than the favourite each action did, sample by sample."""
        gains: dict[Any, list[float]] = {action: [] for action in actions}
        for _ in range(samples):
            if not actions or self._moves >= BUDGET:
                break
            seed = self._rng.getrandbits(64)
            state = self._rules.sample_state(self._view, seed)
            par = self._play_out(state, self._favourite, seed)
            for action in actions:
                gains[action].append(self._play_out(state, action, seed) - par)
        return gains

    def _play_out(self, start: GameState, action: object, seed: int) -> float:
        """The mover's progress once quick bots have finished the round, each from its own view."""
        rules, rng, view_of = self._rules, Random(seed), view_maker(quick_bot, self._rules)
        state = rules.apply(start, action)
        for _ in range(HORIZON):
            self._moves += 1
            if state.is_over or state.round != start.round:
                break
            state = rules.apply(state, quick_bot(view_of(state, state.to_act), rng))
        return _progress(start, state, start.to_act or 0)


def _progress(start: GameState, end: GameState, seat: int) -> float:
    """How far the seat has gained on the average rival. At the end of the match, only who won it matters."""
    if end.is_over:
        stake = 2 * (1 + max(map(abs, start.scores)))  # on the scale of the game's own scores
        return stake * ((seat in end.winners) / (len(end.winners) or 1) - bool(end.winners) / end.players)
    points = [after - before for before, after in zip(start.scores, end.scores, strict=True)]
    return points.pop(seat) - fmean(points or [0])
