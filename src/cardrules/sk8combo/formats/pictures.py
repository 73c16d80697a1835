"""Pictures of SK8COMBO, in SVG. A card in a combo has a thick border, a dead one is crossed, an unknown one is `?`."""

from collections.abc import Sequence

import attrs

from ..._core.text import isolated
from ..._core.wording import plural, seat_name
from ..._io.svg import DASHED, GREY, INK, MARGIN, PAPER, SHADE, Canvas
from ..judging.results import RoundResult
from ..judging.scoring import RowScore, score_row
from ..pieces.cards import SLOTS, Card, card_id
from ..pieces.edition import HOUSE, Edition
from ..seat.memory import Trace
from ..seat.views import View, is_filled, view
from ..state import State

_WIDTH, _HEIGHT, _PITCH = 88, 72, 96
_CARD = (_WIDTH, _HEIGHT)
_ROW_LEFT, _ROW_WIDTH = MARGIN + _PITCH, (SLOTS - 1) * _PITCH + _WIDTH
_SPECIALS = {"spy-drone": "Spy Drone", "switch-up": "Switch Up", "wipeout": "Wipeout!", "goat": "G.O.A.T."}

Names = dict[Card, str]


def draw(value: State | View | RoundResult | RowScore) -> str:
    if isinstance(value, State):
        return draw_state(value)
    if isinstance(value, View):
        return draw_view(value)
    return draw_result(value) if isinstance(value, RoundResult) else draw_score(value)


def draw_score(score: RowScore) -> str:
    """A row with its working."""
    canvas = _canvas(MARGIN)
    edition = _edition_of([score])
    _slot_numbers(canvas, MARGIN)
    _working(canvas, MARGIN, score, _names(edition))
    canvas.paragraph(f"Cards {score.total - score.bonus} + bonus {score.bonus} = total {score.total}", bold=True)
    return _credited(canvas, edition, f"A row of SK8COMBO worth {score.total}", str(score))


def draw_result(result: RoundResult) -> str:
    canvas = _canvas(_ROW_LEFT)
    edition = _edition_of(result.readings)
    canvas.paragraph(str(result), size=15, bold=True)
    _slot_numbers(canvas, _ROW_LEFT)
    for seat, score in enumerate(result.readings):
        called = seat == result.caller
        notes = [f"total {score.total}", f"scores {result.points[seat]}", *["caller"] * called]
        _plate(canvas, seat_name(seat), notes, marked=called)
        _working(canvas, _ROW_LEFT, score, _names(edition))
    rows = [f"{seat_name(seat)}: {score}" for seat, score in enumerate(result.readings)]
    return _credited(canvas, edition, "The end of a round of SK8COMBO", "\n".join([str(result), *rows]))


def draw_view(seen: View) -> str:
    hands = [seen.hand if seat == seen.seat else () for seat in range(seen.players)]
    viewer = "a spectator" if seen.seat is None else seat_name(seen.seat)
    return _table(seen, hands, f"as {viewer} sees it{'' if seen.memory else ', without recall'}")


def draw_state(state: State) -> str:
    open_table = attrs.evolve(view(state, None), rows=state.rows, drawn=state.drawn)
    return _table(open_table, state.hands, "with rows and hands shown")


def _table(at: View, hands: Sequence[Sequence[Card]], whose: str) -> str:
    title, names = f"SK8COMBO, round {at.round}, {whose}", _names(at.options.edition)
    canvas = _canvas(_ROW_LEFT)
    canvas.paragraph(title, size=15, bold=True)
    canvas.paragraph(f"{at.options.edition.label}. Target {at.options.target}.", size=12, ink=GREY)
    _slot_numbers(canvas, _ROW_LEFT)
    for seat in range(at.players):
        notes = [f"score {at.scores[seat]}", *["dealer"] * (seat == at.dealer), *["caller"] * (seat == at.caller)]
        _plate(canvas, seat_name(seat), notes, marked=seat == at.to_act or seat in at.winners)
        if at.is_over and at.last_round:
            _working(canvas, _ROW_LEFT, at.last_round.readings[seat], names)
        else:
            _row(canvas, at, seat, names)
    _middle(canvas, at, names)
    words = [str(at)]
    for seat, hand in enumerate(hands):
        if hand:
            _plate(canvas, seat_name(seat), ["hand"], marked=False)
            for index, card in enumerate(hand):
                _face(canvas, _ROW_LEFT + index * _PITCH, names[card], "")
            canvas.y += _HEIGHT + 8
            words += [f"Hand of {seat_name(seat)}: {' '.join(hand)}"] * (seat != at.seat)
    if at.last_round and at.phase in ("deal", "anchor", "over"):
        canvas.paragraph(f"Last round: {at.last_round}", ink=GREY)
    canvas.paragraph(at._status(), bold=True)
    return canvas.finish(title, "\n".join(words))


def _row(canvas: Canvas, at: View, seat: int, names: Names) -> None:
    for slot, card in enumerate(at.rows[seat]):
        left = _ROW_LEFT + slot * _PITCH
        if not is_filled(at, seat, slot):
            _space(canvas, left, "")
        else:
            note = _seen_by(at.memory.rows[seat][slot]) if at.memory else "peeked" * (at.peeked == (seat, slot))
            _face(canvas, left, card and names[card], note)
    canvas.y += _HEIGHT + 8


def _seen_by(trace: Trace | None) -> str:
    if trace and trace.public:
        return "seen by all"
    return f"seen by {' '.join(map(seat_name, trace.seen_by))}" if trace and trace.seen_by else ""


def _middle(canvas: Canvas, at: View, names: Names) -> None:
    """The deck, the top of the pile and any drawn card."""
    canvas.y += 4
    canvas.stroke((MARGIN, canvas.y), (canvas.width - MARGIN, canvas.y), ink=GREY, weight=0.6)
    canvas.y += 12
    stacks = [("deck", at.deck_size, None), ("pile", at.pile_size, names[at.pile[-1]] if at.pile else None)]
    for index, (stack, size, top) in enumerate(stacks):
        left = _ROW_LEFT + index * _PITCH
        if size:
            _face(canvas, left, top, f"{stack}: {plural(size, 'card')}")
        else:
            _space(canvas, left, f"{stack}: empty")
    if at.phase == "drawn":
        _face(canvas, _ROW_LEFT + 3 * _PITCH, at.drawn and names[at.drawn], f"drawn by {seat_name(at.to_act)}")
    canvas.y += _HEIGHT + 8


def _working(canvas: Canvas, left: float, score: RowScore, names: Names) -> None:
    """The five cards with their values, and under them a bar for each combo, with a dot at each of its slots."""
    top, in_combo = canvas.y, {slot for combo in score.combos for slot in combo.slots}
    for index, slot in enumerate(score.slots):
        x, name = left + index * _PITCH, names.get(slot.card, slot.card)
        canvas.box(x, top, _CARD, weight=3 if index in in_combo else 1, dashes=DASHED if slot.dead else None)
        if slot.dead:
            canvas.stroke((x + 4, top + 4), (x + _WIDTH - 4, top + _HEIGHT - 4), ink=SHADE, weight=4)
            canvas.stroke((x + 4, top + _HEIGHT - 4), (x + _WIDTH - 4, top + 4), ink=SHADE, weight=4)
        if slot.stands_for:
            name = f"{name} as {names.get(slot.stands_for, slot.stands_for)}"
        canvas.fitted(x + 4, top + 3, (_WIDTH - 8, 48), name, bold=True)
        canvas.fitted(x + 4, top + 50, (_WIDTH - 8, 20), f"{'dead: ' * slot.dead}{slot.value}", size=14)
    canvas.y += _HEIGHT + 8
    for combo in score.combos:
        dots = [(left + slot * _PITCH + _WIDTH / 2, canvas.y + 4) for slot in combo.slots]
        canvas.stroke(*dots, weight=3)
        for dot in dots:
            canvas.circle(*dot, 4.5, fill=INK)
        words = f"+{combo.bonus} for {isolated(combo.name)}"
        width = min(10 * len(words), _ROW_WIDTH)
        start = min(max((dots[0][0] + dots[-1][0] - width) / 2, left), left + _ROW_WIDTH - width)
        canvas.fitted(start, canvas.y + 10, (width, 24), words, size=13)
        canvas.y += 38


def _face(canvas: Canvas, left: float, name: str | None, note: str) -> None:
    """A card with its name, or its back."""
    canvas.box(left, canvas.y, _CARD, fill=PAPER if name else SHADE)
    canvas.fitted(left + 4, canvas.y + 3, (_WIDTH - 8, 50), name or "?", size=12 if name else 22, bold=True)
    _note(canvas, left, note)


def _space(canvas: Canvas, left: float, note: str) -> None:
    canvas.box(left, canvas.y, _CARD, weight=0.6, dashes=DASHED)
    _note(canvas, left, note)


def _note(canvas: Canvas, left: float, note: str) -> None:
    if note:
        canvas.fitted(left + 2, canvas.y + 50, (_WIDTH - 4, 21), note, size=10)


def _plate(canvas: Canvas, name: str, notes: Sequence[str], *, marked: bool) -> None:
    """Who a row belongs to. It leaves the canvas where it is, for the row to follow."""
    canvas.label(MARGIN + _WIDTH / 2, canvas.y + 14, name, size=15, bold=True)
    for index, note in enumerate(notes):
        canvas.fitted(MARGIN, canvas.y + 26 + 15 * index, (_WIDTH, 15), note, size=11)
    if marked:
        canvas.polygon(
            (MARGIN + 10, canvas.y + 7), (MARGIN + 22, canvas.y + 14), (MARGIN + 10, canvas.y + 21), fill=GREY
        )


def _slot_numbers(canvas: Canvas, left: float) -> None:
    for slot in range(SLOTS):
        canvas.label(left + slot * _PITCH + _WIDTH / 2, canvas.y + 6, str(slot + 1), size=11, ink=GREY)
    canvas.y += 18


def _canvas(row_left: float) -> Canvas:
    return Canvas(row_left + _ROW_WIDTH + MARGIN)


def _names(edition: Edition | None) -> Names:
    """The names that are known. Any other card is shown by its id."""
    return _SPECIALS | {card_id(trick.name): isolated(trick.name) for trick in (edition.tricks if edition else ())}


def _edition_of(scores: Sequence[RowScore]) -> Edition | None:
    """A stored score has lost its edition, and yet one from the House tables must not pass for the publisher's."""
    if scores and isinstance(edition := getattr(scores[0], "_edition", None), Edition):
        return edition
    rows = [[slot.card for slot in score.slots] for score in scores]
    known = all(len(row) == SLOTS and set(row) <= set(HOUSE.cards) for row in rows)
    return HOUSE if known and [score_row(row) for row in rows] == list(scores) else None


def _credited(canvas: Canvas, edition: Edition | None, title: str, words: str) -> str:
    if edition:
        credit = f"Scored as in the {edition.label}."
        canvas.paragraph(credit, size=11, ink=GREY)
        words = f"{words}\n{credit}"
    return canvas.finish(title, words)
