"""What `--set` can change: the names and defaults of cassandra.yaml. Sizes are in bytes."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Final

import msgspec

from ringlet.errors import ConfigurationException

KIB: Final = 1024
MIB: Final = 1024 * KIB
_UNITS: Final = {"B": 1, "KiB": KIB, "MiB": MIB, "GiB": 1024 * MIB}


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    datacenters: tuple[str, ...] = ("datacenter1",)
    cluster_name: str = "Test Cluster"

    materialized_views_enabled: bool = False
    sasi_indexes_enabled: bool = False
    dynamic_data_masking_enabled: bool = False
    drop_compact_storage_enabled: bool = False
    default_secondary_index: str = "legacy_local_table"
    storage_compatibility_mode: str = "CASSANDRA_4"

    batch_size_warn_threshold: int = 5 * KIB
    batch_size_fail_threshold: int = 50 * KIB
    unlogged_batch_across_partitions_warn_threshold: int = 10
    max_mutation_size: int = 16 * MIB
    native_transport_max_frame_size: int = 16 * MIB
    native_transport_max_concurrent_connections: int = -1
    prepared_statements_cache_size: int = 10 * MIB
    #: Cassandra's default is 0. The cache changes no answer.
    row_cache_size: int = 256 * MIB
    tombstone_warn_threshold: int = 1000
    tombstone_failure_threshold: int = 100_000
    #: The cost of new password hashes. On Cassandra it is a system property.
    auth_bcrypt_gensalt_log2_rounds: Annotated[int, msgspec.Meta(ge=4, le=14)] = 10


def make_settings(values: Mapping[str, object] | None = None, datacenters: Sequence[str] = ()) -> Settings:
    """Settings from typed values, or from their text as cassandra.yaml spells it (`true`, `64KiB`)."""
    fields = {name: _bytes_if_size(value) for name, value in (values or {}).items()}
    if unknown := sorted(set(fields) - set(Settings.__struct_fields__)):
        known = ", ".join(sorted(Settings.__struct_fields__))
        raise ConfigurationException(f"Unknown setting {unknown[0]}; the settings are {known}")
    if datacenters:
        fields["datacenters"] = tuple(datacenters)
    try:
        return msgspec.convert(fields, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise ConfigurationException(f"Invalid setting: {error}") from None


def _bytes_if_size(value: object) -> object:
    size = re.fullmatch(r"(\d+)([KMG]iB|B)", value) if isinstance(value, str) else None
    return int(size[1]) * _UNITS[size[2]] if size else value
