"""Rows in JSON Lines: one object to a line. A column that an object leaves out keeps its value."""

import contextlib
import functools
from collections.abc import Generator, Sequence

from msgspec.structs import replace

from ringlet.query.results import ColumnSpec
from ringlet.transfer.dates import order_shown
from ringlet.transfer.errors import BadValue, CopyError
from ringlet.transfer.json_values import json_reader, json_writer, parse_json
from ringlet.transfer.names import find_name
from ringlet.transfer.options import Options
from ringlet.transfer.rows import Row, RowReader, TypesOf, column_texts, reason
from ringlet.transfer.scalars import BAD_VALUE, Style, is_dated
from ringlet.transfer.source import Source
from ringlet.transfer.table import Table
from ringlet.types.base import UNSET, Value
from ringlet.types.json import json_key


class JsonReader(RowReader):
    def __init__(
        self, source: Source, table: Table, listed: Sequence[str], options: Options, types_of: TypesOf
    ) -> None:
        self._source = source
        self._table = table
        self._ignores_unknown = bool(listed)
        self._known = list(dict.fromkeys([*table.columns, *options.skipcols]))
        self._position_of = functools.lru_cache(maxsize=4096)(self._find_position)
        self.columns = [name for name in listed or table.columns if name not in options.skipcols]
        self.notes = []
        types, style, head = types_of(self.columns), Style.of(options), ""
        for block in source.blocks():
            head = head or block.lstrip()
        if head[:1] == "[" or head.partition("\n")[0].strip() == "{":
            raise CopyError(f"{source.name} is one JSON document; COPY reads JSON Lines, with an object on each line")
        strings = self._strings(head)
        self._readers = [
            json_reader(types[name], replace(style, day_first=order_shown(texts) if is_dated(types[name]) else None))
            for name, texts in zip(self.columns, strings, strict=True)
        ]

    def rows(self) -> Generator[Row, None, None]:
        with self._source.text() as text:
            for number, line in enumerate(text, self._source.first_line):
                if line.isspace():
                    continue
                try:
                    yield Row(number, line, self._values(line))
                except BadValue as error:
                    yield Row(number, line, [], str(error))

    def _strings(self, head: str) -> list[list[str]]:
        """For each column, the strings that these lines give it."""
        strings: list[list[str]] = [[] for _ in self.columns]
        for line in head.split("\n"):
            with contextlib.suppress(BadValue):
                members = parse_json(line)
                for key, parsed in members.items() if isinstance(members, dict) else ():
                    if isinstance(parsed, str) and (position := self._position_of(key)) is not None:
                        strings[position].append(parsed)
        return strings

    def _values(self, line: str) -> list[Value]:
        members = parse_json(line.lstrip("\ufeff"))
        if not isinstance(members, dict):
            raise BadValue("The line is not a JSON object")
        values: list[Value] = [UNSET] * len(self.columns)
        for key, parsed in members.items():
            if (position := self._position_of(key)) is None:
                continue
            try:
                if values[position] is not UNSET:
                    raise BadValue("It is named twice")
                values[position] = self._readers[position](parsed)
            except BAD_VALUE as error:
                raise BadValue(f"{self.place(self.columns[position])}: {reason(error)}") from None
        return values

    def _find_position(self, key: str) -> int | None:
        name = find_name(key, self._known)
        if name is None and not self._ignores_unknown:
            raise BadValue(f"'{key}' is no column of {self._table.cql}; SKIPCOLS can leave it out")
        return self.columns.index(name) if name in self.columns else None


class JsonWriter:
    header = ""

    def __init__(self, columns: Sequence[ColumnSpec], options: Options) -> None:
        style = Style.of(options)
        self._writers = [json_writer(column.type, style) for column in columns]
        self._form = "{" + ", ".join(json_key(column.name).replace("%", "%%") + ": %s" for column in columns) + "}\n"

    def lines(self, rows: Sequence[bytes]) -> str:
        columns = [[text or "null" for text in texts] for texts in column_texts(rows, self._writers)]
        return "".join([self._form % texts for texts in zip(*columns, strict=True)])
