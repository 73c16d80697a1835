"""Why a move would be refused, told from a view alone."""

from collections.abc import Callable
from typing import Any

from ..errors import IllegalAction, InvalidArgument
from .wording import seat_name, viewer_name


def refusal(
    view: Any, action: Any, sample_state: Callable[..., Any], apply: Callable[..., Any]
) -> IllegalAction | None:
    """A refusal depends on the mover's view alone, so any state that gives the view will do to try the action in."""
    state = sample_state(view, 0, manual_shuffles=True)
    if view.to_act not in (None, view.seat):
        owner = viewer_name(view.seat)
        raise InvalidArgument(f"why_not needs the view of the mover, {seat_name(view.to_act)}, and not that of {owner}")
    try:
        apply(state, action)
    except IllegalAction as error:
        return error.with_traceback(None)
    return None
