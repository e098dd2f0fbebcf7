"""A table as COPY sees it, learned by CQL alone so that it works on every target."""

from collections.abc import Sequence

from ringlet.client.session import Session
from ringlet.syntax.names import quote_if_needed
from ringlet.transfer.errors import CopyError


class Table:
    def __init__(self, session: Session, keyspace: str, name: str) -> None:
        self.keyspace = keyspace
        self.name = name
        self.cql = f"{quote_if_needed(keyspace)}.{quote_if_needed(name)}"
        where = "WHERE keyspace_name = %s AND table_name = %s"
        for catalog in ("system_schema", "system_virtual_schema"):
            query = f"SELECT column_name, kind, position, type FROM {catalog}.columns {where}"
            if rows := session.execute(query, (keyspace, name)).all():
                break
        else:
            raise CopyError(f"Table {self.cql} does not exist")
        rows = sorted((row for row in rows if row.type != "empty"), key=lambda row: row.position)

        def of_kind(kind: str) -> list[str]:
            return [row.column_name for row in rows if row.kind == kind]

        self.partition_key = of_kind("partition_key")
        self.clustering = of_kind("clustering")
        self.statics = of_kind("static")
        regulars = of_kind("regular")
        if self.statics:
            flags = session.execute(f"SELECT flags FROM system_schema.tables {where}", (keyspace, name)).one().flags
            if "compound" not in (flags or ()):
                # A compact table without clustering lists its columns as static, beside two that are hidden.
                self.clustering, self.statics, regulars = [], [], self.statics
        self.key = self.partition_key + self.clustering
        #: In cqlsh's order, which unlike that of `SELECT *` does not put static columns first.
        self.columns = self.key + sorted(self.statics + regulars)
        self.is_counter = any(row.type == "counter" for row in rows)

    def check_columns(self, names: Sequence[str]) -> None:
        for name in names:
            if name not in self.columns:
                raise CopyError(f"Table {self.cql} has no column {quote_if_needed(name)}")
            if names.count(name) > 1:
                raise CopyError(f"The column {quote_if_needed(name)} is named twice")

    def write_statement(self, columns: Sequence[str], using: str = "") -> str:
        """Writes one row. Each marker is named after its column. Counters can only be added to."""
        if not self.is_counter:
            return f"INSERT INTO {self.cql} ({listed(columns)}) VALUES ({', '.join('?' * len(columns))}){using}"
        counters = [quote_if_needed(name) for name in columns if name not in self.key]
        if not counters:
            raise CopyError(f"The rows of {self.cql} cannot be written without a counter")
        key = " AND ".join(f"{quote_if_needed(name)} = ?" for name in columns if name in self.key)
        return f"UPDATE {self.cql} SET {', '.join(f'{name} = {name} + ?' for name in counters)} WHERE {key}"


def listed(names: Sequence[str]) -> str:
    return ", ".join(map(quote_if_needed, names))
