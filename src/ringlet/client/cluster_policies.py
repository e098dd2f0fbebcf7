"""Where the Apache driver sends a request, and when it may send it again."""

from collections.abc import Sequence
from typing import Any

from cassandra import policies, protocol
from msgspec import Struct

from ringlet.types.base import UNSET, Value
from ringlet.types.token import join_partition_key


class Route(Struct, gc=False):
    """All that the driver's policies ask of a statement."""

    keyspace: str | None
    routing_key: bytes | None
    is_idempotent: bool
    #: What a node answered before another was tried. It stands if there is no other.
    refusal: Exception | None = None


def route_of(handle: tuple[Any, str | None], values: Sequence[Value], idempotent: bool) -> Route:
    prepared, keyspace = handle
    parts: list[Any] = [values[index] for index in prepared.routing_key_indexes]
    # The server refuses a key that is null, unset or too long, in its own words. Any node will do for that.
    is_valid = parts and None not in parts and UNSET not in parts and max(map(len, parts)) <= 0xFFFF
    return Route(keyspace, join_partition_key(parts) if is_valid else None, idempotent or prepared.is_idempotent)


class CautiousRetries(policies.RetryPolicy):  # type: ignore[misc]
    """Tries once more, and only what can do no harm. The driver's default resends any write whose connection broke."""

    def on_write_timeout(self, route: Route, retry_num: int, **_: object) -> tuple[int, None]:
        """On the same node, which has answered, and may be the only one."""
        return self.RETRY if retry_num == 0 and route.is_idempotent else self.RETHROW, None

    def on_unavailable(self, route: Route, **_: object) -> tuple[int, None]:
        return self.RETHROW, None

    def on_request_error(self, route: Route, _level: int, error: Any, retry_num: int) -> tuple[int, None]:
        if isinstance(error, protocol.ErrorMessage):
            route.refusal = error.to_exception()
        never_started = isinstance(error, protocol.IsBootstrappingErrorMessage)
        is_safe = never_started or (retry_num == 0 and route.is_idempotent)
        return self.RETRY_NEXT_HOST if is_safe else self.RETHROW, None
