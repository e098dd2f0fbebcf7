"""The Apache Python driver without the waits that it keeps for real clusters."""

import time
from collections.abc import Mapping
from typing import Any, Final

from cassandra import policies
from cassandra.cluster import Cluster

_RECONNECT_EVERY: Final = 0.01
_LONGEST_WAIT: Final = 10


def impatient_cluster(host: str, port: int, options: Mapping[str, Any]) -> Any:
    """It names no execution profile or load balancing policy, so applications may use either kind of configuration."""
    defaults = {
        "port": port,
        "protocol_version": 5,
        "compression": False,
        "max_schema_agreement_wait": 0,
        "schema_metadata_enabled": False,
        "schema_event_refresh_window": 0 if options.get("schema_metadata_enabled") else -1,
        "reconnection_policy": policies.ConstantReconnectionPolicy(_RECONNECT_EVERY, max_attempts=None),
    }
    return Cluster([host], **(defaults | dict(options)))


def connect_when_up(cluster: Any, keyspace: str | None) -> Any:
    """The test before may have cost the driver its connection, and it finds the server again in the background."""
    deadline = time.monotonic() + _LONGEST_WAIT
    while any(host.is_up is False for host in cluster.metadata.all_hosts()) and time.monotonic() < deadline:
        time.sleep(_RECONNECT_EVERY)
    return cluster.connect(keyspace)
