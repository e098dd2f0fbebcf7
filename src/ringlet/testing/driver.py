"""The Apache Python driver without the waits that it keeps for real clusters."""

from collections.abc import Mapping
from typing import Any, Final

from cassandra import policies
from cassandra.cluster import Cluster

_RECONNECT_EVERY: Final = 0.01
#: The driver's own 2 and 5 seconds run out on a busy machine.
_PATIENCE: Final = 60
_DEFAULT_CONTACT_POINT: Final = "127.0.0.1"


def impatient_cluster(host: str, port: int, options: Mapping[str, Any]) -> Any:
    """It names no execution profile or load balancing policy, so applications may use either kind of configuration."""
    defaults = {
        "port": port,
        "protocol_version": 5,
        "compression": False,
        "connect_timeout": _PATIENCE,
        "control_connection_timeout": _PATIENCE,
        "max_schema_agreement_wait": 0,
        "schema_metadata_enabled": False,
        "schema_event_refresh_window": 0 if options.get("schema_metadata_enabled") else -1,
        "status_event_refresh_window": 0,
        "topology_event_refresh_window": 0,
        "reconnection_policy": policies.ConstantReconnectionPolicy(_RECONNECT_EVERY, max_attempts=None),
    }
    # The driver logs a warning whenever contact points come with no policy, even its own default.
    if host != _DEFAULT_CONTACT_POINT:
        defaults["contact_points"] = [host]
    return Cluster(**(defaults | dict(options)))
