"""Our hooks into Sphinx: rule ids become links, docstrings are read as they are written, and source pages are added."""

import json
import re
from functools import partial
from pathlib import Path

from docutils import nodes
from sphinx import addnodes

from cardrules import combo, sk8combo
from tools.spec.pages import GAMES, RULE_ID
from web.site import search

SOURCE_PAGES = "source-pages.json"

_LONG_ROW = 150  # characters
_DEFAULTS = [(combo.Options(), "Options()"), (sk8combo.Options(), "Options()"), (sk8combo.HOUSE, "HOUSE")]
_NO_LINKS_INSIDE = (nodes.reference, nodes.literal, nodes.FixedTextElement, nodes.title, addnodes.desc_signature)


def link_rule_ids(app, doctree, docname):
    for text in [text for text in doctree.findall(nodes.Text) if RULE_ID.search(text)]:
        parent = text.parent
        while parent is not None and not isinstance(parent, _NO_LINKS_INSIDE):
            parent = parent.parent
        if parent is None:
            parts = [nodes.Text(part) for part in re.split(f"({RULE_ID.pattern})", text.astext())]
            for place in range(1, len(parts), 2):
                rule_id = str(parts[place])
                page = app.builder.get_relative_uri(docname, f"specs/{GAMES[rule_id[0]]}")
                parts[place] = nodes.reference("", rule_id, internal=True, refuri=f"{page}#{rule_id}")
            text.parent.replace(text, parts)


def label_wide_tables(app, doctree):
    """Four columns of sentences do not fit a phone. There the style sheet stacks the cells, each with its heading."""
    for table in doctree.findall(nodes.table):
        head, *rows = table.findall(nodes.row)
        if len(head) >= 4 and any(len(row.astext()) > _LONG_ROW for row in rows):
            table["classes"].append("stacked")
            for row in rows:
                for heading, cell in zip(head, row, strict=True):
                    cell.insert(0, nodes.paragraph(text=heading.astext(), classes=["heading"]))


def read_backticks_as_code(app, what, name, value, options, lines):
    """Docstrings mark code as Markdown does. The escaped spaces let it touch a letter, as in a plural."""
    lines[:] = re.sub(r"(?<!`)`([^`]+)`(?!`)", r"\\ ``\1``\\ ", "\n".join(lines)).split("\n")


def tidy_signature(app, what, name, value, options, signature, returns):
    """A class with private fields, such as a state, is not built by calling it. Long defaults go by their names."""
    fields = [field for field in getattr(value, "__attrs_attrs__", ()) if field.init and not field.kw_only]
    if any(field.name.startswith("_") for field in fields):
        return "", None
    for default, short in _DEFAULTS:
        signature = signature and signature.replace(repr(default), short)
    return signature, returns


def add_source_pages(app):
    for name, context in json.loads(Path(app.srcdir, SOURCE_PAGES).read_text(encoding="utf-8")).items():
        yield name, context, "page.html"


def share_sidebars(sidebars, app, page, template, context, doctree):
    """Source pages at one depth have the same sidebar. Working it out for each of them would double the build."""
    if page.startswith("source/"):
        depth, work_out = page.count("/"), context["toctree"]
        context["toctree"] = lambda **how: sidebars.get(depth) or sidebars.setdefault(depth, work_out(**how))


def setup(app):
    app.connect("doctree-read", search.anchor_rules)
    app.connect("doctree-read", label_wide_tables)
    app.connect("html-page-context", search.add_scripts)
    app.connect("build-finished", search.write_index)
    app.connect("doctree-resolved", link_rule_ids)
    app.connect("autodoc-process-docstring", read_backticks_as_code)
    app.connect("autodoc-process-signature", tidy_signature)
    app.connect("html-collect-pages", add_source_pages)
    app.connect("html-page-context", partial(share_sidebars, {}), priority=400)  # before the theme reads it
