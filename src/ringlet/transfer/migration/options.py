"""What a migration was asked to do."""

from msgspec import Struct

from ringlet.query.request import Consistency


class Options(Struct, frozen=True, kw_only=True):
    #: Empty means all but the system's.
    keyspaces: tuple[str, ...] = ()
    #: Tables, indexes and views to leave out, as `keyspace.name`.
    excluded: tuple[str, ...] = ()
    #: For the keyspaces that are created.
    replication: dict[str, str] | None = None
    #: Those that the destination was said to have.
    datacenters: tuple[str, ...] = ()
    #: The share of the partitions, above 0 and up to 1.
    sample: float = 1.0
    merge: bool = False
    consistency: int = Consistency.LOCAL_QUORUM
    #: Rows a second.
    rate: float | None = None
    #: Cassandra logs a warning for a batch of several partitions above 5 KiB, and refuses one above 50.
    batch_kib: int = 40
    jobs: int = 4
    #: For how many seconds one request may keep failing.
    patience: float = 120.0
