"""Why a row is worth what it is."""

from collections.abc import Iterator

from ..._core.reasons import Reason
from ..._core.text import isolated
from ..._core.wording import listed, numbered, plural
from ..formats.faces import SPECIAL_NAMES
from ..judging.results import ComboScore, RowScore
from ..judging.scoring import MadeCombo, every_combo_made
from ..pieces.cards import GOAT_VALUE, Card
from ..pieces.edition import Edition
from ..pieces.options import Options
from ..pieces.phrases import STACKINGS, in_words

_MOST_NAMED = 4


def card_name(card: Card, options: Options) -> str:
    code = options._tables.any_code[card]
    return SPECIAL_NAMES[code].rstrip("!") if code in SPECIAL_NAMES else isolated(options.edition.tricks[code].name)


def of_row(row: RowScore, options: Options, owner: str = "the") -> Iterator[Reason]:
    """`owner` is the word before "row", such as "Jo's"."""
    yield from _of_wipeouts(row, options, owner)
    yield from _of_cards(row, options, owner)
    yield from _of_combos(row, options.edition)
    yield from _of_goats(row, options)
    total = f"With {row.total - row.bonus} for its cards and a bonus of {row.bonus}, {owner} row is worth {row.total}."
    yield Reason("S7.4", total)


def _of_wipeouts(row: RowScore, options: Options, owner: str) -> Iterator[Reason]:
    dead = {at: slot.card for at, slot in enumerate(row.slots) if slot.dead}
    if not dead:
        return
    cards = listed(f"the {card_name(card, options)} in slot {at + 1}" for at, card in dead.items())
    yield Reason("S7.1", f"A Wipeout kills itself and its neighbours, so in {owner} row {cards} are worth 0.")
    if "goat" in dead.values():
        yield Reason("S7.2", f"Even a G.O.A.T. is dead beside a Wipeout, and loses its {GOAT_VALUE}.")
    if any(card == "wipeout" == dead.get(at + 1) for at, card in dead.items()):
        yield Reason("S7.2", "Two Wipeouts side by side do not cancel each other.")


def _of_cards(row: RowScore, options: Options, owner: str) -> Iterator[Reason]:
    live = {at: slot for at, slot in enumerate(row.slots) if not slot.dead and slot.card != "goat"}
    unused = {at: slot for at, slot in live.items() if slot.card in ("spy-drone", "switch-up")}
    if tricks := [slot for at, slot in live.items() if at not in unused]:
        values = listed(f"{card_name(slot.card, options)} ({slot.value})" for slot in tricks)
        yield Reason("S1.3", f"The tricks in {owner} row come to {sum(slot.value for slot in tricks)}: {values}.")
    for at, slot in unused.items():
        text = f"The {card_name(slot.card, options)} in slot {at + 1} is in no combo, and is worth {slot.value}."
        yield Reason("S7.6" if slot.value else "S7.3", text)


def _of_combos(row: RowScore, edition: Edition) -> Iterator[Reason]:
    everything = every_combo_made(row, edition)
    places = {ComboScore(made.name, made.bonus, made.slots): made.place for made in reversed(everything)}
    for made in row.combos:
        entry = edition.combos[places[made]]
        rule = "S8.7" if entry.shape else "S8.8" if entry.tag else "S8.1" if entry.placement == "anywhere" else "S8.2"
        yield Reason(rule, f"The combo {_named(made)} is {in_words(entry)}, and earns a bonus of {made.bonus}.")
    if not row.combos:
        yield Reason("S8.1", "No combo pays.")
    paid = {places[made] for made in row.combos}
    unpaid = {made.place: made for made in reversed(everything) if made.place not in paid}  # each in its first slots
    if row.combos or unpaid:
        rule, text = "S8.9" if edition.stacking == "all" else "S8.3", STACKINGS[edition.stacking]
        some = [_named(made) for made in reversed(unpaid.values())]
        some[_MOST_NAMED:] = [plural(len(some) - _MOST_NAMED, "other")] if some[_MOST_NAMED:] else []
        yield Reason(rule, f"{text} So nothing is paid for {listed(some)}." if some else text)
    equal = [made.name for made in unpaid.values() if made.bonus == row.bonus]
    if equal and len(row.combos) == 1 and not any(slot.stands_for for slot in row.slots):
        yield Reason("S8.6", f"{isolated(equal[0])} has the same bonus, but comes later in the table.")


def _of_goats(row: RowScore, options: Options) -> Iterator[Reason]:
    for at, slot in enumerate(row.slots):
        goat = f"The G.O.A.T. in slot {at + 1}"
        if slot.stands_for:
            trick = card_name(slot.stands_for, options)
            yield Reason("S7.5", f"{goat} stands in for {trick}, and is worth {slot.value}.")
            yield Reason("S8.5", f"That raises the bonus, so it must stand in, and cannot keep its {GOAT_VALUE}.")
        elif slot.card == "goat" and not slot.dead:
            yield Reason("S7.5", f"{goat} is not needed for the bonus, so it is itself, and is worth {slot.value}.")


def _named(combo: ComboScore | MadeCombo) -> str:
    return f"{isolated(combo.name)} in {numbered('slot', combo.slots)}"
