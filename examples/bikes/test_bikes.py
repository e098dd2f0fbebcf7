"""Ordinary tests. They also pass on Cassandra: pytest --ringlet-target cql://127.0.0.1"""


def test_a_ride_moves_the_bike(bikes):
    bikes.ride(1, "harbour", "market")
    assert bikes.at("market") == [1, 3]


def test_every_test_starts_from_the_seed(bikes):
    assert bikes.at("harbour") == [1, 2]
    assert bikes.fleet_size() == 3
    assert bikes.rides(1) == 0


def test_rides_are_counted(bikes):
    bikes.ride(1, "harbour", "market")
    bikes.ride(1, "market", "harbour")
    assert bikes.rides(1) == 2


def test_a_bike_is_held_for_one_rider(bikes):
    assert bikes.hold(1, "first")
    assert bikes.hold(1, "second") is None
