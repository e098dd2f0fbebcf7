"""The nodes of a `ControlledServer`, as a Python object."""

import contextlib
from collections.abc import Callable, Collection, Iterator, Mapping

from ringlet.engine.controls.state import Controls
from ringlet.errors import InvalidRequest
from ringlet.schema.ring import OWNER_ONLY, Member
from ringlet.types.token import join_partition_key, token


class ServerNodes:
    """A node is named by its number, from 1. A change returns once its listener has opened or closed."""

    def __init__(self, access: Callable[[], contextlib.AbstractContextManager[Controls]]) -> None:
        self._access = access

    def __iter__(self) -> Iterator[Member]:
        with self._access() as controls:
            return iter(controls.require_nodes().ring.members)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, number: int) -> Member:
        with self._access() as controls:
            return controls.require_nodes().get(number)

    def add(
        self, *, datacenter: str | None = None, rack: str | None = None, tokens: Collection[int] | None = None
    ) -> int:
        """Returns its number. By default it joins the first data center, and takes half of the widest range there."""
        with self._access() as controls:
            return controls.require_nodes().add(None, datacenter, rack, tokens).number

    def remove(self, number: int) -> None:
        with self._access() as controls:
            controls.require_nodes().remove(number)

    def stop(self, number: int) -> None:
        with self._access() as controls:
            controls.require_nodes().set_up(number, False)

    def start(self, number: int) -> None:
        with self._access() as controls:
            controls.require_nodes().set_up(number, True)

    def shares(self, keyspace: str | None = None) -> dict[int, float]:
        """The part of the ring that each node owns, or the part of a keyspace that it holds."""
        with self._access() as controls:
            replication = OWNER_ONLY if keyspace is None else _replication(controls, keyspace)
            return {member.number: share for member, share in controls.require_nodes().ring.shares(replication).items()}

    def holding(self, table: str, *key: object) -> list[int]:
        """The nodes that hold a partition of `keyspace.table`, given the values of its key."""
        keyspace, _, name = table.partition(".")
        if not name:
            raise InvalidRequest(f"Name the table with its keyspace: keyspace.{table}")
        with self._access() as controls:
            replication = _replication(controls, keyspace)
            columns = controls.schema.table(keyspace, name).partition_key
            if len(key) != len(columns):
                raise InvalidRequest(f"Give a value for each of: {', '.join(column.name for column in columns)}")
            values = [column.type.from_python(value) for column, value in zip(columns, key, strict=True)]
            replicas = controls.require_nodes().ring.replicas(replication, token(join_partition_key(values)))
            return [member.number for member in replicas]


def _replication(controls: Controls, name: str) -> Mapping[str, str]:
    keyspace = controls.schema.keyspaces.get(name)
    if keyspace is None or keyspace.is_virtual:
        raise InvalidRequest(f"There is no keyspace {name} on the ring")
    return keyspace.replication
