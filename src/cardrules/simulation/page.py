"""A report as one page of HTML. It has no script and fetches nothing, so it can be mailed or printed."""

from collections.abc import Iterable, Sequence
from html import escape

from .sections import Line, Section

_STYLE = """
:root { color-scheme: light dark; --bar: #2f7fc1; --below: #d0672b; --rule: #8885; }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 58rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .5rem; }
p { margin: .4rem 0; overflow-wrap: anywhere; }
section { break-inside: avoid; }
.wide { overflow-x: auto; margin-bottom: .8rem; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap; border-bottom: 1px solid var(--rule); }
th { font-size: .85rem; vertical-align: bottom; }
.word { text-align: left; white-space: normal; }
.plot { width: 38%; min-width: 9rem; padding-block: 0; text-align: center; }
.plot svg { display: block; overflow: visible; }
.ends { display: flex; justify-content: space-between; font-weight: normal; opacity: .75; }
rect.above { fill: var(--bar); }
rect.below { fill: var(--below); }
line { stroke: currentColor; }
line.zero { opacity: .45; }
"""


def page(title: str, intro: Sequence[str], sections: Iterable[Section]) -> str:
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n<link rel="icon" href="data:,">',
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n<h1>{escape(title)}</h1>",
        *map(_paragraph, [*intro, "These figures describe the bots that played, and people may play otherwise."]),
        *map(_section, sections),
        "</body>\n</html>\n",
    ]
    return "\n".join(parts)


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _section(section: Section) -> str:
    parts = [f"<section>\n<h2>{escape(section.title)}</h2>", _table(section) if section.lines else ""]
    return "\n".join([*parts, *map(_paragraph, section.notes), "</section>"])


def _table(section: Section) -> str:
    def cells(tag: str, texts: Sequence[str]) -> str:
        kinds = [' class="word"' if column < section.words else "" for column in range(len(texts))]
        return "".join(f"<{tag}{kind}>{escape(text)}</{tag}>" for kind, text in zip(kinds, texts, strict=True))

    figures = [0.0, *(figure for line in section.lines for figure in line[1:] if isinstance(figure, int | float))]
    least, most = min(figures), max(figures)
    ends = "".join(f"<span>{end:{'.1%' if section.percent else '.1f'}}</span>" for end in (least, most))
    axis = f'<th class="plot">{escape(section.plotted)}<div class="ends">{ends}</div></th>'
    head = f'<div class="wide"><table>\n<tr>{cells("th", section.head)}{axis}</tr>'
    rows = [f'<tr>{cells("td", row.cells)}<td class="plot">{_bar(row, least, most)}</td></tr>' for row in section.lines]
    return "\n".join([head, *rows, "</table></div>"])


def _bar(line: Line, least: float, most: float) -> str:
    """A bar from 0 and a whisker for its interval. Its table has the figures, so a screen reader skips it."""

    def across(length: float) -> str:
        return f"{length / ((most - least) or 1):.2%}"

    parts = [f'<line class="zero" x1="{across(0 - least)}" x2="{across(0 - least)}" y1="0" y2="30"/>']
    if line.value is not None:
        box = f'x="{across(min(line.value, 0) - least)}" y="7" width="{across(abs(line.value))}" height="16"'
        parts.append(f'<rect class="{"below" if line.value < 0 else "above"}" {box}/>')
    if line.low is not None and line.high is not None and line.low < line.high:
        left, right = across(line.low - least), across(line.high - least)
        parts.append(f'<line x1="{left}" x2="{right}" y1="15" y2="15"/>')
        parts += [f'<line x1="{end}" x2="{end}" y1="10" y2="20"/>' for end in (left, right)]
    return f'<svg width="100%" height="30" aria-hidden="true">{"".join(parts)}</svg>'
