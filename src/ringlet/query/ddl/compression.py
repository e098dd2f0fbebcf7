"""The `compression` option of a table."""

from typing import Final

from ringlet.errors import ConfigurationException
from ringlet.query.ddl.properties import parse_double, parse_integer, qualified_class, read_map
from ringlet.schema.options import COMPRESSION_PACKAGE
from ringlet.syntax.hash_order import option_order
from ringlet.syntax.schema_tree import Properties
from ringlet.types.java import format_double

_CHUNK_LENGTH: Final = "chunk_length_in_kb"
_RATIO: Final = "min_compress_ratio"
_OWN_OPTIONS: Final = {
    COMPRESSION_PACKAGE + "DeflateCompressor": (),
    COMPRESSION_PACKAGE + "LZ4Compressor": ("lz4_compressor_type", "lz4_high_compressor_level"),
    COMPRESSION_PACKAGE + "NoopCompressor": (),
    COMPRESSION_PACKAGE + "SnappyCompressor": (),
    COMPRESSION_PACKAGE + "ZstdCompressor": ("compression_level",),
}
_ZSTD_LEVELS: Final = range(-131_072, 23)


def read_compression(properties: Properties, name: str) -> dict[str, str]:
    options = read_map(properties, name)
    if not options or options.pop("enabled", "true").lower() != "true":
        if options:
            raise ConfigurationException("If the 'enabled' option is set to false no other options must be specified")
        return {"enabled": "false"}
    if "class" not in options:
        raise ConfigurationException("Missing sub-option 'class' for the 'compression' option.")
    if not options["class"]:
        raise ConfigurationException(
            "The 'class' option must not be empty. To disable compression use 'enabled' : false"
        )
    compressor = qualified_class(options.pop("class"), COMPRESSION_PACKAGE)
    chunk_length = _chunk_length(options.pop(_CHUNK_LENGTH, "16"))
    ratio = parse_double(options.pop(_RATIO, "0"))
    if ratio is None:
        raise ConfigurationException(f"Invalid value for {_RATIO}")
    _check_compressor(compressor, options)
    if chunk_length <= 0:
        raise ConfigurationException(f"Invalid negative or null {_CHUNK_LENGTH}")
    if chunk_length.bit_count() != 1:
        raise ConfigurationException(f"{_CHUNK_LENGTH} must be a power of 2")
    if ratio < 0:
        raise ConfigurationException(f"Invalid negative {_RATIO}")
    if 0 < ratio < 1:
        raise ConfigurationException(f"{_RATIO} can either be 0 or greater than or equal to 1")
    options |= {"class": compressor, _CHUNK_LENGTH: str(chunk_length)}
    if ratio:
        options[_RATIO] = format_double(ratio)
    return dict(sorted(options.items()))


def _chunk_length(text: str) -> int:
    length = parse_integer(text)
    if length is None:
        raise ConfigurationException(f"Invalid value for {_CHUNK_LENGTH}")
    if length * 1024 >= 2**31:
        raise ConfigurationException(f"Value of {_CHUNK_LENGTH} is too large ({length})")
    return length


def _check_compressor(compressor: str, options: dict[str, str]) -> None:
    if compressor not in _OWN_OPTIONS:
        raise ConfigurationException(f"Could not create Compression for type {compressor}")
    if compressor.endswith("LZ4Compressor"):
        _check_lz4(options)
    if compressor.endswith("ZstdCompressor"):
        _check_zstd(options.get("compression_level", "3"))
    for name in option_order(name for name in options if name not in _OWN_OPTIONS[compressor]):
        raise ConfigurationException(f"Unknown compression options {name}")


def _check_lz4(options: dict[str, str]) -> None:
    kind, level = options.get("lz4_compressor_type", "fast"), options.get("lz4_high_compressor_level", "9")
    if kind not in ("high", "fast"):
        raise ConfigurationException(
            f"Invalid compressor type '{kind}' specified for LZ4 parameter 'lz4_compressor_type'. "
            "Valid options are [high, fast]."
        )
    if parse_integer(level) not in range(1, 18):
        raise ConfigurationException(
            f"Invalid value [{level}] for parameter 'lz4_high_compressor_level'. Value must be between 1 and 17."
        )


def _check_zstd(text: str) -> None:
    level = parse_integer(text)
    failure = "ZstdCompressor.create() threw an error: java.lang."
    if level is None:
        raise ConfigurationException(f'{failure}NumberFormatException For input string: "{text}"')
    if level not in _ZSTD_LEVELS:
        raise ConfigurationException(f"{failure}IllegalArgumentException compression_level={level} is invalid")
