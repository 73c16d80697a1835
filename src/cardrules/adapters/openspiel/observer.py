"""What OpenSpiel shows a seat, or a spectator, of a course."""

from typing import Any

import numpy as np
import pyspiel  # type: ignore[import-not-found]

from ..._core.checks import require, whole
from ..._core.wording import seat_name
from .._setup import Layout, Setup
from .course import Course


class Observer:
    """A view and what has just happened, as text and numbers, or with perfect recall all the events as text alone.

    Without the public information it is text too: the lines of the seat's text that a spectator's lacks.
    """

    def __init__(self, setup: Setup, kind: Any, with_events: bool) -> None:
        require(kind.private_info != pyspiel.PrivateInfoType.ALL_PLAYERS, "no observer sees every player's secrets")
        require(kind.public_info or not kind.perfect_recall, "an observer with perfect recall has the public events")
        self._setup, self._recall, self._public = setup, kind.perfect_recall, kind.public_info
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._with_events = with_events
        start = Course.from_start(setup.start, 1)
        self._layout = Layout(f"{setup.rules.name}'s features or event_features", self._blocks(start, 0))
        self.tensor = np.zeros(self._layout.size, np.float32) if self._public and not self._recall else None
        self.dict = {} if self.tensor is None else {name: self.tensor[at] for name, at in self._layout.places.items()}

    def set_from(self, state: Any, player: int) -> None:
        if self.tensor is not None:
            blocks = self._blocks(state._course, self._seat(player))
            self.tensor[:] = np.frombuffer(self._layout.packed(blocks), np.float32)

    def string_from(self, state: Any, player: int) -> str:
        course, seat = state._course, self._seat(player)
        if self._recall:
            viewer = "A spectator" if seat is None else seat_name(seat)
            return "\n".join([f"{viewer} has seen:{course.log(self._setup.rules, seat).text}", *_progress(course)])
        lines = self._lines(course, seat)
        public = () if self._public else self._lines(course, None)
        return "\n".join(line for line in lines if line not in public)

    def _lines(self, course: Course, seat: int | None) -> list[str]:
        rules = self._setup.rules
        seen = [f"Just now: {line}" for event in course.latest(rules, seat) for line in str(event).split("\n")]
        return [*str(rules.view(course.state, seat)).split("\n"), *seen, *_progress(course)]

    def _blocks(self, course: Course, seat: int | None) -> dict[str, list[float]]:
        rules: Any = self._setup.rules  # `event_features` is optional, so the protocol lacks it
        view = rules.view(course.state, seat)
        blocks: dict[str, list[float]] = rules.features(view)
        if not self._with_events:
            return blocks
        shuffled = [len(course.stacked) / len(course.state.to_shuffle) if course.stacked else 0.0]
        return {**blocks, **rules.event_features(view, course.latest(rules, seat)), "shuffled": shuffled}

    def _seat(self, player: int) -> int | None:
        return whole("player", player, 0, self._setup.players - 1) if self._private else None


def _progress(course: Course) -> list[str]:
    done = len(course.stacked)
    return [f"Shuffled so far: {done} of {done + course.left.total()} cards."] if done else []
