"""Pictures of Combo, in SVG. A chain is joined in gold, and a near miss has a cross where it breaks."""

from collections.abc import Iterable, Sequence

from ..._core.wording import seat_name, viewer_name
from ..._io.svg import CHALK, DASHED, FAINT, GOLD, INK, MARGIN, RED, Canvas, Point, placed
from ..judging.chain import LENGTH, Chain, Lane, find_chain
from ..judging.near_miss import Miss, nearest_miss
from ..judging.reasons import of_line
from ..judging.results import RoundResult
from ..pieces.cards import Card, Line, checked_line
from ..pieces.options import DEFAULT, Options
from ..seat.views import View, view
from ..state import State
from .card_art import HEIGHT, LANE_HEIGHTS, REACH, SIZE, WIDTH, draw_card
from .faces import card_faces

_CLOTH = "#14513f"
_PITCH, _HAND_PITCH, _HAND_SCALE = 64, 40, 0.64
_LINE_LEFT, _HAND_LEFT = MARGIN + 48, MARGIN + 88
_NARROWEST = 480


def draw(value: State | View | RoundResult | Sequence[str] | str) -> str:
    if isinstance(value, State):
        secrets = [f"Hand of {seat_name(seat)}: {' '.join(hand) or 'empty'}" for seat, hand in enumerate(value.hands)]
        secrets.append(f"Set aside: {' '.join(value.aside) or 'none'}")
        return _table(view(value, None), value.hands, value.aside, "with every card shown", secrets)
    if isinstance(value, View):
        hands = [value.hand if seat == value.seat else [None] * size for seat, size in enumerate(value.hand_sizes)]
        return _table(value, hands, (), f"as {viewer_name(value.seat)} sees it", [])
    if isinstance(value, RoundResult):  # it does not hold the options, but they show in what it makes of the line
        return draw_line(value.line, cross_lanes=find_chain(value.line) == value.chain, heading=str(value))
    if not isinstance(value, str):
        return draw_line(value)
    canvas, (card,) = Canvas(WIDTH), checked_line([value])
    draw_card(canvas, card)
    return canvas.cut_out(SIZE, card_faces(DEFAULT)[card].name, f"The card {card} of Combo")


def draw_line(line: Iterable[str], *, cross_lanes: bool = True, heading: str = "") -> str:
    """A line with its lanes, and its chain or what comes nearest to one."""
    cards = checked_line(line)
    canvas, caption = _sheet(heading, cards, cross_lanes)
    canvas.paragraph(caption)
    return canvas.finish("A line of Combo", f"{heading or cards or 'No cards'}\n{caption}", _CLOTH)


def _table(at: View, hands: Sequence[Sequence[Card | None]], aside: Sequence[Card], whose: str, more: list[str]) -> str:
    title = f"Combo, round {at.round}, {whose}"
    canvas, caption = _sheet(title, at.line, at.options.chains_cross_lanes)
    if len(at.line) > 1:  # it has a joint, which may be marked
        canvas.paragraph(caption)
    for seat, hand in enumerate(hands):
        with canvas.group("hand", seat=seat):
            note = f"won {at.scores[seat]} of {at.options.rounds_to_win}"
            _hand(canvas, hand, seat_name(seat), [note], marked=seat == at.to_act or seat in at.winners)
    if aside:
        with canvas.group("aside"):
            _hand(canvas, aside, "set aside", [], marked=False)
    if at.last_round and not at.line:
        canvas.paragraph(f"Last round: {at.last_round}", ink=FAINT)
    if at.options.stall_limit:
        canvas.paragraph(f"Turns without a play: {at.idle} of {at.options.stall_limit}.")
    canvas.paragraph(str(at).splitlines()[-1], bold=True)  # who is to move, or has won
    return canvas.finish(title, "\n".join([str(at), *more]), _CLOTH)


def _sheet(heading: str, line: Line, cross_lanes: bool) -> tuple[Canvas, str]:
    """A canvas that shows the line with its chain, or what comes nearest to one, and the reasons for a caption."""
    canvas = Canvas(max(_NARROWEST, _LINE_LEFT + len(line) * _PITCH + MARGIN))
    if heading:
        canvas.paragraph(heading, size=15, bold=True)
    found = find_chain(line, cross_lanes=cross_lanes) or nearest_miss(line, cross_lanes=cross_lanes)
    _line(canvas, line, found)
    return canvas, " ".join(reason.text for reason in of_line(line, Options(chains_cross_lanes=cross_lanes)))


def _line(canvas: Canvas, line: Line, found: Chain | Miss) -> None:
    top = canvas.y + 20
    middles = [_LINE_LEFT + at * _PITCH + WIDTH / 2 for at in range(len(line))]
    heights = {lane: top + y for lane, y in LANE_HEIGHTS.items()}
    for lane, y in heights.items():
        canvas.label(MARGIN + 18, y, lane, size=11, ink=FAINT)
    if not line:
        canvas.empty_place(_LINE_LEFT, top, (LENGTH * _PITCH, HEIGHT))
        canvas.label(_LINE_LEFT + LENGTH * _PITCH / 2, top + HEIGHT / 2, "The line is empty.", ink=FAINT)
    for at, x in enumerate(middles):
        in_chain = isinstance(found, Chain) and at in found.positions
        with canvas.group("slot in-chain" if in_chain else "slot", placed(x - WIDTH / 2, top), position=at):
            if in_chain:
                canvas.box(-3, -3, (WIDTH + 6, HEIGHT + 7), GOLD, rx=10)
            draw_card(canvas, line[at])
            canvas.label(WIDTH / 2, -12, str(at + 1), size=11, ink=FAINT)
            canvas.label(WIDTH / 2, HEIGHT + 15, line[at], bold=True)
    _links(canvas, line, found, middles, heights)
    canvas.y = top + HEIGHT + 32


def _links(canvas: Canvas, line: Line, found: Chain | Miss, xs: list[float], ys: dict[Lane, float]) -> None:
    """A bar for each joint that connects, and a cross for each that does not."""

    def bar(classes: str, *ends: Point) -> None:
        ink, weight = (GOLD, 5) if isinstance(found, Chain) else (CHALK, 2.5)
        with canvas.group(classes):
            canvas.stroke([*ends], INK, weight + 3)
            canvas.stroke([*ends], ink, weight)

    before: Lane | None = None
    for left, lane in zip(found.positions[:-1], found.lanes, strict=False):
        if not lane:
            _broken(canvas, line[left : left + 2], found.symbol, xs[left], ys)
        else:
            bar("link", (xs[left] + REACH, ys[lane]), (xs[left + 1] - REACH, ys[lane]))
            if before and before != lane:
                bar("lane-change", (xs[left], ys["top"] + REACH), (xs[left], ys["bottom"] - REACH))
        before = lane


def _broken(canvas: Canvas, pair: Sequence[Card], symbol: str, left: float, ys: dict[Lane, float]) -> None:
    ends = [[y for lane, y in ys.items() if symbol in getattr(card, lane)] for card in pair]
    x, y = left + _PITCH / 2, sum(ys.values()) / 2
    with canvas.group("break"):
        if all(ends):  # both cards show the symbol, so draw the link that is not allowed
            start, end = min(((a, b) for a in ends[0] for b in ends[1]), key=lambda link: abs(link[0] - link[1]))
            canvas.stroke([(left + REACH, start), (left + _PITCH - REACH, end)], RED, 2, stroke_dasharray=DASHED)
            y = (start + end) / 2
        canvas.circle(x, y, 9, RED, stroke=CHALK, stroke_width=1.5)
        canvas.stroke([(x - 3.5, y - 3.5), (x + 3.5, y + 3.5)], CHALK, 2.2)
        canvas.stroke([(x - 3.5, y + 3.5), (x + 3.5, y - 3.5)], CHALK, 2.2)


def _hand(canvas: Canvas, cards: Sequence[Card | None], name: str, notes: list[str], *, marked: bool) -> None:
    top = canvas.y + 6
    bottom = top + HEIGHT * _HAND_SCALE
    canvas.name_plate(top + 6, name, notes, marked=marked)
    for index, card in enumerate(cards):
        left = _HAND_LEFT + index * _HAND_PITCH
        draw_card(canvas, card, placed(left, top, _HAND_SCALE))
        if card:
            canvas.label(left + WIDTH * _HAND_SCALE / 2, bottom + 11, card, size=10, ink=FAINT)
    canvas.y = bottom + (22 if any(cards) else 8)
