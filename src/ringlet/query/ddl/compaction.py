"""The `compaction` option of a table. Sub-options are kept as they were written."""

import math
import re
from collections.abc import Callable
from typing import Final

from ringlet.errors import ConfigurationException
from ringlet.query.ddl.properties import (
    is_true_or_false,
    parse_double,
    parse_integer,
    qualified_class,
    read_map,
)
from ringlet.schema.options import COMPACTION_PACKAGE
from ringlet.syntax.hash_order import option_order
from ringlet.syntax.schema_tree import Properties
from ringlet.types.java import format_double

LEVELED: Final = COMPACTION_PACKAGE + "LeveledCompactionStrategy"
_UNIFIED: Final = COMPACTION_PACKAGE + "UnifiedCompactionStrategy"
_THRESHOLDS: Final = {"min_threshold": "4", "max_threshold": "32"}
_SCALING: Final = "N|L[0-9]+|T[0-9]+|[+-]?[0-9]+"
_MIB: Final = 1024**2
_PREFIXES: Final = "KMGTPEZY"
_EXPIRY_CHECK: Final = "expired_sstable_check_frequency_seconds"
_UNSAFE_EXPIRY: Final = "unsafe_aggressive_sstable_expiration"


class _Unchecked:
    """The sub-options that no check has taken yet."""

    def __init__(self, options: dict[str, str]) -> None:
        self.left = dict(options)

    def text(self, name: str, default: str = "") -> str:
        return self.left.pop(name, default)

    def integer(self, name: str, default: int, bits: int = 32, called: str = "int") -> int:
        text = self.text(name, str(default))
        number = parse_integer(text, bits)
        if number is None:
            raise ConfigurationException(f"{text} is not a parsable {called} (base10) for {name}")
        return number

    def double(self, name: str, default: float, called: str = "float") -> float:
        text = self.text(name, str(default))
        number = parse_double(text)
        if number is None:
            raise ConfigurationException(f"{text} is not a parsable {called} for {name}")
        return number

    def flag(self, name: str, refusal: str) -> bool:
        text = self.text(name, "false")
        _require(is_true_or_false(text), refusal.format(name=name, text=text))
        return text.lower() == "true"

    def choice(self, name: str, *choices: str) -> None:
        text = self.text(name, choices[0])
        _require(text in choices, f"{text} is not valid for {name}")


def _require(holds: bool, refusal: str) -> None:
    if not holds:
        raise ConfigurationException(refusal)


def read_compaction(properties: Properties, name: str) -> dict[str, str]:
    options = read_map(properties, name)
    _require("class" in options, "Missing sub-option 'class' for the 'compaction' option")
    strategy = qualified_class(options.pop("class"), COMPACTION_PACKAGE)
    _require(strategy in _STRATEGIES, f"Unable to find compaction strategy class '{strategy}'")
    defaults = {} if strategy == _UNIFIED else _THRESHOLDS
    return dict(sorted({"class": strategy, **defaults, **options}.items()))


def check_compaction(compaction: dict[str, str]) -> None:
    options = dict(compaction)
    strategy = options.pop("class")
    unchecked = _Unchecked(options)
    _check_shared(unchecked)
    _STRATEGIES[strategy](unchecked)
    if unchecked.left:
        raise ConfigurationException(
            f"Properties specified [{', '.join(option_order(unchecked.left, len(options)))}] "
            f"are not understood by {strategy.removeprefix(COMPACTION_PACKAGE)}"
        )
    _check_thresholds(_THRESHOLDS | options)


def _check_thresholds(options: dict[str, str]) -> None:
    for name in _THRESHOLDS:
        _require(
            options[name].isdecimal() and parse_integer(options[name]) is not None,
            f"Invalid value {options[name]} for '{name}' compaction sub-option - must be an integer",
        )
    least, most = (parse_integer(options[name]) or 0 for name in _THRESHOLDS)
    _require(
        least > 0 and most > 0,
        "Disabling compaction by setting compaction thresholds to 0 has been removed, "
        "set the compaction option 'enabled' to false instead.",
    )
    _require(least >= 2, f"Min compaction threshold cannot be less than 2 (got {least})")
    _require(
        least <= most,
        f"Min compaction threshold (got {least}) cannot be greater than max compaction threshold (got {most})",
    )


def _check_shared(options: _Unchecked) -> None:
    overlapping = options.text("provide_overlapping_tombstones", "NONE").upper()
    _require(
        overlapping in ("NONE", "ROW", "CELL"),
        f"Invalid value {overlapping} for 'provide_overlapping_tombstones' compaction sub-option - "
        "must be one of the following [NONE, ROW, CELL].",
    )
    threshold = options.double("tombstone_threshold", 0.2, called="int (base10)")
    _require(not threshold < 0, f"tombstone_threshold must be greater than 0, but was {threshold:f}")
    interval = options.integer("tombstone_compaction_interval", 86_400, bits=64)
    _require(interval >= 0, f"tombstone_compaction_interval must be greater than 0, but was {interval}")
    options.flag("unchecked_tombstone_compaction", "'{name}' should be either 'true' or 'false', not '{text}'")
    options.flag("log_all", "'{name}' should either be 'true' or 'false', not {text}")
    options.flag("enabled", "{name} should either be 'true' or 'false', not {text}")
    options.text("only_purge_repaired_tombstones")


def _check_size_tiered(options: _Unchecked) -> None:
    size = options.integer("min_sstable_size", 0, bits=64)
    _require(size >= 0, f"min_sstable_size must be non negative: {size}")
    low, high = options.double("bucket_low", 0.5), options.double("bucket_high", 1.5)
    if high <= low:
        raise ConfigurationException(
            f"bucket_high value ({format_double(high)}) is less than or equal to "
            f"the bucket_low value ({format_double(low)})"
        )
    for name in _THRESHOLDS:
        options.text(name)


def _check_leveled(options: _Unchecked) -> None:
    size = options.integer("sstable_size_in_mb", 1)
    _require(size > 0, f"sstable_size_in_mb must be larger than 0, but was {size}")
    fanout = options.integer("fanout_size", 10)
    _require(fanout > 0, f"fanout_size must be larger than 0, but was {fanout}")
    top_level = size * _MIB * fanout**8
    _require(
        top_level < 2**63,
        f"At most {2**63 - 1} bytes may be in a compaction level; "
        f"your maxSSTableSize must be absurdly high to compute {top_level}",
    )
    options.text("single_sstable_uplevel")
    _check_size_tiered(options)


def _check_time_window(options: _Unchecked) -> None:
    options.choice("timestamp_resolution", "MICROSECONDS", "NANOSECONDS", "MILLISECONDS", "SECONDS")
    options.choice("compaction_window_unit", "DAYS", "HOURS", "MINUTES")
    size = options.integer("compaction_window_size", 1)
    _require(size > 0, f"{size} must be greater than 1 for compaction_window_size")
    seconds = options.integer(_EXPIRY_CHECK, 600, bits=64)
    _require(seconds >= 0, f"{_EXPIRY_CHECK} must not be negative, but was {seconds}")
    _require(
        not options.flag(_UNSAFE_EXPIRY, "{name} is not 'true' or 'false' ({text})"),
        f"{_UNSAFE_EXPIRY} is requested but not allowed, "
        f"restart cassandra with -Dcassandra.allow_{_UNSAFE_EXPIRY}=true to allow it",
    )
    _check_size_tiered(options)


def _check_unified(options: _Unchecked) -> None:
    for parameter in map(str.strip, options.text("scaling_parameters", "T4").rstrip(",").split(",")):
        number = 2 if parameter == "N" else parse_integer(parameter.lstrip("LT"))
        if number is None or not re.fullmatch(_SCALING, parameter):
            raise ConfigurationException(f"Scaling parameter {parameter} must match {_SCALING}")
        _require(parameter[0] not in "LT" or number >= 2, f"Fan factor cannot be lower than 2 in {parameter}")
    shards = options.integer("base_shard_count", 4)
    _require(shards > 0, f"Invalid configuration, base_shard_count should be positive: {shards}")
    target = _size_of_a_mebibyte_or_more(options, "target_sstable_size")
    _size_of_a_mebibyte_or_more(options, "flush_size_override")
    options.integer("max_sstables_to_compact", 0)
    seconds = options.integer(_EXPIRY_CHECK, 600, bits=64, called="long")
    _require(seconds > 0, f"Invalid configuration, {_EXPIRY_CHECK} should be positive: {seconds}")
    options.flag(_UNSAFE_EXPIRY, "{name} should either be 'true' or 'false', not {text}")
    method = options.text("overlap_inclusion_method", "TRANSITIVE")
    _require(
        method.upper() in ("NONE", "SINGLE", "TRANSITIVE"),
        f"Invalid overlap inclusion method {method}. The valid options are [NONE, SINGLE, TRANSITIVE].",
    )
    text = options.text("min_sstable_size", "0B")
    least = _parse_size(text)
    if least is None:
        raise ConfigurationException(f"{text} is not a valid size in bytes for min_sstable_size")
    _require(least >= 0, "Invalid configuration, min_sstable_size should be greater than or equal to 0 (zero)")
    _require(
        least < target * math.sqrt(0.5),
        f"Invalid configuration, min_sstable_size ({_size_text(least)}) "
        f"should be less than 70% of the targetSSTableSize ({_size_text(target)})",
    )
    _check_growth(options.text("sstable_growth", "0"))


def _check_growth(text: str) -> None:
    number = parse_double(text.removesuffix("%"))
    if number is None:
        raise ConfigurationException(
            f'sstable_growth is not a valid number between 0 and 1: For input string: "{text.removesuffix("%")}"'
        )
    _require(0 <= number <= (100 if text.endswith("%") else 1), f"sstable_growth {text} must be between 0 and 1")


def _size_of_a_mebibyte_or_more(options: _Unchecked, name: str) -> float:
    text = options.text(name, "1GiB")
    size = _parse_size(text)
    if size is None:
        reason = "null" if text.endswith("B") else f"{text} does not end in unit B"
        raise ConfigurationException(f"{name} {text} is not a valid size in bytes: {reason}")
    _require(size >= _MIB, f"{name} {text} is not acceptable, size must be at least {_size_text(_MIB)}")
    return size


def _parse_size(text: str) -> float | None:
    match = re.fullmatch(rf"([-+.0-9e]+) ?(?:([k{_PREFIXES}])(i?))?B", text)
    number = parse_double(match[1]) if match else None
    if match is None or number is None:
        return None
    power = _PREFIXES.index(match[2].upper()) + 1 if match[2] else 0
    return min(number * math.pow(1024 if match[3] else 1000, power), 2**63)


def _size_text(size: float) -> str:
    power = min(int(math.log(size, 1024)), len(_PREFIXES)) if size >= 1 else 0
    return f"{size / 1024**power:.3f}{_PREFIXES[power - 1] + 'i' if power else ''}B"


_STRATEGIES: Final[dict[str, Callable[[_Unchecked], None]]] = {
    COMPACTION_PACKAGE + "SizeTieredCompactionStrategy": _check_size_tiered,
    COMPACTION_PACKAGE + "TimeWindowCompactionStrategy": _check_time_window,
    LEVELED: _check_leveled,
    _UNIFIED: _check_unified,
}
