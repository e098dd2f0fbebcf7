"""The Apache Python driver without the waits that it keeps for real clusters."""

from collections.abc import Mapping
from typing import Any, Final

from cassandra import policies
from cassandra.cluster import Cluster

_RECONNECT_EVERY: Final = 0.01


def impatient_cluster(host: str, port: int, options: Mapping[str, Any]) -> Any:
    """It names no execution profile or load balancing policy, so applications may use either kind of configuration."""
    defaults = {
        "port": port,
        "protocol_version": 5,
        "compression": False,
        "max_schema_agreement_wait": 0,
        "schema_metadata_enabled": False,
        "schema_event_refresh_window": 0 if options.get("schema_metadata_enabled") else -1,
        "status_event_refresh_window": 0,
        "topology_event_refresh_window": 0,
        "reconnection_policy": policies.ConstantReconnectionPolicy(_RECONNECT_EVERY, max_attempts=None),
    }
    return Cluster([host], **(defaults | dict(options)))
