"""A checked state of SK8COMBO from its parts, for snapshots, samples and positions."""

from collections.abc import Sequence

from .._core.checks import counter, require, whole
from .._core.wording import listed, seat_name
from ..errors import InvalidArgument
from ._fast.rows import EMPTY, EMPTY_ROW
from ._fast.scoring import ScoredRound, coded_row
from ._fast.tokens import Token, Tokens, from_reshuffle, shown_to
from .invariants import check_match, check_table
from .phases import DEAL_DUE, FIRING, Anchoring, AnyPhase, Holding, Over, PhaseName, ReshuffleDue, TurnStart
from .pieces.actions import Peek
from .pieces.cards import SLOTS, Card
from .pieces.options import Options
from .rounds import match_winners, score_rows
from .state import Match, State


def last_round(
    rows: Sequence[Sequence[Card | None]], caller: int | None, players: int, options: Options
) -> ScoredRound:
    """A finished round, from rows that are typed or stored."""
    require(isinstance(rows, Sequence) and not isinstance(rows, str), "rows must be a list with a row for each seat")
    require(len(rows) == players, f"{players} players need one row each, and there are {len(rows)}")
    tables, codes = options._tables, []
    for seat, row in enumerate(rows):
        try:
            codes.append(coded_row(tables, row))
        except InvalidArgument as error:
            raise InvalidArgument(f"the scored row of {seat_name(seat)}: {error}") from None
    overused = tables.overused(b"".join(codes)).items()
    too_many = listed(f"{n} of {tables.ids[code]} where the deck has {tables.copies[code]}" for code, n in overused)
    require(not too_many, f"the scored rows hold {too_many} (rule S1.1)")
    return score_rows(tuple(codes), None if caller is None else whole("caller", caller, 0, players - 1), options)


def marked_deck(match: Match, codes: Sequence[int], known_to: Sequence[int]) -> list[Token]:
    """The deck's tokens. `known_to` has the seat that knows each of the bottom cards."""
    require(len(known_to) <= len(codes), "more cards are under the deck than in it")
    deck = list(from_reshuffle(tuple(codes), counter("reshuffles", match.reshuffles, 0)))
    for depth, seat in enumerate(known_to, len(deck) - len(known_to)):
        deck[depth] = shown_to(deck[depth], whole("a seat that put a card under the deck", seat, 0, match.players - 1))
    return deck


def build_state(
    match: Match,
    name: PhaseName,
    *,
    to_act: int | None,
    rows: Sequence[Sequence[Token | None]],
    hands: Sequence[Tokens],
    drawn: Token | None,
    peeked: tuple[int, int] | None,
    deck: Sequence[Token],
    pile: Sequence[Token],
    turns: int,
    caller: int | None,
) -> State:
    """A checked state. `rows` and `hands` are by seat, and an empty slot is `None`."""
    require(len(rows) == len(hands) == match.players, "each player must have one row and one hand")
    require((drawn is not None) == (name == "drawn"), "there is a drawn card in the phase 'drawn', and only then")
    require(name == "anchor" or not any(hands), "nobody has a hand once the anchors are down (rule S3.5)")
    require(peeked is None or name in ("turn", "reshuffle"), "a peek is on show only until the next move (rule S11.7)")
    filled = tuple([tuple([EMPTY if card is None else card for card in row]) for row in rows])

    phase: AnyPhase
    if name == "anchor":
        either = [bool(hand) for hand in hands] == [row == EMPTY_ROW for row in filled]
        require(either, "each player has either a hand or an anchor (rule S3.4)")
        phase = Anchoring(tuple(filter(None, [*hands[match.dealer :], *hands[: match.dealer]])))
    elif drawn is not None:
        phase = Holding(drawn)
    elif name == "over":
        check_match(match, over=True)
        assert match.last is not None
        phase = Over(match_winners(match.scores, match.last, match.options))
    elif name in ("turn", "reshuffle"):
        start = TurnStart(peeked and _peek(match, *peeked))
        phase = start if name == "turn" else ReshuffleDue(start)
    else:
        phase = DEAL_DUE if name == "deal" else FIRING
    state = State(match, phase, to_act, filled, tuple(deck), tuple(pile), turns, caller)
    check_table(state)
    return state


def _peek(match: Match, seat: int, slot: int) -> Peek:
    return Peek(whole("the seat peeked at", seat, 0, match.players - 1), whole("its slot", slot, 0, SLOTS - 1))
