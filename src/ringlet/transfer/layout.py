"""Finds a CSV file's delimiter and header, and so which field feeds which column."""

import csv
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from msgspec import Struct

from ringlet.transfer.errors import CopyError
from ringlet.transfer.escapes import Escaping, unshow
from ringlet.transfer.names import find_name
from ringlet.transfer.options import Options
from ringlet.transfer.table import Table, listed

_DELIMITERS: Final = ",;\t|"
#: How many rows of titles may stand above a header.
MAX_TITLES: Final = 20


class Record(Struct, gc=False):
    #: Where it starts among the lines read, from 0.
    start: int
    raw: str
    #: Empty if the csv module refused the record, for this reason.
    fields: list[str]
    problem: str = ""


class Dialect(Struct, frozen=True):
    delimiter: str
    quote: str
    escaping: Escaping
    #: Whether a space follows each delimiter.
    is_spaced: bool = False

    def split(self, lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(
            lines,
            delimiter=self.delimiter,
            quotechar=self.quote,
            escapechar=self.escaping.character,
            skipinitialspace=self.is_spaced,
            strict=True,
        )

    def quotes_everything(self, records: Sequence[Record], null: str) -> bool:
        """Whether each field is quoted, and some with no need, so that quotes do not tell null from text."""
        quote, delimiter = re.escape(self.quote), re.escape(self.delimiter)
        quoted = rf"(?>{quote}[^{quote}]*+{quote})++"
        all_quoted = re.compile(rf"{quoted}(?>{delimiter}{quoted})*+[\r\n]*")
        return all(all_quoted.fullmatch(record.raw) for record in records) and any(
            field.isalnum() and field != null for record in records for field in record.fields
        )

    def records(self, lines: Iterable[str]) -> Iterator[Record]:
        """Empty rows are left out."""
        taken: list[str] = []
        noted = itertools.filterfalse(taken.append, lines)  # Every line passes, since `append` gives None.
        rows, blanks, start = self.split(noted), " \t\r\n" + self.delimiter, 0
        while True:
            try:
                for fields in rows:
                    raw = "".join(taken)
                    if raw.lstrip(blanks):
                        yield Record(start, raw, fields)
                    start += len(taken)
                    taken.clear()
                return
            except csv.Error as error:
                yield Record(start, "".join(taken), [], str(error))
                start += len(taken)
                taken.clear()


class Layout(Struct, frozen=True):
    dialect: Dialect
    #: The column of each field: None if it is skipped, and empty if it has no name, and so must hold nothing.
    columns: list[str | None]
    header: Record | None
    #: The data starts at this line or later, counted from 0.
    data_start: int
    #: Names in the header that are no columns, and whose fields are left out.
    extras: Sequence[str] = ()


class LayoutFinder:
    def __init__(self, name: str, table: Table, listed_columns: Sequence[str], options: Options) -> None:
        self._name = name
        self._table = table
        self._options = options
        self._is_listed = bool(listed_columns)
        self._wanted = list(listed_columns or table.columns)
        self._known = list(dict.fromkeys([*table.columns, *listed_columns, *options.skipcols]))

    def find(self, head: list[str], escaping: Escaping) -> Layout:
        """`head` is the file's first lines."""
        hint = re.fullmatch(r"sep=([,;\t|])\s*", head[0]) if head else None
        delimiters = self._options.delimiter or (hint[1] if hint else _DELIMITERS)
        lines = ["\n", *head[1:]] if hint else head
        dialects = [Dialect(each, self._options.quote, escaping) for each in delimiters if each != self._options.quote]
        readings = [(dialect, list(dialect.records(lines))) for dialect in dialects]
        if self._options.header is not False and (layout := self._with_header(readings)):
            return layout
        dialect, records = max(readings, key=lambda reading: self._fitting(reading[1]))
        if self._options.header and records:
            return self._by_position(dialect, records)
        return Layout(dialect, self._unless_skipped(self._wanted), None, 1 if hint else 0)

    def resembles_header(self, dialect: Dialect, record: Record, is_first: bool) -> bool:
        return len(set(filter(None, self._names(dialect, record)))) >= (1 if is_first else 2)

    def _fitting(self, records: list[Record]) -> int:
        return sum(len(record.fields) == len(self._wanted) for record in records)

    def _names(self, dialect: Dialect, record: Record) -> list[str | None]:
        fields = map(unshow, record.fields) if dialect.escaping.is_shown else record.fields
        return [find_name(field, self._known) if field.strip() else "" for field in fields]

    def _with_header(self, readings: list[tuple[Dialect, list[Record]]]) -> Layout | None:
        """The header is the row that names the most columns. Unless HEADER is given, it must name the partition key."""
        candidates = [
            (len(set(filter(None, self._names(dialect, record)))), dialect, records, index)
            for dialect, records in readings
            for index, record in enumerate(records[: MAX_TITLES + 1])
            if index <= bool(self._options.header) or self._are_titles(records[:index], record)
        ]
        count, dialect, records, index = max(candidates, key=lambda each: each[0], default=(0, *readings[0], 0))
        if not count:
            return None
        header = records[index]
        names = self._names(dialect, header)
        if not self._options.header and not (set(self._table.partition_key) <= set(names) and 2 * count > len(names)):
            return None
        if len(header.fields) > 1 and dialect.delimiter != " " and all(f[:1] == " " for f in header.fields[1:]):
            dialect = Dialect(dialect.delimiter, dialect.quote, dialect.escaping, is_spaced=True)
            header = Record(header.start, header.raw, next(dialect.split(header.raw.splitlines(keepends=True))))
        unknown = [field.strip() for field, name in zip(header.fields, names, strict=True) if name is None]
        extras = [] if self._is_listed else unknown
        # While a column has no field, an unknown name may be that column's, misspelt.
        if extras and not set(self._table.columns) <= set(names):
            raise CopyError(
                f"The header of {self._name} has '{extras[0]}', which is no column of {self._table.cql}. Leave "
                f"it out with SKIPCOLS='{','.join(extras)}', or list the columns in the file's order"
            )
        return Layout(dialect, self._columns(names), header, header.start + 1, extras)

    def _are_titles(self, above: list[Record], header: Record) -> bool:
        """No row that could be data may be passed over."""
        filled = sum(map(bool, header.fields))
        most = 1 if self._options.header is None else max(filled // 2, 1)
        return filled > 1 and all(
            len(record.fields) != len(header.fields) or sum(map(bool, record.fields)) <= most for record in above
        )

    def _columns(self, names: list[str | None]) -> list[str | None]:
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise CopyError(f"The header of {self._name} names the column {repeated[0]} twice")
        if not self._is_listed:
            return self._unless_skipped(names)
        if set(self._wanted) - set(self._options.skipcols) <= set(names):
            return self._unless_skipped([name if name in self._wanted else None for name in names])
        # As in cqlsh, the list then gives the fields new names, provided that the header does not contradict it.
        pairs = zip(names, self._wanted, strict=False)
        if len(names) != len(self._wanted) or any(name in self._wanted and name != wanted for name, wanted in pairs):
            missing = [name for name in self._wanted if name not in names]
            raise CopyError(f"The header of {self._name} lacks {listed(missing)}, and is not in the order listed")
        return self._unless_skipped(self._wanted)

    def _by_position(self, dialect: Dialect, records: list[Record]) -> Layout:
        """HEADER is true, but no row names a column. As in cqlsh, the first row is passed over."""
        header = records[0]
        if len(header.fields) != len(self._wanted):
            raise CopyError(
                f"The header of {self._name} names no column of {self._table.cql}, and has {len(header.fields)} "
                f"fields for the {len(self._wanted)} columns {listed(self._wanted)}: {header.raw.strip()[:200]}"
            )
        return Layout(dialect, self._unless_skipped(self._wanted), header, header.start + 1)

    def _unless_skipped(self, names: Sequence[str | None]) -> list[str | None]:
        skipped = {find_name(name, self._known) for name in self._options.skipcols}
        return [None if name in skipped else name for name in names]
