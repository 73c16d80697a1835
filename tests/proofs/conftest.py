import pytest

from cardrules.conformance.process import running
from tools.vectors.lean import built_model


@pytest.fixture(scope="session")
def model():
    with running([built_model()]) as port:
        yield port
