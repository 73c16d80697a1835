import pytest

from tools.vectors.lean import running_model

pytest.register_assert_rewrite("tests.transcripts")


@pytest.fixture(scope="session")
def model():
    with running_model() as started:
        yield started
