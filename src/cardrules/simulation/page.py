"""A report as one page of HTML. It has no script and fetches nothing, so it can be mailed or printed."""

from collections.abc import Iterable, Sequence
from html import escape

from .plots import Scale, bar, histogram
from .sections import Section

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
figure { margin: 1rem 0; }
figcaption { font-size: .85rem; opacity: .75; }
svg text { fill: currentColor; font-size: 12px; }
rect { fill: var(--bar); }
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
    parts += map(_paragraph, section.notes)
    if section.histogram:
        caption = "How often a player scored so many points in a round"
        parts.append(f"<figure>{histogram(section.histogram, caption)}<figcaption>{caption}</figcaption></figure>")
    return "\n".join([*parts, "</section>"])


def _table(section: Section) -> str:
    def cells(tag: str, texts: Sequence[str]) -> str:
        kinds = [' class="word"' if column < section.words else "" for column in range(len(texts))]
        return "".join(f"<{tag}{kind}>{escape(text)}</{tag}>" for kind, text in zip(kinds, texts, strict=True))

    scale = Scale.over(figure for line in section.lines for figure in (line.value, line.low, line.high))
    ends = "".join(f"<span>{end:{'.1%' if section.percent else '.1f'}}</span>" for end in scale)
    axis = f'<th class="plot">{escape(section.plotted)}<div class="ends">{ends}</div></th>'
    rows = [
        f'<tr>{cells("td", line.cells)}<td class="plot">{bar(scale, line.value, line.low, line.high)}</td></tr>'
        for line in section.lines
    ]
    return "\n".join(
        [f'<div class="wide"><table>\n<tr>{cells("th", section.head)}{axis}</tr>', *rows, "</table></div>"]
    )
