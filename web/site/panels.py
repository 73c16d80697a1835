"""The HTML that the site adds to the rules: a stepper for each example, and the links at the end of each rule."""

import re
from collections.abc import Callable
from html import escape

from tools.spec.pages import GAMES, Example
from web.site import table_links
from web.site.evidence import KINDS, Place
from web.site.steps import Step, steps_of

_NOTHING = {
    "Lean": "The model leaves this rule out.",
    "Theorems": "No theorem is about this rule.",
}


def stepper(example: Example, save: Callable[[str], str], table: str | None) -> str:
    """`save` stores a picture and returns its address. `table` is the live table's address, if there is one."""
    steps = "".join(_step(step, save, table) for step in steps_of(example))
    notation = f"<details><summary>In notation</summary><pre>{escape(example.text)}</pre></details>"
    return f'<div class="example"><ol class="steps">{steps}</ol>{notation}</div>'


def _step(step: Step, save: Callable[[str], str], table: str | None) -> str:
    size = " ".join(re.findall(r'(?<= )(?:width|height)="[^"]+"', step.picture.partition(">")[0]))
    described = re.search(r"<desc>(.*?)</desc>", step.picture, re.DOTALL)[1].replace('"', "&quot;")
    caption = escape(step.caption)
    if rule := step.refused_by:
        caption += f' (<a href="{GAMES[rule[0]]}.html#{rule}">{rule}</a>)'
    facts = "".join(f"<li>{escape(fact)}</li>" for fact in step.facts)
    fragment = table and table_links.fragment(step.moment)
    live = f'<a class="live" href="{table}{fragment}">Open on the live table</a>' if fragment else ""
    return (
        f'<li class="{"step refused" if rule else "step"}"><p class="caption">{caption}</p>'
        f'<img src="{save(step.picture)}" {size} loading="lazy" alt="{" ".join(described.split())}">'
        f'<ul class="facts">{facts}</ul>{live}</li>'
    )


def behind(places: dict[str, list[Place]], link: Callable[[Place], str], *, has_examples: bool) -> str:
    rows = []
    for kind in KINDS:
        items = "".join(_place(place, link(place)) for place in places[kind])
        if kind == "Tests" and has_examples:
            items += "<li>The examples above, which are played just as they are written.</li>"
        if kind == "Wrong ports" and items:
            items = f"<li>Faults that we plant in a port, and <code>cardrules conform</code> must catch:</li>{items}"
        rows.append(f"<dt>{kind}</dt><dd>{f'<ul>{items}</ul>' if items else _NOTHING.get(kind, 'None.')}</dd>")
    return f'<details class="behind"><summary>Code, theorems and tests</summary><dl>{"".join(rows)}</dl></details>'


def _place(place: Place, address: str) -> str:
    says = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(re.sub(r"\[([^]]+)\](\([^)]*\))?", r"\1", place.says)))
    where = place.path.removeprefix("src/cardrules/").removeprefix("specs/lean/")
    return f'<li><a href="{address}"><code>{escape(place.name)}</code></a> <span>{says or escape(where)}</span></li>'
