"""Every workload and peer under pytest-benchmark, for its statistics and to compare one commit with another."""

import pytest

from .peers import PEERS
from .workloads import WORKLOADS


@pytest.mark.parametrize("name", [*WORKLOADS, *PEERS])
def test_speed(benchmark, name):
    """A timed call is a chunk of many operations, whose number is kept in `extra_info`."""
    operations = benchmark((WORKLOADS | PEERS)[name]())
    benchmark.extra_info["operations"] = operations
    assert operations > 0
