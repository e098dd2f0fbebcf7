"""Which of two bad JSON values is named follows a Java HashMap, so Cassandra's answers are not kept in a script."""

import pytest

import ringlet
from ringlet.errors import InvalidRequest


@pytest.mark.parametrize(
    ("columns", "blamed"),
    [
        ("k int, c int, y9 int STATIC, a1 int, PRIMARY KEY (k, c)", "a1"),
        ("k int PRIMARY KEY, y9 int, a1 set<int>", "a1"),
        ("k int, y9 int, a1 int, PRIMARY KEY (k, y9)", "y9"),
        ("y9 int, a1 int, PRIMARY KEY (y9, a1)", "y9"),
    ],
)
def test_of_names_that_hash_alike_a_key_column_is_blamed_or_else_the_first_by_name(columns, blamed):
    with ringlet.connect(":memory:") as db:
        db.execute("CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
        db.execute(f"CREATE TABLE ks.t ({columns})")
        with pytest.raises(InvalidRequest, match=f"Error decoding JSON value for {blamed}:"):
            db.execute("""INSERT INTO ks.t JSON '{"y9": "x", "a1": ["x"]}'""")
