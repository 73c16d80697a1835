"""The project's Markdown, copied for Sphinx with what only the site has: a sidebar, steppers and links to the code."""

import hashlib
import posixpath
import re
import shutil
from pathlib import Path

from tools.spec.pages import GAMES, PAGES, RULE_ID, examples_in
from web.site import evidence, panels, reference, table_links
from web.site.sources import Sources, relative

HOME = "docs/index.md"
STEPS = "steps"  # the folder of the examples' pictures

_CODE_OR_LINK = re.compile(
    r"^```(?s:.*?)^```|`[^`]*`|(!?)\[((?:[^][]|\[[^]]*\])*)\]\(([^)#\s]+)([^)]*)\)", re.MULTILINE
)
_EXAMPLE = re.compile(r"^```\w+\n(?s:.*?)^```$(?:\n\n!\[.*)?", re.MULTILINE)
_RULE = re.compile(rf"^### ({RULE_ID.pattern}) (.*)\n((?:(?!#+ ).*\n)*)", re.MULTILINE)


def _staged(path: str) -> str:
    return "index.md" if path == HOME else path


def _raw(html: str) -> str:
    return f"```{{raw}} html\n{html}\n```"


class Stage:
    def __init__(self, root: Path, folder: Path, texts: dict[str, str], sources: Sources, *, has_table: bool):
        self.root, self.folder, self.sources, self.has_table = root, folder, sources, has_table
        self.pages = {path: text for path, text in texts.items() if path.endswith(".md") and path[:6] != "tests/"}
        self.evidence, self.theorems = evidence.gather(texts), evidence.theorems(texts)

    def write(self) -> None:
        for path, text in self.pages.items():
            if path in [f"specs/{name}.md" for name in PAGES]:
                text = self._with_steppers(path, text)
            if path in [f"specs/{game}.md" for game in GAMES.values()]:
                text = _RULE.sub(lambda found, path=path: self._rule(path, *found.groups()), text)
            text = _CODE_OR_LINK.sub(lambda found, path=path: self._link(path, found), text)
            self._place(_staged(path)).write_text(self._home(text) if path == HOME else text, encoding="utf-8")
        for path in self.sources.files:
            if path.endswith((".svg", ".png", ".jpg", ".webp")):
                shutil.copy(self.root / path, self._place(path))

    def _place(self, path: str) -> Path:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        return self.folder / path

    def _link(self, page: str, found: re.Match[str]) -> str:
        """A link follows its page or picture into the site. Other files, and theorems, lead to a source page."""
        image, words, target, rest = found.groups()
        if proof := self.theorems.get(found[0].strip("`")):
            return f'<a class="proof" href="{self.sources.link(proof.path, _staged(page), proof.line)}">{found[0]}</a>'
        if not target or ":" in target:
            return found[0]
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page), target))
        if f"{path}/README.md" in self.pages:
            path += "/README.md"
        if image or path.endswith(".md"):
            return f"{image}[{words}]({relative(_staged(path), _staged(page))}{rest})"
        return f'<a href="{self.sources.link(path, _staged(page))}">{words}</a>'

    def _with_steppers(self, page: str, text: str) -> str:
        def save(picture: str) -> str:
            name = f"{STEPS}/{hashlib.sha256(picture.encode()).hexdigest()[:16]}.svg"
            self._place(name).write_text(picture, encoding="utf-8")
            return relative(name, page)

        examples = iter(examples_in(text, page))
        table = relative(table_links.PAGE, page) if self.has_table else None
        return _EXAMPLE.sub(lambda _: _raw(panels.stepper(next(examples), save, table)), text)

    def _rule(self, page: str, rule_id: str, title: str, body: str) -> str:
        """The rule followed by what stands behind it."""
        panel = panels.behind(
            self.evidence[rule_id],
            lambda place: self.sources.link(place.path, page, place.line),
            has_examples='class="example"' in body,
        )
        return f"### {rule_id} {title}\n{body}{_raw(panel)}\n\n"

    def _home(self, text: str) -> str:
        """The pages that each section links to become a part of the sidebar. The API reference comes last."""
        opening, *sections = re.split(r"^(?=## )", text, flags=re.MULTILINE)
        if self.has_table:
            opening += f'<a class="live" href="{table_links.PAGE}">Play on the live table</a>\n\n'
        trees = []
        for section in sections:
            caption = section.partition("\n")[0].removeprefix("## ")
            entries = [f"{words} <{path}>" for words, path in re.findall(r"^- \[([^]]+)\]\((\S+)\.md\)", section, re.M)]
            trees.append((caption, entries))
        trees.append(("From the docstrings", [reference.INDEX]))
        sidebar = ["\n".join(["```{toctree}", ":hidden:", f":caption: {c}", *entries, "```"]) for c, entries in trees]
        docstrings = f"## From the docstrings\n\n- [Every module]({reference.INDEX}.md) has a page of its public names."
        return "\n\n".join([opening + "".join(sections), docstrings, *sidebar]) + "\n"
