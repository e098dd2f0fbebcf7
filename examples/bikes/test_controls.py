"""Tests that need Ringlet's controls. They are skipped on a cql:// target."""

from datetime import datetime

import pytest
from bikes import HOLD_SECONDS, Bikes, TryLater


def test_a_hold_lapses(bikes, ringlet_server):
    ringlet_server.clock.freeze(datetime(2030, 5, 1))
    assert bikes.hold(1, "first")
    ringlet_server.clock.advance(HOLD_SECONDS - 1)
    assert bikes.hold(1, "second") is None
    ringlet_server.clock.advance(1)
    assert bikes.hold(1, "second")


def test_seeded_codes_repeat(bikes, ringlet_server):
    ringlet_server.clock.seed(7)
    code = bikes.hold(1, "first")
    ringlet_server.clock.seed(7)
    assert bikes.hold(2, "second") == code


def test_either_station_takes_the_bike(bikes, ringlet_server):
    bikes.ride(1, "harbour", "park")
    parked = ringlet_server.snapshot()
    for station in ("harbour", "market"):
        ringlet_server.restore(parked)
        bikes.ride(1, "park", station)
        assert 1 in bikes.at(station)
        assert bikes.rides(1) == 2


def test_a_retried_counter_counts_twice(bikes, ringlet_server):
    ringlet_server.faults.timeout(table="rides", times=1, applied=True)
    bikes.ride(1, "harbour", "market")
    assert bikes.rides(1) == 2


@pytest.mark.parametrize("kind", ["timeout", "unavailable", "overloaded", "disconnect"])
def test_a_failed_read_asks_to_try_later(bikes, ringlet_server, kind):
    getattr(ringlet_server.faults, kind)(statement="SELECT number FROM bike")
    with pytest.raises(TryLater):
        bikes.at("harbour")


def test_a_slow_read_is_given_up(ringlet_session, ringlet_server):
    ringlet_server.faults.delay(60, table="bike")
    with pytest.raises(TryLater):
        Bikes(ringlet_session, timeout=0.01).at("harbour")


def test_a_ride_is_cheap(bikes, ringlet_server):
    bikes.ride(1, "harbour", "market")
    bikes.at("market")
    assert ringlet_server.queries[-1].values == ["market"]
    ringlet_server.queries.assert_all_prepared()
    ringlet_server.queries.assert_no_full_scans()
    ringlet_server.queries.assert_few_tombstones()


def test_the_fleet_size_needs_a_full_scan(bikes, ringlet_server):
    bikes.fleet_size()
    with pytest.raises(AssertionError, match="count"):
        ringlet_server.queries.assert_no_full_scans()


def test_a_busy_station_gathers_tombstones(bikes, ringlet_server, ringlet_session):
    departed = ", ".join(map(str, range(100, 1101)))
    ringlet_session.execute(f"DELETE FROM bike WHERE station = 'harbour' AND number IN ({departed})")
    assert bikes.at("harbour") == [1, 2]
    with pytest.raises(AssertionError, match="met 1,001, and Cassandra would warn"):
        ringlet_server.queries.assert_few_tombstones()


def test_a_hold_needs_most_of_the_nodes(bikes, ringlet_server):
    ringlet_server.nodes.stop(2)
    assert bikes.hold(1, "first")
    ringlet_server.nodes.stop(3)
    assert bikes.at("harbour") == [1, 2]
    with pytest.raises(TryLater):
        bikes.hold(2, "second")


def test_a_new_node_takes_over_a_station(ringlet_server):
    assert ringlet_server.nodes.holding("bikes.bike", "harbour") == [1, 2, 3]
    new = ringlet_server.nodes.add()
    assert ringlet_server.nodes.shares("bikes")[new] == pytest.approx(5 / 6)
    assert ringlet_server.nodes.holding("bikes.bike", "harbour") == [1, new, 2]
