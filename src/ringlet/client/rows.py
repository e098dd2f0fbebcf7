"""Rows of wire bytes as named tuples."""

import collections
import functools
import keyword
import re
import struct
from collections.abc import Callable, Sequence
from typing import Any, Final

from ringlet.query.results import ResultColumns

_unpack_length: Final = struct.Struct(">i").unpack_from

RowDecoder = Callable[[bytes], Any]


def row_decoder(columns: ResultColumns) -> RowDecoder:
    decoder: Any = columns.derived.get(row_decoder)
    if decoder is None:
        row_class = _row_class(tuple(spec.name for spec in columns.specs))
        decoder = make_decoder([spec.type.to_python for spec in columns.specs], row_class)
        columns.derived[row_decoder] = decoder
    return decoder  # type: ignore[no-any-return]


def make_decoder(converters: Sequence[Callable[[bytes], Any]], row_class: type[tuple[Any, ...]] = tuple) -> RowDecoder:
    """A function from a row to its values, each through its column's converter. Null is None."""
    new = tuple.__new__

    def decode(row: bytes) -> Any:
        values: list[Any] = []
        end = 0
        for convert in converters:
            (length,) = _unpack_length(row, end)
            end += 4
            if length < 0:
                values.append(None)
            else:
                values.append(convert(row[end : (end := end + length)]))
        return new(row_class, values)

    return decode


def split_framed(data: bytes, count: int, end: int = 0) -> tuple[list[Any], int]:
    """So many framed values from an offset, with None for null, and where they end."""
    values: list[bytes | None] = []
    for _ in range(count):
        (length,) = _unpack_length(data, end)
        end += 4
        values.append(None if length < 0 else data[end : (end := end + length)])
    return values, end


def field_names(column_names: Sequence[str]) -> list[str]:
    """Names fit for attributes, as the driver makes them: `system.sum(price)` becomes `system_sum_price`."""
    fields: list[str] = []
    for position, name in enumerate(column_names):
        field = re.sub(r"[^a-zA-Z0-9]", "_", re.sub(r"^[^a-zA-Z0-9]+|[^a-zA-Z0-9_]+$", "", name))
        if not field.isidentifier() or keyword.iskeyword(field) or field in fields:
            field = f"field_{position}_"
        while field in fields:
            field += "_"
        fields.append(field)
    return fields


@functools.lru_cache(maxsize=1024)
def _row_class(column_names: tuple[str, ...]) -> type[tuple[Any, ...]]:
    named_tuple: Any = collections.namedtuple
    row_class = named_tuple("Row", field_names(column_names))
    row_class.__reduce__ = lambda row: (_restore_row, (column_names, tuple(row)))
    return row_class  # type: ignore[no-any-return]


def _restore_row(column_names: tuple[str, ...], values: tuple[Any, ...]) -> Any:
    """Lets rows be pickled, though their classes have no importable name."""
    return tuple.__new__(_row_class(column_names), values)
