"""Table options and their defaults, under the names of the columns of system_schema.tables.

Maps are in their normalised form, as DESCRIBE prints them; `extensions` maps text to bytes.
`query.ddl.table_options` checks what a statement asks for.
"""

from collections.abc import Mapping
from typing import Any, Final

COMPACTION_PACKAGE: Final = "org.apache.cassandra.db.compaction."
COMPRESSION_PACKAGE: Final = "org.apache.cassandra.io.compress."

DEFAULT_OPTIONS: Final[Mapping[str, Any]] = {
    "additional_write_policy": "99p",
    "allow_auto_snapshot": True,
    "bloom_filter_fp_chance": 0.01,
    "caching": {"keys": "ALL", "rows_per_partition": "NONE"},
    "cdc": False,
    "comment": "",
    "compaction": {
        "class": COMPACTION_PACKAGE + "SizeTieredCompactionStrategy",
        "max_threshold": "32",
        "min_threshold": "4",
    },
    "compression": {"chunk_length_in_kb": "16", "class": COMPRESSION_PACKAGE + "LZ4Compressor"},
    "crc_check_chance": 1.0,
    "default_time_to_live": 0,
    "extensions": {},
    "gc_grace_seconds": 864_000,
    "incremental_backups": True,
    "max_index_interval": 2048,
    "memtable": "default",
    "memtable_flush_period_in_ms": 0,
    "min_index_interval": 128,
    "read_repair": "BLOCKING",
    "speculative_retry": "99p",
}
