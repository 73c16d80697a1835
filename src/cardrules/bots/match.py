"""One match between bots."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic

import attrs

from .._core.checks import flag, instance, require, whole
from ..protocol import Ruleset, S
from ..shuffle import derived_seed
from .names import seated, with_rules
from .simple import Bot, rules_of, view_maker

MAX_MOVES = 10_000


@attrs.frozen
class Outcome(Generic[S]):
    """The last `state` of a match, the `actions` that led to it, and how each of the finished `rounds` ended."""

    state: S
    actions: tuple[Any, ...] = attrs.field(repr=False)
    rounds: tuple[Any, ...] = attrs.field(repr=False)

    @property
    def cut_off(self) -> bool:
        """Whether the moves ran out before the match was over."""
        return not self.state.is_over

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty after a cut-off, whoever was ahead."""
        return tuple(self.state.winners)


def play_match(
    state: S,
    bots: str | Bot | Sequence[str | Bot] = "quick",
    *,
    seed: int = 0,
    max_moves: int = MAX_MOVES,
    recall: bool = True,
    rules: Ruleset | None = None,
) -> Outcome[S]:
    """Let bots play on from this state, until the match is over or they have made `max_moves` moves between them.

    `bots` is one name or bot, or one for each seat. `seed` is for their choices: the state has its own for shuffles.
    `rules` is needed only for a variant or a game of your own. `recall=False` is a handicap: the bots then forget.
    """
    require(hasattr(state, "to_shuffle"), f"a match is played from a state, not {type(state).__name__}")
    rules = rules_of(state, rules)
    instance("state", state, rules.State)
    players = [with_rules(player, rules) for player in seated(bots, state.players)]
    rngs = [Random(derived_seed(b"bot %d" % seat, seed)) for seat in range(state.players)]
    max_moves, recall = whole("max_moves", max_moves, 1), flag("recall", recall)
    require(state.seed is not None or state.is_over, "bots do not shuffle: call reseed on a game with manual shuffles")

    viewers = [view_maker(player, rules, recall) for player in players]
    actions: list[Any] = []
    rounds = []
    while (seat := state.to_act) is not None and len(actions) < max_moves:
        actions.append(players[seat](viewers[seat](state, seat), rngs[seat]))
        before, state = state, rules.apply(state, actions[-1])
        if state.is_over or state.round != before.round:
            rounds.append(state.last_round)
    return Outcome(state, tuple(actions), tuple(rounds))
