"""From a view of Combo back to a state that could lie behind it."""

from itertools import islice

from ..._core.checks import flag, instance
from ..._core.refusals import refusal
from ...errors import IllegalAction
from ...shuffle import Shuffle, derived_seed, shuffled
from ..builder import build_state, last_round
from ..pieces.actions import Action
from ..pieces.cards import spare_cards
from ..rounds import reseed
from ..rules import apply
from ..state import Match, State
from .views import View


def sample_state(view: View, seed: int, *, manual_shuffles: bool = False) -> State:
    """A state that gives this view, with the unseen cards dealt fairly. It depends on the view and the seed alone."""
    instance("view", view, View)
    own_seed = derived_seed(b"sample", seed)
    unseen = iter(shuffled(spare_cards(view.line + view.hand, "the view"), own_seed, -1))
    hands = [
        view.hand if seat == view.seat else list(islice(unseen, max(size, 0)))
        for seat, size in enumerate(view.hand_sizes)
    ]
    last = None if view.last_round is None else last_round(view.last_round.winner, view.last_round.line)
    match = Match(view.players, view.options, None, view.round, view.starter, view.scores, last)
    state = build_state(match, view.line, hands, view.to_act, view.idle)
    return state if flag("manual_shuffles", manual_shuffles) else reseed(state, own_seed)


def why_not(view: View, action: Action | Shuffle) -> IllegalAction | None:
    """The refusal that `apply` would raise, or `None` if it would accept the action. The view must be the mover's."""
    return refusal(view, action, sample_state, apply)
