"""The one instance of each type without parameters."""

from typing import Final

from ringlet.types import big_numbers, duration, numbers, temporal, text, uuids
from ringlet.types.base import CqlType

ASCII: Final = text.AsciiType()
BIGINT: Final = numbers.BigintType()
BLOB: Final = text.BlobType()
BOOLEAN: Final = numbers.BooleanType()
COUNTER: Final = numbers.CounterType()
DATE: Final = temporal.DateType()
DECIMAL: Final = big_numbers.DecimalType()
DOUBLE: Final = numbers.DoubleType()
DURATION: Final = duration.DurationType()
EMPTY: Final = text.EmptyType()
FLOAT: Final = numbers.FloatType()
INET: Final = text.InetType()
INT: Final = numbers.IntType()
SMALLINT: Final = numbers.SmallintType()
TEXT: Final = text.TextType()
TIME: Final = temporal.TimeType()
TIMESTAMP: Final = temporal.TimestampType()
TIMEUUID: Final = uuids.TimeuuidType()
TINYINT: Final = numbers.TinyintType()
UUID: Final = uuids.UuidType()
VARINT: Final = big_numbers.VarintType()

#: The types that a statement can name.
NATIVE: Final[dict[str, CqlType]] = {
    native.cql: native
    for natives in (
        (ASCII, BIGINT, BLOB, BOOLEAN, COUNTER, DATE, DECIMAL, DOUBLE, DURATION, FLOAT),
        (INET, INT, SMALLINT, TEXT, TIME, TIMESTAMP, TIMEUUID, TINYINT, UUID, VARINT),
    )
    for native in natives
} | {"varchar": TEXT}
