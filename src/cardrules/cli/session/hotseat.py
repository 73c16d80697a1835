"""People and bots taking turns at one terminal, each person shown only what their own seat sees."""

import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from difflib import get_close_matches
from random import Random
from typing import Any

from ..._core.checks import require
from ..._core.wording import listed, seat_name
from ...bots import advise
from ...bots.names import bot, with_rules
from ...errors import IllegalAction, InvalidArgument, ParseError
from ...shuffle import derived_seed
from ...tables import NoTakeBack, Table
from ..screen import presenter_for
from ..screen.console import Screen
from ..screen.presenter import edition_of
from .keyboard import ask, forget_keys

HUMAN = "human"
_HINTS, _EXAMPLES = 3, 8
_QUIT = ("quit", "exit", "q", "save", "stop")  # or "stop" would be taken for a slip for "drop"


class Hotseat:
    """`seed` gives the bots their luck. `save` is called with the table whenever the game waits for a person."""

    def __init__(
        self,
        screen: Screen,
        table: Table[Any],
        seats: Sequence[str],
        seed: int,
        save: Callable[[Table[Any]], object],
        *,
        recall: bool,
    ) -> None:
        self.table, self._screen, self._seats, self._seed, self._save = table, screen, seats, seed, save
        self._presenter = presenter_for(table.state.game, table.state.options, screen)
        self._rules, self._recall = self._presenter.rules, recall
        people = {seat: table._last_entries[seat] for seat, name in enumerate(seats) if name == HUMAN}
        # The first entry that each person has yet to be told, or with bots alone a spectator. The deal is 0.
        known: dict[Any, int] = people or {None: table.moves}
        self._untold = {seat: last + 1 if last else 0 for seat, last in known.items()}
        self._shared = len(people) > 1
        self._forgets = self._shared or bool(people and not recall and getattr(self._rules, "memory_fields", ()))
        self._standing = table.moves  # a bot's luck goes by this count, so that a resumed game goes the same
        self._own_moves: list[tuple[int, object]] = []  # of this sitting, each after the number that stood before it
        # What a person may type in place of a move. Each takes their view, and may refuse.
        self._commands: dict[str, Callable[[Any], None]] = {"help": self._help}
        self._commands["moves"] = lambda view: screen.say_list(view.legal_actions)
        if edition_of(table.state.options):
            self._commands["combos"] = lambda _: self._presenter.draw_aid()
        if self._presenter.game:
            self._commands["hint"] = self._hint
        self._commands |= {"undo": self._undo, "resign": self._resign}

    def run(self, max_moves: int) -> None:
        """Play until the match is over, or bots alone have made `max_moves`. Someone who leaves raises `EOFError`."""
        screen, watched = self._screen, None in self._untold
        with screen.private() if self._forgets else nullcontext():
            self._presenter.tell_title(self.table.names)
            screen.say(", ".join(f"{seat_name(seat)}: {name}" for seat, name in enumerate(self._seats)) + ".")
            if not (watched or self.table.is_over):
                self._presenter.tell_primer()
            screen.say()
            while not self.table.is_over and (max_moves or not watched):
                if self._seats[mover := self.table.state.to_act] == HUMAN:
                    self._turn(mover)
                    continue
                rng = Random(derived_seed(b"bot move %d" % self._standing, self._seed))
                player = with_rules(bot(self._seats[mover]), self._rules)
                self._submit(player(self._rules.view(self.table.state, mover), rng))
                max_moves -= 1
                if watched:
                    self._catch_up(None)
        # A resignation is told again to someone who opens its record.
        self._untold[None] = min(self._untold.values()) if self.table.resigned is None else self.table.moves
        self._catch_up(None)
        if self.table.state.is_over:
            screen.tell_winners(self.table.winners)

    def _turn(self, seat: int) -> None:
        if self._shared:
            self._pause(f"Pass the keyboard to {seat_name(seat)}, then press Enter. ")
            self._screen.wipe()
        while self.table.state.to_act == seat and not self.table.is_over:
            self._catch_up(seat)
            view = self.table.view(seat, recall=self._recall)
            self._screen.say()
            self._presenter.draw_table(view)
            self._ask(view)
        if self.table.is_over:  # the end is told once, to all
            return
        if self._forgets:
            own, public = ([*self.table._history.told(viewer, self.table.moves)] for viewer in (seat, None))
            if own != public:
                self._catch_up(seat)
                self._pause("Remember that, then press Enter to hide it. ")
            self._screen.wipe()
        self._catch_up(seat)

    def _ask(self, view: Any) -> None:
        """Ask until the table changes."""
        screen, table, offered = self._screen, self.table, [*self._commands, "quit"]
        if self._shared or not hasattr(self._rules, "barred_from_take_back"):
            offered.remove("undo")
        self._save(table)
        by_verb = {text.partition(" ")[0]: text for text in map(str, view.legal_actions)}
        kinds = listed([*by_verb.values()][:_EXAMPLES], "or")
        screen.say(f"a move like {kinds}. Or: {', '.join(offered)}.", lead="Type: ", style="dim")
        while self.table is table:
            text = ask(screen, f"{seat_name(view.seat)}> ")
            # In someone else's game, a move may be written like one of our words.
            word = "" if text in map(str, view.legal_actions) else "help" if text == "?" else text.lower()
            try:
                if word in _QUIT:
                    raise EOFError
                if word in self._commands:
                    self._commands[word](view)
                elif text:
                    self._submit(move := self._rules.parse_action(view, text))
                    self._own_moves.append((self._standing - 1, move))
            except ParseError as error:
                like = get_close_matches(word[:100], offered, 1, 0.7)
                screen.say(f"did you mean {like[0]!r}?" if like else error.reason, lead="Try again: ")
            except (IllegalAction, InvalidArgument, NoTakeBack) as error:
                screen.say(error, lead="Try again: ")

    def _submit(self, move: object) -> None:
        self.table = self.table.submit(self.table.state.to_act, move, at=self.table.moves)
        self._standing += 1

    def _help(self, view: Any) -> None:
        self._presenter.tell_primer()
        if not self._screen.is_alt_screen:  # which cannot be scrolled
            self._presenter.draw_aid()
        self._screen.say("Type a move. 'moves' lists them all, and 'quit' saves the game.")

    def _hint(self, view: Any) -> None:
        for place, advice in enumerate(advise(self._rules.view(self.table.state, view.seat))[:_HINTS], 1):
            self._screen.say(advice, lead=f"  {place}. ")
        self._screen.say("A hint remembers every card that you have been shown, and knows no other.", style="dim")

    def _undo(self, view: Any) -> None:
        require(not self._shared, "undo is only for one person against bots")
        require(self._own_moves, "you have made no move in this sitting")
        self.table = self.table.take_back(view.seat, at=self.table.moves)
        self._standing, move = self._own_moves.pop()
        self._untold[view.seat] = self.table.moves + 1
        self._screen.say(f"You take back: {move}.")

    def _resign(self, view: Any) -> None:
        self.table = self.table.resign(view.seat)

    def _catch_up(self, seat: int | None) -> None:
        for _, events, step in self.table._history.told(seat, self._untold[seat]):
            reasons = self._presenter.reasons(*step, seat, brief=self._screen.is_alt_screen) if step else ()
            self._presenter.tell(events, reasons)
        self._untold[seat] = self.table.moves + 1

    def _pause(self, prompt: str) -> None:
        """Moves that come from a file or a pipe need no time to read."""
        self._save(self.table)
        if sys.stdin.isatty():
            forget_keys()
            while text := ask(self._screen, prompt):  # a move typed out of turn must not bring up the next hand
                if text.lower() in _QUIT:
                    raise EOFError
