"""Java's digits for floating-point numbers are not always the shortest, so they are checked against Java's own."""

import random

import pytest

from devtools.wire import Query
from ringlet.types.scalars import DOUBLE, FLOAT


@pytest.mark.reference
@pytest.mark.parametrize("cql_type", [FLOAT, DOUBLE], ids=str)
def test_numbers_are_written_as_the_reference_writes_them(references, cql_type):
    generator = random.Random(1)
    values = [generator.randbytes(cql_type.size) for _ in range(1000)]
    values += [cql_type.pack(generator.random() * 10 ** generator.randint(-12, 30)) for _ in range(1000)]
    values += [cql_type.pack(2.0**power) for power in range(-150, 128)]
    values += [smallest.to_bytes(cql_type.size) for smallest in range(100)]
    connection = references.connect({})
    for value in values:
        reply = connection.request(Query(f"SELECT to_json(({cql_type}) ?) FROM system.local", [value]))
        assert cql_type.to_json(value) == reply.rows[0][0].decode(), value.hex()
