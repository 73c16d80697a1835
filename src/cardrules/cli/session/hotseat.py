"""People and bots taking turns at one terminal, each person shown only what their own seat sees."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from ..._core.checks import require
from ..._core.wording import seat_name
from ...bots import advise
from ...errors import IllegalAction, InvalidArgument, ParseError
from ..screen.console import Screen
from ..screen.presenters import presenter_for
from .keyboard import ask, forget_keys
from .match import Match
from .moves import read_move
from .undo import undo

HUMAN = "human"
_HINTS = 3
_QUIT = ("quit", "exit", "q", "save")


class Hotseat:
    """`save` is called after every change to the match, and says whether the match is now in a file."""

    def __init__(
        self, screen: Screen, match: Match, seats: Sequence[str], save: Callable[[], bool], *, recall: bool
    ) -> None:
        self._save, self._is_saved = save, True
        self._screen, self._match, self._seats, self._recall = screen, match, seats, recall
        self._presenter = presenter_for(match.rules.name)
        people = [seat for seat, name in enumerate(seats) if name == HUMAN]
        # How many moves each person has been told of. With bots alone, a spectator is told.
        self._told: dict[int | None, int] = {seat: match.after_last_move_of(seat) for seat in people}
        self._told = self._told or {None: match.moves}
        self._shared = len(people) > 1
        self._forgets = self._shared or self._view(None) != match.rules.view(match.state, None)
        self._secrets_showing = False
        self._first_move = match.moves
        aid = {self._presenter.aid_word: self._aid} if self._presenter.aid_word else {}
        hint = {"hint": self._hint} if self._presenter.has_hints else {}
        # What a person may type in place of a move. Each takes their view, and may refuse with `InvalidArgument`.
        self._commands = {"help": self._help, "moves": self._list_moves, **aid, **hint, "undo": self._undo}

    def run(self, max_moves: int) -> None:
        """Play until the match is over, or bots alone have made `max_moves`. Someone who leaves raises `EOFError`."""
        match, watched = self._match, None in self._told
        self._screen.say(self._presenter.title(match.state.options), style="bold")
        self._screen.say(", ".join(f"{seat_name(seat)}: {name}" for seat, name in enumerate(self._seats)) + ".")
        if not watched:
            self._presenter.tell_primer(self._screen, match.state.options)
        self._screen.say()
        while not match.state.is_over and (max_moves or not watched):
            mover = match.state.to_act
            if mover is None:
                match.apply(match.due_shuffle())
                self._changed()
            elif self._seats[mover] == HUMAN:
                self._turn(mover)
            else:
                match.apply(match.choice_of(self._seats[mover]))
                self._changed()
                max_moves -= 1
            if watched:
                self._catch_up(None)
        self._presenter.tell(self._screen, match.events(None, min(self._told.values())))
        if match.state.is_over:
            self._presenter.tell_winners(self._screen, match.state.winners)

    def hide_secrets(self) -> None:
        if self._secrets_showing:
            self._wipe()

    def _turn(self, seat: int) -> None:
        match = self._match
        if self._shared:
            self._pause(f"Pass the keyboard to {seat_name(seat)}, then press Enter. ")
            self._wipe()
        self._secrets_showing = self._forgets
        self._catch_up(seat)
        self._screen.say()
        self._presenter.draw_table(self._screen, self._view(seat))
        while True:
            self._move(seat)
            if match.state.to_act != seat:
                break
            self._catch_up(seat)
            view = self._view(seat)
            if view.round != match.before(match.moves - 1).round:
                self._presenter.draw_table(self._screen, view)
            else:
                self._presenter.draw_held(self._screen, view)
        if match.state.is_over:  # the end is told once, to all
            self.hide_secrets()
            return
        last = match.moves - 1
        if self._forgets and list(match.events(seat, last)) != list(match.events(None, last)):
            self._catch_up(seat)
            self._pause("Remember that, then press Enter to hide it. ")
        self.hide_secrets()
        self._catch_up(seat)

    def _move(self, seat: int) -> None:
        """Ask until the person makes a legal move."""
        screen, offered = self._screen, [*self._commands, "quit"]
        if not self._is_saved:
            screen.say("no file could be written, so the last move is not saved.", lead="Warning: ", style="bold")
        if self._shared or not self._presenter.has_undo:
            offered.remove("undo")
        forms = self._presenter.move_forms(self._view(seat))
        screen.say(f"{forms}. Or: {', '.join(offered)}.", lead="Type: ", style="dim")
        while True:
            text, view = ask(screen, f"{seat_name(seat)}> "), self._view(seat)
            # In someone else's game, a move may be written like one of our words.
            word = "" if text in map(str, view.legal_actions) else "help" if text == "?" else text.lower()
            try:
                if word in _QUIT:
                    raise EOFError
                if word in self._commands:
                    self._commands[word](view)
                elif text:
                    self._match.apply(read_move(self._match.rules, view, text, offered))
                    break
            except (IllegalAction, InvalidArgument, ParseError) as error:
                screen.say(error.reason if isinstance(error, ParseError) else error, lead="Try again: ")
        self._changed()

    def _changed(self) -> None:
        self._is_saved = self._save()

    def _help(self, view: Any) -> None:
        self._presenter.tell_primer(self._screen, view.options)
        self._aid(view)
        self._screen.say(f"Type a move, like: {view.legal_actions[0]}. 'moves' lists all, and 'quit' saves the game.")
        if self._presenter.has_hints:
            self._screen.say("'hint' suggests a few moves, and says why.")
        if self._presenter.has_undo and not self._shared:
            self._screen.say("'undo' takes back your last move, unless a hidden card has been shown since.")

    def _list_moves(self, view: Any) -> None:
        self._screen.say_list(view.legal_actions)

    def _aid(self, view: Any) -> None:
        self._presenter.draw_aid(self._screen, view.options)

    def _hint(self, view: Any) -> None:
        """The view is the one on the screen, so a hint remembers no more than the table shows."""
        for place, advice in enumerate(advise(view)[:_HINTS], 1):
            self._screen.say(advice, lead=f"  {place}. ")
        if view != self._match.rules.view(self._match.state, view.seat):
            self._screen.say("Without --recall, a hint knows only the cards on show.", style="dim")

    def _undo(self, view: Any) -> None:
        require(not self._shared, "undo is only for one person against bots")
        move = undo(self._match, view.seat, self._first_move, self._presenter)
        self._told[view.seat] = self._match.moves
        self._changed()
        self._screen.say(f"You take back: {move}.")
        self._screen.say()
        self._presenter.draw_table(self._screen, self._view(view.seat))
        self._screen.say(f"{self._presenter.move_forms(self._view(view.seat))}.", lead="Type: ", style="dim")

    def _view(self, seat: int | None) -> Any:
        return self._match.rules.view(self._match.state, seat, recall=self._recall)

    def _catch_up(self, seat: int | None) -> None:
        self._presenter.tell(self._screen, self._match.events(seat, self._told[seat]))
        self._told[seat] = self._match.moves

    def _pause(self, prompt: str) -> None:
        """Moves that come from a file or a pipe need no time to read."""
        if sys.stdin.isatty():
            forget_keys()
            while text := ask(self._screen, prompt):  # a move typed out of turn must not bring up the next hand
                if text.lower() in _QUIT:
                    raise EOFError

    def _wipe(self) -> None:
        if sys.stdin.isatty() or self._screen.file.isatty():
            self._screen.wipe()
        self._secrets_showing = False
