"""An index of the rules and the disputes, which static/search.js reads. Sphinx's own search finds only whole pages."""

import json
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes

from tools.spec.pages import GAMES, RULE_ID

INDEX = "rules.js"


def anchor_rules(app, doctree):
    """A rule's id is an address that outlasts any change to its title. A dispute's address is its number."""
    for section in doctree.findall(nodes.section):
        if found := RULE_ID.match(section[0].astext()):
            section["ids"].append(found[0])
    for number, item in enumerate(_disputes(doctree), 1):
        item["ids"].append(f"dispute-{number}")


def _disputes(doctree) -> Iterator[nodes.list_item]:
    for section in doctree.findall(nodes.section):
        if section[0].astext().endswith(" disputes"):
            yield from section.findall(nodes.list_item)


def _entries(game: str, doctree) -> Iterator[dict[str, str]]:
    def entry(kind: str, anchor: str, title: str, text: str, more: str = "") -> dict[str, str]:
        address = f"specs/{game}.html#{anchor}"
        return {"kind": kind, "game": game, "address": address, "title": title, "text": text, "more": more}

    for section in doctree.findall(nodes.section):
        if found := RULE_ID.match(title := section[0].astext()):
            statement, *more = (" ".join(part.astext().split()) for part in section.findall(nodes.paragraph))
            yield entry("rule", found[0], title, statement, " ".join(more))
    for item in _disputes(doctree):
        question, words = (" ".join(part.astext().split()) for part in (item.next_node(nodes.strong), item))
        yield entry("dispute", item["ids"][-1], question, words.removeprefix(question).strip())


def write_index(app, error):
    if error is None:
        entries = [entry for game in GAMES.values() for entry in _entries(game, app.env.get_doctree(f"specs/{game}"))]
        Path(app.outdir, "_static", INDEX).write_text(f"const RULES = {json.dumps(entries)};\n", encoding="utf-8")


def add_scripts(app, page, template, context, doctree):
    if page == "search":
        app.add_js_file(INDEX)
        app.add_js_file("search.js")
