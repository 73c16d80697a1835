"""An edition's aid card in SVG, on white, to print."""

from collections.abc import Sequence

from .._core.text import isolated
from .._io.svg import GOLD, INK, MARGIN, Canvas, placed
from ..sk8combo.formats.card_art import HEIGHT, WIDTH, Look, draw_card, looks_of
from ..sk8combo.formats.faces import card_faces
from ..sk8combo.pieces.cards import SLOTS, Card
from ..sk8combo.pieces.edition import Edition
from ..sk8combo.pieces.options import Options
from ..sk8combo.pieces.phrases import STACKINGS, in_words, overview
from .study import CHANCE_NOTE, ComboStudy

_PAGE, _GREY, _RULE = 744, "#55596a", "#d5d8df"
_ACROSS, _LADDER_SCALE, _SAMPLE_SCALE = 8, 0.75, 0.6
_SAMPLE_PITCH = WIDTH * _SAMPLE_SCALE + 7
_TEXT = _PAGE - SLOTS * _SAMPLE_PITCH - 8  # the width that is left beside a sample row


def draw_aid_card(edition: Edition, label: str, studies: Sequence[ComboStudy]) -> str:
    canvas, looks = Canvas(_PAGE), looks_of(edition)
    canvas.paragraph(f"SK8COMBO: {label}", size=19, bold=True, ink=INK)
    canvas.paragraph(overview(edition), ink=INK)
    canvas.y += 6
    _deck(canvas, edition, looks)
    for each in studies:
        _combo(canvas, each, looks)
    if studies:
        _rule(canvas)
        canvas.paragraph(STACKINGS[edition.stacking], bold=True, ink=INK)
        canvas.paragraph(CHANCE_NOTE, size=11, ink=_GREY)
    words = [f"{isolated(each.combo.name)}, bonus {each.combo.bonus}: {in_words(each.combo)}." for each in studies]
    return canvas.finish(f"The aid card of the {label}", "\n".join([overview(edition), *words]), "#ffffff")


def _deck(canvas: Canvas, edition: Edition, looks: dict[Card, Look]) -> None:
    """The ladder from the bottom, then the specials. Rungs are told only where the cards' values do not tell them."""
    faces, pitch = [*card_faces(Options(edition=edition)).items()], (_PAGE - 2 * MARGIN) / _ACROSS
    rungs = any(face.rung not in (None, face.value) for _, face in faces)
    height, tagged = HEIGHT * _LADDER_SCALE, any(face.tags for _, face in faces)
    for start in range(0, len(faces), _ACROSS):
        for place, (card, face) in enumerate(faces[start : start + _ACROSS]):
            left = MARGIN + place * pitch
            with canvas.group(None, placed(left + (pitch - WIDTH * _LADDER_SCALE) / 2, canvas.y, _LADDER_SCALE)):
                draw_card(canvas, card, looks)
            rung = f", rung {face.rung}" if rungs and face.kind == "trick" else ""
            count = f"\N{MULTIPLICATION SIGN}{face.copies}{rung}"
            canvas.fitted(left, canvas.y + height + 3, (pitch, 15), count, size=11, ink=INK)
            if tags := ", ".join(map(isolated, face.tags)):
                canvas.fitted(left + 2, canvas.y + height + 17, (pitch - 4, 16), tags, size=11, ink=_GREY)
        canvas.y += height + (40 if tagged else 26)


def _combo(canvas: Canvas, each: ComboStudy, looks: dict[Card, Look]) -> None:
    _rule(canvas)
    top, combo = canvas.y, each.combo
    if each.sample and each.can_count:
        marked = {slot for made in each.sample.combos if made.name == combo.name for slot in made.slots}
        for index, slot in enumerate(each.sample.slots):
            with canvas.group(None, placed(_TEXT - 4 + index * _SAMPLE_PITCH, top, _SAMPLE_SCALE)):
                if index in marked:
                    canvas.box(-5, -5, (WIDTH + 10, HEIGHT + 11), GOLD, rx=11, stroke=INK)
                draw_card(canvas, slot.card, looks, slot.value)
                if index not in marked:
                    canvas.box(-1, -1, (WIDTH + 2, HEIGHT + 4), "#ffffff", opacity=0.6)
    canvas.width = _TEXT  # a paragraph runs to the edge of the sheet
    canvas.paragraph(f"+{combo.bonus} for {isolated(combo.name)}", size=15, bold=True, ink=INK)
    words = in_words(combo)
    canvas.paragraph(f"{words[0].upper()}{words[1:]}.", size=12, ink=INK)
    never = " It never counts." if each.can_count is False else ""
    canvas.paragraph(f"Chance: {each.chance}.{never}", size=11, ink=_GREY)
    canvas.width, canvas.y = _PAGE, max(canvas.y, top + HEIGHT * _SAMPLE_SCALE + 8)


def _rule(canvas: Canvas) -> None:
    canvas.stroke([(MARGIN, canvas.y), (_PAGE - MARGIN, canvas.y)], _RULE, 1)
    canvas.y += 8
