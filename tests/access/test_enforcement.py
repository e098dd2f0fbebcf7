"""The paths and caches that scripts cannot reach. tests/scripts/access holds Cassandra's answers."""

import pytest

from devtools.wire import Batch, Execute, Options, Prepare, Query
from tests.access.support import UNAUTHORIZED, select

ONE = (1).to_bytes(4)
INSERT = "INSERT INTO shop.car (id) VALUES ({})"


def prepared(connection, text):
    return Execute(connection.request(Prepare(text)), [ONE])


PATHS = {
    "text": lambda _: Query(INSERT.format(1)),
    "text with values": lambda _: Query(INSERT.format("?"), [ONE]),
    "prepared by another": lambda root: prepared(root, INSERT.format("?")),
    "text batch": lambda _: Query(f"BEGIN BATCH {INSERT.format(1)} APPLY BATCH"),
    "protocol batch of text": lambda _: Batch([Query(INSERT.format(1))]),
    "protocol batch of prepared": lambda root: Batch([prepared(root, INSERT.format("?"))]),
}


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    "withdrawal",
    ["REVOKE MODIFY ON shop.car FROM writer", "REVOKE writer FROM ann", "DROP ROLE writer", "DROP ROLE ann"],
)
def test_rights_end_at_once_however_warm_the_caches(root, ann, path, withdrawal):
    request = PATHS[path](root)
    for _ in range(3):
        assert root.request(request).kind == "void"
        assert ann.request(request).code == UNAUTHORIZED
    for text in ("CREATE ROLE writer", "GRANT MODIFY ON shop.car TO writer", "GRANT writer TO ann"):
        root.run(text)
    assert [ann.request(request).kind for _ in range(3)] == ["void"] * 3
    root.run("TRUNCATE shop.car")
    assert ann.request(request).kind == "void"
    root.run("DELETE FROM shop.car WHERE id = 1")
    root.run(withdrawal)
    assert ann.request(request).code == UNAUTHORIZED
    assert root.run("SELECT * FROM shop.car").rows == []


def test_a_batch_is_refused_whole(root, ann):
    root.run("CREATE TABLE shop.bike (id int PRIMARY KEY)")
    root.run("GRANT MODIFY ON shop.car TO ann")
    for second in ("INSERT INTO shop.bike (id) VALUES (1)", INSERT.format(1) + " IF NOT EXISTS"):
        assert ann.request(Batch([Query(INSERT.format(1)), Query(second)])).code == UNAUTHORIZED
    assert root.run("SELECT * FROM shop.car").rows == []


def test_the_keyspace_of_a_request_is_the_one_checked(root, ann):
    root.run("GRANT SELECT, MODIFY ON KEYSPACE shop TO ann")
    root.run("CREATE KEYSPACE bank WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}")
    root.run("CREATE TABLE bank.car (id int PRIMARY KEY)")
    ann.run("USE shop")
    for text in ("SELECT * FROM car", "DELETE FROM car WHERE id = 1", "TRUNCATE car"):
        ann.run(text)
        assert ann.request(Query(text, (), Options(keyspace="bank"))).code == UNAUTHORIZED


def test_a_revoke_stops_paging(root, ann):
    root.run("GRANT SELECT ON shop.car TO ann")
    for number in range(3):
        root.run(INSERT.format(number))
    state = ann.run("SELECT * FROM shop.car", page_size=1).paging_state
    root.run("REVOKE SELECT ON shop.car FROM ann")
    next_page = Query("SELECT * FROM shop.car", (), Options(page_size=1, paging_state=state))
    assert ann.request(next_page).code == UNAUTHORIZED


def test_a_table_made_again_does_not_inherit_grants(root, ann):
    root.run("GRANT SELECT ON shop.car TO ann")
    ann.run("SELECT * FROM shop.car")
    root.run("DROP TABLE shop.car")
    root.run("CREATE TABLE shop.car (id int PRIMARY KEY, brand text)")
    assert ann.request(Query("SELECT * FROM shop.car")).code == UNAUTHORIZED


@pytest.mark.parametrize(
    "rest", ["", "WHERE k = 1", "WHERE k = 1 AND c = 1", "WHERE tag = 1", "ORDER BY e ANN OF [1, 1] LIMIT 1"]
)
def test_no_read_path_shows_one_role_what_another_unmasked(root, ann, rest):
    root.run("CREATE TABLE shop.card (k int, c int, tag int, e vector<float, 2>, pin text, PRIMARY KEY (k, c))")
    root.run("CREATE INDEX ON shop.card (tag) USING 'sai'")
    root.run("CREATE INDEX ON shop.card (e) USING 'sai'")
    root.run("INSERT INTO shop.card (k, c, tag, e, pin) VALUES (1, 1, 1, [1, 1], '1234')")
    root.run("GRANT SELECT ON shop.card TO ann")
    text = f"SELECT pin FROM shop.card {rest}"
    assert [select(ann, text) for _ in range(8)] == [[{"pin": "'1234'"}]] * 8
    root.run("ALTER TABLE shop.card ALTER pin MASKED WITH DEFAULT")
    for _ in range(8):
        assert select(root, text) == [{"pin": "'1234'"}]
        assert select(ann, text) == [{"pin": "'****'"}]
