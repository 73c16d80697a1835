"""Puts questions to the kernel, and chooses between its plain and its compiled form."""

import sys
from array import array
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple, TypeAlias

from ..combo import Card
from . import kernel
from .kernel import CARDS, CODES, LIMIT, LOW, TALLY, UNITS, VISITS

Cards: TypeAlias = Sequence[Card]

_COMPILED = f"{__package__}.compiled"
_PATIENCE = 60_000  # positions. Plain Python visits them in about the second that numba takes to load.
_NO_LIMIT = 2**62
_SHALLOW = 3  # up to this many turns, the small memory is enough
_SMALL_MEMORY, _LARGE_MEMORY = 4_093, 524_287  # entries of 24 bytes; both numbers are prime


class Position(NamedTuple):
    """The line, the mover's hand and the rival's. The cards need not be the whole deck."""

    line: Cards
    mover: Cards
    rival: Cards


class Engine:
    """Searches positions of one deck under one lane reading, and remembers answers. It is for one thread at a time.

    With `compiled=None` it uses the compiled search if that is loaded. If not, it starts in plain Python, and turns
    to numba, where that is installed, once it has searched for about as long as numba takes to load.
    """

    def __init__(self, cross_lanes: bool, compiled: bool | None = None) -> None:
        self._cross_lanes = cross_lanes
        self._search: Callable[..., int] = kernel.good_move
        self._may_compile = compiled is None
        self._moves = array("q", [0]) * (LIMIT + 1)
        self.memory = array("q", [0]) * (_SMALL_MEMORY * kernel.ENTRY_CELLS)
        if compiled:
            self._search = import_module(_COMPILED).good_move
        elif compiled is None and _COMPILED in sys.modules:
            self._try_compiled()

    def wins(self, position: Position, turns: int) -> bool:
        """Whether the mover forces a win within `turns`."""
        return self._ask(position.line, position.mover, position.rival, turns, attacking=True) != kernel.NO_MOVE

    def defence(self, position: Position, turns: int) -> int:
        """The kernel's code of a move after which the rival cannot force a win within `turns`, or else 0."""
        return self._ask(position.line, position.rival, position.mover, turns, attacking=False)

    def _try_compiled(self) -> None:
        self._may_compile = False
        with suppress(ImportError):
            self._search = import_module(_COMPILED).good_move

    def _ask(self, laid: Cards, attacker: Cards, defender: Cards, turns: int, attacking: bool) -> int:
        turns = min(turns, len(attacker) + 1)  # a quickest win is plays and then one last move
        if turns > _SHALLOW and len(self.memory) < _LARGE_MEMORY:
            self.memory = array("q", [0]) * (_LARGE_MEMORY * kernel.ENTRY_CELLS)
        cards, held = [CARDS[CODES[card]] for card in laid], sum([CARDS[CODES[card]] for card in attacker]) & TALLY
        attacking_hand, defending_hand = (sum([UNITS[CODES[card]] for card in hand]) for hand in (attacker, defender))
        hands = sum(cards) & TALLY, attacking_hand, held, defending_hand

        def search() -> int:
            cells = [0] * kernel.LINE_CELLS
            cells[LOW : LOW + len(cards)] = cards
            line = cells if self._search is kernel.good_move else array("q", cells)
            arrays = line, self._moves, self.memory
            return self._search(*arrays, LOW, LOW + len(cards), *hands, turns, attacking, self._cross_lanes)

        self._moves[LIMIT] = _PATIENCE + (0 if self._may_compile else self._moves[VISITS])
        move = search()
        if self._moves[VISITS] <= self._moves[LIMIT]:
            return move
        if not self._may_compile:
            return self._go_on(search)
        self._try_compiled()
        return self._ask(laid, attacker, defender, turns, attacking)

    def _go_on(self, search: Callable[[], int]) -> int:
        """Finishes a long search. Compiled code is deaf to Ctrl-C, so it runs in a thread that this one can stop."""
        self._moves[LIMIT] = _NO_LIMIT
        if self._search is kernel.good_move:
            return search()
        with ThreadPoolExecutor(1, "cardrules") as thread:
            try:
                answer = thread.submit(search)
                while wait([answer], timeout=0.1).not_done:  # Windows cannot interrupt a wait that has no timeout
                    pass
                return answer.result()
            finally:
                self._moves[LIMIT] = 0
