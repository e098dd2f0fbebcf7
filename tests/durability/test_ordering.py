"""Concurrent updates come out exact, and later writes win whatever the system clock does."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import ringlet
from devtools.crash.workloads import CompareAndSet, Counters, numbers
from devtools.wire import Connection
from ringlet.clock import Clock
from ringlet.engine import Engine
from ringlet.query.request import ClientState, Request

HOUR = 3600 * 10**9


def test_counters_and_compare_and_set_are_exact_across_connections_and_sessions(folder):
    counters, register, all_have_read = Counters(), CompareAndSet(), threading.Barrier(3)

    def over_the_wire(seed):
        with Connection(server.host, server.port) as client:
            chance = random.Random(seed)
            return [(counters.write(client, chance), register.write(client, chance)) for _ in range(20)]

    def embedded(_):
        done = []
        for _ in range(20):
            db.execute("UPDATE ks.counters SET n = n + 1 WHERE k = 1")
            seen = db.execute("SELECT n FROM ks.register WHERE k = 0").one().n
            all_have_read.wait(60)  # so at most one of the three can win
            result = db.execute("UPDATE ks.register SET n = %s WHERE k = 0 IF n = %s", (seen + 1, seen))
            done.append((1, result.was_applied))
        return done

    with ringlet.Server(folder) as server, ringlet.connect(str(folder)) as db, ThreadPoolExecutor(6) as pool:
        for statement in (*counters.schema, *register.schema):
            db.execute(statement)
        futures = [pool.submit(work, seed) for seed in range(3) for work in (over_the_wire, embedded)]
        increments, applied = map(sum, zip(*(pair for future in futures for pair in future.result()), strict=True))
        with Connection(server.host, server.port) as client:
            assert numbers(client, "SELECT n FROM ks.counters WHERE k = 1") == [(increments,)]
            assert numbers(client, "SELECT n FROM ks.register") == [(applied,)]
    assert 20 <= applied <= 80


def run(engine, *statements):
    return [engine.query(text, Request(ClientState())) for text in statements][-1]


@pytest.mark.parametrize("restart", ["none", "clean", "crash"])
def test_a_clock_that_steps_back_does_not_make_new_writes_lose(folder, restart):
    engine = Engine(str(folder))
    run(
        engine,
        "CREATE TABLE ks.u (k int PRIMARY KEY, v int, gone int, l list<int>)",
        "DELETE FROM ks.u WHERE k = 2",
        "ALTER TABLE ks.u DROP gone",
        "ALTER TABLE ks.u ADD gone int",
        "UPDATE ks.u SET v = 9, l = l + [1] WHERE k = 1",
        "SELECT * FROM ks.u",  # a scan takes the group to the store, before any commit
    )
    now = engine.clock.real_nanos()
    if restart == "none":
        engine.clock.real_nanos = lambda: now - HOUR
    else:
        engine.close() if restart == "clean" else engine.store.close()
        engine = Engine(str(folder), clock=Clock(lambda: now - HOUR))
    run(
        engine,
        "UPDATE ks.u SET v = 2, gone = 3, l = l + [2] WHERE k = 1",
        "UPDATE ks.u SET v = 4 WHERE k = 2 IF v = null",
    )
    engine.close()
    with ringlet.connect(str(folder)) as db:
        found = sorted(map(tuple, db.execute("SELECT k, v, gone, l FROM ks.u")))
    assert found == [(1, 2, 3, [1, 2]), (2, 4, None, None)]
