"""People and bots taking turns at one terminal, each person shown only what their own seat sees."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ... import sk8combo
from ..._core import limits
from ..._core.wording import listed, seat_name
from ...errors import IllegalAction, ParseError
from ..screen.console import Screen
from ..screen.primers import tell_rules, title
from ..screen.sk8combo import draw_held, draw_tables
from ..screen.telling import draw_table, tell
from .game import Sitting

HUMAN = "human"
_QUIT = ("quit", "exit", "q", "save")

_FORMS = {
    "play": "play CARD left/right",
    "rotate": "rotate POSITION",
    "anchor": "anchor CARD SLOT",
    "swap": "swap SLOT",
    "take": "take SLOT",
    "peek": "peek SEAT:SLOT",
}


def ask(screen: Screen, prompt: str) -> str:
    """A line of input, or `EOFError`. It avoids `input`, whose history would give one person's moves to the next."""
    screen.verbatim(prompt, end="")
    line = sys.stdin.readline(limits.TEXT_LENGTH)
    if not line:
        raise EOFError
    if not sys.stdin.isatty():  # nothing has echoed it
        screen.verbatim(line.rstrip("\r\n"))
    return line.strip()


def _forget_keys() -> None:
    """Drop what has been typed ahead, so that an Enter pressed twice neither shows a hand nor hides a peek."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        with suppress(OSError, termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


class Hotseat:
    def __init__(self, screen: Screen, sitting: Sitting, seats: Sequence[str], *, recall: bool) -> None:
        self._screen, self._sitting, self._seats, self._recall = screen, sitting, seats, recall
        people = [seat for seat, name in enumerate(seats) if name == HUMAN]
        # How many moves each person has been told of. With bots alone, a spectator is told.
        self._told: dict[int | None, int] = {seat: sitting.after_last_move_of(seat) for seat in people}
        self._told = self._told or {None: sitting.moves}
        self._shared = len(people) > 1
        self._forgets = self._shared or self._view(None) != sitting.rules.view(sitting.state, None)
        self._secrets_showing = False

    def run(self, max_moves: int) -> None:
        """Play until the match is over, or bots alone have made `max_moves`. Someone who leaves raises `EOFError`."""
        sitting, watched = self._sitting, None in self._told
        self._screen.say(title(sitting.state.options), style="bold")
        self._screen.say(", ".join(f"{seat_name(seat)}: {name}" for seat, name in enumerate(self._seats)) + ".")
        if not watched:
            tell_rules(self._screen, sitting.state.options)
        self._screen.say()
        while not sitting.state.is_over and (max_moves or not watched):
            mover = sitting.state.to_act
            if mover is None:
                sitting.shuffle()
            elif self._seats[mover] == HUMAN:
                self._turn(mover)
            else:
                sitting.move_for(self._seats[mover])
                max_moves -= 1
            if watched:
                self._catch_up(None)
        tell(self._screen, sitting.events(None, min(self._told.values())))

    def hide_secrets(self) -> None:
        if self._secrets_showing:
            self._wipe()

    def _turn(self, seat: int) -> None:
        sitting = self._sitting
        if self._shared:
            self._pause(f"Pass the keyboard to {seat_name(seat)}, then press Enter. ")
            self._wipe()
        self._secrets_showing = self._forgets
        self._catch_up(seat)
        self._screen.say()
        draw_table(self._screen, self._view(seat))
        while True:
            self._move(seat)
            if sitting.state.to_act != seat:
                break
            self._catch_up(seat)
            view = self._view(seat)
            if view.round != sitting.before(sitting.moves - 1).round:
                draw_table(self._screen, view)
            elif isinstance(view, sk8combo.View):
                draw_held(self._screen, view)
        if sitting.state.is_over:  # the end is told once, to all
            self.hide_secrets()
            return
        last = sitting.moves - 1
        if self._forgets and list(sitting.events(seat, last)) != list(sitting.events(None, last)):
            self._catch_up(seat)
            self._pause("Remember that, then press Enter to hide it. ")
        self.hide_secrets()
        self._catch_up(seat)

    def _move(self, seat: int) -> None:
        """Ask until the person makes a legal move."""
        screen, sitting, view = self._screen, self._sitting, self._view(seat)
        screen.say(f"{_forms(view)}. Or: help, moves, quit.", lead="Type: ", style="dim")
        while True:
            text = ask(screen, f"{seat_name(seat)}> ")
            if text.lower() in _QUIT:
                raise EOFError
            if text.lower() in ("help", "?"):
                self._help(view)
            elif text.lower() == "moves":
                screen.say(", ".join(map(str, view.legal_actions)))
            elif text:
                try:
                    sitting.apply(sitting.rules.parse_action(view, text))
                    return
                except (IllegalAction, ParseError) as error:
                    screen.say(error if isinstance(error, IllegalAction) else error.reason, lead="Try again: ")

    def _help(self, view: Any) -> None:
        tell_rules(self._screen, view.options)
        if isinstance(view, sk8combo.View):
            self._screen.say(view.options.edition.label)
            draw_tables(self._screen, view.options.edition)
        self._screen.say(f"Type a move, like: {view.legal_actions[0]}. 'moves' lists all, and 'quit' saves the game.")

    def _view(self, seat: int | None) -> Any:
        return self._sitting.rules.view(self._sitting.state, seat, recall=self._recall)

    def _catch_up(self, seat: int | None) -> None:
        tell(self._screen, self._sitting.events(seat, self._told[seat]))
        self._told[seat] = self._sitting.moves

    def _pause(self, prompt: str) -> None:
        """Moves that come from a file or a pipe need no time to read."""
        if sys.stdin.isatty():
            _forget_keys()
            while text := ask(self._screen, prompt):  # a move typed out of turn must not bring up the next hand
                if text.lower() in _QUIT:
                    raise EOFError

    def _wipe(self) -> None:
        if sys.stdin.isatty() or self._screen.file.isatty():
            self._screen.wipe()
        self._secrets_showing = False


def _forms(view: Any) -> str:
    """How to write each kind of move that is open."""
    switch = "switch SEAT:SLOT SEAT:SLOT" if isinstance(view, sk8combo.View) else "switch POSITION POSITION"
    verbs = dict.fromkeys(str(action).split()[0] for action in view.legal_actions)
    return listed(((_FORMS | {"switch": switch}).get(verb, verb) for verb in verbs), "or")
