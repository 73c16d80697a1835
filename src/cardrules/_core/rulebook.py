"""`cardrules.rule`: the numbered rules, read from the pages of specs/, which a wheel carries."""

import re
from collections.abc import Iterable
from functools import lru_cache

import attrs

from ..errors import InvalidArgument
from .built_in import GAMES
from .checks import require
from .wording import nearest, quoted

_RULE = re.compile(r"^### ([A-Z]\d+\.\d+) (.+)\n\n((?:.+\n?)+(?:\n\*The rulebook\*(?:.+\n?)+)?)", re.MULTILINE)
_MARKUP = re.compile(r"(`[^`]*`)|\[([^]]*)\](?:\([^)]*\))?|\*+")  # code, a link, or emphasis


@attrs.frozen
class Rule:
    """A numbered rule of a built-in game, or a variant's house rule."""

    id: str
    """Such as `S5.1`. An id never changes."""
    title: str
    """Its heading."""
    text: str
    """Its whole statement on one line: a mark such as `Ruling.`, the rule, and any note on what the rulebook says."""

    def __str__(self) -> str:
        return f"{self.id} {self.title}: {self.text}"


def rule(id: str, *, rulesets: Iterable[object] = ()) -> Rule:
    """The rule with this id, such as the `rule` of an `IllegalAction`. Pass a variant to find its house rules.

    >>> rule("S5.1").title
    'Firing'
    """
    require(isinstance(rulesets, Iterable), f"rulesets must be a list of rulesets, not {type(rulesets).__name__}")
    rules = {key: found for game in GAMES for key, found in numbered_rules(game).items()}
    for variant in reversed([*rulesets]):
        for each in getattr(variant, "house_rules", ()):
            rules[each.id.upper()] = Rule(each.id, "House rule", each.text)
    if isinstance(id, str) and (found := rules.get(id.strip().upper())):
        return found
    raise InvalidArgument(f"there is no rule {quoted(id)}; {nearest(id, rules)}")


def spec_page(name: str) -> str:
    from importlib.resources import files  # slow to import, and Combo is played without it

    folder = files("cardrules") / "_specs"  # a wheel has this, and a clone has specs/ at its top
    return ((folder if folder.is_dir() else files("cardrules") / "../../specs") / name).read_text("utf-8")


@lru_cache(maxsize=len(GAMES))
def numbered_rules(game: str) -> dict[str, Rule]:
    found = _RULE.findall(spec_page(f"{game}.md"))
    return {id: Rule(id, _as_text(title), _as_text(statement)) for id, title, statement in found}


def _as_text(markdown: str) -> str:
    return _MARKUP.sub(lambda part: part[1] or part[2] or "", " ".join(markdown.split()))
