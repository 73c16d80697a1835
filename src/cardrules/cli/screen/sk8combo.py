"""SK8COMBO in plain characters."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from ..._core.wording import by_seat, plural, seat_name
from ...sk8combo import RoundResult, View
from ...sk8combo.formats.faces import card_faces
from ...sk8combo.pieces.cards import GOAT_VALUE, PENALTY, SLOTS, Card
from ...sk8combo.pieces.phrases import STACKINGS, in_words
from ...sk8combo.seat.views import is_filled
from .presenter import Presenter

_HEAD = ["", *(f"slot {slot + 1}" for slot in range(SLOTS))]
_SPECIALS = {
    "spy-drone": "Discarding a spy-drone lets you peek at any slot (p2:3 is p2's third).",
    "switch-up": "Discarding a switch-up lets you switch cards between two rows.",
    "wipeout": "A wipeout kills its neighbours.",
    "goat": f"The goat is worth {GOAT_VALUE}, or fills a combo.",
}


class Sk8comboPresenter(Presenter):
    main_rules = ("S7.1", "S7.4", "S8.1", "S8.2", "S8.7", "S8.8", "S9.")
    house_options: ClassVar[Mapping[str, str]] = {
        "dealer_rotates": "the same player deals every round",
        "failed_drop_keeps_bonus": "a caller who fails still gets the bonus",
        "turn_limit": "a round with no caller is scored after turn {}",
        "round_limit": "round {} is the last",
        "drop_compares": "the drop compares rows without their bonuses",
        "drop_needs_combo": "a caller with no bonus fails",
        "all_past_target_tie": "all who reach the target count as tied, and the best combo of the last round wins",
        "tie_break": "a combo counts with its cards in a tie",
    }

    def title(self) -> str:
        return f"SK8COMBO, {self.options.edition.label}"

    def primer(self) -> Iterator[str]:
        edition = self.options.edition
        yield (
            "You have a row of five face-down cards, and at first know only one: the anchor, which you pick from "
            "three. A row is worth its cards, plus any bonus for combos."
        )
        yield (
            "On your turn, draw a card and swap it into your row or discard it; or take the top discard into your "
            "row; or call the drop."
        )
        if specials := [sentence for card, sentence in _SPECIALS.items() if card in edition.cards]:
            yield " ".join(specials)
        yield (
            "After the drop each rival has one more turn. The caller scores double for the strictly best row, and "
            f"otherwise {PENALTY}. Once someone has {self.options.target}, the highest score wins."
        )

    def draw_aid(self) -> None:
        """What the aid card of the boxed game would say."""
        edition, cards = self.options.edition, []
        for card, face in card_faces(self.options).items():
            rung = [] if face.rung in (None, face.value) else [f"rung {face.rung}"]
            cards.append(f"{card} ({', '.join([str(face.value), *rung, *face.tags])})")
        self.screen.say_list(cards, lead="Cards: ")
        rows = [[combo.name, combo.bonus, in_words(combo)] for combo in edition.combos]
        self.screen.grid([["combo", "bonus", "cards"], *rows], numbers=(1,))
        self.screen.say(STACKINGS[edition.stacking] if rows else "There are no combos.")

    def draw_table(self, view: View) -> None:
        """`?` is a card that the viewer does not see, and `-` an empty slot."""
        screen, rows = self.screen, []
        screen.say(f"Round {view.round}. Scores: {by_seat(view.scores)}; target {view.options.target}.")
        for seat, row in enumerate(view.rows):
            cards = [card or ("?" if is_filled(view, seat, slot) else "-") for slot, card in enumerate(row)]
            rows.append([seat_name(seat) + (" (you)" if seat == view.seat else ""), *cards])
        screen.grid([_HEAD, *rows])
        pile = f"{plural(view.pile_size, 'card')}, {self._valued(view.pile[-1])} on top" if view.pile else "empty"
        screen.say(f"Deck: {plural(view.deck_size, 'card')}. Pile: {pile}.")
        if len(view.pile) > 1:
            screen.say_list(view.pile[-2::-1], lead="Under it: ")
        if view.caller is not None:
            screen.say(f"{seat_name(view.caller)} has called the drop.", style="bold")
        if held := view.hand or ([view.drawn] if view.drawn else []):
            screen.say(", ".join(map(self._valued, held)), lead="Your hand: " if view.hand else "Drawn: ", style="bold")

    def draw_result(self, result: RoundResult) -> None:
        """Dead cards are in brackets."""
        self.screen.say("The round ends, and the rows are turned up:")
        rows = [
            [seat_name(seat), *(f"({slot.card})" if slot.dead else slot.card for slot in row.slots), row.total]
            for seat, row in enumerate(result.readings)
        ]
        self.screen.grid([[*_HEAD, "total"], *rows], numbers=[len(_HEAD)])

    def _valued(self, card: Card) -> str:
        return f"{card} ({card_faces(self.options)[card].value})"
