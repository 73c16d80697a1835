"""Pictures of SK8COMBO, in SVG. A card in a combo has a gold border, and a dead one is dimmed and crossed."""

from collections.abc import Sequence

import attrs

from ..._core.checks import instance, whole
from ..._core.text import isolated
from ..._core.wording import plural, seat_name, viewer_name
from ..._io.svg import FAINT, GOLD, INK, MARGIN, RED, Canvas, placed
from .._fast.scoring import score_row
from ..judging.results import RoundResult, RowScore
from ..pieces.cards import SLOTS, Card
from ..pieces.codes import tables_of
from ..pieces.edition import HOUSE, Edition
from ..seat.memory import Trace
from ..seat.views import View, is_filled, view
from ..state import State
from .card_art import HEIGHT, SIZE, WIDTH, Look, draw_card, look_of, looks_of

_CLOTH = "#283044"
_PITCH, _NOTE = 94, 24
_ROW_LEFT, _ROW_WIDTH = MARGIN + 88, (SLOTS - 1) * _PITCH + WIDTH

Looks = dict[Card, Look]


def draw(value: State | View | RoundResult | RowScore | Card | Sequence[Card | None], edition: Edition = HOUSE) -> str:
    """`edition` is for plain cards, which do not know their own."""
    if isinstance(value, State):
        open_table = attrs.evolve(view(value, None), rows=value.rows, drawn=value.drawn)
        return _table(open_table, value.hands, "with rows and hands shown")
    if isinstance(value, View):
        hands = [value.hand if seat == value.seat else () for seat in range(value.players)]
        return _table(value, hands, f"as {viewer_name(value.seat)} sees it{'' if value.memory else ', without recall'}")
    if isinstance(value, RoundResult):
        return _result(value)
    if isinstance(value, RowScore):
        return _score(value)
    cards = [value] if isinstance(value, str) else value
    tables_of(instance("edition", edition, Edition)).coded(card for card in cards if card is not None)
    if not isinstance(value, str):
        return _cards(value, edition)
    canvas, looks = Canvas(WIDTH), looks_of(edition)
    draw_card(canvas, value, looks)
    return canvas.cut_out(SIZE, looks[value].name, f"A card of SK8COMBO, {edition.label}")


def _cards(cards: Sequence[Card | None], edition: Edition) -> str:
    """A row or a part of one, as it lies. `None` is face down."""
    whole("the number of cards in a row", len(cards), 1, SLOTS)
    canvas, looks = _sheet(MARGIN, slots=len(cards)), looks_of(edition)
    for slot, card in enumerate(cards):
        with canvas.group("slot", placed(MARGIN + slot * _PITCH, canvas.y), slot=slot):
            draw_card(canvas, card, looks)
    canvas.y += HEIGHT + 12
    names = ", ".join(looks[card].name if card else "face down" for card in cards)
    return _credited(canvas, edition, "A row of SK8COMBO", names, "Cards")


def _score(score: RowScore) -> str:
    """A row with its working."""
    canvas = _sheet(MARGIN)
    edition = _edition_of([score])
    _working(canvas, MARGIN, None, score, looks_of(edition))
    canvas.paragraph(f"Cards {score.total - score.bonus} + bonus {score.bonus} = total {score.total}", bold=True)
    return _credited(canvas, edition, f"A row of SK8COMBO worth {score.total}", str(score))


def _result(result: RoundResult) -> str:
    canvas = _sheet(_ROW_LEFT, str(result))
    edition = _edition_of(result.readings)
    looks = looks_of(edition)
    for seat, score in enumerate(result.readings):
        called = seat == result.caller
        notes = [f"total {score.total}", f"scores {result.points[seat]}", *(["caller"] if called else [])]
        canvas.name_plate(canvas.y + 8, seat_name(seat), notes, marked=called)
        _working(canvas, _ROW_LEFT, seat, score, looks)
    rows = [f"{seat_name(seat)}: {score}" for seat, score in enumerate(result.readings)]
    return _credited(canvas, edition, "The end of a round of SK8COMBO", "\n".join([str(result), *rows]))


def _table(at: View, hands: Sequence[Sequence[Card]], whose: str) -> str:
    title, looks = f"SK8COMBO, round {at.round}, {whose}", looks_of(at.options.edition)
    canvas = _sheet(_ROW_LEFT, title, f"{at.options.edition.label}. Target {at.options.target}.")
    for seat in range(at.players):
        notes = [f"score {at.scores[seat]}", *(role for role in ("dealer", "caller") if getattr(at, role) == seat)]
        canvas.name_plate(canvas.y + 8, seat_name(seat), notes, marked=seat == at.to_act or seat in at.winners)
        if at.is_over and at.last_round:
            _working(canvas, _ROW_LEFT, seat, at.last_round.readings[seat], looks)
        else:
            _row(canvas, at, seat, looks)
    _middle(canvas, at, looks)
    words = [str(at)]
    for seat, hand in enumerate(hands):
        if hand:
            _hand(canvas, seat, hand, looks)
        if hand and seat != at.seat:
            words.append(f"Hand of {seat_name(seat)}: {' '.join(hand)}")
    if at.last_round and at.phase in ("deal", "anchor", "over"):
        canvas.paragraph(f"Last round: {at.last_round}", ink=FAINT)
    canvas.paragraph(words[0].splitlines()[-1], bold=True)
    return canvas.finish(title, "\n".join(words), _CLOTH)


def _row(canvas: Canvas, at: View, seat: int, looks: Looks) -> None:
    notes = [
        _seen_by(at.memory.rows[seat][slot]) if at.memory else "peeked" if at.peeked == (seat, slot) else ""
        for slot in range(SLOTS)
    ]
    for slot, card in enumerate(at.rows[seat]):
        filled, where = is_filled(at, seat, slot), placed(_ROW_LEFT + slot * _PITCH, canvas.y)
        with canvas.group("slot" if filled else "slot empty", where, seat=seat, slot=slot):
            _place(canvas, card, looks, notes[slot], filled=filled)
    canvas.y += HEIGHT + (_NOTE + 4 if any(notes) else 12)


def _seen_by(trace: Trace | None) -> str:
    if trace and trace.public:
        return "seen by all"
    return f"seen by {' '.join(map(seat_name, trace.seen_by))}" if trace and trace.seen_by else ""


def _hand(canvas: Canvas, seat: int, hand: Sequence[Card], looks: Looks) -> None:
    with canvas.group("hand", seat=seat):
        canvas.name_plate(canvas.y + 8, seat_name(seat), ["hand"], marked=False)
        for index, card in enumerate(hand):
            with canvas.group(None, placed(_ROW_LEFT + index * _PITCH, canvas.y)):
                draw_card(canvas, card, looks)
    canvas.y += HEIGHT + 12


def _middle(canvas: Canvas, at: View, looks: Looks) -> None:
    """The deck, the top of the pile and any drawn card."""
    canvas.box(MARGIN, canvas.y, (canvas.width - 2 * MARGIN, HEIGHT + _NOTE + 14), "#000000", rx=10, opacity=0.2)
    canvas.y += 12
    stacks = [("deck", at.deck_size, None), ("pile", at.pile_size, at.pile[-1] if at.pile else None)]
    for index, (stack, size, top) in enumerate(stacks):
        with canvas.group(stack, placed(_ROW_LEFT + index * _PITCH, canvas.y), size=size):
            _place(canvas, top, looks, f"{stack}: {plural(size, 'card') if size else 'empty'}", filled=size > 0)
    if at.phase == "drawn":
        with canvas.group("drawn", placed(_ROW_LEFT + 3 * _PITCH, canvas.y), seat=at.to_act):
            _place(canvas, at.drawn, looks, f"drawn by {seat_name(at.to_act)}", filled=True)
    canvas.y += HEIGHT + _NOTE + 12


def _working(canvas: Canvas, left: float, seat: int | None, score: RowScore, looks: Looks) -> None:
    """The five cards with their values, and under them a bar for each combo, with a dot at each of its slots."""
    in_combo = {slot for combo in score.combos for slot in combo.slots}
    for index, slot in enumerate(score.slots):
        classes = "slot in-combo" if index in in_combo else "slot dead" if slot.dead else "slot"
        with canvas.group(classes, placed(left + index * _PITCH, canvas.y), seat=seat, slot=index):
            if index in in_combo:
                canvas.box(-3, -3, (WIDTH + 6, HEIGHT + 7), GOLD, rx=10)
            draw_card(canvas, slot.card, looks, slot.value)
            if slot.dead:
                canvas.box(0, 0, SIZE, INK, opacity=0.3)
                canvas.path("M30 20l36 38M66 20l-36 38", "none", stroke=RED, stroke_width=5)
                _note(canvas, "dead")
            elif slot.stands_for:
                _note(canvas, f"as {look_of(slot.stands_for, looks).name}")
    canvas.y += HEIGHT + (_NOTE + 4 if any(slot.dead or slot.stands_for for slot in score.slots) else 12)
    for combo in score.combos:
        dots = [(left + slot * _PITCH + WIDTH / 2, canvas.y + 4) for slot in combo.slots]
        canvas.stroke(dots, GOLD, 3)
        for dot in dots:
            canvas.circle(*dot, 5, GOLD)
        words = f"+{combo.bonus} for {isolated(combo.name)}"
        width = min(10 * len(words), _ROW_WIDTH)
        start = min(max((dots[0][0] + dots[-1][0] - width) / 2, left), left + _ROW_WIDTH - width)
        canvas.fitted(start, canvas.y + 10, (width, 24), words, size=13, bold=True, ink=GOLD)
        canvas.y += 40


def _place(canvas: Canvas, card: Card | None, looks: Looks, note: str, *, filled: bool) -> None:
    if filled:
        draw_card(canvas, card, looks)
    else:
        canvas.empty_place(0, 0, SIZE)
    _note(canvas, note)


def _note(canvas: Canvas, note: str) -> None:
    if note:
        canvas.fitted(-4, HEIGHT + 3, (WIDTH + 8, _NOTE - 2), note, size=11, ink=FAINT)


def _sheet(left: float, heading: str = "", subheading: str = "", slots: int = SLOTS) -> Canvas:
    """A canvas for rows that begin at `left`, with any headings and the numbers of the slots."""
    canvas = Canvas(left + _ROW_WIDTH + MARGIN)
    if heading:
        canvas.paragraph(heading, size=15, bold=True)
    if subheading:
        canvas.paragraph(subheading, size=12, ink=FAINT)
    for slot in range(slots):
        canvas.label(left + slot * _PITCH + WIDTH / 2, canvas.y + 6, str(slot + 1), size=11, ink=FAINT)
    canvas.y += 20
    return canvas


def _edition_of(scores: Sequence[RowScore]) -> Edition | None:
    """A stored score has lost its edition, and yet one from the House tables must not pass for the publisher's."""
    if scores and isinstance(edition := getattr(scores[0], "_edition", None), Edition):
        return edition
    rows = [[slot.card for slot in score.slots] for score in scores]
    known = all(len(row) == SLOTS and set(row) <= set(HOUSE.cards) for row in rows)
    return HOUSE if known and [score_row(row) for row in rows] == list(scores) else None


def _credited(canvas: Canvas, edition: Edition | None, title: str, words: str, how: str = "Scored") -> str:
    if edition:
        credit = f"{how} as in the {edition.label}."
        canvas.paragraph(credit, size=11, ink=FAINT)
        words = f"{words}\n{credit}"
    return canvas.finish(title, words, _CLOTH)
