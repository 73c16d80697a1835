"""SK8COMBO in plain characters."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ..._core.wording import by_seat, plural, seat_name
from ...sk8combo import Options, RoundResult, SlotScore, View
from ...sk8combo.lookahead import card_values, is_filled
from ...sk8combo.pieces.cards import SLOTS
from .console import Screen
from .escaping import printable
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
    main_rules = ("S7.1", "S7.4", "S8.1", "S8.2", "S8.7", "S8.8", "S9.")
    is_built_in = True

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
            rows.append([seat_name(seat) + (" (you)" if seat == view.seat else ""), *cards])
        screen.grid([_HEAD, *rows])
        top = valued(view.pile[-1], card_values(view.options.edition)) if view.pile else None
        pile = f"{plural(view.pile_size, 'card')}, {top} on top" if top else "empty"
        screen.say(f"Deck: {plural(view.deck_size, 'card')}. Pile: {pile}.")
        if len(view.pile) > 1:
            screen.say(" ".join(map(printable, view.pile[-2::-1])), lead="Under it: ")
        if view.caller is not None:
            screen.say(f"{seat_name(view.caller)} has called the drop.", style="bold")
        self.draw_held(screen, view)

    def draw_held(self, screen: Screen, view: View) -> None:
        """The cards that the viewer must decide on, with their values."""
        if held := view.hand or ([view.drawn] if view.drawn else []):
            lead = "Your hand: " if view.hand else "Drawn: "
            values = card_values(view.options.edition)
            screen.say(", ".join(valued(card, values) for card in held), lead=lead, style="bold")

    def draw_result(self, screen: Screen, result: RoundResult) -> None:
        """Dead cards are in brackets."""
        screen.say("The round ends, and the rows are turned up:")
        rows = [[seat_name(seat), *map(_card, row.slots), str(row.total)] for seat, row in enumerate(result.readings)]
        screen.grid([[*_HEAD, "total"], *rows], numbers=[len(_HEAD)])


def _card(slot: SlotScore) -> str:
    return f"({slot.card})" if slot.dead else slot.card
