"""SK8COMBO in plain characters."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

import attrs
from rich.text import Text

from ..._core.wording import by_seat, plural, seat_name
from ...sk8combo import (
    BlindDealt,
    Combo,
    Dealt,
    Discarded,
    Drew,
    Dropped,
    Edition,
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
    score_row,
)
from ...sk8combo.lookahead import is_filled
from ...sk8combo.pieces.cards import GOAT_VALUE, PENALTY, SLOTS, SPECIAL_IDS
from .console import Line, Screen
from .harmless import harmless
from .presenter import Presenter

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

    def title(self, options: Options) -> str:
        return f"SK8COMBO, {options.edition.label}"

    def edition_label(self, options: Options) -> str:
        return options.edition.label

    def primer(self, options: Options) -> Iterator[str]:
        edition = options.edition
        low, high = (valued(edition.cards[rung], edition) for rung in (0, len(edition.tricks) - 1))
        yield (
            "You have a row of five face-down cards, and at first know only one: the anchor, which you pick from "
            f"three. A row is worth its tricks, from {low} up to {high}, plus a bonus for a combo."
        )
        yield (
            "On your turn, draw a card and swap it into your row or discard it; or take the top discard into your "
            "row; or call the drop."
        )
        yield (
            "Discarding a spy-drone lets you peek at any slot (p2:3 is p2's third), and a switch-up lets you switch "
            f"cards between two rows. A wipeout kills its neighbours. The goat is worth {GOAT_VALUE}, or fills a combo."
        )
        yield (
            "After the drop each rival has one more turn, then all score their rows. The caller scores double for the "
            f"strictly best row, and otherwise {PENALTY}{' and the bonus' * options.failed_drop_keeps_bonus}. "
            f"Once someone has {options.target}, the highest score wins."
        )
        if options.turn_limit:
            turns = plural(options.turn_limit, "turn")
            yield f"If nobody has called the drop after {turns}, the round is scored with no caller."
        if options.round_limit:
            yield f"The match ends after {plural(options.round_limit, 'round')} at the latest."

    def draw_aid(self, screen: Screen, options: Options) -> None:
        """What the aid card of the boxed game would say."""
        edition = options.edition
        screen.say(edition.label)
        tricks = (valued(card, edition) for card in edition.cards[: len(edition.tricks)])
        screen.say(", ".join(tricks) + ".", lead="Ladder: ")
        if not edition.combos:
            screen.say("There are no combos.")
            return
        rows = [[combo.name, str(combo.bonus), _pattern(combo)] for combo in edition.combos]
        screen.grid([["combo", "bonus", "cards"], *rows], numbers=(1,))
        screen.say("Only a row's best counts." if edition.stacking == "best" else "Those that share no card add up.")

    def draw_table(self, screen: Screen, view: View) -> None:
        """`?` is a card that the viewer does not see, and `-` an empty slot."""
        screen.say(f"Round {view.round}. Scores: {by_seat(view.scores)}; target {view.options.target}.")
        rows: list[list[str]] = []
        for seat, row in enumerate(view.rows):
            cards = [card or ("?" if is_filled(view, seat, slot) else "-") for slot, card in enumerate(row)]
            rows.append([seat_name(seat) + " (you)" * (seat == view.seat), *cards])
        screen.grid([_HEAD, *rows])
        top = valued(view.pile[-1], view.options.edition) if view.pile else None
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
            screen.say(", ".join(valued(card, view.options.edition) for card in held), lead=lead, style="bold")

    def tell_event(self, screen: Screen, event: object, lead: str) -> None:
        match event:
            case RoundEnded():
                screen.say(f"Round {event.round} ends, and the rows are turned up:", lead=lead)
                draw_reveal(screen, event.result)
                screen.say(event.result, style="bold")
                screen.say(f"Scores: {by_seat(event.scores)}.")
                screen.say()
            case MatchEnded():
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


def _card(slot: SlotScore) -> Text:
    return Text(f"({slot.card})", "dim") if slot.dead else Text(slot.card)


def valued(card: str, edition: Edition) -> str:
    """`ollie (1)`."""
    if card in SPECIAL_IDS.values():
        return card
    return f"{card} ({score_row([card] * SLOTS, edition).slots[0].value})"


def _pattern(combo: Combo) -> str:
    if combo.groups:
        cards = f"{' + '.join(map(str, combo.groups))} alike"
    elif combo.run:
        cards = f"a run of {combo.run}"
    else:
        cards = ", ".join(combo.cards) if combo.cards else f"{combo.same_tag} that share a tag"
    return cards + {"anywhere": "", "adjacent": " side by side", "ordered": " in order"}[combo.placement]
