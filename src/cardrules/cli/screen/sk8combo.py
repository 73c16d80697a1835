"""SK8COMBO in plain characters."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

import attrs
from rich.text import Text

from ..._core.wording import by_seat, plural, seat_name
from ...sk8combo import (
    BlindDealt,
    Dealt,
    Discarded,
    Drew,
    Dropped,
    MatchEnded,
    Options,
    Peeked,
    Revealed,
    RoundEnded,
    RoundResult,
    SlotScore,
    Swapped,
    Took,
    View,
)
from ...sk8combo.lookahead import card_values, is_filled
from ...sk8combo.pieces.cards import SLOTS
from .console import Line, Screen
from .harmless import harmless
from .presenter import Presenter
from .sk8combo_rules import draw_aid, primer, valued

_HEAD = ["", *(f"slot {slot + 1}" for slot in range(SLOTS))]


class Sk8comboPresenter(Presenter):
    forms: ClassVar[Mapping[str, str]] = {
        "anchor": "anchor CARD SLOT",
        "swap": "swap SLOT",
        "take": "take SLOT",
        "peek": "peek SEAT:SLOT",
        "switch": "switch SEAT:SLOT SEAT:SLOT",
    }
    aid_word = "combos"
    has_undo = True
    has_hints = True

    def title(self, options: Options) -> str:
        return f"SK8COMBO, {options.edition.label}"

    def edition_label(self, options: Options) -> str:
        return options.edition.label

    def primer(self, options: Options) -> Iterator[str]:
        return primer(options)

    def draw_aid(self, screen: Screen, options: Options) -> None:
        draw_aid(screen, options.edition)

    def draw_table(self, screen: Screen, view: View) -> None:
        """`?` is a card that the viewer does not see, and `-` an empty slot."""
        screen.say(f"Round {view.round}. Scores: {by_seat(view.scores)}; target {view.options.target}.")
        rows: list[list[str]] = []
        for seat, row in enumerate(view.rows):
            cards = [card or ("?" if is_filled(view, seat, slot) else "-") for slot, card in enumerate(row)]
            rows.append([seat_name(seat) + " (you)" * (seat == view.seat), *cards])
        screen.grid([_HEAD, *rows])
        top = valued(view.pile[-1], card_values(view.options.edition)) if view.pile else None
        pile = f"{plural(view.pile_size, 'card')}, {top} on top" if top else "empty"
        screen.say(f"Deck: {plural(view.deck_size, 'card')}. Pile: {pile}.")
        if len(view.pile) > 1:
            screen.say(" ".join(map(harmless, view.pile[-2::-1])), lead="Under it: ")
        if view.caller is not None:
            screen.say(f"{seat_name(view.caller)} has called the drop.", style="bold")
        self.draw_held(screen, view)

    def draw_held(self, screen: Screen, view: View) -> None:
        """The cards that the viewer must decide on, with their values."""
        if held := view.hand or ([view.drawn] if view.drawn else []):
            lead = "Your hand: " if view.hand else "Drawn: "
            values = card_values(view.options.edition)
            screen.say(", ".join(valued(card, values) for card in held), lead=lead, style="bold")

    def tell_event(self, screen: Screen, event: object, lead: str) -> None:
        match event:
            case RoundEnded():
                screen.say(f"Round {event.round} ends, and the rows are turned up:", lead=lead)
                draw_reveal(screen, event.result)
                if reason := _why_the_drop(event.result):
                    screen.say(reason)
                screen.say(event.result, style="bold")
                screen.say(f"Scores: {by_seat(event.scores)}.")
                screen.say()
            case MatchEnded(winners, scores):
                if winners != tuple(seat for seat, score in enumerate(scores) if score == max(scores)):
                    rules = "rule S10.3" if all(scores[seat] == max(scores) for seat in winners) else "rule S10.5"
                    screen.say(f"The best combo of the last round breaks a tie ({rules}).")
                screen.say(event, style="bold")
            case Revealed():
                pass  # the end of the round shows every row
            case _:
                screen.say(event, lead=lead)

    def tell_winners(self, screen: Screen, winners: Sequence[int]) -> None:
        """The last event has told them."""

    def shows_hidden_card(self, event: object, known: View) -> bool:
        match event:
            case Drew(card=card) | Peeked(card=card):
                return card is not None
            case Discarded():
                return known.drawn is None
            case Swapped(seat, slot) | Took(seat, slot):
                return known.rows[seat][slot] is None
        return isinstance(event, Dealt | RoundEnded)

    def sketch_move(self, screen: Screen, mover: int, action: object, events: Sequence[object], after: View) -> None:
        self.tell(screen, (event for event in events if not isinstance(event, Dealt)))

    def is_turning_point(self, moves: int, events: Sequence[object]) -> bool:
        return any(isinstance(event, BlindDealt | Dropped) for event in events)

    def sketch_table(self, screen: Screen, view: View) -> None:
        self.draw_table(screen, attrs.evolve(view, pile=view.pile[-1:]))


def draw_reveal(screen: Screen, result: RoundResult) -> None:
    """Every row turned up, each with its sum."""
    rows: list[list[Line]] = [[seat_name(at), *map(_card, score.slots)] for at, score in enumerate(result.readings)]
    screen.grid([_HEAD, *rows])
    for seat, score in enumerate(result.readings):
        terms = [*(str(slot.value) for slot in score.slots), *(f"{c.bonus} for {c.name}" for c in score.combos)]
        notes = [f"{slot.card} as {slot.stands_for}" for slot in score.slots if slot.stands_for]
        notes += ["dead cards are in brackets"] * any(slot.dead for slot in score.slots)
        remark = f" ({'; '.join(notes)})" if notes else ""
        screen.say(f"{' + '.join(terms)} = {score.total}{remark}", lead=f"  {seat_name(seat)}: ")


def _why_the_drop(result: RoundResult) -> str | None:
    """Where the totals point the other way, the option that decided it."""
    if result.caller is None:
        return None
    totals = [row.total for row in result.readings]
    if result.landed == (totals.pop(result.caller) > max(totals)):
        return None
    if not result.landed and not result.readings[result.caller].bonus:
        return "The caller has no bonus, and a drop needs one (rule S9.7)."
    cards = by_seat(row.total - row.bonus for row in result.readings)
    return f"The drop compares the rows without their bonuses: {cards} (rule S9.6)."


def _card(slot: SlotScore) -> Text:
    return Text(f"({slot.card})", "dim") if slot.dead else Text(slot.card)
