"""Rows in CSV. A bare NULL marker is null, and the same in quotes is text: so by default `""` is the empty string."""

import csv
import itertools
import operator
import re
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from ringlet.query.results import ColumnSpec
from ringlet.transfer import escapes
from ringlet.transfer.dates import order_shown
from ringlet.transfer.errors import CopyError
from ringlet.transfer.layout import MAX_TITLES, LayoutFinder, Record
from ringlet.transfer.literals import field_reader, field_writer
from ringlet.transfer.numbers import marks_shown
from ringlet.transfer.options import Options
from ringlet.transfer.rows import Row, RowReader, TypesOf, column_texts, reason
from ringlet.transfer.scalars import BAD_VALUE, NUMBERS, Reader, Style, is_dated, is_text
from ringlet.transfer.source import MAX_RECORD, Source
from ringlet.transfer.table import Table
from ringlet.types.base import CqlType, Value
from ringlet.types.scalar import ScalarType

#: How many characters from a file's start show how it is laid out, and how it writes numbers and dates.
_HEAD: Final = 64 * 1024


class CsvReader(RowReader):
    def __init__(
        self, source: Source, table: Table, listed: Sequence[str], options: Options, types_of: TypesOf
    ) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD))
        self._source = source
        self._null = options.null
        escaping = escapes.for_reading(source, options)
        with source.text() as text:
            head = text.readlines(_HEAD)
        finder = LayoutFinder(source.name, table, listed, options)
        self._layout = layout = finder.find(head, escaping)
        self._width = len(layout.columns)
        self._positions = [position for position, name in enumerate(layout.columns) if name]
        self._unnamed = [position for position, name in enumerate(layout.columns) if name == ""]
        self.columns = [name for name in layout.columns if name]
        self.header = layout.header.raw if layout.header else ""

        # The head may end within a row.
        sample = [record for record in self._data(head) if record.fields]
        self._quotes_tell = not layout.dialect.quotes_everything(sample, options.null)
        self._quoted_null = options.quote + escaping.escaped(options.null) + options.quote
        types, key = types_of(self.columns), table.partition_key
        self._may_have_empty_key = len(key) > 1 and all(is_text(types[name]) for name in key)
        self._readers = self._choose_readers(types, options, sample)
        if options.header is None:
            self._check_header(finder, sample)

        self.notes = [
            f"{source.name}: '{name}' is no column of {table.cql}, and is left out." for name in layout.extras
        ]
        if escaping.is_shown and options.escape is None:
            self.notes += [f"{source.name}: Backslashes are read as cqlsh's escapes; ESCAPE='' keeps them."]

    def rows(self) -> Generator[Row, None, None]:
        readers, null, first_line = self._readers, self._null, self._source.first_line
        width = self._width if len(readers) == self._width else -1
        is_shown = self._layout.dialect.escaping.is_shown
        with self._source.text() as text:
            for record in self._data(text):
                fields = record.fields
                # Most rows need nothing but their readers, which the interpreter can then call by itself.
                if len(fields) == width and null not in fields and not (is_shown and "\\" in record.raw):
                    try:
                        values: list[Value] = list(map(operator.call, readers, fields))
                    except BAD_VALUE:
                        pass
                    else:
                        yield Row(first_line + record.start, record.raw, values)
                        continue
                row = self._convert(record)
                if not self._is_filler(record, row):
                    yield row

    def place(self, column: str) -> str:
        return f"column {self._layout.columns.index(column) + 1} ({column})"

    def _data(self, lines: Iterable[str]) -> Iterator[Record]:
        start = self._layout.data_start
        return itertools.dropwhile(lambda record: record.start < start, self._layout.dialect.records(lines))

    def _check_header(self, finder: LayoutFinder, sample: list[Record]) -> None:
        """A row taken for the header would be lost. A header taken for a row would send fields to the wrong columns."""
        header, dialect = self._layout.header, self._layout.dialect
        if header is not None:
            doubtful = [] if self._convert(header).problem else [header]
            doubt = "would also load as a row"
        else:
            starts = enumerate(sample[: MAX_TITLES + 1])
            alike = [record for index, record in starts if finder.resembles_header(dialect, record, index == 0)]
            doubtful = [record for record in alike if self._convert(record).problem]
            doubt = "has other names too, lacks the key, or stands below what may be rows"
        if doubtful:
            raise CopyError(
                f"{self._source.name}:{self._source.first_line + doubtful[0].start}: This line may or may not be a "
                f"header: it names columns, but {doubt}. Say HEADER=true or HEADER=false"
            )

    def _choose_readers(self, types: Mapping[str, CqlType], options: Options, sample: list[Record]) -> list[Reader]:
        rows = [record.fields for record in sample if len(record.fields) >= self._width]
        texts = {name: [row[at] for row in rows] for name, at in zip(self.columns, self._positions, strict=True)}
        given = style = Style.of(options)
        if given.decimal_mark is None:
            marks = marks_shown(text for name in texts if isinstance(types[name], NUMBERS) for text in texts[name])
            # Spreadsheets write semicolons where the decimal mark is a comma.
            has_semicolons = options.delimiter is None and self._layout.dialect.delimiter == ";"
            if len(marks) == 1:
                style = replace(given, decimal_mark=marks.pop())
            elif marks or has_semicolons:
                style = replace(given, doubts_point=True)
        readers = []
        for name in self.columns:
            own = style if isinstance(types[name], ScalarType) else given
            if is_dated(types[name]):
                own = replace(own, day_first=order_shown(texts[name]))
            readers.append(field_reader(types[name], own, options.null))
        return readers

    def _convert(self, record: Record) -> Row:
        row = Row(self._source.first_line + record.start, record.raw, [], self._misshape(record))
        if row.problem:
            return row
        fields, null = record.fields, self._null
        is_shown = self._layout.dialect.escaping.is_shown and "\\" in record.raw
        marked = self._with_quoted_nulls_marked(record)
        for index, position in enumerate(self._positions):
            field = fields[position]
            try:
                if marked[position] == null:
                    row.values.append(None)
                else:
                    row.values.append(self._readers[index](escapes.unshow(field) if is_shown else field))
            except BAD_VALUE as error:
                if field != null:
                    row.problem = f"{self.place(self.columns[index])}: {reason(error)}"
                    break
                row.values.append(None)
        return row

    def _with_quoted_nulls_marked(self, record: Record) -> list[str]:
        """Before Python 3.13 the csv module does not tell which fields were quoted. Adding a doubled quote to those
        that equal the NULL marker shows it, and moves no field's bounds."""
        if not self._quotes_tell or self._quoted_null not in record.raw:
            return record.fields
        dialect = self._layout.dialect
        return next(dialect.split([record.raw.replace(self._quoted_null, self._quoted_null + dialect.quote * 2)]))

    def _misshape(self, record: Record) -> str:
        fields = record.fields
        if record.problem:
            lines = len(record.raw.rstrip("\r\n").encode("utf-8", "replace").splitlines())
            extent = f", so {lines} lines were taken for this row" if lines > 1 else ""
            return f"A quote is out of place, or never closed ({record.problem}){extent}"
        if len(fields) <= self._positions[-1] or any(map(str.strip, fields[self._width :])):
            return f"The row has {len(fields)} fields, where {self._width} were expected"
        for position in self._unnamed:
            if position < len(fields) and fields[position].strip():
                return f"column {position + 1}: It has a value, but no name in the header"
        return ""

    def _is_filler(self, record: Record, row: Row) -> bool:
        """An empty row with every field quoted, or the header again, as in files that were joined."""
        if record.fields and not any(record.fields):
            # Only a partition key of several text columns can be empty.
            return bool(row.problem) or not self._may_have_empty_key
        header = self._layout.header
        return bool(row.problem and header and record.raw.lstrip("\ufeff").rstrip() == header.raw.rstrip())


class CsvWriter:
    """Quotes fields itself: before Python 3.12 the csv module writes null and the empty string alike."""

    def __init__(self, columns: Sequence[ColumnSpec], options: Options, line_end: str) -> None:
        style = Style.of(options)
        self._writers = [field_writer(column.type, style) for column in columns]
        self._escaping = escaping = escapes.for_writing(options)
        self._delimiter = options.delimiter or ","
        self._quote = options.quote
        self._null = options.null
        self._line_end = line_end
        structural = re.escape(self._delimiter + options.quote + (escaping.character or "") + "\r\n\ufeff")
        self._is_plain = re.compile(f"[^{structural}{escapes.HIDDEN if escaping.is_shown else ''}]*+").fullmatch
        self._needs_quotes = re.compile(f"[{re.escape(self._delimiter + options.quote)}\r\n\ufeff]|^\\\\\\.$").search
        names = [self._field(column.name) for column in columns]
        self.header = self._delimiter.join(names) + line_end if options.header else ""

    def lines(self, rows: Sequence[bytes]) -> str:
        columns = map(self._column, column_texts(rows, self._writers))
        return self._line_end.join(map(self._delimiter.join, zip(*columns, strict=True))) + self._line_end

    def _column(self, texts: Sequence[str]) -> Sequence[str]:
        """One search usually shows that a whole column can stay as it is."""
        is_filled = all(texts) and all(map(str.strip, texts))
        if is_filled and self._null not in texts and "\\." not in texts and self._is_plain("".join(texts)):
            return texts
        return list(map(self._field, texts))

    def _field(self, text: str | None) -> str:
        escaping, quote = self._escaping, self._quote
        if text is None:
            return escaping.escaped(self._null)
        if escaping.is_shown:
            text = escapes.show(text)
        if text == self._null or not text.strip() or self._needs_quotes(text):
            return quote + escaping.escaped(text).replace(quote, (escaping.character or quote) + quote) + quote
        return escaping.escaped(text)
