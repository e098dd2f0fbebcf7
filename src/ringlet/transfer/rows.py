"""What the readers of both formats give to COPY FROM."""

from collections.abc import Callable, Generator, Mapping, Sequence

from msgspec import Struct

from ringlet.types.base import CqlType, Value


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


def reason(error: Exception) -> str:
    return "The text has an unpaired surrogate" if isinstance(error, UnicodeError) else str(error)
