"""What a migration will do, and all that stands in its way. Making a plan writes nothing."""

from collections import Counter

from ringlet.client.local import LocalBackend
from ringlet.errors import CqlError, Unauthorized
from ringlet.schema.replication import replicas
from ringlet.syntax.names import quote_string
from ringlet.transfer.migration import rehearsal
from ringlet.transfer.migration.catalog import Definition, Table, definitions, user_keyspaces
from ringlet.transfer.migration.options import Options
from ringlet.transfer.migration.parts import parts_of
from ringlet.transfer.migration.sides import MigrationError, Side


class Plan:
    def __init__(self, source: Side, destination: Side, options: Options) -> None:
        self._source = source
        self._destination = destination
        self._options = options
        #: What the destination lacks, in an order in which it can be created.
        self.missing: list[Definition] = []
        #: The source's.
        self.tables: list[Table] = []
        #: The destination's, by name, where it has them already.
        self.existing_tables: dict[str, Table] = {}
        self.notes: list[str] = []
        self.problems: list[str] = []
        self._existing: list[Definition] = []
        self._named_datacenters: list[str] = []
        self._nodes = _nodes_by_datacenter(destination)
        self._unused_exclusions = set(options.excluded)
        present = user_keyspaces(destination)
        for keyspace in self._keyspaces():
            self._add_keyspace(keyspace, definitions(destination, keyspace) if keyspace in present else [])
        self.problems += [f"The source has no {name} to leave out" for name in sorted(self._unused_exclusions)]
        # Keyspaces come first, so that a destination that refuses one has nothing else to take back.
        self.missing.sort(key=lambda definition: definition.kind != "keyspace")

    def rehearse(self, is_dry_run: bool) -> None:
        """A Ringlet server may know data centers in which it shows no node, so a real run leaves these to it."""
        datacenters = [*self._nodes, *self._options.datacenters]
        if not is_dry_run and not self._destination.is_local:
            datacenters += self._named_datacenters
        known = list(dict.fromkeys(datacenters))
        self.problems += rehearsal.refusals(self._destination, known, self._existing, self.missing)

    def _keyspaces(self) -> list[str]:
        known = user_keyspaces(self._source)
        for name in self._options.keyspaces:
            if name not in known:
                raise MigrationError(f"The source has no keyspace {name} to copy; it has {', '.join(known) or 'none'}")
        if not known:
            raise MigrationError("The source has no keyspace to copy")
        return list(dict.fromkeys(self._options.keyspaces)) or known

    def _add_keyspace(self, keyspace: str, existing: list[Definition]) -> None:
        self._existing += existing
        by_name = {(definition.kind, definition.name): definition for definition in existing}
        left_out = self._left_out(keyspace)
        for definition in definitions(self._source, keyspace):
            held = by_name.get((definition.kind, definition.name))
            if definition.kind in ("function", "aggregate"):
                self.notes.append(f"The {definition} is not copied")
            elif definition.kind in ("table", "index", "materialized_view") and definition.name in left_out:
                continue
            elif definition.kind == "table":
                self._add_table(definition, held)
            elif held is None:
                self.missing.append(self._replicated(definition) if definition.kind == "keyspace" else definition)
            elif definition.kind == "keyspace" and self._options.replication:
                self.notes.append(f"The {definition} exists in the destination, and keeps its replication")
            elif definition.kind != "keyspace" and _without_options(held) != _without_options(definition):
                self.problems.append(f"The {definition} has another definition in the destination")

    def _left_out(self, keyspace: str) -> set[str]:
        """With a table go its indexes and views."""
        prefix = keyspace + "."
        names = {name.removeprefix(prefix) for name in self._options.excluded if name.startswith(prefix)}
        left_out = set()
        for columns, table in (
            ("table_name, table_name", "tables"),
            ("index_name, table_name", "indexes"),
            ("view_name, base_table_name", "views"),
        ):
            select = f"SELECT {columns} FROM system_schema.{table} WHERE keyspace_name = %s"
            left_out |= {row[0] for row in self._source.query(select, keyspace) if names.intersection(row)}
        self._unused_exclusions -= {prefix + name for name in left_out}
        return left_out

    def _replicated(self, keyspace: Definition) -> Definition:
        select = "SELECT replication, durable_writes FROM system_schema.keyspaces WHERE keyspace_name = %s"
        ((replication, durable),) = self._source.query(select, keyspace.name)
        replication = self._options.replication or dict(replication.items())
        factors = {name: factor for name, factor in replication.items() if name != "class"}
        self._named_datacenters += [name for name in factors if name != "replication_factor"]
        for name, factor in () if self._destination.is_local else factors.items():
            nodes = self._nodes.total() if name == "replication_factor" else self._nodes[name]
            if factor.isascii() and factor.isdigit() and replicas(factor) > nodes > 0:
                self.notes.append(
                    f"The {keyspace} asks for {factor} replicas where the destination shows {nodes} node(s)"
                )
        entries = ", ".join(f"{quote_string(name)}: {quote_string(value)}" for name, value in replication.items())
        statement = f"CREATE {keyspace.kind.upper()} {keyspace.full_name} WITH replication = {{{entries}}}"
        statement += f" AND durable_writes = {str(durable).lower()};"
        return Definition(keyspace.keyspace, keyspace.kind, keyspace.name, statement)

    def _add_table(self, definition: Definition, held: Definition | None) -> None:
        try:
            table = _readable(self._source, definition)
            for part in parts_of(table):
                self._source.prepared(part.select_range)
            if held is None:
                self.missing.append(definition)
            else:
                self.existing_tables[table.cql] = _readable(self._destination, held)
                self.problems += _misfits(table, self.existing_tables[table.cql])
            self.tables.append(table)
        except (CqlError, _Unreadable) as error:
            self.problems.append(f"Cannot read the {definition}: {error}")


class _Unreadable(Exception):
    pass


def _readable(side: Side, definition: Definition) -> Table:
    table = Table(side, definition)
    if table.is_compact:
        raise _Unreadable(f"in {side} it has COMPACT STORAGE; drop that, or leave the table out with --exclude")
    if " MASKED WITH " in definition.statement and not _sees_masked_values(side, table):
        raise _Unreadable(f"in {side} it has masked columns, and the role lacks the permission UNMASK")
    return table


def _sees_masked_values(side: Side, table: Table) -> bool:
    """Otherwise the masks would be copied in place of the values, and would even compare equal."""
    role = side.backend.client.role
    try:
        if role is None or any(row.super for row in side.query("LIST ROLES OF %s", role)):
            return True
        return bool(side.query(f"LIST UNMASK PERMISSION ON TABLE {table.cql} OF %s", role))
    except Unauthorized as error:
        # A server that asks for no login ignores the one that it was given.
        return "not anonymous" in error.message
    except CqlError as error:
        return "AllowAllAuthorizer" in error.message


def _misfits(ours: Table, theirs: Table) -> list[str]:
    """The destination's table may have more columns, and other options."""
    if [column.shape for column in ours.primary_key] != [column.shape for column in theirs.primary_key]:
        return [f"The table {ours.cql} has another primary key or clustering order in the destination"]
    held = {column.shape for column in theirs.columns}
    return [
        f"The table {ours.cql} has no {column.kind} column {column.name} of type {column.declared} in the destination"
        for column in ours.columns
        if column.shape not in held
    ]


def _without_options(definition: Definition) -> str:
    """Only a view has options that may differ."""
    return definition.statement.partition("\n WITH ")[0]


def _nodes_by_datacenter(side: Side) -> Counter[str]:
    if isinstance(side.backend, LocalBackend):
        return Counter(side.backend.shared.engine.settings.datacenters)
    return Counter(side.backend.nodes().values())
