"""Placement on any ring, against the Apache driver's own, by which it routes requests."""

import pytest
from cassandra.metadata import ReplicationStrategy
from hypothesis import given, settings
from hypothesis import strategies as st

from ringlet.schema.replication import NETWORK_TOPOLOGY, SIMPLE
from ringlet.schema.ring import Member, Ring

factors = st.integers(1, 5).map(str)
replications = st.one_of(
    st.fixed_dictionaries({"class": st.just(SIMPLE), "replication_factor": factors}),
    st.fixed_dictionaries({"class": st.just(NETWORK_TOPOLOGY), "east": factors}, optional={"west": factors}),
)


@st.composite
def rings(draw):
    tokens = draw(st.lists(st.integers(-(2**63) + 1, 2**63 - 1), min_size=1, max_size=8, unique=True))
    places = st.tuples(st.sampled_from(["east", "west"]), st.sampled_from("abc"))
    return Ring(Member(number, "", number, *draw(places), (token,), b"", 0) for number, token in enumerate(tokens))


@settings(derandomize=True, max_examples=80, deadline=None)
@given(rings(), replications)
def test_replicas_are_where_the_driver_looks_for_them(ring, replication):
    options = dict(replication)
    strategy = ReplicationStrategy.create(options.pop("class"), options)
    owners = {member.tokens[0]: member for member in ring.members}
    expected = strategy.make_token_replica_map(owners, ring.tokens)
    for token in ring.tokens:
        assert set(ring.replicas(replication, token)) == set(expected[token])
    assert sum(ring.shares(replication).values()) == pytest.approx(len(expected[ring.tokens[0]]))


def test_a_range_ends_at_its_token_and_the_last_one_wraps():
    ring = Ring(Member(number, "", number, "dc", "r", (token,), b"", 0) for number, token in [(1, -10), (2, 10)])
    simple = {"class": SIMPLE, "replication_factor": "1"}
    assert [ring.replicas(simple, token)[0].number for token in (-11, -10, -9, 10, 11)] == [1, 1, 2, 2, 1]
    assert [ring.ranges_between(*span) for span in [(-9, 10), (-10, 10), (0, 11), (1, 0)]] == [
        [10],
        [-10, 10],
        [10, -10],
        [],
    ]
