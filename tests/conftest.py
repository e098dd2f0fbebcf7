import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from ringlet.cli import is_compiled

settings.register_profile("ringlet", derandomize=True, deadline=None, database=None)
settings.load_profile("ringlet")
# Hypothesis also draws the constants of whichever of our modules a worker has imported so far, which no seed fixes.
providers._get_local_constants = lambda: providers._local_constants


def pytest_runtest_setup(item):
    if item.get_closest_marker("plain") and is_compiled():
        pytest.skip("compiled code ignores the patch")


@pytest.fixture(scope="session")
def references():
    """`references.connect(settings)` is a `devtools.wire.Connection` to real Cassandra, started if need be."""
    from devtools.scripts.references import References

    with References() as pool:
        yield pool
