"""The options of tables and views: checked as Cassandra checks them, and brought into the form that it keeps.

Ringlet acts on `default_time_to_live` and `gc_grace_seconds`. The others only have to be valid.
"""

import math
import re
from collections.abc import Callable, Mapping
from typing import Any, Final

from ringlet.errors import ConfigurationException
from ringlet.query.ddl.compaction import LEVELED, check_compaction, read_compaction
from ringlet.query.ddl.compression import read_compression
from ringlet.query.ddl.properties import (
    parse_double,
    parse_integer,
    read_boolean,
    read_double,
    read_integer,
    read_map,
    read_text,
    refuse_unknown,
)
from ringlet.schema.options import DEFAULT_OPTIONS
from ringlet.syntax.hash_order import option_order
from ringlet.syntax.schema_tree import Properties
from ringlet.types.java import format_double

_MAX_TTL: Final = 630_720_000
_MIN_FALSE_POSITIVES: Final = 6.71e-5
#: A `bloom_filter_fp_chance` that asks for the default of the table's compaction strategy.
_STRATEGY_DEFAULT: Final = -1.0
_ALL_ROWS: Final = 2**31 - 1
_KNOWN: Final = frozenset({*DEFAULT_OPTIONS, "id"})


def parse_options(properties: Properties) -> dict[str, Any]:
    """Cassandra does this much for a table before it even looks for the keyspace."""
    return {name: read(properties, name) for name, read in _READERS.items() if name in properties}


def read_options(properties: Properties) -> dict[str, Any]:
    """The options that the statement sets. They must be valid beside the defaults, whatever the table has now."""
    if not properties:
        return {}
    refuse_unknown(properties, _KNOWN)
    options = parse_options(properties)
    if "compaction" in options:
        check_compaction(options["compaction"])
    _check_ranges({**DEFAULT_OPTIONS, **options})
    return options


def new_options(options: Mapping[str, Any]) -> Mapping[str, Any]:
    """All options of a new table."""
    return changed_options({**DEFAULT_OPTIONS, "bloom_filter_fp_chance": _STRATEGY_DEFAULT}, options)


def changed_options(old: Mapping[str, Any], options: Mapping[str, Any]) -> Mapping[str, Any]:
    merged = {**old, **options}
    if merged["bloom_filter_fp_chance"] == _STRATEGY_DEFAULT:
        merged["bloom_filter_fp_chance"] = 0.1 if merged["compaction"]["class"] == LEVELED else 0.01
    _check_ranges(merged)
    return merged


def read_id(properties: Properties) -> bytes | None:
    if "id" not in properties:
        return None
    groups = read_text(properties, "id").split("-")
    widths = (8, 4, 4, 4, 12)
    if len(groups) != len(widths) or not all(re.fullmatch("[0-9a-fA-F]{1,12}", group) for group in groups):
        raise ConfigurationException("Invalid table id")
    return bytes.fromhex("".join(group.zfill(width)[-width:] for group, width in zip(groups, widths, strict=True)))


def _check_ranges(options: Mapping[str, Any]) -> None:
    def require(name: str, holds: bool, rule: str) -> None:
        if not holds:
            value = options[name]
            shown = format_double(value) if isinstance(value, float) else value
            raise ConfigurationException(f"{name} must be {rule} (got {shown})")

    def at_least(name: str, least: int) -> None:
        require(name, options[name] >= least, f"greater than or equal to {least}")

    chance, crc = options["bloom_filter_fp_chance"], options["crc_check_chance"]
    require(
        "bloom_filter_fp_chance",
        chance == _STRATEGY_DEFAULT or _MIN_FALSE_POSITIVES < chance <= 1 or math.isnan(chance),
        "larger than 6.71E-5 and less than or equal to 1.0",
    )
    require(
        "crc_check_chance",
        0 <= crc <= 1 or math.isnan(crc),
        "larger than or equal to 0 and smaller than or equal to 1.0",
    )
    at_least("default_time_to_live", 0)
    require("default_time_to_live", options["default_time_to_live"] <= _MAX_TTL, f"less than or equal to {_MAX_TTL}")
    at_least("gc_grace_seconds", 0)
    at_least("min_index_interval", 1)
    least = options["min_index_interval"]
    require(
        "max_index_interval",
        options["max_index_interval"] >= least,
        f"greater than or equal to min_index_interval ({least})",
    )
    at_least("memtable_flush_period_in_ms", 0)


def _read_caching(properties: Properties, name: str) -> dict[str, str]:
    options = read_map(properties, name)
    size = len(options)
    keys, rows = options.pop("keys", "NONE"), options.pop("rows_per_partition", "NONE")
    if keys.upper() not in ("ALL", "NONE"):
        raise ConfigurationException(
            f"Invalid value '{keys}' for caching sub-option 'keys': only 'ALL' and 'NONE' are allowed"
        )
    count = {"ALL": _ALL_ROWS, "NONE": 0}.get(rows.upper(), parse_integer(rows) if rows.isdecimal() else None)
    if count is None:
        raise ConfigurationException(
            f"Invalid value '{rows}' for caching sub-option 'rows_per_partition': "
            "only 'ALL', 'NONE', and integer values are allowed"
        )
    if options:
        raise ConfigurationException(
            f"Invalid caching sub-options [{', '.join(option_order(options, size))}]: "
            "only 'keys' and 'rows_per_partition' are allowed"
        )
    return {"keys": keys.upper(), "rows_per_partition": {_ALL_ROWS: "ALL", 0: "NONE"}.get(count, str(count))}


def _read_memtable(properties: Properties, name: str) -> str:
    """Other names are those that a cluster's cassandra.yaml defines."""
    configuration = read_text(properties, name)
    if configuration != "default":
        raise ConfigurationException(f'Memtable configuration "{configuration}" not found.')
    return configuration


def _read_repair_strategy(properties: Properties, name: str) -> str:
    strategy = read_text(properties, name)
    if strategy.upper() not in ("BLOCKING", "NONE"):
        raise ConfigurationException(f"Invalid value {strategy} for option '{name}': it is BLOCKING or NONE")
    return strategy.upper()


def _read_retry_policy(properties: Properties, name: str) -> str:
    text = read_text(properties, name)
    refusal = f"Invalid value {text} for option 'speculative_retry'"
    policy = text.upper()
    if policy in ("ALWAYS", "NEVER", "NONE"):
        return "ALWAYS" if policy == "ALWAYS" else "NEVER"
    if hybrid := re.fullmatch(r"(MIN|MAX)\(([0-9.]+[A-Z]+)\s*,\s*([0-9.]+[A-Z]+)\)", policy):
        first, second = _retry_delay(hybrid[2], refusal, refusal), _retry_delay(hybrid[3], refusal, refusal)
        if first.endswith("p") == second.endswith("p"):
            kind = "PERCENTILE" if first.endswith("p") else "FIXED"
            raise ConfigurationException(
                f"{refusal}: MIN()/MAX() arguments should be of different types, but both are of type {kind}"
            )
        return f"{hybrid[1]}({first},{second})" if first.endswith("p") else f"{hybrid[1]}({second},{first})"
    out_of_range = f"Invalid value {text} for PERCENTILE option 'speculative_retry': must be between (0.0 and 100.0)"
    return _retry_delay(policy, refusal, out_of_range)


def _retry_delay(policy: str, malformed: str, out_of_range: str) -> str:
    match = re.fullmatch(r"([0-9.]+)(MS|P|PERCENTILE)", policy)
    number = parse_double(match[1]) if match else None
    if match is None or number is None:
        raise ConfigurationException(malformed)
    if match[2] == "MS":
        return f"{int(min(number, 2**31 - 1))}ms"
    if not 0 < number < 100:
        raise ConfigurationException(out_of_range)
    return f"{number:.4f}".rstrip("0").rstrip(".") + "p"


#: In the order in which Cassandra finds fault. It takes `extensions` and ignores it.
_READERS: Final[dict[str, Callable[[Properties, str], object]]] = {
    "allow_auto_snapshot": read_boolean,
    "bloom_filter_fp_chance": read_double,
    "caching": _read_caching,
    "comment": read_text,
    "compaction": read_compaction,
    "compression": read_compression,
    "memtable": _read_memtable,
    "default_time_to_live": read_integer,
    "gc_grace_seconds": read_integer,
    "incremental_backups": read_boolean,
    "max_index_interval": read_integer,
    "memtable_flush_period_in_ms": read_integer,
    "min_index_interval": read_integer,
    "speculative_retry": _read_retry_policy,
    "additional_write_policy": _read_retry_policy,
    "crc_check_chance": read_double,
    "cdc": read_boolean,
    "read_repair": _read_repair_strategy,
}
