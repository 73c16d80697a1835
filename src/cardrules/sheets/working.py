"""A score sheet's working in sentences, with the players' own names."""

from collections.abc import Iterator, Sequence

from .._core.text import isolated
from .._core.wording import listed
from ..sk8combo.formats.faces import card_faces
from ..sk8combo.judging.results import RoundResult, RowScore, SlotScore
from ..sk8combo.pieces.cards import PENALTY
from ..sk8combo.pieces.options import Options
from ..sk8combo.rounds import best_combo, contenders
from ..sk8combo.score_sheet import ScoreSheet


def row_sum(row: RowScore, options: Options) -> list[str]:
    """The terms of a row's sum, like `Ollie (1)`: its cards, then its combos."""
    faces = card_faces(options)

    def term(slot: SlotScore) -> str:
        name = isolated(faces[slot.card].name)
        if slot.stands_for:
            name += f" as {isolated(faces[slot.stands_for].name)}"
        return f"{name}{', wiped out' * (slot.dead and slot.card != 'wipeout')} ({slot.value})"

    return [*map(term, row.slots), *(f"{isolated(combo.name)} bonus ({combo.bonus})" for combo in row.combos)]


def the_drop(result: RoundResult, names: Sequence[str], options: Options) -> str:
    """Why the drop landed or failed, and what the caller scores for it."""
    if (caller := result.caller) is None:
        return "Nobody called the drop, so each row scores its total."
    name, row, points = isolated(names[caller]), result.readings[caller], result.points[caller]
    by_cards = options.drop_compares == "cards"
    compared = {seat: each.total - each.bonus * by_cards for seat, each in enumerate(result.readings)}
    own = compared.pop(caller)
    rival = max(compared, key=compared.__getitem__)
    verb = "beats" if own > compared[rival] else "only ties with" if own == compared[rival] else "loses to"
    reason = f"{'without bonuses, ' * by_cards}{own} {verb} {isolated(names[rival])}'s {compared[rival]}"
    if result.landed:
        return f"{name} called the drop and landed it: {reason}. The row is doubled, from {row.total} to {points}."
    if own > compared[rival]:
        reason = "a drop needs a combo, and the row has no bonus"
    kept = f", the bonus of {row.bonus} less {-PENALTY}" * (points != PENALTY)
    return f"{name} called the drop and failed: {reason}. In place of the row, {name} scores {points}{kept}."


def tied(sheet: ScoreSheet) -> dict[int, int]:
    """The seats that the tie-break decided among, each with its best combo. It is empty if there was no tie."""
    if not sheet.is_over:
        return {}
    seats = contenders(sheet.scores, sheet.options)
    return {seat: best_combo(sheet.rounds[-1], seat, sheet.options) for seat in seats} if len(seats) > 1 else {}


def the_standing(sheet: ScoreSheet, names: Sequence[str]) -> Iterator[str]:
    """Who leads, or how the match ended. The last sentence is the verdict."""
    names, options, top = [*map(isolated, names)], sheet.options, max(sheet.scores)
    assert options.target is not None
    if not sheet.is_over:
        leaders = [name for name, score in zip(names, sheet.scores, strict=True) if score == top]
        yield f"{listed(leaders)} lead{'s' * (len(leaders) == 1)} with {top}. The match goes on to {options.target}."
        return
    if top >= options.target:
        yield f"The target of {options.target} is reached, so the match is over."
    else:
        yield "That was the last round, so the match is over."
    if combos := tied(sheet):
        level = all(sheet.scores[seat] == top for seat in combos)
        how = f"are tied on {top}" if level else "have reached the target, and count as tied"
        figures = ", ".join(f"{names[seat]} {combo}" for seat, combo in combos.items())
        cards = ", counted with its cards," * (options.tie_break == "bonus_and_cards")
        yield f"{listed(names[seat] for seat in combos)} {how}."
        yield f"The best combo of the last round{cards} breaks the tie: {figures}."
        if (last := sheet.rounds[-1]).caller in combos and not last.landed and not options.failed_drop_keeps_bonus:
            yield "The combo of a failed drop counts as 0."
    winners = listed(names[seat] for seat in sheet.winners)
    yield f"{winners} share the win." if sheet.winners[1:] else f"{winners} wins with {sheet.scores[sheet.winners[0]]}."
