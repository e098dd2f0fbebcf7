import contextlib

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from ringlet.errors import CqlError
from ringlet.schema.model import EMPTY_SCHEMA
from ringlet.schema.stored import dump_changes, load_schema

STATEMENTS = [
    'CREATE TYPE u (a int, "B" list<text>)',
    "CREATE TYPE holder (u frozen<u>, v vector<frozen<u>, 2>)",
    "CREATE TABLE t (k int, c text, v int MASKED WITH mask_replace(7), m map<int, frozen<u>>, PRIMARY KEY (k, c))"
    " WITH CLUSTERING ORDER BY (c DESC) AND compaction = {'class': 'LeveledCompactionStrategy'}",
    "CREATE TABLE wide (a int, b date, c uuid, s set<inet> STATIC, h holder, p tuple<int, u>, PRIMARY KEY ((b, a), c))",
    "CREATE TABLE counts (k int PRIMARY KEY, n counter) WITH COMPACT STORAGE",
    "CREATE INDEX ON t (KEYS(m)) USING 'sai'",
    "CREATE MATERIALIZED VIEW by_c AS SELECT * FROM t WHERE k > 1 AND c = 'it''s' PRIMARY KEY (c, k)",
    "ALTER TYPE u ADD z duration",
    "ALTER TABLE wide DROP (s, p) USING TIMESTAMP -5",
    "ALTER TABLE t ADD e 'EmptyType'",
    "ALTER KEYSPACE system_auth WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}",
    "TRUNCATE t",
]
REMOVALS = [
    "DROP TABLE wide",
    "DROP TYPE holder",
    "DROP MATERIALIZED VIEW by_c",
    "DROP INDEX t_m_idx",
    "DROP KEYSPACE ks",
    "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy'}",
]


def contents(schema):
    """Schemas, keyspaces and tables are equal only to themselves."""

    def of_keyspace(keyspace):
        tables = {name: (asdict(table), list(table.columns)) for name, table in keyspace.tables.items()}
        return asdict(keyspace) | {"tables": tables}

    return asdict(schema) | {"keyspaces": {name: of_keyspace(each) for name, each in schema.keyspaces.items()}}


def test_nothing_stored_is_the_empty_schema():
    assert contents(load_schema([])) == contents(EMPTY_SCHEMA)


def test_every_part_of_a_schema_comes_back(database):
    database.run(*STATEMENTS)
    assert contents(load_schema(reversed(dump_changes(EMPTY_SCHEMA, database.schema).items()))) == contents(
        database.schema
    )


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(statements=st.lists(st.sampled_from(STATEMENTS + REMOVALS), max_size=12))
def test_stored_changes_add_up_to_the_schema(database, statements):
    database = type(database)()
    for statement in STATEMENTS[:4] + statements:
        with contextlib.suppress(CqlError):
            database.run(statement)
    assert contents(load_schema(database.entries.items())) == contents(database.schema)


def test_the_format_on_disk(database):
    """Changing these bytes needs a new format version."""
    database.run("CREATE TYPE u (a list<int>)")
    assert database.entries[b"kks"] == (
        b"\x93\x82\xa5class\xd9+org.apache.cassandra.locator.SimpleStrategy\xb2replication_factor\xa11\xc3"
        b"\x91\x96\xa4user\xa2ks\xa1u\x91\xa1a\x91\x93\xa4list\xa3int\xc2\xc2"
    )
