"""The compiled code that batches and analysis keep on disk: never stale, and never the cause of a crash."""

import resource
import runpy

import numba
import pytest

from cardrules._core import compiler

SOURCE = """
from cardrules._core.compiler import kernel

@kernel
def total(at):
    return NUMBER + at
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Loads a kernel afresh, as a new process would. It gives its answer, and whether its code came from the disk."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(compiler, "_PACKAGE", tmp_path)
    (tmp_path / "source.py").write_text(SOURCE)
    (tmp_path / "elsewhere").mkdir()
    other = tmp_path / "elsewhere" / "numbers.py"

    def run(number=1110):
        if not other.exists() or other.read_text() != f"NUMBER = {number}":
            other.write_text(f"NUMBER = {number}")
        names = {"NUMBER": runpy.run_path(str(other))["NUMBER"]}
        total = runpy.run_path(str(tmp_path / "source.py"), names, __name__)["total"]
        return total(1), bool(total.stats.cache_hits)

    return run


def test_the_files_are_named_after_the_whole_package():
    assert compiler._PACKAGE.name == "cardrules"


def test_code_is_kept_until_another_file_of_the_package_changes(run):
    assert [run(), run(), run(number=2)] == [(1111, False), (1111, True), (3, False)]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 40])
def test_an_empty_or_damaged_file_is_replaced(run, tmp_path, suffix, kept):
    run()
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:kept])
    assert [run(), run()] == [(1111, False), (1111, True)]


@pytest.mark.parametrize("room", [0, 2000], ids=["no room", "room for the index alone"])
def test_a_full_disk_costs_only_time(run, tmp_path, room):
    run(number=2)
    (tmp_path / "elsewhere" / "numbers.py").write_text("NUMBER = 1110")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        answers = [run(), run()]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [*answers, run(), run()] == [(1111, False)] * 3 + [(1111, True)]
