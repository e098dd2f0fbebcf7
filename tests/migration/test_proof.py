"""The small form of `python -m devtools.cluster`."""

import pytest

import ringlet
from devtools.cluster import dataset
from devtools.cluster.proof import LEAST_ROWS, prove
from ringlet.types.scalars import NATIVE


def test_its_rows_have_every_type_and_migrate(tmp_path, migrate):
    assert {kind.cql for kind in NATIVE.values()} - {"counter", "empty"} <= set(dataset.COLUMNS)
    with ringlet.connect(tmp_path / "rows") as db:
        dataset.fill(db, 25)
    assert "Compared proof.kinds: 25 rows" in migrate("rows", "copy")


@pytest.mark.reference
def test_three_nodes(tmp_path):
    prove(LEAST_ROWS, "512M", tmp_path)
