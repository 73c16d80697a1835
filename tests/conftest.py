"""Every property test is seeded, and none is timed."""

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.explicit, Phase.generate])
settings.load_profile("seeded")

# Hypothesis also draws the literals of whichever modules are imported, so that a seeded test would meet other examples
# in another order of tests. It has no setting for this: keep it to the empty pool that it starts with.
pytest.MonkeyPatch().setattr(providers, "_get_local_constants", lambda: providers._local_constants)
