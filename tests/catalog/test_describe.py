"""What the scripts cannot show: DESCRIBE without a keyspace, across a schema change, and run as input."""

import pytest

from devtools.scripts.replay import ringlet_client
from devtools.wire import Options, Query
from ringlet.schema.system import SYSTEM_KEYSPACES
from ringlet.syntax.splitter import split_statements

FEATURES = {"materialized_views_enabled": "true", "dynamic_data_masking_enabled": "true"}
SCHEMA = """
CREATE KEYSPACE "Shop" WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 3}
    AND durable_writes = false;
CREATE TYPE "Shop".z (a int, "B ""b" list<int>);
CREATE TYPE "Shop".a ("select" frozen<z>, pair tuple<int, set<text>>);
CREATE TABLE "Shop".t (
    k int, "K" text, c int, d text, s set<int> static, u frozen<a>, m map<text, int>, v vector<float, 3>,
    secret text MASKED WITH mask_inner(1, null), gone frozen<z>, back int, PRIMARY KEY ((k, "K"), c, d)
) WITH CLUSTERING ORDER BY (c DESC, d ASC) AND comment = 'it''s; --' AND bloom_filter_fp_chance = 0.0001
    AND compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 3}
    AND compression = {'enabled': false} AND default_time_to_live = 60;
ALTER TABLE "Shop".t DROP (gone, back) USING TIMESTAMP 5000;
ALTER TABLE "Shop".t ADD back int;
CREATE INDEX ON "Shop".t (entries(m));
CREATE INDEX "Secret" ON "Shop".t (secret) USING 'sai' WITH OPTIONS = {'case_sensitive': 'false'};
CREATE TABLE "Shop".hits (k uuid PRIMARY KEY, n counter);
CREATE TABLE "Shop".people (id int PRIMARY KEY, name text, age int);
CREATE MATERIALIZED VIEW "Shop".by_name AS SELECT name, id FROM "Shop".people
    WHERE name IS NOT NULL AND id IS NOT NULL PRIMARY KEY (name, id) WITH CLUSTERING ORDER BY (id DESC);
"""


def rows(client, text):
    reply = client.request(Query(text))
    assert reply.kind != "error", f"{text}: {reply.message}"
    return reply.rows


def run_script(client, script):
    for piece in split_statements(script):
        rows(client, piece.text)


@pytest.fixture
def client():
    with ringlet_client(":memory:", FEATURES) as client:
        run_script(client, SCHEMA)
        yield client


@pytest.mark.parametrize("statement", ["DESCRIBE SCHEMA", "DESCRIBE SCHEMA WITH INTERNALS"])
def test_the_output_recreates_the_schema(client, statement):
    described = rows(client, statement)
    assert [kind.decode() for _, kind, _, _ in described] == [
        *("keyspace", "type", "type", "table", "table", "materialized_view", "table", "index", "index")
    ]
    columns = "SELECT * FROM system_schema.columns WHERE keyspace_name = 'Shop'"
    with ringlet_client(":memory:", FEATURES) as copy:
        run_script(copy, "\n".join(text.decode() for *_, text in described))
        assert rows(copy, statement) == described
        assert rows(copy, columns) == rows(client, columns)


def test_the_full_schema_adds_the_system_keyspaces(client):
    keyspaces = [name.decode() for _, kind, name, _ in rows(client, "DESCRIBE FULL SCHEMA") if kind == b"keyspace"]
    assert keyspaces == ['"Shop"', *sorted(SYSTEM_KEYSPACES)]
    assert [name.decode() for *_, name in rows(client, "DESCRIBE KEYSPACES")] == keyspaces


@pytest.mark.parametrize("subject", ["KEYSPACE", "TABLE t", "TYPE z", "INDEX i", "FUNCTION f", "MATERIALIZED VIEW v"])
def test_a_name_needs_a_keyspace(client, subject):
    reply = client.request(Query(f"DESCRIBE {subject}"))
    assert (reply.code, reply.message) == (0x2200, "No keyspace specified and no current keyspace")


def test_a_bare_name_without_a_keyspace_is_a_keyspace(client):
    assert client.request(Query("DESCRIBE t")).message == "'t' not found in keyspaces"


def test_paging_is_refused_after_a_schema_change(client):
    first = client.request(Query("DESCRIBE SCHEMA", (), Options(page_size=2)))
    next_page = Query("DESCRIBE SCHEMA", (), Options(page_size=2, paging_state=first.paging_state))
    assert client.request(next_page).rows == rows(client, "DESCRIBE SCHEMA")[2:4]
    rows(client, 'DROP TABLE "Shop".hits')
    assert client.request(next_page).message.startswith("The schema has changed since the previous page")


@pytest.mark.parametrize("state", [b"x", b"\xff" * 24])
def test_a_made_up_paging_state_is_refused(client, state):
    reply = client.request(Query("DESCRIBE SCHEMA", (), Options(page_size=2, paging_state=state)))
    assert (reply.code, reply.message) == (0x000A, "Invalid value for the paging state")
