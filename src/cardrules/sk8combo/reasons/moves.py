"""Why a move did what it did. It is told from one seat's events and views, so it can give nothing away."""

from collections.abc import Callable, Iterator, Sequence

from ..._core.reasons import Reason, seat_names
from ..._core.wording import listed
from ...shuffle import Shuffle
from .._fast.scoring import round_result
from ..builder import last_round
from ..judging.results import RoundResult
from ..pieces.actions import Action
from ..pieces.cards import Card
from ..pieces.options import Options
from ..rounds import add_points, ends_match, match_winners
from ..rules import apply
from ..seat import event_types as seen
from ..seat.events import events
from ..seat.views import View, view
from ..state import State
from .results import changed_points, changed_winners, of_round, of_standing, other_readings
from .rows import card_name


def explain_move(
    state: State, action: Action | Shuffle, seat: int | None, *, names: Sequence[str] | None = None
) -> tuple[Reason, ...]:
    """The working of what this seat sees the action do, up to the end of the round or the match.

    >>> from cardrules import sk8combo
    >>> print(explain_move(sk8combo.position("players: 2"), sk8combo.Drop(), None, names=["Jo", "Al"])[0])
    Jo calls the drop, which is their whole turn. (S6.1)
    """
    return of_events(events(state, action, seat), view(state, seat), view(apply(state, action), seat), names)


def of_events(
    told: Sequence[seen.Event],
    before: View,
    after: View,
    names: Sequence[str] | None,
    house_reasons: Sequence[Reason] = (),
    adjustments: Sequence[Callable[[RoundResult, tuple[int, ...]], tuple[int, ...]]] = (),
) -> tuple[Reason, ...]:
    """The reasons for one action's events. A variant tells what it did to the totals, and how it would do others."""
    seats = seat_names(names, after.players)
    ending = next((at for at, event in enumerate(told) if isinstance(event, seen.RoundEnded)), None)
    reasons = [reason for event in told[:ending] for reason in _of_event(event, before, seats)]
    if ending is None or (result := after.last_round) is None:
        return (*reasons, *_of_next_move(after, seats))

    def difference(options: Options) -> str:
        last = last_round(result.rows, result.caller, after.players, options)
        again = round_result(last, options._tables)
        scores = add_points(before.scores, again.points)
        for adjust in adjustments:
            scores = adjust(again, scores)
        winners = match_winners(scores, last, options) if ends_match(scores, before.round, options) else ()
        changes = changed_points(result, again, seats), changed_winners(after.winners, winners, seats)
        return ", and ".join(filter(None, changes))

    return (*reasons, *_of_ending(result, after, seats, house_reasons), *other_readings(after.options, difference))


def _of_event(event: seen.Event, before: View, names: Sequence[str]) -> Iterator[Reason]:
    def the(card: Card | None, unseen: str = "a card") -> str:
        return f"the {card_name(card, before.options)}" if card else unseen

    def place(seat: int, slot: int) -> str:
        return f"slot {slot + 1} of {names[seat]}'s row"

    match event:
        case seen.Dealt(number, dealer):
            yield Reason("S3.2", f"{names[dealer]} deals three cards each for round {number}, singly and clockwise.")
        case seen.Anchored(seat, slot, card, under):
            yield Reason("S3.4", f"{names[seat]} keeps {the(card)} as an anchor, face down in slot {slot + 1}.")
            rest = listed(map(the, under)) or "other two cards"
            yield Reason("S3.5", f"The {rest.removeprefix('the ')} go under the deck, in the order dealt.")
        case seen.BlindDealt(left):
            yield Reason("S3.6", f"Each row gets four blind cards from the top of the deck, which leaves {left}.")
            yield Reason("S3.7", "They go clockwise from the dealer, each into its owner's leftmost empty slot.")
        case seen.Drew(seat, card):
            yield Reason("S4.2", f"{names[seat]} draws {the(card)} from the top of the deck, and nobody else sees it.")
        case seen.Swapped(seat, slot, out):
            yield Reason("S4.3", f"{names[seat]} swaps the drawn card into slot {slot + 1}, and discards {the(out)}.")
        case seen.Discarded(seat, card):
            yield Reason("S4.3", f"{names[seat]} discards {the(card)} that they drew.")
        case seen.Took(seat, slot, card, out):
            yield Reason("S4.4", f"{names[seat]} takes {the(card)} from the top of the discard pile.")
            yield Reason("S4.5", f"It goes into slot {slot + 1}, which puts {the(out)} on the pile.")
        case seen.Fired(seat, card):
            yield Reason("S5.1", f"On the pile {the(card)} fires, so {names[seat]} may use it once or skip it.")
        case seen.Peeked(seat, owner, slot, card):
            yield Reason("S5.2", f"{names[seat]} peeks at {the(card)} in {place(owner, slot)}. Nobody else sees it.")
        case seen.Switched(seat, first, second):
            yield Reason("S5.4", f"{names[seat]} exchanges {place(*first)} with {place(*second)}, both unseen.")
        case seen.Skipped(seat, card):
            yield Reason("S5.1", f"{names[seat]} skips {the(card)}, and cannot save it for later.")
        case seen.Dropped(seat):
            yield Reason("S6.1", f"{names[seat]} calls the drop, which is their whole turn.")
        case seen.Reshuffled(_, cards):
            yield Reason("S4.8", f"The pile, but for its top card, is shuffled into a new deck of {len(cards)}.")
    if isinstance(event, seen.Peeked | seen.Switched | seen.Skipped):
        yield Reason("S5.7", f"Nothing else fires, and {the(before.pile[-1])} stays on the pile.")
    rows = [event.owner] if isinstance(event, seen.Peeked) else []
    rows += [event.first[0], event.second[0]] if isinstance(event, seen.Switched) else []
    if before.caller is not None and before.caller in rows:
        yield Reason("S6.4", f"{names[before.caller]} has called the drop, but that does not protect their row.")


def _of_next_move(after: View, names: Sequence[str]) -> Iterator[Reason]:
    if after.to_act is None:
        yield Reason("S4.8", "The deck is empty, so a reshuffle is due before the next turn.")
    elif after.phase == "anchor":
        yield Reason("S3.3", f"Anchors are chosen clockwise from the dealer, so {names[after.to_act]} chooses now.")
    elif after.phase == "turn":
        yield Reason("S4.1", f"Turns go clockwise from the dealer, so it is {names[after.to_act]}'s turn.")
        if after.caller is not None:
            yield Reason("S6.3", f"It is their last of the round, since {names[after.caller]} has called the drop.")


def _of_ending(result: RoundResult, after: View, names: Sequence[str], house: Sequence[Reason]) -> Iterator[Reason]:
    options = after.options
    if result.caller is None:
        yield Reason("S6.6", f"That was turn {options.turn_limit}, the limit, so the round is scored with no caller.")
    else:
        yield Reason("S6.3", f"Each of {names[result.caller]}'s rivals has had a last turn, so the round is scored.")
    yield from of_round(result, options, names)
    yield from house
    yield from of_standing(after.scores, after.winners, result, options, names)
    if not after.is_over and options.dealer_rotates:
        yield Reason("S3.1", f"The deal passes clockwise to {names[after.dealer]}, for round {after.round}.")
    elif not after.is_over:
        yield Reason("S3.8", f"{names[after.dealer]} deals round {after.round} too.")
