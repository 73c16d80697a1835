"""The links of specs/: each rule id, and each game's contents. `python -m tools.spec.links` writes them afresh.

An id is written `[C7.3]`, and the foot of the page says where it leads. So the text stays readable as plain Markdown.
"""

import re
from itertools import groupby

from tools.spec.pages import PAGES, RULE_ID, SPECS, Rule, all_rules, anchor, page

_DEFINITION = re.compile(rf"^\[{RULE_ID.pattern}\]: .*\n", re.MULTILINE)
_CONTENTS = re.compile(r"^## Contents\n(?:(?!## ).*\n)*", re.MULTILINE)
_CODE_HEADING_OR_ID = re.compile(
    rf"^```(?s:.*?)^```|`[^`]*`|^#+ .*|\[({RULE_ID.pattern})\]|({RULE_ID.pattern})", re.MULTILINE
)


def linked(name: str, text: str, rules: list[Rule]) -> str:
    """The page with its contents up to date, and each id outside code and headings a link to its rule."""
    used = set()

    def link(found):
        if not (rule_id := found[1] or found[2]):
            return found[0]
        used.add(rule_id)
        return f"[{rule_id}]"

    text = _DEFINITION.sub("", text).rstrip() + "\n"
    text = _CONTENTS.sub(lambda _: _contents(text, [rule for rule in rules if rule.page == name]), text)
    text = _CODE_HEADING_OR_ID.sub(link, text)
    unknown = used - {rule.id for rule in rules}
    assert not unknown, f"{name}.md cites {', '.join(sorted(unknown))}, which does not exist"
    foot = [f"[{r.id}]: {'' if r.page == name else f'{r.page}.md'}#{r.anchor}\n" for r in rules if r.id in used]
    return f"{text}\n{''.join(foot)}"


def _contents(text: str, rules: list[Rule]) -> str:
    in_section = {section: list(group) for section, group in groupby(rules, lambda rule: rule.section)}
    sections = re.findall(r"^## (.*)", text, re.MULTILINE)
    lines = ["## Contents", ""]
    for section in sections[sections.index("Contents") + 1 :]:
        lines.append(f"- [{section}](#{anchor(section)})")
        lines += [f"  - {rule.id} {rule.title}" for rule in in_section.get(section, ())]
    return "\n".join(lines) + "\n\n"


if __name__ == "__main__":
    for name in PAGES:
        (SPECS / f"{name}.md").write_text(linked(name, page(name), all_rules()), encoding="utf-8", newline="\n")
