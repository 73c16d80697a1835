"""How matches of SK8COMBO lie in arrays, and the way between those and ordinary states.

Rows and a drawn card are tokens, as in the single game. A game's `cards` are bare codes: the pile from the start, top
last, and the deck from `top` up to `bottom`. Until the anchors are down, the hands lie at the start as they were dealt.
"""

from collections.abc import Sequence

import numpy as np

from ..._core.checks import require
from ..._core.compiler import helper
from ...sk8combo import Options, Peek, State
from ...sk8combo._fast.scoring import ScoredRound
from ...sk8combo._fast.tokens import ORIGIN_SHIFT, face_up
from ...sk8combo.builder import marked_deck
from ...sk8combo.phases import FIRING, Anchoring, AnyPhase, Holding, Over, TurnStart
from ...sk8combo.pieces.cards import HAND, SLOTS
from ...sk8combo.rounds import score_rows
from ...sk8combo.seat.memory import under_deck
from ...sk8combo.state import Match
from .._shared.engine import Arrays
from .._shared.ledger import NO_ROUND, NOBODY
from .._shared.primitives import Array, Record, record, wide

PHASES = ("deal", "anchor", "turn", "drawn", "effect", "reshuffle", "over")
ANCHOR, TURN, DRAWN, EFFECT, OVER = map(PHASES.index, ("anchor", "turn", "drawn", "effect", "over"))
PUT_UNDER = HAND - 1
NO_PLACE = -1

GAME = record(
    round=np.int64,
    turns=np.int64,
    earlier_shuffles=np.int64,
    reshuffles=np.int64,
    drawn=np.int64,
    pile=np.int16,  # how many cards it has
    top=np.int16,
    bottom=np.int16,
    under=np.int8,  # how many cards at the bottom of the deck are known to those who put them there
    anchors=np.int8,  # how many are down
    phase=np.int8,
    mover=np.int8,  # NOBODY once the match is over
    dealer=np.int8,
    caller=np.int8,
    last_caller=np.int8,  # NO_ROUND if there is no last round
    peeked=np.int8,  # seat * SLOTS + slot, if the last move was a peek
    offer=(np.uint8, 3),  # the mover's menus, in the order of their ids
)
SEAT = record(score=np.int64, row=(np.int64, SLOTS), last_row=(np.uint8, SLOTS))

_MOST_RESHUFFLES = 2 ** (62 - ORIGIN_SHIFT)  # a token holds the count, and play may add as many again
_MOST_POINTS = 2**62


@helper
def put_under_by(game: Record, players: int, depth: int) -> int:
    """The seat that put a card under the deck. The bottom card has depth 0 (S3.5)."""
    seat = game["dealer"] + game["anchors"] - 1 - depth // PUT_UNDER
    return wide(seat - players if seat >= players else seat)


def pack(states: Sequence[State], arrays: Arrays) -> None:
    for at, state in enumerate(states):
        fits = state._match.reshuffles <= _MOST_RESHUFFLES and max(map(abs, state.scores)) <= _MOST_POINTS
        require(fits, f"state {at} has a score or a count of reshuffles that is too large for a batch")
        _pack_game(state, arrays.games[at], arrays.cards[at])
    no_rows = [bytes(SLOTS)] * states[0].players
    last_rows = b"".join([row for state in states for row in (state._match.last or [no_rows])[0]])
    arrays.seats["last_row"] = np.frombuffer(last_rows, np.uint8).reshape(len(states), -1, SLOTS)
    arrays.seats["score"] = [state.scores for state in states]
    arrays.seats["row"] = [state._rows for state in states]


def _pack_game(state: State, game: Record, cards: Array) -> None:
    match, phase, players = state._match, state._phase, state.players
    hands = phase.hands if type(phase) is Anchoring else ()
    for turn, hand in enumerate(hands, players - len(hands)):
        cards[turn : HAND * players : players] = hand
    top = HAND * players if hands else len(state._pile) + 1  # a drawn card may yet go on the pile
    cards[: len(state._pile)] = state._pile
    cards[top : top + len(state._deck)] = [*map(face_up, state._deck)]
    game["pile"], game["top"], game["bottom"] = len(state._pile), top, top + len(state._deck)
    game["under"], game["anchors"] = len(under_deck(state)), players - len(hands)
    game["round"], game["turns"], game["dealer"] = match.round, state.turns, match.dealer
    game["earlier_shuffles"], game["reshuffles"] = match.earlier_shuffles, match.reshuffles
    game["phase"], game["drawn"] = PHASES.index(phase.name), phase.drawn if type(phase) is Holding else 0
    game["mover"], game["caller"] = _number(state.to_act), _number(state.caller)
    game["last_caller"] = NO_ROUND if match.last is None else _number(match.last.caller)
    game["peeked"] = NO_PLACE if state.peeked is None else state.peeked[0] * SLOTS + state.peeked[1]


def unpack(arrays: Arrays, at: int, seed: int, options: Options) -> State:
    game = dict(zip(GAME.names or (), arrays.games[at].item(), strict=True))
    seats, cards = arrays.seats[at], arrays.cards[at].tolist()
    players, scores = len(seats), tuple(seats["score"].tolist())
    last = None if game["last_caller"] == NO_ROUND else last_round(arrays, at, options)
    shuffles = game["earlier_shuffles"], game["reshuffles"]
    match = Match(players, options, seed, game["round"], game["dealer"], scores, last, *shuffles)
    known_to = [put_under_by(game, players, depth) for depth in range(game["under"])]
    deck = tuple(marked_deck(match, cards[game["top"] : game["bottom"]], known_to[::-1]))
    phase = _phase(game, cards, players, int(arrays.ledger[at]["winners"]))
    rows, pile = tuple(map(tuple, seats["row"].tolist())), tuple(cards[: game["pile"]])
    return State(match, phase, _seat(game["mover"]), rows, deck, pile, game["turns"], _seat(game["caller"]))


def last_round(arrays: Arrays, at: int, options: Options) -> ScoredRound:
    rows = tuple([row.tobytes() for row in arrays.seats[at]["last_row"]])
    return score_rows(rows, _seat(int(arrays.games[at]["last_caller"])), options)


def _phase(game: dict[str, int], cards: list[int], players: int, winners: int) -> AnyPhase:
    if game["phase"] == ANCHOR:
        turns = range(game["anchors"], players)
        return Anchoring(tuple([tuple(cards[turn : HAND * players : players]) for turn in turns]))
    if game["phase"] == TURN:
        return TurnStart(None if game["peeked"] == NO_PLACE else Peek(*divmod(game["peeked"], SLOTS)))
    if game["phase"] == OVER:
        return Over(tuple([seat for seat in range(players) if winners >> seat & 1]))
    return Holding(game["drawn"]) if game["phase"] == DRAWN else FIRING


def _number(seat: int | None) -> int:
    return NOBODY if seat is None else seat


def _seat(number: int) -> int | None:
    return None if number == NOBODY else number
