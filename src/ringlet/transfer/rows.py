"""What both formats share: the rows that readers give to COPY FROM, and the texts that writers take from COPY TO."""

import io
from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from ringlet.types.base import NULL, CqlType, Value


class Row(Struct, gc=False):
    line: int
    #: As it stands in the file, to go to the rejects if need be.
    raw: str
    #: One for each of the reader's columns, unless there is a `problem`.
    values: list[Value]
    problem: str = ""


#: Gives the types of columns, or raises if rows with just these columns cannot be written.
TypesOf = Callable[[Sequence[str]], Mapping[str, CqlType]]


class RowReader:
    columns: list[str]
    #: The line that must stand above raw rows for them to load in the same way.
    header: str = ""
    #: What was concluded about the file, where its owner may want to say otherwise.
    notes: list[str]

    def rows(self) -> Generator[Row, None, None]:
        raise NotImplementedError

    def place(self, column: str) -> str:
        return f"column {column}"


def column_texts(rows: Sequence[bytes], writers: Sequence[Callable[[bytes], str]]) -> list[list[Any]]:
    """For each column of some result rows, the text of each value, or None. Row by row is a third slower."""
    read, size_of = io.BytesIO(b"".join(rows)).read, int.from_bytes
    values = [None if (size := read(4)) == NULL else read(size_of(size)) for _ in range(len(rows) * len(writers))]
    return [
        [None if value is None else write(value) for value in values[index :: len(writers)]]
        for index, write in enumerate(writers)
    ]


def reason(error: Exception) -> str:
    return "The text has an unpaired surrogate" if isinstance(error, UnicodeError) else str(error)
