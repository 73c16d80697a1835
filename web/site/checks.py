"""Checks of the built site: each link leads somewhere, and nothing is loaded from another host."""

import os
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

_IN_STYLES = re.compile(r"""(?:url\(|@import )\s*["']?((?:https?:)?//[^"')\s]*)""")


class _Page(HTMLParser):
    def __init__(self, path: Path):
        super().__init__()
        self.ids, self.links, self.loads = set(), set(), set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        for key, value in attrs:
            if key == "id":
                self.ids.add(value)
            elif key in ("href", "src") and value:
                (self.links if tag == "a" else self.loads).add(value)


def faults(html: Path) -> list[str]:
    pages = {path: _Page(path) for path in sorted(html.rglob("*.html"))}
    found = []
    for path, page in pages.items():
        name = path.relative_to(html).as_posix()
        for address in sorted(page.links | page.loads):
            parts = urlsplit(address)
            if parts.netloc and address in page.loads:
                found.append(f"{name} loads {address} from another host")
            elif not (parts.scheme or parts.netloc):
                target = Path(os.path.normpath(path.parent / unquote(parts.path))) if parts.path else path
                # A fragment with an equals sign is a request to the live table, and not a place on a page.
                place = "" if "=" in parts.fragment else unquote(parts.fragment)
                there = target in pages or (target.is_relative_to(html) and target.exists())
                if not there or (place and target in pages and place not in pages[target].ids):
                    found.append(f"{name} has a broken link to {address[:200]}")
    for path in sorted(html.rglob("*.css")):
        for address in _IN_STYLES.findall(path.read_text(encoding="utf-8")):
            found.append(f"{path.relative_to(html).as_posix()} loads {address} from another host")
    return found
