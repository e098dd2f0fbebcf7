import time
from datetime import UTC, datetime, timedelta

import pytest

import ringlet
from ringlet.testing import ControlledServer

NOON = datetime(2030, 5, 1, 12)


def one(db, cql):
    return tuple(db.execute(cql).one() or ())


def test_it_drives_ttls_and_the_time_functions(server, db):
    server.clock.freeze(NOON)
    db.execute("INSERT INTO t (k, c, v) VALUES (2, 1, 'a') USING TTL 100")
    server.clock.advance(timedelta(seconds=99))
    then = NOON + timedelta(seconds=99)
    read = "SELECT ttl(v), current_timestamp(), to_timestamp(now()) FROM t WHERE k = 2"
    assert one(db, read) == (1, then, then)
    assert server.clock.now() == then
    db.execute("UPDATE ringlet.clock SET now = now + 1s WHERE key = 'local'")
    assert one(db, read) == one(db, "SELECT * FROM t WHERE v = 'a'") == ()
    server.clock.set(NOON)
    assert one(db, read) == ()


def test_an_init_file_sets_the_clock_of_every_test(tmp_path):
    init = tmp_path / "init.cql"
    init.write_text("UPDATE ringlet.clock SET now = '2030-05-01T12:00Z', frozen = true WHERE key = 'local';")
    with ControlledServer(init=[init]) as server:
        server.clock.advance(60)
        server.reset()
        assert server.clock.now() == NOON


def test_it_runs_on_unless_frozen(server, db):
    server.clock.freeze()
    server.clock.set(NOON.replace(tzinfo=UTC))
    assert one(db, "SELECT now, frozen FROM ringlet.clock") == (NOON, True)
    server.clock.unfreeze()
    assert any(server.clock.now() > NOON for _ in range(1_000_000))
    server.reset()
    assert server.clock.now().replace(tzinfo=UTC).timestamp() == pytest.approx(time.time(), abs=600)


def test_it_drives_purging(server, db):
    server.clock.freeze()
    db.execute("DELETE FROM t WHERE k = 2 AND c = 1")
    for seconds, found in [(863_999, ()), (1, (2,))]:
        server.clock.advance(seconds)
        db.execute("INSERT INTO t (k, c) VALUES (2, 1) USING TIMESTAMP 1")
        assert one(db, "SELECT k FROM t WHERE k = 2") == found


def test_an_update_after_a_conditional_write_still_wins(server, db):
    server.clock.advance(86_400)
    db.execute("INSERT INTO t (k, c, v) VALUES (2, 1, 'first') IF NOT EXISTS")
    db.execute("UPDATE t SET v = 'second' WHERE k = 2 AND c = 1")
    assert one(db, "SELECT v FROM t WHERE k = 2") == ("second",)


def test_a_seed_and_a_frozen_clock_repeat_after_each_reset(server, db):
    def draw():
        return [one(db, "SELECT uuid(), now() FROM t") for _ in range(3)]

    db.execute("UPDATE ringlet.clock SET now = '2030-05-01T12:00Z', frozen = true, seed = 7 WHERE key = 'local'")
    seeded, first = server.snapshot(), draw()
    assert len({value for row in first for value in row}) == 6
    server.reset(seeded)
    assert draw() == first
    server.reset(seeded)
    server.clock.seed(None)
    assert draw() != first


@pytest.mark.parametrize("seconds", [-(2**32), 2**32])
def test_it_stays_within_the_times_that_cells_can_hold(server, seconds):
    with pytest.raises(ringlet.InvalidRequest, match="must stay between"):
        server.clock.advance(seconds)
