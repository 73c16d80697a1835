"""The rulebooks' sentences, as the rules cite them and as each game's table lists them."""

import re
from collections.abc import Iterator

from tools.spec.pages import RULE_ID, rules_in

_CITATION = re.compile(r"(?:\*\*Printed\*\*|\*The rulebook\*) \(([^)]*)\)")
_PLACE = re.compile(r"(.+?) (\d+(?:(?:, | to )\d+)*)")
_ROW = re.compile(r"^\| ([^|]+) (\d+) \| [^|]+ \|([^|]*)\|$", re.MULTILINE)


def sentences(citation: str) -> Iterator[str]:
    """From "Setup 1 to 3; Examples 2", the four sentences "Setup 1" to "Examples 2"."""
    for place in citation.split("; "):
        found = _PLACE.fullmatch(place)
        assert found, f"{place!r} is not a heading and its sentence numbers"
        for span in found[2].split(", "):
            first, _, last = span.partition(" to ")
            yield from (f"{found[1]} {number}" for number in range(int(first), int(last or first) + 1))


def citations(text: str) -> set[tuple[str, str]]:
    """Each sentence that a rule of this page cites, with that rule's id."""
    return {
        (sentence, rule.id)
        for rule in rules_in(text)
        for citation in _CITATION.findall(" ".join(rule.text.split()))
        for sentence in sentences(citation)
    }


def faults(text: str) -> Iterator[str]:
    table = text.partition("## The rulebook, sentence by sentence")[2].partition("\n## ")[0]
    listed, counts = set(), {}
    for heading, number, ids in _ROW.findall(table):
        counts[heading] = counts.get(heading, 0) + 1
        if int(number) != counts[heading]:
            yield f"{heading} {number} is out of order"
        if not RULE_ID.search(ids):
            yield f"{heading} {number} leads to no rule"
        listed |= {(f"{heading} {number}", rule_id) for rule_id in RULE_ID.findall(ids)}
    cited = citations(text)
    yield from (f"the table does not take {sentence} to {rule_id}" for sentence, rule_id in sorted(cited - listed))
    yield from (f"{rule_id} does not cite {sentence}" for sentence, rule_id in sorted(listed - cited))
