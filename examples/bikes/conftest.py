import pytest
from bikes import Bikes


@pytest.fixture
def bikes(ringlet_session):
    return Bikes(ringlet_session)
