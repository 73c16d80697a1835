"""Two-player Combo: keep the value of the position, and among the moves that do, set the best trap."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import attrs

from ..._core.wording import plural, seat_name
from ...analysis import Search
from ...combo import Action, Play, View
from ...combo.lookahead import crowding, line_after, pack_line, winning_play
from .._advice import Advice
from .common import VOIDS, WINS, hand_after, voids

TURNS = 3  # as far as `analyse` looks by default
TRAPS_TRIED = 4
WON = 10  # the score of a forced win, less the turns that it takes. A trap adds at most a half.


def choose(view: View, rng: Random) -> Action:
    """The best of `weigh`, found without valuing every move."""
    duel = _Duel(view)
    return max(duel.traps(rng).items(), key=lambda trap: trap[1][0] / trap[1][1])[0]


def weigh(view: View, rng: Random) -> Iterator[Advice[Action]]:
    duel, rival = _Duel(view), seat_name(1 - (view.to_act or 0))
    traps = duel.traps(rng)
    for action in view.legal_actions:
        value, (losing, replies) = duel.value(action), traps.get(action, (0, 1))
        if value > 0:
            reason = WINS if value == 1 else f"It forces a win in {value} turns, whatever {rival} does."
        elif value < 0:
            reason = f"It lets {rival} {'make a chain at once' if value == -1 else f'force a win in {-value} turns'}."
        elif voids(view, action):
            reason = VOIDS
        elif losing:
            reason = f"It sets a trap: after {losing} of {rival}'s {replies} replies you can make a chain."
        else:
            reason = f"It is safe: {rival} cannot force a win within {plural(duel.turns, 'turn')}."
        if view.game != "combo" and reason not in (WINS, VOIDS):  # the search does not know the house rules
            reason = f"By the printed rules, i{reason.removeprefix('I')}"
        yield Advice(action, _score(value) + losing / replies / 2, reason)


def _score(value: int) -> int:
    return WON - value if value > 0 else -WON - value if value else 0


class _Duel:
    def __init__(self, view: View) -> None:
        self._view, self._line, self._cross_lanes = view, pack_line(view.line), view.options.chains_cross_lanes
        options = attrs.evolve(view.options, stall_limit=None)  # under which no earlier round can have been void
        printed = View(**{name: getattr(view, name) for name in attrs.fields_dict(View)})  # without any house rule
        endless = attrs.evolve(printed, options=options, idle=0, round=1, scores=(0, 0), last_round=None)
        self._search = Search(endless, compiled=False)  # loading numba would hold up one move for seconds
        # A forced win is plays and then one last move, so only a limit of 1 lets the defender void it (C8.7).
        self.turns = 1 if view.options.stall_limit == 1 else TURNS
        self._best = self._search.value(turns=self.turns)

    def value(self, action: Action) -> int:
        """As in `analyse`, but it also holds under a stall limit."""
        value = self._search.move_value(action, turns=self.turns)
        rival_can_void = type(action) is not Play and self._view.idle + 2 == self._view.options.stall_limit
        return 0 if value != 1 and (voids(self._view, action) or (rival_can_void and value > 0)) else value

    def traps(self, rng: Random) -> dict[Action, tuple[int, int]]:
        """A few of the best moves, each with how good a `_trap` it is."""
        best = self._best
        if best < 0 and any(voids(self._view, action) for action in self._view.legal_actions):
            best = 0
        actions = rng.sample(self._view.legal_actions, len(self._view.legal_actions))
        sound = (action for action in sorted(actions, key=self._promise, reverse=True) if self.value(action) == best)
        if not (tried := [*islice(sound, 1 if best > 0 else TRAPS_TRIED)]):  # a house rule forbids them all
            return {max(actions, key=lambda action: _score(self.value(action))): (0, 1)}
        return {action: self._trap(action) for action in tried}

    def _promise(self, action: Action) -> int:
        """A guess at how good a trap the move is. Above all, it should threaten a play that the rival cannot make."""
        line, hand = line_after(self._line, action), hand_after(self._view, action)
        threatens = winning_play(line, hand, self._cross_lanes) is not None
        return 10 * threatens + sum(crowding(line, hand))

    def _trap(self, action: Action) -> tuple[int, int]:
        """How many of the rival's replies lose at once, and how many there are."""
        if self._best > 0 or self._best == -1 or voids(self._view, action):
            return 0, 1
        after, idle = self._search.after(action), 0 if type(action) is Play else self._view.idle + 1
        last_chance = idle + 1 == self._view.options.stall_limit  # any reply but a play voids the round
        return sum(type(reply) is Play or not last_chance for reply in after.losing_moves()), len(after.actions)
