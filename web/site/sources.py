"""A page inside the site for each file or folder of the project that something links to."""

import json
import posixpath
from html import escape
from pathlib import Path

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from tools.spec.trace import files_under
from web.site.extension import SOURCE_PAGES

_LANGUAGES = {".py": "python", ".lean": "lean4", ".toml": "toml", ".mk": "make", ".ts": "typescript", ".c": "c"}


def relative(target: str, page: str) -> str:
    """The link from one path in the site to another."""
    return posixpath.relpath(target, posixpath.dirname(page) or ".")


def _page(path: str) -> str:
    return "source/" + path.replace("/.", "/dot-").removeprefix(".")  # some hosts do not serve hidden files


class Sources:
    def __init__(self, root: Path):
        self.root, self.files = root, files_under(root)
        self.wanted: set[str] = set()
        self.missing: list[str] = []

    def link(self, path: str, page: str, line: int | None = None) -> str:
        """The link from a page of the site to this path of the project, which now gets a page."""
        if path.startswith("..") or not (self.root / path).exists():
            self.missing.append(f"{page} links to {path}, which is not in the project")
        self.wanted.add(path)
        return relative(f"{_page(path)}.html", page) + (f"#L-{line}" if line else "")

    def write(self, stage: Path) -> None:
        pages = {}
        while waiting := [path for path in sorted(self.wanted) if _page(path) not in pages]:
            for path in waiting:
                body = self._folder(path) if (self.root / path).is_dir() else self._file(path)
                heading = f'<h1 class="source">{escape(path)}</h1>'
                pages[_page(path)] = {"title": escape(path), "body": heading + body, "meta": {"hide-toc": ""}}
        (stage / SOURCE_PAGES).write_text(json.dumps(pages), encoding="utf-8")

    def _folder(self, path: str) -> str:
        inside = [name for name in self.files if name.startswith(f"{path}/")]
        items = (f'<li><a href="{self.link(name, _page(path))}">{escape(name)}</a></li>' for name in inside)
        return f"<ul>{''.join(items)}</ul>"

    def _file(self, path: str) -> str:
        try:
            text = (self.root / path).read_text(encoding="utf-8")
        except UnicodeDecodeError:
            return "<p>This file is not text. You will find it in a clone of the project.</p>"
        lexer = get_lexer_by_name(_LANGUAGES.get(Path(path).suffix, "text"), stripnl=False)
        return highlight(text, lexer, HtmlFormatter(linenos="inline", linespans="L", cssclass="highlight source"))
