"""The README and the manual: their examples run, and their links lead somewhere. tests/cli has the shell examples."""

import doctest
import importlib
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from cardrules import records, snapshots

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"(?:Save this as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def run_page(text, monkeypatch):
    """Run the blocks in order, in one module, and then the tests that they define. Says how many blocks ran."""
    module, ran = ModuleType("manual_page"), 0
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for file, language, block in FENCE.findall(text):
        if file:
            Path(file).write_text(block, "utf-8")
        elif language == "python":
            exec(block, vars(module))
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(block, vars(module), "page", None, 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            vars(module).update(session.globs)
        elif language == "json":
            assert records.loads(block).replay().is_over if '"moves"' in block else snapshots.loads(block)
        else:
            assert language in ("sh", "console")
            continue
        ran += 1
    for name, test in vars(module).items():
        if name.startswith("test_"):
            test()
    return ran


@pytest.mark.parametrize(
    "page", [page for page in PAGES if re.search("```(py|json)", page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_the_examples_run(page, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert run_page(page.read_text("utf-8"), monkeypatch)


@pytest.mark.parametrize("block", ["pycon\n>>> 1\n2\n", "python\ndef test_it():\n    assert 1 == 2\n", "py\n1\n"])
def test_a_wrong_example_fails(block, monkeypatch):
    with pytest.raises(AssertionError):
        run_page(f"```{block}```", monkeypatch)


def test_the_examples_in_docstrings_run():
    sources = [path.relative_to(ROOT / "src") for path in ROOT.glob("src/**/*.py") if b">>> " in path.read_bytes()]
    results = [doctest.testmod(importlib.import_module(".".join(path.with_suffix("").parts))) for path in sources]
    assert len(results) > 5
    assert all(result.attempted and not result.failed for result in results)


@pytest.mark.parametrize(
    "page", [*PAGES, *sorted(ROOT.glob("C*.md")), *sorted(ROOT.glob("specs/*.md"))], ids=lambda page: page.stem
)
def test_links_lead_somewhere(page):
    def leads(path, anchor):
        target = page.parent / (path or page.name)
        if not (anchor and target.exists()):
            return target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
        return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    links = re.findall(r"\]\(([^)#\s]*)#?([^)\s]*)", page.read_text("utf-8"))
    assert [link for link in links if not leads(*link)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == ["index.md"]  # the site's home
