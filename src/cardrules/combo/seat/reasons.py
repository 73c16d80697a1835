"""Why a move of Combo did what it did. It is told from one seat's events and view, so it can give nothing away."""

from collections.abc import Iterator, Sequence

from ..._core.reasons import Reason, seat_names
from ..._core.wording import listed, plural
from ...shuffle import Shuffle
from ..judging.reasons import of_line, of_round, other_readings
from ..pieces.actions import Action
from ..pieces.cards import DECK, SYMBOLS, Card
from ..rules import apply
from ..state import State
from .event_types import Dealt, Event, Played, Rotated, RoundEnded, Switched
from .events import events
from .views import View, view


def explain_move(
    state: State, action: Action | Shuffle, seat: int | None, *, names: Sequence[str] | None = None
) -> tuple[Reason, ...]:
    """The working of what this seat sees the action do, up to the end of the round or the match.

    >>> from cardrules import combo
    >>> print(explain_move(combo.new_game(2, seed=1), combo.Play(Card.W, "left"), None, names=["Jo", "Al"])[0])
    Jo plays a wild from their hand. (C4.1)
    """
    told, after = events(state, action, seat), view(apply(state, action), seat)
    seats, first = seat_names(names, after.players), told[0]
    if isinstance(first, Dealt):
        return tuple(_of_deal(first, after, seats))
    ended = next((event for event in told if isinstance(event, RoundEnded)), None)
    outcome = _of_ending(ended, after, seats) if ended else _of_next_turn(after, seats)
    line = ended.result.line if ended else after.line
    return (*_of_move(first, seats), *outcome, *other_readings(line, after.options))


def _of_deal(deal: Dealt, after: View, names: Sequence[str]) -> Iterator[Reason]:
    spare = len(DECK) - deal.hand_size * after.players
    aside = f", and {spare} are set aside" if spare else ""
    yield Reason("C2.1", f"Each of the {after.players} players is dealt {deal.hand_size} cards{aside}.")
    yield Reason("C2.3", f"They come from the top, singly and clockwise, beginning with {names[deal.starter]}.")
    yield Reason("C2.2", f"{names[deal.starter]} is the start player, and has the first turn of round {deal.round}.")


def _of_move(move: Event, names: Sequence[str]) -> Iterator[Reason]:
    match move:
        case Played(seat, card, end):
            yield Reason("C4.1", f"{names[seat]} plays {_in_words(card)} from their hand.")
            yield Reason("C4.2", f"It goes at the {end} end of the line.")
            if card.is_double:
                yield Reason("C4.3", f"It lies as they chose, with the {SYMBOLS[card.top]} on top.")
        case Rotated(seat, position, card):
            yield Reason("C5.1", f"{names[seat]} rotates position {position + 1}, which is now {_in_words(card)}.")
        case Switched(seat, first, second):
            pair = f"positions {first + 1} and {second + 1}"
            yield Reason("C6.1", f"{names[seat]} switches {pair}, and each card stays the same way up.")
            if second - first > 1:
                yield Reason("C6.2", "The two cards need not be neighbours.")


def _of_next_turn(after: View, names: Sequence[str]) -> Iterator[Reason]:
    yield from of_line(after.line, after.options)
    if after.idle:
        turns = plural(after.idle, "turn")
        yield Reason("C8.7", f"No card has been played for {turns}, and the limit is {after.options.stall_limit}.")
    assert after.to_act is not None
    mover = names[after.to_act]
    yield Reason("C3.4", f"The turn passes clockwise to {mover}.")
    if len(after.line) < after.players:
        yield Reason("C3.5" if after.round == 1 else "C3.6", "It is their first of the round, so it must be a play.")
    elif not after.hand_sizes[after.to_act]:
        yield Reason("C3.7", f"{mover} has no cards left, and goes on by rotating or switching.")


def _of_ending(ended: RoundEnded, after: View, names: Sequence[str]) -> Iterator[Reason]:
    options, winner = after.options, ended.result.winner
    yield from of_round(ended.result, options, names)
    length, needed = "C9.1" if options.rounds_to_win == 3 else "C9.3", plural(options.rounds_to_win, "round")
    won = listed(f"{name} {score}" for name, score in zip(names, ended.scores, strict=False))
    yield Reason("C9.2", f"The rounds won, in any order, are now {won}.")
    if after.is_over:
        yield Reason(length, f"{names[after.winners[0]]} has won {needed}, and so wins the game.")
        return
    yield Reason(length, f"Nobody has won {needed} yet, so the game goes on.")
    yield Reason("C8.3", f"All the cards are gathered for round {after.round}.")
    starter = names[after.starter]
    if options.next_starter == "same":
        yield Reason("C8.8", f"{starter} starts again, as in every round.")
    elif options.next_starter == "winner" and winner is not None:
        yield Reason("C8.5", f"{starter} won this round, and so starts the next.")
    else:
        yield Reason("C8.4", f"{starter} is next after the last start player, and so starts it.")


def _in_words(card: Card) -> str:
    return "a wild" if card is Card.W else "a " + " over a ".join(SYMBOLS[letter] for letter in card)
