"""Every property test is seeded, and none is timed.

Hypothesis also draws the literals of whichever modules are imported, so a seeded test meets other examples in another
order of tests. A test that asserts what it reached must therefore get there on purpose. To check one, run it with
`--hypothesis-profile=explicit`, which plays its `@example`s alone, or with a few values of `--hypothesis-seed`.
"""

import pytest
from hypothesis import HealthCheck, Phase, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("explicit", settings.get_profile("seeded"), phases=[Phase.explicit])
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=1000)
settings.load_profile("seeded")


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    if config.getoption("--hypothesis-seed") is not None:  # Hypothesis ignores it while `derandomize` is set
        settings.register_profile("reseeded", settings(), derandomize=False, database=None)
        settings.load_profile("reseeded")
