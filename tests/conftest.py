import pytest
from hypothesis import settings

settings.register_profile("ringlet", derandomize=True, deadline=None, database=None)
settings.load_profile("ringlet")


@pytest.fixture(scope="session")
def references():
    """`references.connect(settings)` is a `devtools.wire.Connection` to real Cassandra, started if need be."""
    from devtools.scripts.references import References

    with References() as pool:
        yield pool
