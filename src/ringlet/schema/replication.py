"""How many replicas a keyspace's `replication` map asks for."""

from collections.abc import Mapping
from typing import Final

from ringlet.errors import ConfigurationException
from ringlet.types.numbers import parse_bounded

STRATEGY_PACKAGE: Final = "org.apache.cassandra.locator."
SIMPLE: Final = STRATEGY_PACKAGE + "SimpleStrategy"
NETWORK_TOPOLOGY: Final = STRATEGY_PACKAGE + "NetworkTopologyStrategy"


def replicas(factor: str) -> int:
    """The count in a factor such as `3`, or `3/0` with its transient part."""
    parts = factor.split("/")
    if len(parts) > 2 or factor.endswith("/"):
        raise ConfigurationException("Replication factor format is <replicas> or <replicas>/<transient>")
    for part in parts:
        if len(part) > 31 or parse_bounded(part, -(2**31), 2**31 - 1) is None:
            raise ConfigurationException(f'For input string: "{part}"')
    if len(parts) == 2 and int(parts[1]) != 0:
        raise ConfigurationException("Transient replication is not enabled on this node")
    count = int(parts[0])
    if count < 0:
        raise ConfigurationException(f"Replication factor must be non-negative, found {count}")
    return count


def total_replicas(replication: Mapping[str, str]) -> int:
    """Over all data centers."""
    return sum(replicas(factor) for name, factor in replication.items() if name != "class")
