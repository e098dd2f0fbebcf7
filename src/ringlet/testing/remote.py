"""The same tests on a `cql://` target, where other people's data may live.

Only keyspaces that this run has created are changed, by the files, by the reset between tests or through the tests'
sessions. The files' keyspaces are created without IF NOT EXISTS, so that not even a race takes one over.
"""

from collections.abc import Callable, Mapping
from typing import Any, Final, NoReturn

import cassandra
import pytest
from cassandra import policies, protocol
from cassandra.auth import PlainTextAuthProvider
from cassandra.cluster import Cluster, NoHostAvailable
from cassandra.query import SimpleStatement

from ringlet.client.target import login_of, parse_cluster_target
from ringlet.errors import CqlError
from ringlet.syntax import parse, schema_tree, tree
from ringlet.syntax.keyspaces import keyspaces_of
from ringlet.syntax.lexer import tokenize
from ringlet.syntax.names import quote_if_needed
from ringlet.testing.setup import Setup, SetupError, Step

_TIMEOUT: Final = 60
_CONTROLS: Final = "ringlet"
_SCHEMA_TABLES: Final = ("keyspaces", "tables", "columns", "dropped_columns", "types", "indexes", "views")
_READS: Final = (tree.Select, tree.Use, schema_tree.Describe)


class RemoteServer:
    """Stands in for `ringlet_server`. A test that reaches for a control is skipped."""

    def __init__(self, host: str, port: int) -> None:
        self.host = host
        self.port = port

    def __getattr__(self, name: str) -> NoReturn:
        __tracebackhide__ = True
        if name in ("clock", "faults", "queries", "nodes", "snapshot", "restore", "reset", "start", "stop"):
            pytest.skip(f"needs ringlet_server.{name}, which a cql:// target does not have")
        raise AttributeError(name)


class _GuardedCluster(Cluster):  # type: ignore[misc]
    guard: Callable[[Any], None]

    def connect(self, *args: Any, **options: Any) -> Any:
        session = super().connect(*args, **options)
        self.guard(session)
        return session


class _AsManyAsThereAre(policies.RetryPolicy):  # type: ignore[misc]
    """A production schema often asks for more replicas than a test cluster has nodes."""

    def on_unavailable(self, statement: Any, retry_num: int, **_: object) -> tuple[int, int | None]:
        return (self.RETRY, cassandra.ConsistencyLevel.ONE) if retry_num == 0 else (self.RETHROW, None)


class RemoteTarget:
    def __init__(self, target: str, setup: Setup, options: Mapping[str, Any]) -> None:
        self._address = parse_cluster_target(target)
        if self._address.keyspace is not None:
            raise SetupError("The target must name no keyspace; ringlet_keyspace does that")
        self.server = RemoteServer(*self._address.hosts[0])
        self.keyspace = setup.keyspace
        # A seed file may set the clock, which a target does not have.
        self._steps = [step for step in setup.steps() if keyspaces_of(step.statement, None) != {_CONTROLS}]
        self._wanted = _keyspaces_created_by(self._steps)
        self._ours: set[str] = set()
        self._is_used = False
        #: The texts of prepared statements that create a keyspace.
        self._creations: set[str] = set()
        self._options = options
        # The application's profiles may choose another kind of row.
        own = {name: value for name, value in options.items() if name != "execution_profiles"}
        try:
            self._session = self._cluster(Cluster, {**own, "schema_metadata_enabled": False}).connect()
        except (NoHostAvailable, cassandra.UnresolvableContactPoints) as error:
            raise SetupError(f"Cannot connect to {target}: {error}") from None
        try:
            if taken := self._wanted & self._existing():
                raise _taken(min(taken))
            self._build()
        except BaseException:
            self.close()
            raise

    def _cluster(self, cluster_class: Any, options: Mapping[str, Any]) -> Any:
        login = login_of(self._address.user)
        defaults = {
            "port": self.server.port,
            "auth_provider": login and PlainTextAuthProvider(login.user, login.password),
        }
        return cluster_class(list(self._address.hosts), **(defaults | dict(options)))

    def _execute(self, text: str) -> None:
        """At ALL, so that a test finds the rows on whichever replica it asks."""
        statement = SimpleStatement(text, _AsManyAsThereAre(), cassandra.ConsistencyLevel.ALL)
        self._session.execute(statement, timeout=_TIMEOUT)

    def _system(self, text: str, *values: object) -> list[Any]:
        return list(self._session.execute(text, values or None, timeout=_TIMEOUT))

    def _existing(self) -> set[str]:
        return {row[0] for row in self._system("SELECT keyspace_name FROM system_schema.keyspaces")}

    def _build(self) -> None:
        for step in self._steps:
            self._run(step)
        self._schema = self._describe()

    def _run(self, step: Step) -> None:
        statement = step.statement
        try:
            if isinstance(statement, schema_tree.CreateKeyspace) and statement.name not in self._ours:
                self._create(statement, step.text)
            elif not _drops_keyspace(statement) or keyspaces_of(statement, None) <= self._ours:
                self._execute(step.text)
        except (cassandra.DriverException, protocol.ErrorMessage, NoHostAvailable) as error:
            raise SetupError(f"{step.place}: {error}") from None

    def _create(self, statement: schema_tree.CreateKeyspace, text: str) -> None:
        if statement.if_not_exists:
            starts = tokenize(text)[2]
            text = text[: starts[2]] + text[starts[5] :]
        try:
            self._execute(text)
        except cassandra.AlreadyExists:
            raise _taken(statement.name) from None
        self._ours.add(statement.name)

    def _describe(self) -> list[list[Any]]:
        return [
            self._system(f"SELECT * FROM system_schema.{table} WHERE keyspace_name = %s", name)
            for name in sorted(self._ours)
            for table in _SCHEMA_TABLES
        ]

    def reset(self) -> None:
        """Empties the tables and writes the rows again, or starts afresh if a test has changed the schema."""
        was_used, self._is_used = self._is_used, True
        if not was_used:
            return
        only_adds = not any(_reshapes_data(step.statement) for step in self._steps)
        if not only_adds or self._describe() != self._schema:
            self._drop()
            self._build()
            return
        for name in self._ours:
            for (table,) in self._system("SELECT table_name FROM system_schema.tables WHERE keyspace_name = %s", name):
                self._execute(f"TRUNCATE {quote_if_needed(name)}.{quote_if_needed(table)}")
        for step in self._steps:
            if not isinstance(step.statement, schema_tree.SchemaStatement):
                self._run(step)

    def cluster(self) -> Any:
        cluster = self._cluster(_GuardedCluster, {"schema_metadata_enabled": False, **self._options})
        cluster.guard = self._guard
        return cluster

    def _guard(self, session: Any) -> None:
        """A prepared statement is checked when it is prepared, since a batch names it only by its id."""
        prepare = session.prepare

        def check_and_prepare(query: str, custom_payload: Any = None, keyspace: str | None = None) -> Any:
            __tracebackhide__ = True
            self._check(query, keyspace or session.keyspace)
            return prepare(query, custom_payload, keyspace)

        session.prepare = check_and_prepare
        session.add_request_init_listener(self._check_request)

    def _check_request(self, future: Any) -> None:
        message = future.message
        keyspace = getattr(message, "keyspace", None) or future.session.keyspace
        if isinstance(message, protocol.QueryMessage):
            self._check(message.query, keyspace, future)
        elif isinstance(message, protocol.ExecuteMessage):
            if future.prepared_statement.query_string in self._creations:
                self._check(future.prepared_statement.query_string, keyspace, future)
        elif isinstance(message, protocol.BatchMessage):
            for is_prepared, text, _ in message.queries:
                if not is_prepared:
                    self._check(text, keyspace, future)

    def _check(self, text: str, keyspace: str | None, future: Any = None) -> None:
        """`future` is None for a statement that is only being prepared."""
        __tracebackhide__ = True
        try:
            statement = parse(text)
        except CqlError as error:
            # The target might accept it, and there is no telling which keyspace it would change.
            raise _as_the_driver_raises(error) from None
        names = keyspaces_of(statement, keyspace)
        if _CONTROLS in names:
            pytest.skip("needs the keyspace ringlet, which a cql:// target does not have")
        if isinstance(statement, schema_tree.CreateKeyspace) and future is None:
            self._creations.add(text)
        if isinstance(statement, _READS) or (names and names <= self._ours):
            return
        if not isinstance(statement, tree.Modification | tree.Batch | schema_tree.SchemaStatement):
            raise SetupError("Roles belong to the whole cluster, so tests cannot change them on a cql:// target")
        if taken := (names - self._ours) & self._existing():
            raise _taken(min(taken))
        if isinstance(statement, schema_tree.CreateKeyspace) and future is not None:
            # Not in a callback, which may run after the test's next statement.
            self._ours.add(statement.name)
            future.add_errback(lambda _: self._ours.discard(statement.name))

    def _drop(self) -> None:
        for name in sorted(self._ours):
            self._execute(f"DROP KEYSPACE IF EXISTS {quote_if_needed(name)}")
            self._ours.remove(name)

    def close(self) -> None:
        try:
            self._drop()
        finally:
            self._session.cluster.shutdown()


def _keyspaces_created_by(steps: list[Step]) -> set[str]:
    """Refuses, before anything has run, files that reach beyond their own keyspaces."""
    created = {step.statement.name for step in steps if isinstance(step.statement, schema_tree.CreateKeyspace)}
    current = None
    for step in steps:
        names = keyspaces_of(step.statement, current)
        if not names or not names <= created:
            raise SetupError(f"{step.place}: on a cql:// target, the files may touch only keyspaces that they create")
        if isinstance(step.statement, tree.Use):
            current = step.statement.keyspace
    return created


def _drops_keyspace(statement: tree.Statement) -> bool:
    return isinstance(statement, schema_tree.Drop) and statement.kind == "keyspace"


def _reshapes_data(statement: tree.Statement) -> bool:
    """Whether the writes of the files, run again on the final schema, might give other rows."""
    if isinstance(statement, schema_tree.Drop):
        return not statement.if_exists
    return isinstance(statement, schema_tree.AlterTable | schema_tree.AlterType | schema_tree.Truncate)


def _as_the_driver_raises(error: CqlError) -> Exception:
    refusal: Exception = protocol.error_classes[error.code](error.code, error.message, None).to_exception()
    return refusal


def _taken(keyspace: str) -> SetupError:
    return SetupError(
        f"The keyspace {keyspace} exists on the target, and these tests did not create it, so they leave it alone. "
        "If an interrupted run left it behind, drop it yourself"
    )
