"""The trace from each rule to its mark, its tests, the code and the model, and from each cited id back to a rule."""

import ast
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tools.spec.pages import GAMES, RULE_ID, Rule, examples_in, rules_in

NOT_MODELLED = ("S1.4", "C11.1", "S12.1")  # the edition is a parameter of the model, and resigning is no move
MADE_UP_IDS = (
    "tools/spec/trace.py",
    "tests/specs/test_trace.py",
    "tests/specs/test_links.py",
    "tests/specs/test_rulebook.py",
    "tests/_core/test_rulebook.py",
    "web/site/test_build.py",
)
CODE = r"src/(?!cardrules/conformance/).*\.py"  # the runner names the rules to blame, and plays none of them
MODEL = r"specs/lean/\w+/Spec/.*\.lean"
TESTS = r"tests/(?!testing/|conform/)(.*/)?test_\w+\.py"  # those two folders test the test kit

_FOLDERS = ("src", "specs", "tests", "docs", "web", "tools", "examples", "benchmarks")
_GENERATED = ("__pycache__", "build", "dist", "node_modules")
_TEXT = (".py", ".lean", ".md", ".toml", ".json", ".jsonl", ".txt")
_MARK = re.compile(r"\*\*Printed\*\* \([^)]+\)\. |\*\*(Ruling|House|Other reading)\.\*\* ")
_EXAMPLE_SENTENCE = re.compile(r"\*Example:\* .+\.", re.DOTALL)
_RANGE = re.compile(r"\b([CS]\d+)\.(\d+)\]?\s+to\s+\[?\1\.(\d+)\b")
_TEST_NAME = re.compile(r"\bdef (test_\w+)")
_ID_IN_NAME = re.compile(r"_([cs][0-9]+)_([0-9]+)(?![^_])", re.IGNORECASE)


def files_under(root: Path) -> list[str]:
    """The paths of the project's pages and of the files in its folders, but for hidden and generated ones."""
    paths = list(root.glob("*.md"))
    for folder in _FOLDERS:
        for parent, folders, names in os.walk(root / folder):
            folders[:] = [name for name in folders if name[0] != "." and name not in _GENERATED]
            paths += [Path(parent, name) for name in names if name[0] != "."]
    return sorted(path.relative_to(root).as_posix() for path in paths)


def texts_under(root: Path) -> dict[str, str]:
    """The project's text files by their paths, but for those whose rule ids are made up."""
    return {
        name: (root / name).read_text(encoding="utf-8", errors="replace")
        for name in files_under(root)
        if name.endswith(_TEXT) and name not in MADE_UP_IDS
    }


def mentions(text: str) -> Iterator[tuple[str, int]]:
    """Each id in a text, with its offset. A range, such as "S9.1 to S9.4", mentions those in between too."""
    yield from ((found[0], found.start()) for found in RULE_ID.finditer(text))
    for found in _RANGE.finditer(text):
        yield from ((f"{found[1]}.{number}", found.start()) for number in range(int(found[2]) + 1, int(found[3])))


def cited(text: str) -> set[str]:
    """The ids that a text mentions, and those that the names of its tests spell with underscores."""
    names = [_ID_IN_NAME.sub(lambda id: f"_{id[1].upper()}.{id[2]}", name) for name in _TEST_NAME.findall(text)]
    return {found for words in [text, *(name.replace("_", " ") for name in names)] for found, _ in mentions(words)}


def citing_tests(source: str) -> Iterator[tuple[ast.FunctionDef, set[str]]]:
    """Each test function, with the rules that it is a test of: those in its name or its docstring.

    An id further inside is only data, as in a test of how errors are printed.
    """
    for node in ast.walk(ast.parse(source)) if cited(source) else ():
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
            yield node, cited(f"def {node.name}: {ast.get_docstring(node) or ''}")


def _cited_by_tests(source: str) -> set[str]:
    return {found for _, ids in citing_tests(source) for found in ids}


def faults(texts: dict[str, str]) -> Iterator[str]:
    def citations(pattern, read=cited):
        return {found for name, text in texts.items() if re.fullmatch(pattern, name) for found in read(text)}

    rules = [(letter, rule) for letter, game in GAMES.items() for rule in rules_in(texts[f"specs/{game}.md"])]
    tested = citations(TESTS, _cited_by_tests)
    coded, modelled = citations(CODE), citations(MODEL)
    ids = Counter(rule.id for _, rule in rules)
    for letter, rule in rules:
        if not (RULE_ID.fullmatch(rule.id) and rule.id[0] == letter and ids[rule.id] == 1):
            yield f"{rule.id} is not an id of its own"
        yield from _wording_faults(rule)
        if rule.id not in tested and not examples_in(rule.text, rule.id):
            yield f"{rule.id} has no test"
        if rule.id not in coded:
            yield f"{rule.id} is not cited by the code"
        if rule.id not in modelled and rule.id not in NOT_MODELLED:
            yield f"{rule.id} is not cited by the model"
    for name, text in texts.items():
        yield from (f"{name} cites {unknown}, which does not exist" for unknown in sorted(cited(text) - set(ids)))


def _wording_faults(rule: Rule) -> Iterator[str]:
    mark = _MARK.match(rule.text)
    if not mark:
        yield f"{rule.id} has no mark"
    elif mark[1] == "Ruling" and not re.search(r"^\*Turned down:\* \S", rule.text, re.MULTILINE):
        yield f"{rule.id} has no turned-down reading"
    before_blocks = re.split(r"^```\w+\n", rule.text, flags=re.MULTILINE)[:-1]
    if not all(_EXAMPLE_SENTENCE.fullmatch(text.strip().split("\n\n")[-1]) for text in before_blocks):
        yield f"{rule.id} has an example without its sentence"
