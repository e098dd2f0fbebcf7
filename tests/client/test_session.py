"""One suite for every target: what a session does must not depend on where the data is."""

import asyncio
import contextlib
import datetime
import pickle
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

import ringlet
from ringlet import BatchStatement, BatchType, ConsistencyLevel, InvalidRequest, SimpleStatement

VALUES = {
    "ascii": "it's",
    "bigint": -(2**63),
    "blob": b"\x00\xff",
    "boolean": False,
    "date": ringlet.Date(datetime.date(1999, 12, 31)),
    "decimal": Decimal("1.000000000000000000000000000000010"),
    "double": 0.1 + 0.2,
    "duration": ringlet.Duration(14, 3, 1),
    "float": 0.5,
    "inet": "2001:db8::1",
    "int": 2**31 - 1,
    "smallint": -1,
    "text": "'; DROP TABLE kinds; -- 漢 %s",
    "time": ringlet.Time(1),
    "timestamp": datetime.datetime(2020, 1, 2, 3, 4, 5, 678000),
    "timeuuid": uuid.UUID("7d8f0a00-96d1-11eb-8000-00000000cafe"),
    "tinyint": -128,
    "uuid": uuid.UUID("5ea00001-0000-4000-8000-000000000001"),
    "varint": 10**40,
    "list<int>": [3, 1, 3],
    "set<text>": {"b", "a"},
    "map<text, frozen<list<int>>>": {"a": [1]},
    "tuple<int, text>": (None, "x"),
    "vector<float, 2>": [0.5, -1.0],
}
COLUMNS = [f"c{number}" for number in range(len(VALUES))]
SCHEMA = [
    "CREATE KEYSPACE sessions WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
    "CREATE TABLE sessions.t (k text, c int, v text, PRIMARY KEY (k, c))",
    "CREATE TABLE sessions.tally (k text PRIMARY KEY, n counter)",
    "CREATE TYPE sessions.point (x int, label text)",
    "CREATE TABLE sessions.kinds (k int PRIMARY KEY, p point, "
    + ", ".join(f"{column} {kind}" for column, kind in zip(COLUMNS, VALUES, strict=True))
    + ")",
]


@pytest.fixture(
    scope="module", params=["folder", "memory", "server", pytest.param("cassandra", marks=pytest.mark.reference)]
)
def db(request, tmp_path_factory):
    with contextlib.ExitStack() as stack:
        if request.param == "server":
            server = stack.enter_context(ringlet.Server(":memory:"))
            target = f"cql://{server.host}:{server.port}"
        elif request.param == "cassandra":
            target = "cql://{}:{}".format(*request.getfixturevalue("references").connect({}).address)
        else:
            target = ":memory:" if request.param == "memory" else tmp_path_factory.mktemp("data")
        session = stack.enter_context(ringlet.connect(target))
        session.execute("DROP KEYSPACE IF EXISTS sessions")
        for statement in SCHEMA:
            session.execute(statement)
        session.set_keyspace("sessions")
        yield session
        session.execute("DROP KEYSPACE sessions")


@pytest.fixture
def key(request):
    """A partition for this test alone."""
    return request.node.name


def fill(db, key, count):
    insert = db.prepare("INSERT INTO t (k, c) VALUES (?, ?)")
    for future in [db.execute_async(insert, (key, c)) for c in range(count)]:
        future.result()


@pytest.mark.parametrize("prepared", [False, True])
def test_every_type_comes_back_as_it_went_in(db, prepared):
    markers = ", ".join(["?" if prepared else "%s"] * (len(COLUMNS) + 1))
    insert = f"INSERT INTO kinds (k, {', '.join(COLUMNS)}) VALUES ({markers})"
    db.execute(db.prepare(insert) if prepared else insert, (int(prepared), *VALUES.values()))
    row = db.execute(f"SELECT {', '.join(COLUMNS)} FROM kinds WHERE k = %s", [int(prepared)]).one()
    assert dict(zip(VALUES, row, strict=True)) == VALUES
    assert str(row[list(VALUES).index("decimal")]) == str(VALUES["decimal"])


def test_the_ttls_of_elements_may_be_null(db):
    column = COLUMNS[list(VALUES).index("list<int>")]
    db.execute(f"INSERT INTO sessions.kinds (k, {column}) VALUES (77, [1])")
    db.execute(f"UPDATE sessions.kinds USING TTL 100000 SET {column} = {column} + [2] WHERE k = 77")
    (ttls,) = db.execute(f"SELECT ttl({column}) FROM sessions.kinds WHERE k = 77").one()
    assert [ttl is None for ttl in ttls] == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        "CREATE ROLE a WITH PASSWORD = 'hunter2' AND logn = true",
        "ALTER ROLE a WITH PASSWORD 'hunter2'",
        "ALTER /* a */ ROLE a WITH PASSWORD 'hunter2'",
        "INSERT INTO t (k) VALUES ('a') PASSWORD 'hunter2'",
    ],
)
def test_a_syntax_error_shows_no_password(db, text):
    for attempt in (db.execute, db.prepare, lambda text: db.execute(BatchStatement().add(text))):
        with pytest.raises(ringlet.SyntaxException) as refusal:
            attempt(text)
        assert "hunter2" not in repr(refusal.value)


@pytest.mark.parametrize(
    ("options", "paging_state", "error"),
    [
        ({"consistency_level": "QUORUM"}, None, InvalidRequest),
        ({"serial_consistency_level": 99}, None, InvalidRequest),
        ({"fetch_size": "3"}, None, InvalidRequest),
        ({}, "text", InvalidRequest),
        ({}, b"junk", ringlet.ProtocolError),
    ],
)
def test_a_bad_option_fails_its_own_request_alone(db, options, paging_state, error):
    read = "SELECT * FROM t WHERE k = 'nothing'"
    with pytest.raises(error):
        db.execute(SimpleStatement(read, **options), paging_state=paging_state)
    assert db.execute(SimpleStatement(read, fetch_size=2**40), paging_state=b"").all() == []


def test_a_batch_whose_statement_was_prepared_twice(db):
    db.execute("CREATE TABLE twice (k int PRIMARY KEY)")
    insert = db.prepare("INSERT INTO twice (k) VALUES (?)")
    db.prepare(insert.query_string)
    db.execute("ALTER TABLE twice ADD v int")
    db.execute(BatchStatement().add(insert, [1]))
    assert db.execute("SELECT k FROM twice").all() == [(1,)]


def test_the_text_of_a_batch_is_in_the_current_keyspace(db, key):
    db.execute("USE system")
    try:
        batch = BatchStatement().add(db.prepare("INSERT INTO sessions.t (k, c) VALUES (?, 1)"), [key])
        with pytest.raises(InvalidRequest, match="table t does not exist"):
            db.execute(batch.add("INSERT INTO t (k, c) VALUES (%s, 2)", [key]))
    finally:
        db.execute("USE sessions")


def test_user_types_have_named_fields(db):
    db.execute(db.prepare("UPDATE kinds SET p = ? WHERE k = 7"), [(1, "a")])
    point = db.execute("SELECT p FROM kinds WHERE k = 7").one().p
    assert (point.x, point.label) == (1, "a")


def test_named_parameters(db, key):
    db.execute("INSERT INTO t (k, c, v) VALUES (%(k)s, 1, %(k)s)", {"k": key})
    assert db.execute(db.prepare("SELECT v FROM t WHERE k = :key AND c = ?"), {"key": key, "c": 1}).one().v == key


def test_null_erases_and_unset_does_not(db, key):
    insert = db.prepare("INSERT INTO t (k, c, v) VALUES (?, ?, ?)")
    select = db.prepare("SELECT v FROM t WHERE k = ?").bind([key])
    for parameters in [(key, 1, "kept"), (key, 1, ringlet.UNSET_VALUE), (key, 1), {"k": key, "c": 1}]:
        db.execute(insert, parameters)
        assert db.execute(select).one().v == "kept"
    db.execute(insert, (key, 1, None))
    assert db.execute(select).one().v is None


def test_rows_are_named_tuples(db, key):
    fill(db, key, 2)
    result = db.execute('SELECT c, max(c), c AS "class", c FROM t WHERE k = %s', [key])
    assert result.column_names == ["c", "system.max(c)", "class", "c"]
    assert [str(kind) for kind in result.column_types] == ["int"] * 4
    assert result.one()._asdict() == {"c": 0, "system_max_c": 1, "field_2_": 0, "field_3_": 0}
    assert pickle.loads(pickle.dumps(result.one())).system_max_c == 1


def test_no_rows(db, key):
    for result in [db.execute("SELECT * FROM t WHERE k = %s", [key]), db.execute("DELETE FROM t WHERE k = %s", [key])]:
        assert (result.one(), result.all(), bool(result), result.has_more_pages) == (None, [], False, False)


def test_pages_are_fetched_when_needed(db, key):
    fill(db, key, 5)
    select = SimpleStatement("SELECT c FROM t WHERE k = %s", fetch_size=2)
    result = db.execute(select, [key])
    assert result.current_rows == [(0,), (1,)]
    assert db.execute(select, [key], paging_state=result.paging_state).all() == [(2,), (3,), (4,)]
    db.execute("DELETE FROM t WHERE k = %s AND c = 3", [key])
    assert [row.c for row in result] == [0, 1, 2, 4]


def test_a_later_use_does_not_move_pages_or_prepared_statements(db, key):
    fill(db, key, 3)
    prepared = db.prepare("SELECT count(*) FROM t WHERE k = ?")
    result = db.execute(SimpleStatement("SELECT c FROM t WHERE k = %s", fetch_size=1), [key])
    db.execute("USE system")
    try:
        assert db.keyspace == "system"
        assert len(result.all()) == 3
        db.execute("ALTER TABLE sessions.t WITH gc_grace_seconds = 5000")  # Makes a server forget the statement.
        assert db.execute(prepared, [key]).one().count == 3
    finally:
        db.set_keyspace("sessions")


def test_a_prepared_select_sees_a_new_column(db):
    db.execute("CREATE TABLE growing (k int PRIMARY KEY)")
    db.execute("INSERT INTO growing (k) VALUES (1)")
    select = db.prepare("SELECT * FROM growing")
    assert db.execute(select).one() == (1,)
    db.execute("ALTER TABLE growing ADD v text")
    assert db.execute(select).one()._asdict() == {"k": 1, "v": None}


def test_a_batch_outlives_a_change_of_its_table(db):
    db.execute("CREATE TABLE changing (k int PRIMARY KEY)")
    batch = BatchStatement().add(db.prepare("INSERT INTO changing (k) VALUES (?)"), [1])
    db.execute("ALTER TABLE changing ADD v int")  # A server forgets the table's prepared statements.
    db.execute(batch)
    assert db.execute("SELECT * FROM changing").all() == [(1, None)]


def test_conditional_writes(db, key):
    insert = db.prepare("INSERT INTO t (k, c, v) VALUES (?, 1, ?) IF NOT EXISTS")
    assert db.execute(insert, (key, "first")).was_applied
    second = db.execute(insert, (key, "second"))
    assert (second.was_applied, second.one().applied, second.one().v) == (False, False, "first")
    with pytest.raises(ringlet.SessionError, match="conditional"):
        _ = db.execute("SELECT * FROM t").was_applied


def test_batches(db, key):
    insert = db.prepare("INSERT INTO t (k, c) VALUES (?, ?)")
    batch = BatchStatement().add(insert, (key, 1)).add(insert.bind((key, 2)))
    db.execute(batch.add("INSERT INTO t (k, c) VALUES (%s, 3)", [key]))
    with pytest.raises(InvalidRequest):
        db.execute(BatchStatement().add(insert, (key, 4)).add(insert, (None, 5)))
    assert [row.c for row in db.execute("SELECT c FROM t WHERE k = %s", [key])] == [1, 2, 3]

    add = db.prepare("UPDATE tally SET n = n + ? WHERE k = ?")
    db.execute(BatchStatement(BatchType.COUNTER).add(add, (2, key)).add(add, (3, key)))
    assert db.execute("SELECT n FROM tally WHERE k = %s", [key]).one().n == 5


def test_warnings(db):
    assert db.execute("SELECT count(*) FROM t").warnings == ["Aggregation query used without partition key"]
    assert db.execute("SELECT k FROM t LIMIT 1").warnings == []


def test_a_consistency_level_may_be_any_number_that_equals_one(db):
    statement = SimpleStatement("SELECT * FROM t WHERE k = 'a'", consistency_level=float(ConsistencyLevel.ANY))
    with pytest.raises(InvalidRequest, match="ANY ConsistencyLevel is only supported for writes"):
        db.execute(statement)


def test_consistency_reaches_the_database(db):
    assert db.default_consistency_level == ConsistencyLevel.LOCAL_QUORUM
    with pytest.raises(InvalidRequest, match="ANY ConsistencyLevel is only supported for writes"):
        db.execute(SimpleStatement("SELECT * FROM t WHERE k = 'a'", consistency_level=ConsistencyLevel.ANY))


def test_refusals_keep_their_class_and_text(db):
    for run in (db.execute, db.prepare, lambda text: db.execute_async(text).result()):
        with pytest.raises(InvalidRequest, match=r"^table missing does not exist$"):
            run("SELECT * FROM missing")
    with pytest.raises(ringlet.AlreadyExists) as exists:
        db.execute("CREATE TABLE t (k int PRIMARY KEY)")
    assert (exists.value.keyspace, exists.value.table) == ("sessions", "t")
    with pytest.raises(ringlet.SyntaxException) as syntax:
        db.execute("SELECT *\nFORM t")
    assert (syntax.value.line, syntax.value.column) == (2, 0)
    with pytest.raises(ringlet.Unauthorized):
        db.execute("DROP KEYSPACE system")
    with pytest.raises(ringlet.ConfigurationException):
        db.execute("CREATE KEYSPACE k WITH replication = {'class': 'Nothing'}")


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        (("a", "1"), "Invalid parameter c"),
        (("a", 2**31), "Invalid parameter c"),
        ((object(), 1), "Invalid parameter k"),
        (("a", 1, 2), "2 markers but 3 values"),
        ("ab", "not str"),
        ((None, 1), "Invalid null value"),
        ({"c": 1}, "Invalid unset value"),
    ],
)
def test_bad_parameters(db, parameters, message):
    with pytest.raises(InvalidRequest, match=message):
        db.execute(db.prepare("SELECT * FROM t WHERE k = ? AND c = ?"), parameters)


def test_text_that_is_not_unicode(db):
    with pytest.raises(ringlet.CqlError):
        db.execute("SELECT * FROM t WHERE k = '\ud800'")


def test_threads(db, key):
    add = db.prepare("UPDATE tally SET n = n + 1 WHERE k = ?")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: db.execute(add, [key]), range(100)))
    assert db.execute("SELECT n FROM tally WHERE k = %s", [key]).one().n == 100


def test_callbacks_page_through_a_result(db, key):
    fill(db, key, 5)
    seen, finished = [], threading.Event()
    future = db.execute_async(SimpleStatement("SELECT c FROM t WHERE k = %s", fetch_size=2), [key])

    def on_page(rows):
        seen.extend(row.c for row in rows)
        future.start_fetching_next_page() if future.has_more_pages else finished.set()

    future.add_callbacks(on_page, seen.append)
    assert finished.wait(30)
    assert seen == [0, 1, 2, 3, 4]


def test_errbacks(db):
    failed = threading.Event()
    db.execute_async("SELECT * FROM missing").add_errback(lambda _error, event: event.set(), failed)
    assert failed.wait(30)


def test_await(db, key):
    async def write_then_read():
        await db.execute_async("INSERT INTO t (k, c) VALUES (%s, 4)", [key])
        return await db.execute_async("SELECT c FROM t WHERE k = %s", [key])

    assert asyncio.run(write_then_read()).one().c == 4
