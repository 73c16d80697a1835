"""SK8COMBO in plain characters."""

from rich.text import Text

from ..._core.wording import by_seat, plural, seat_name
from ...sk8combo import Combo, Edition, RoundResult, SlotScore, View, score_row
from ...sk8combo.lookahead import is_filled
from ...sk8combo.pieces.cards import SLOTS, SPECIAL_IDS
from .console import Line, Screen

_HEAD = ["", *(f"slot {slot + 1}" for slot in range(SLOTS))]


def draw_table(screen: Screen, view: View) -> None:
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
        screen.say(" ".join(view.pile[-2::-1]), lead="Under it: ")
    if view.caller is not None:
        screen.say(f"{seat_name(view.caller)} has called the drop.", style="bold")
    draw_held(screen, view)


def draw_held(screen: Screen, view: View) -> None:
    """The cards that the viewer must decide on, with their values."""
    if held := view.hand or ([view.drawn] if view.drawn else []):
        lead = "Your hand: " if view.hand else "Drawn: "
        screen.say(", ".join(valued(card, view.options.edition) for card in held), lead=lead, style="bold")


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


def draw_tables(screen: Screen, edition: Edition) -> None:
    """What the aid card of the boxed game would say."""
    tricks = (valued(card, edition) for card in edition.cards[: len(edition.tricks)])
    screen.say(", ".join(tricks) + ".", lead="Ladder: ")
    combos = "; ".join(f"{combo.name} {combo.bonus} ({_pattern(combo)})" for combo in edition.combos)
    stacking = "Only a row's best counts." if edition.stacking == "best" else "Those that share no card add up."
    screen.say(f"{combos}. {stacking}" if combos else "none.", lead="Combos: ")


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
