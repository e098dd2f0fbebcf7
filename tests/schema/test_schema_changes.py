"""What scripts cannot see: storage ids, slots and object identity, and cases that would harm a shared reference."""

import uuid

import pytest

from ringlet.errors import ConfigurationException, CqlError, InvalidRequest

TABLE = "CREATE TABLE t (k int, c int, s int STATIC, v int, w int, PRIMARY KEY (k, c))"
VIEW = "CREATE MATERIALIZED VIEW by_c AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k)"
BASE = "CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c))"
SASI = "CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = "
ANALYZER = "'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer."


def storage_ids(database):
    tables = database.schema.keyspaces["ks"].tables.values()
    return [each.storage_id for table in tables for each in (table, *table.indexes)]


def test_truncate_replaces_storage_and_nothing_else(database):
    database.run(BASE, "CREATE INDEX ON t (v)", VIEW)
    before, version, id = storage_ids(database), database.schema.version, database.table("t").id
    database.run("TRUNCATE t")
    assert len({*before, *storage_ids(database)}) == 6
    assert (database.schema.version, database.table("t").id) == (version, id)


def test_a_table_made_again_shares_nothing_with_its_namesake(database):
    database.run(TABLE)
    first, version = database.table("t"), database.schema.version
    database.run("DROP TABLE t", TABLE)
    assert database.table("t").storage_id > first.storage_id
    assert database.table("t").id != first.id
    assert database.schema.version != version
    assert uuid.UUID(bytes=first.id).version == 1


def test_untouched_tables_stay_the_same_objects(database):
    database.run("CREATE TYPE u (a int)", "CREATE TABLE other (k int PRIMARY KEY, v u)", BASE, VIEW)
    base, view = database.table("t"), database.table("by_c")
    database.run("ALTER TYPE u ADD b int", "TRUNCATE other", "ALTER KEYSPACE ks WITH durable_writes = false")
    assert database.table("t") is base
    database.run("ALTER TABLE t WITH comment = 'x'")
    assert database.table("by_c") is view


def test_a_slot_stays_with_its_name(database):
    database.run(TABLE, "ALTER TABLE t DROP (w, s)", "ALTER TABLE t ADD (a int, r int STATIC, w int, s int STATIC)")
    table = database.table("t")
    slots = [(name, column.slot) for name, column in table.columns.items()]
    assert slots == [("k", 0), ("c", 0), ("r", 1), ("s", 0), ("a", 3), ("v", 1), ("w", 2)]
    assert (table.epoch, set(table.dropped)) == (1, {"w", "s"})


def test_a_renamed_key_does_not_take_the_slot_of_a_dropped_column(database):
    database.run(TABLE, "ALTER TABLE t DROP v", "ALTER TABLE t RENAME c TO v")
    assert database.table("t").columns["v"].slot == 0


def test_replication_factor_stands_for_every_datacenter(database):
    replication = "replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3}"
    warnings = database.run(f"CREATE KEYSPACE wide WITH {replication}")
    assert warnings == (
        "Your replication factor 3 for keyspace wide is higher than the number of nodes 1 for datacenter west",
    )
    assert {"east": "3", "west": "3"}.items() < database.schema.keyspaces["wide"].replication.items()


def test_the_replication_of_system_auth_can_change(database):
    database.run("ALTER KEYSPACE system_auth WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3}")
    keyspace = database.schema.find_keyspace("system_auth")
    assert keyspace.replication["east"] == "3"
    assert "roles" in keyspace.tables
    assert list(database.schema.keyspaces) == ["ks"]


def test_a_table_id_can_be_given_once(database):
    id = uuid.UUID("5a1c395e-b41f-11e5-9f22-ba0be0483c18")
    database.run(f"{TABLE} WITH id = {id}")
    assert database.table("t").id == id.bytes
    with pytest.raises(InvalidRequest, match=r"ks\.t already has the id"):
        database.run(f"CREATE TABLE other (k int PRIMARY KEY) WITH id = {id}")


@pytest.mark.parametrize(
    "statements",
    [
        [BASE, VIEW, "CREATE TABLE by_c (k int PRIMARY KEY)"],
        [BASE, VIEW, "CREATE TABLE IF NOT EXISTS by_c (k int PRIMARY KEY)"],
        ["CREATE TYPE u (a int)", "ALTER TYPE u ADD b vector<frozen<u>, 2>"],
        ["CREATE TYPE u (a int)", "CREATE TABLE t (k int PRIMARY KEY, v vector<u, 2>)", "DROP TYPE u"],
        [f"{BASE} WITH COMPACT STORAGE", "ALTER TABLE t DROP v"],
        [TABLE, "ALTER TABLE t ADD (a int, b nope)"],
        [TABLE, "ALTER TABLE t DROP (v, k)"],
    ],
)
def test_a_refusal_changes_nothing(database, statements):
    database.run(*statements[:-1])
    schema = database.schema
    with pytest.raises(CqlError):
        database.run(statements[-1])
    assert database.schema is schema


@pytest.mark.parametrize(
    "options",
    [
        ANALYZER + "DelimiterAnalyzer', 'delimiter': 'ab'",
        ANALYZER + "NonTokenizingAnalyzer', 'normalize_uppercase': true, 'normalize_lowercase': true",
        "'mode': 'SPARSE', 'is_literal': false",
    ],
)
def test_sasi_options_that_break_cassandra_are_refused(database, options):
    database.run("CREATE TABLE t (k int PRIMARY KEY, v text)")
    with pytest.raises(ConfigurationException):
        database.run(f"{SASI}{{{options}}}")


@pytest.mark.parametrize("fields", ["a frozen<u{0}>", "a frozen<u{0}>, b frozen<u{0}>"], ids=["deep", "doubling"])
def test_types_built_on_types_meet_a_limit(database, fields):
    database.run("CREATE TYPE u0 (a int)")
    with pytest.raises(InvalidRequest, match="too large"):
        database.run(*[f"CREATE TYPE u{level + 1} ({fields.format(level)})" for level in range(70)])
