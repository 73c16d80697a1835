"""Putting a SK8COMBO state together from its parts, for snapshots, samples and positions."""

from collections.abc import Sequence

from .._checks import counter, require, whole
from ._tokens import ORIGIN_SHIFT, SEEN_BY
from .cards import SLOTS, Card
from .invariants import check_state, final_winners
from .options import Options
from .phases import DEAL_DUE, FIRING, Anchoring, Holding, Over, Phase, PhaseName, ReshuffleDue, TurnStart
from .state import Match, State


def packed_last(options: Options, rows: Sequence[Sequence[Card]], caller: int | None) -> tuple[bytes, int | None]:
    require(all(len(row) == SLOTS for row in rows), f"each of the last round's rows must have {SLOTS} cards")
    return bytes(options.edition._tables.coded([card for row in rows for card in row])), caller


def marked_deck(match: Match, codes: Sequence[int], known_to: Sequence[int]) -> list[int]:
    """The deck's tokens. `known_to` has the seat that knows each of the bottom cards."""
    require(len(known_to) <= len(codes), "more cards are under the deck than in it")
    origin = counter("reshuffles", match.reshuffles, 0) << ORIGIN_SHIFT
    deck = [code | origin for code in codes]
    for depth, seat in enumerate(known_to, len(deck) - len(known_to)):
        deck[depth] |= SEEN_BY[whole("a seat that put a card under the deck", seat, 0, match.players - 1)]
    return deck


def assemble(
    match: Match,
    name: PhaseName,
    *,
    to_act: int | None,
    places: Sequence[int | None],
    hands: Sequence[tuple[int, ...]],
    drawn: int | None,
    peeked: tuple[int, int] | None,
    deck: Sequence[int],
    pile: Sequence[int],
    turns: int,
    caller: int | None,
) -> State:
    """A checked state. `places` has the token in each slot of each row, and `hands` the codes that each seat holds."""
    players = match.players
    require(len(places) == SLOTS * players and len(hands) == players, "each player must have one row and one hand")
    require((drawn is not None) == (name == "drawn"), "there is a drawn card in the phase 'drawn', and only then")
    require(name == "anchor" or not any(hands), "nobody has a hand once the anchors are down (rule S3.5)")
    require(peeked is None or name in ("turn", "reshuffle"), "a peek is on show only until the next move (rule S11.7)")
    rows = tuple([token for token in places if token is not None])
    place = None
    if peeked is not None:
        place = whole("the seat peeked at", peeked[0], 0, players - 1) * SLOTS + whole(
            "its slot", peeked[1], 0, SLOTS - 1
        )

    phase: Phase
    if name == "anchor":
        phase, rows = _anchoring(match, places, hands), ()
    elif drawn is not None:
        phase = Holding(drawn)
    elif name == "over":
        phase = Over(final_winners(match))
    else:
        simple: dict[str, Phase] = {"deal": DEAL_DUE, "effect": FIRING, "reshuffle": ReshuffleDue(place)}
        phase = simple.get(name) or TurnStart(place)
    state = State(match, phase, to_act, (rows, tuple(deck), tuple(pile), turns, caller))
    check_state(state)
    return state


def _anchoring(match: Match, places: Sequence[int | None], hands: Sequence[tuple[int, ...]]) -> Anchoring:
    chosen: list[tuple[int, int]] = []
    waiting: list[tuple[int, ...]] = []
    for turn in range(match.players):
        seat = (match.dealer + turn) % match.players
        down = [(slot, token) for slot, token in enumerate(places[seat * SLOTS :][:SLOTS]) if token is not None]
        require(len(down) + bool(hands[seat]) == 1, "each player has either a hand or one anchor (rule S3.4)")
        require(not (down and waiting), "anchors are chosen clockwise from the dealer (rule S3.3)")
        chosen += down
        waiting += [hands[seat]] if hands[seat] else []
    return Anchoring(tuple(chosen), tuple(waiting))
