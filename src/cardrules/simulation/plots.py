"""The plots of a report's page, as SVG that the page's style sheet colours."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from itertools import count
from typing import NamedTuple

_MOST_BINS = 40
_LEFT, _WIDTH, _TOP, _HEIGHT = 48, 800, 12, 170


class Scale(NamedTuple):
    low: float
    high: float

    @classmethod
    def over(cls, figures: Iterable[float | None]) -> "Scale":
        """The narrowest that holds these and 0."""
        known = [0.0, *(figure for figure in figures if figure is not None)]
        return cls(min(known), max(known))

    def at(self, figure: float) -> float:
        """In hundredths of the plot's width."""
        return 100 * (figure - self.low) / ((self.high - self.low) or 1)


def bar(scale: Scale, value: float | None, low: float | None, high: float | None) -> str:
    """A bar from 0 and a whisker for its interval. Its table has the figures, so a screen reader skips it."""
    zero = scale.at(0)
    parts = [f'<line class="zero" x1="{zero:.2f}%" x2="{zero:.2f}%" y1="0" y2="30"/>']
    if value is not None:
        start, end = sorted([zero, scale.at(value)])
        kind = ' class="below"' if value < 0 else ""
        parts.append(f'<rect{kind} x="{start:.2f}%" y="7" width="{end - start:.2f}%" height="16"/>')
    if low is not None and high is not None and low < high:
        left, right = (f"{scale.at(end):.2f}%" for end in (low, high))
        parts.append(f'<line x1="{left}" x2="{right}" y1="15" y2="15"/>')
        parts += [f'<line x1="{end}" x2="{end}" y1="10" y2="20"/>' for end in (left, right)]
    return f'<svg width="100%" height="30" aria-hidden="true">{"".join(parts)}</svg>'


def histogram(counts: Sequence[tuple[int, int]], label: str) -> str:
    """Whole numbers, from the lowest, each with how often it came up."""
    lowest, highest = counts[0][0], counts[-1][0]
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if highest // step - lowest // step < _MOST_BINS)
    bins: Counter[int] = Counter()
    for number, times in counts:
        bins[number // step] += times
    places, tallest, base = range(lowest // step, highest // step + 1), max(bins.values()), _TOP + _HEIGHT
    width = _WIDTH / max(len(places), 10)
    parts = [
        f'<text x="{_LEFT - 6}" y="{_TOP + 4}" text-anchor="end">{tallest / bins.total():.0%}</text>',
        f'<text x="{_LEFT - 6}" y="{base}" text-anchor="end">0%</text>',
        *(f'<line class="zero" x1="{_LEFT}" x2="{_LEFT + _WIDTH}" y1="{y}" y2="{y}"/>' for y in (_TOP, base)),
    ]
    for index, place in enumerate(places):
        x, height, start = _LEFT + index * width, _HEIGHT * bins[place] / tallest, place * step
        tip = f"<title>{f'{start} to {start + step - 1}' if step > 1 else start}: {bins[place]:,}</title>"
        box = f'x="{x:.1f}" y="{base - height:.1f}" width="{width - 1:.1f}" height="{height:.1f}"'
        parts.append(f'<rect class="{"below" if place < 0 else ""}" {box}>{tip}</rect>')
        if place % (5 if len(places) > 20 else 2 if len(places) > 10 else 1) == 0:
            parts.append(f'<text x="{x:.1f}" y="{base + 16}" text-anchor="middle">{start}</text>')
    frame = f"0 0 {_LEFT + _WIDTH + 12} {base + 24}"
    return f'<svg viewBox="{frame}" role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'
