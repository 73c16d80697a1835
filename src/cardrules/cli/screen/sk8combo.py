"""SK8COMBO in plain characters."""

from collections.abc import Iterator

from ..._core.wording import seat_name
from ...sk8combo import RoundResult, View
from ...sk8combo.lookahead import card_faces
from ...sk8combo.pieces.cards import GOAT_VALUE, PENALTY
from ...sk8combo.pieces.phrases import STACKINGS, in_words
from .presenter import Presenter

_SPECIALS = {
    "spy-drone": "Discarding a spy-drone lets you peek at any slot (p2:3 is p2's third).",
    "switch-up": "Discarding a switch-up lets you switch cards between two rows.",
    "wipeout": "A wipeout kills its neighbours.",
    "goat": f"The goat is worth {GOAT_VALUE}, or fills a combo.",
}


class Sk8comboPresenter(Presenter):
    game = "sk8combo"
    main_rules = ("S7.1", "S7.4", "S8.1", "S8.2", "S8.7", "S8.8", "S9.")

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
        super().draw_table(view)
        if len(view.pile) > 1:
            self.screen.say_list(reversed(view.pile), lead="Pile, from the top: ")
        if offered := [card for card in dict.fromkeys([*view.hand, view.drawn, *view.pile[-1:]]) if card]:
            faces = card_faces(self.options)
            self.screen.say_list([f"{card} {faces[card].value}" for card in offered], lead="Values: ")

    def draw_result(self, result: RoundResult) -> None:
        self.screen.say("The round ends, and the rows are turned up:")
        for seat, row in enumerate(result.readings):
            self.screen.say(row, lead=f"  {seat_name(seat)}: ")
