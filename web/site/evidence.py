"""What stands behind each rule: the Python and the Lean that cite it, its theorems, and its tests."""

import ast
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

import attrs

from tools.spec import trace
from tools.spec.pages import GAMES, RULE_ID, rules_in

KINDS = ("Python", "Lean", "Theorems", "Tests", "Wrong ports")

_PORT_LISTS = r"tests/conform/ports/\w+\.toml"
_THEOREM_LISTS = r"specs/theorems/\w+\.md"
_THEOREM_ROW = re.compile(r"^\| `(\w+(?:\.[\w'?]+)+)` \| (.*?) \|(.*?)\|", re.MULTILINE)
_SECTIONS = re.compile(r"[Ss]ections? (\d+)(?: to (\d+))?")
_DECLARATION = re.compile(
    r"^(?:@\[.*?\] )?(?:private |protected )?(?:def|abbrev|structure|inductive|theorem) (\S+)", re.MULTILINE
)


@attrs.frozen
class Place:
    """A named thing in a file. A theorem has its plain English as `says`, and a wrong port has its fault."""

    name: str
    path: str
    line: int
    says: str = ""


def gather(texts: dict[str, str]) -> dict[str, dict[str, list[Place]]]:
    """The places of each kind, by rule id."""
    readers = [
        ("Python", trace.CODE, _in_python),
        ("Lean", trace.MODEL, _in_lean),
        ("Theorems", _THEOREM_LISTS, lambda path, text: _in_theorem_list(path, text, texts)),
        ("Tests", trace.TESTS, _in_tests),
        ("Wrong ports", _PORT_LISTS, _in_port_list),
    ]
    found = defaultdict(lambda: {kind: [] for kind in KINDS})
    for kind, pattern, read in readers:
        for path in sorted((path for path in texts if re.fullmatch(pattern, path)), key=_rules_first):
            for rule_id, place in read(path, texts[path]):
                if place not in found[rule_id][kind]:
                    found[rule_id][kind].append(place)
    return found


def theorems(texts: dict[str, str]) -> dict[str, Place]:
    """Where each listed theorem is proved, by its name."""
    rows = (row for path in texts if re.fullmatch(_THEOREM_LISTS, path) for row in _THEOREM_ROW.findall(texts[path]))
    return {name: _theorem(name, says, texts) for name, says, _ in rows}


def _rules_first(path: str) -> tuple[bool, bool]:
    """The code that plays a rule comes before the bots, batches and checks that also mention it."""
    in_game = re.match(r"src/cardrules/(combo|sk8combo)/", path)
    return not in_game, not re.search(r"/(rules\.py|rounds\.py|judging/)", path)


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _in_python(path: str, text: str) -> Iterator[tuple[str, Place]]:
    """The innermost function or class round each id, or else the constant or the line that it is on."""
    nodes = ast.walk(ast.parse(text)) if RULE_ID.search(text) else ()
    blocks = sorted((n for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)), key=lambda n: n.lineno)
    for rule_id, offset in trace.mentions(text):
        line = _line(text, offset)
        if round_it := [block for block in blocks if block.lineno <= line <= block.end_lineno]:
            yield rule_id, Place(".".join(block.name for block in round_it), path, round_it[-1].lineno)
        else:
            constant = re.match(r"\w+(?=[:,]| =)", text.split("\n")[line - 1])
            yield rule_id, Place(constant[0] if constant else f"line {line}", path, line)


def _in_lean(path: str, text: str) -> Iterator[tuple[str, Place]]:
    """The declaration in the same paragraph as each id, or else the line itself."""
    for rule_id, offset in trace.mentions(text):
        end = (text + "\n\n").index("\n\n", offset)
        around = list(_DECLARATION.finditer(text, text.rfind("\n\n", 0, offset) + 1, end))
        opened = text.rfind("\n/--", 0, offset)
        in_docstring = opened >= 0 and "-/" not in text[opened:offset]
        before = [each for each in around if each.start() < offset]
        nearest = around[len(before) :][:1] if in_docstring else before[-1:]
        line = _line(text, nearest[0].start() if nearest else offset)
        yield rule_id, Place(nearest[0][1] if nearest else f"line {line}", path, line)


def _in_theorem_list(path: str, text: str, texts: dict[str, str]) -> Iterator[tuple[str, Place]]:
    for name, says, rules in _THEOREM_ROW.findall(text):
        place = _theorem(name, says, texts)
        yield from ((rule_id, place) for rule_id in _ids_in(rules, name[0], texts))


def _ids_in(words: str, letter: str, texts: dict[str, str]) -> Iterator[str]:
    """The rules of one game that a cell names, as in "C3.4, C9.1 to C9.3, sections 4 to 6"."""
    yield from sorted(trace.cited(words))
    for low, high in _SECTIONS.findall(words):
        rules = rules_in(texts[f"specs/{GAMES[letter]}.md"])
        yield from (rule.id for rule in rules if int(low) <= int(rule.id[1:].partition(".")[0]) <= int(high or low))


def _theorem(name: str, says: str, texts: dict[str, str]) -> Place:
    library, *_, last = name.split(".")
    statement = re.compile(rf"^theorem (?:\S+\.)?{re.escape(last)}(?=\s)", re.MULTILINE)
    for path, text in texts.items():
        in_library = path.startswith(f"specs/lean/{library}/") and PurePosixPath(path).suffix == ".lean"
        if in_library and (found := statement.search(text)):
            return Place(name, path, _line(text, found.start()), says)
    raise AssertionError(f"{name} is listed as a theorem, and no Lean file states it")


def _in_tests(path: str, text: str) -> Iterator[tuple[str, Place]]:
    for test, ids in trace.citing_tests(text):
        yield from ((rule_id, Place(test.name, path, test.lineno)) for rule_id in sorted(ids))


def _in_port_list(path: str, text: str) -> Iterator[tuple[str, Place]]:
    """Each port that the conformance runner must catch, or else the stated reason for having none."""
    listed = tomllib.loads(text)
    for port, start in zip(listed["wrong"], re.finditer(r"^\[\[wrong]]", text, re.MULTILINE), strict=True):
        name = "turned-down reading" if port.get("turned_down") else "fault"
        yield port["rule"], Place(name, path, _line(text, start.start()), port["fault"])
    for table, name in (("no_port", "none"), ("unplayable", "unplayable reading")):
        for rule_id, why in listed.get(table, {}).items():
            yield rule_id, Place(name, path, _line(text, text.index(f'"{rule_id}"', text.index(f"[{table}]"))), why)
