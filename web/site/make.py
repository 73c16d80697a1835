"""Builds the site: `python -m web.site.make`. Any fault is printed, and ends the build with status 1."""

import shutil
import sys
from pathlib import Path

from sphinx.cmd.build import build_main

from tools.spec import trace
from tools.spec.pages import ROOT
from web.site import checks, reference
from web.site.sources import Sources
from web.site.staging import STEPS, Stage

HERE = Path(__file__).parent
HTML = HERE / "build" / "html"
TABLE = "web/table/dist"


def build(root: Path, html: Path) -> list[str]:
    """Build the pages under `root` into the folder `html`, and return the faults."""
    texts = trace.texts_under(root)
    if untested := [fault for fault in trace.faults(texts) if fault.endswith("has no test")]:
        return untested

    stage, table = html.with_name("stage"), root / TABLE
    for folder in (stage, html):
        shutil.rmtree(folder, ignore_errors=True)
    sources = Sources(root)
    Stage(root, stage, texts, sources, has_table=table.is_dir()).write()
    reference.write(root, stage)
    if sources.missing:
        return sources.missing
    sources.write(stage)

    options = ["--quiet", "--fail-on-warning", "--conf-dir", str(HERE), "--doctree-dir", str(stage / ".doctrees")]
    if build_main([*options, str(stage), str(html)]):
        return ["Sphinx gave the warnings above. A page that is in no toctree needs a line in docs/index.md."]
    shutil.copytree(stage / STEPS, html / STEPS)
    if table.is_dir():
        shutil.copytree(table, html / "table")
    return checks.faults(html)


if __name__ == "__main__":
    if faults := build(ROOT, HTML):
        sys.exit("\n".join(faults))
    print(f"The site is in {HTML.relative_to(ROOT)}.")
    if not (ROOT / TABLE).is_dir():
        print("It has no live table: `make site` builds that first.")
