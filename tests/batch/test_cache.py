"""The compiled code that batches and analysis keep on disk: never stale, and never the cause of a crash."""

import resource
import runpy
from types import ModuleType

import numba
import numpy as np
import pytest

from cardrules._core import compiler
from cardrules.analysis.compiled import good_move
from cardrules.batch._shared import shuffles
from cardrules.batch.sk8combo import features

SOURCE = """
from cardrules._core.compiler import helper, kernel

@kernel
def total(at):
    return looked_up(at) + module.NUMBER

@helper
def looked_up(at):
    return TABLE[at] + NUMBERS[at] + other(at)
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Loads a kernel afresh, as a new process would. It gives its answer, and whether its code came from the disk."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "source.py").write_text(SOURCE)

    def run(table=1, numbers=10, number=100, other=lambda at: 1000):
        module = ModuleType("module")
        module.NUMBER = number
        names = {"TABLE": np.arange(2000) * table, "NUMBERS": (0, numbers), "other": compiler.helper(other)}
        total = runpy.run_path(str(tmp_path / "source.py"), names | {"module": module}, __name__)["total"]
        return total(1), bool(total.stats.cache_hits)

    return run


def test_code_is_kept_until_anything_that_it_uses_changes(run):
    assert [run(), run()] == [(1111, False), (1111, True)]
    changed = [run(table=2), run(numbers=20), run(number=200), run(other=lambda at: 2000)]
    assert changed == [(1112, False), (1121, False), (1211, False), (2111, False)]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 40])
def test_an_empty_or_damaged_file_is_replaced(run, tmp_path, suffix, kept):
    run()
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:kept])
    assert [run(), run()] == [(1111, False), (1111, True)]


@pytest.mark.parametrize("room", [0, 2000], ids=["no room", "room for the index alone"])
def test_a_full_disk_costs_only_time(run, room):
    run(table=2)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        answers = [run(), run()]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [*answers, run(), run()] == [(1111, False)] * 3 + [(1111, True)]


@pytest.mark.parametrize("kernel", [good_move, features._observe, shuffles._shuffle_due], ids=lambda k: k.__name__)
def test_the_name_of_a_kernels_files_holds_no_address_so_a_later_process_finds_them(kernel):
    used = repr([*compiler._used_by(kernel.py_func.__code__, kernel.py_func.__globals__, set())])
    assert len(used) > 10_000
    assert " at 0x" not in used
