"""Pictures of Combo, in SVG. Shape tells the symbols apart; solid symbols on a thick line are the chain."""

from collections.abc import Iterable, Sequence

from ..._core.wording import plural, seat_name, verdict
from ..._io.svg import DASHED, GREY, INK, MARGIN, PAPER, SHADE, Canvas, Point
from ..judging.chain import LANES, LENGTH, Chain, Lane, find_chain
from ..judging.near_miss import Miss, nearest_miss
from ..judging.results import RoundResult
from ..pieces.cards import DECK, Card, Line, checked_line
from ..seat.views import View, view
from ..state import State

_CARD, _PITCH = (48, 84), 56
_SMALL_CARD, _SMALL_PITCH = (30, 52), 35
_LINE_LEFT, _HAND_LEFT = MARGIN + 52, MARGIN + 112
_NARROWEST = 470

# Corners in a square from -1 to 1. The circle has none, and the star is the wild's "every symbol".
# fmt: off
_CORNERS: dict[str, tuple[Point, ...]] = {
    "H": ((-1.05, 0), (-0.52, -0.9), (0.52, -0.9), (1.05, 0), (0.52, 0.9), (-0.52, 0.9)),
    "S": ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    "T": ((0, -1), (1, 0.8), (-1, 0.8)),
    "D": ((0, -1.15), (0.75, 0), (0, 1.15), (-0.75, 0)),
    "W": ((0, -1.15), (0.28, -0.39), (1.09, -0.36), (0.46, 0.15), (0.68, 0.93),
          (0, 0.48), (-0.68, 0.93), (-0.46, 0.15), (-1.09, -0.36), (-0.28, -0.39)),
}
# fmt: on


def draw(value: State | View | RoundResult | Line) -> str:
    if isinstance(value, State):
        return draw_state(value)
    if isinstance(value, View):
        return draw_view(value)
    return draw_result(value) if isinstance(value, RoundResult) else draw_line(value)


def draw_line(line: Iterable[str], *, cross_lanes: bool = True) -> str:
    """A line with its lanes, and its chain or what comes nearest to one."""
    cards = checked_line(line)
    found = _judged(cards, cross_lanes)
    canvas = _canvas(cards)
    _line(canvas, cards, found)
    canvas.paragraph(_caption(found))
    return canvas.finish("A line of Combo", f"Line: {cards or 'empty'}. {_caption(found)}")


def draw_result(result: RoundResult) -> str:
    # A result does not hold the options, but a void round can show a chain only if that chain changes lane.
    found = result.chain or _judged(result.line, cross_lanes=not find_chain(result.line))
    heading = "The round is void" if result.winner is None else f"{seat_name(result.winner)} wins the round"
    canvas = _canvas(result.line)
    canvas.paragraph(heading, size=15, bold=True)
    _line(canvas, result.line, found)
    canvas.paragraph(_caption(found))
    return canvas.finish(f"Combo: {heading}", str(result))


def draw_view(seen: View) -> str:
    hands = [seen.hand if seat == seen.seat else [None] * size for seat, size in enumerate(seen.hand_sizes)]
    viewer = "a spectator" if seen.seat is None else seat_name(seen.seat)
    return _table(seen, hands, (), f"as {viewer} sees it", str(seen))


def draw_state(state: State) -> str:
    public = view(state, None)
    secrets = [f"Hand of {seat_name(seat)}: {' '.join(hand) or 'empty'}" for seat, hand in enumerate(state.hands)]
    secrets.append(f"Set aside: {' '.join(state.aside) or 'none'}")
    return _table(public, state.hands, state.aside, "with every card shown", "\n".join([str(public), *secrets]))


def _table(at: View, hands: Sequence[Sequence[Card | None]], aside: Sequence[Card], whose: str, words: str) -> str:
    title = f"Combo, round {at.round}, {whose}"
    canvas = _canvas(at.line)
    canvas.paragraph(title, size=15, bold=True)
    found = _judged(at.line, at.options.chains_cross_lanes)
    _line(canvas, at.line, found)
    if len(at.line) > 1:  # it has a joint, which may be marked
        canvas.paragraph(_caption(found))
    for seat, hand in enumerate(hands):
        note = f"won {at.scores[seat]} of {at.options.rounds_to_win}"
        _hand(canvas, hand, seat_name(seat), note, marked=seat == at.to_act or seat in at.winners)
    if aside:
        _hand(canvas, aside, "set aside", "", marked=False)
    if at.last_round and not at.line:
        canvas.paragraph(f"Last round: {at.last_round}", ink=GREY)
    if at.options.stall_limit:
        canvas.paragraph(f"Turns without a play: {at.idle} of {at.options.stall_limit}.")
    if at.to_act is None:
        canvas.paragraph(verdict(at.winners) if at.is_over else "A shuffle is due.", bold=True)
    else:
        canvas.paragraph(f"{seat_name(at.to_act)} is to move.", bold=True)
    return canvas.finish(title, words)


def _canvas(line: Line) -> Canvas:
    return Canvas(max(_NARROWEST, _LINE_LEFT + min(len(line), len(DECK)) * _PITCH + MARGIN))


def _judged(line: Line, cross_lanes: bool) -> Chain | Miss:
    found = find_chain(line, cross_lanes=cross_lanes) or nearest_miss(line, cross_lanes=cross_lanes)
    assert found is not None
    return found


def _caption(found: Chain | Miss) -> str:
    if isinstance(found, Miss):
        return f"No chain. {found}"
    return f"{str(found).capitalize()}{', which changes lane' if len(set(found.lanes)) > 1 else ''}."


def _line(canvas: Canvas, line: Line, found: Chain | Miss) -> None:
    """A typed line may be longer than the deck. It is then drawn in part, round what was found."""
    first = max(0, min(found.start, len(line) - len(DECK)))
    shown = range(len(line))[first : first + len(DECK)]
    top = canvas.y + 18
    middles = {at: _LINE_LEFT + (at - first) * _PITCH + _CARD[0] / 2 for at in shown}
    heights = _lane_heights(top, _CARD[1])
    is_chain = isinstance(found, Chain)
    for at, x in middles.items():
        canvas.box(x - _CARD[0] / 2, top, _CARD, weight=2.5 if is_chain and at in found.positions else 1)
        canvas.label(x, top - 10, str(at + 1), size=11, ink=GREY)
        canvas.label(x, top + _CARD[1] + 12, line[at], bold=True)
    for lane, y in heights.items():
        canvas.label(MARGIN + 20, y, lane, size=11, ink=GREY)
        canvas.stroke((_LINE_LEFT - 6, y), (_LINE_LEFT + max(len(shown), LENGTH) * _PITCH - 2, y), ink=GREY, weight=0.6)
    if not line:
        canvas.label(_LINE_LEFT + LENGTH * _PITCH / 2, top + _CARD[1] / 2, "The line is empty.", ink=GREY)
    _links(canvas, line, found, middles, heights)
    for at, x in middles.items():
        for lane, y in heights.items():
            counts = at in found.positions and found.symbol in getattr(line[at], lane)
            _symbol(canvas, line[at], lane, (x, y), 12, fill=(INK if is_chain else SHADE) if counts else PAPER)
    canvas.y = top + _CARD[1] + 28
    if len(shown) < len(line):
        canvas.paragraph(f"Positions {first + 1} to {shown[-1] + 1} of {plural(len(line), 'card')}.", ink=GREY)


def _links(canvas: Canvas, line: Line, found: Chain | Miss, xs: dict[int, float], ys: dict[Lane, float]) -> None:
    """A thick line for each joint that connects, and a cross for each that does not."""
    weight = 6 if isinstance(found, Chain) else 3
    before: Lane | None = None
    for left, lane in zip(found.positions[:-1], found.lanes, strict=False):
        if lane:
            canvas.stroke((xs[left], ys[before or lane]), (xs[left], ys[lane]), (xs[left + 1], ys[lane]), weight=weight)
        else:
            _broken(canvas, line[left : left + 2], found.symbol, xs[left], ys)
        before = lane


def _broken(canvas: Canvas, pair: Sequence[Card], symbol: str, left: float, ys: dict[Lane, float]) -> None:
    ends = [[y for lane, y in ys.items() if symbol in getattr(card, lane)] for card in pair]
    x, y = left + _PITCH / 2, sum(ys.values()) / 2
    if all(ends):  # both cards show the symbol, so draw the link that is not allowed
        start, end = min(((a, b) for a in ends[0] for b in ends[1]), key=lambda link: abs(link[0] - link[1]))
        canvas.stroke((left, start), (left + _PITCH, end), weight=1.5, dashes=DASHED)
        y = (start + end) / 2
    canvas.circle(x, y, 9, weight=1)
    canvas.stroke((x - 4.5, y - 4.5), (x + 4.5, y + 4.5), weight=2.5)
    canvas.stroke((x - 4.5, y + 4.5), (x + 4.5, y - 4.5), weight=2.5)


def _hand(canvas: Canvas, cards: Sequence[Card | None], name: str, note: str, *, marked: bool) -> None:
    top, (width, height) = canvas.y + 4, _SMALL_CARD
    canvas.box(MARGIN, top, (100, height), weight=3 if marked else 0.5)
    canvas.fitted(MARGIN + 4, top + 4, (92, 24 if note else 44), name, size=14, bold=True)
    if note:
        canvas.fitted(MARGIN + 4, top + 28, (92, 20), note, size=11)
    for index, card in enumerate(cards):
        left = _HAND_LEFT + index * _SMALL_PITCH
        canvas.box(left, top, _SMALL_CARD, fill=PAPER if card else SHADE)
        if card is None:
            canvas.label(left + width / 2, top + height / 2, "?", size=16)
            continue
        for lane, y in _lane_heights(top, height).items():
            _symbol(canvas, card, lane, (left + width / 2, y), 8, fill=PAPER)
        canvas.label(left + width / 2, top + height + 9, card, size=10)
    canvas.y = top + height + (18 if any(cards) else 6)


def _lane_heights(top: float, height: float) -> dict[Lane, float]:
    return dict(zip(LANES, (top + 0.27 * height, top + 0.73 * height), strict=True))


def _symbol(canvas: Canvas, card: Card, lane: Lane, at: Point, radius: float, *, fill: str) -> None:
    letter, (x, y) = card[0 if lane == "top" else -1], at
    if letter == "C":
        canvas.circle(x, y, 0.9 * radius, fill=fill)
    else:
        canvas.polygon(*((x + radius * dx, y + radius * dy) for dx, dy in _CORNERS[letter]), fill=fill)
