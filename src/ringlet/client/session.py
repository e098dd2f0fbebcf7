"""`connect` and the `Session` that it returns."""

import os
import weakref
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final, Self

from ringlet.client.backend import Backend, Batch, Done, Work
from ringlet.client.errors import InvalidTarget, SessionError
from ringlet.client.future import ResponseFuture
from ringlet.client.parameters import Parameters, statement_text
from ringlet.client.results import ResultSet
from ringlet.client.statements import BatchStatement, BoundStatement, PreparedStatement, SimpleStatement, Statement
from ringlet.errors import InvalidRequest
from ringlet.query.request import Consistency, Request
from ringlet.settings import make_settings

if TYPE_CHECKING:
    import ssl

    from ringlet.client.cluster import ClusterBackend

PASSWORD_VARIABLE: Final = "RINGLET_PASSWORD"
_NO_OPTIONS: Final = Statement()
_LEVELS: Final = frozenset(Consistency)


class Session:
    """Runs statements, from any number of threads. A write has been made durable by the time it returns."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.default_consistency_level: int = Consistency.LOCAL_QUORUM
        self.default_serial_consistency_level: int = Consistency.SERIAL
        #: Rows per page. 0 turns paging off.
        self.default_fetch_size = 5000
        self._close_backend = weakref.finalize(self, backend.close)

    def execute(
        self, query: str | Statement, parameters: Parameters | None = None, *, paging_state: bytes | None = None
    ) -> ResultSet:
        work, request, idempotent = self._request(query, parameters, paging_state)
        return ResultSet(self, work, request, self.backend.run(work, request, idempotent))

    def execute_async(
        self, query: str | Statement, parameters: Parameters | None = None, *, paging_state: bytes | None = None
    ) -> ResponseFuture:
        return ResponseFuture(self, *self._request(query, parameters, paging_state))

    def execute_uncommitted(self, text: str) -> ResultSet:
        """For scripts: a local write is not durable until `backend.commit()`, so that many can share one sync."""
        work, request, _ = self._request(text, None, None)
        return ResultSet(self, work, request, self.backend.run_uncommitted(work, request))

    def execute_traced(self, text: str) -> ResultSet:
        """The result's `trace_id` names the trace of its first page in system_traces."""
        work, request, _ = self._request(text, None, None)
        answer, trace_id = self.backend.run_traced(work, request)
        result = ResultSet(self, work, request, answer)
        result.trace_id = trace_id
        return result

    def prepare(self, query: str) -> PreparedStatement:
        return self.backend.prepare(statement_text(query))

    @property
    def keyspace(self) -> str | None:
        return self.backend.client.keyspace

    def set_keyspace(self, keyspace: str) -> None:
        """`keyspace` is the exact name, in its own letter case."""
        self.execute('USE "' + keyspace.replace('"', '""') + '"')

    def close(self) -> None:
        """Closing twice is harmless. A session that is not closed closes when it is collected, or at exit."""
        self.backend = _ClosedBackend(self.backend)
        self._close_backend()

    def shutdown(self) -> None:
        """The driver's name for `close`."""
        self.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Session on {self.backend.description}>"

    def _request(
        self, query: str | Statement, parameters: Parameters | None, paging_state: bytes | None
    ) -> tuple[Work, Request, bool]:
        client = self.backend.client
        options: Statement
        if type(query) is PreparedStatement:
            options = query
            work = query.handle_for(self.backend.database)
            request = Request(client, query.encode(parameters))
        else:
            options = _NO_OPTIONS if isinstance(query, str) else query
            request = Request(client)
            work = self._work(query, parameters, request)
        level, serial, size = options.consistency_level, options.serial_consistency_level, options.fetch_size
        level = self.default_consistency_level if level is None else level
        serial = self.default_serial_consistency_level if serial is None else serial
        size = (self.default_fetch_size if size is None else size) or 0
        if level not in _LEVELS or serial not in _LEVELS:
            raise InvalidRequest(f"{serial if level in _LEVELS else level!r} is not a ringlet.ConsistencyLevel")
        if type(size) is not int:
            raise InvalidRequest(f"A fetch size is an int, not {type(size).__name__}")
        request.consistency, request.serial_consistency, request.page_size = int(level), int(serial), size
        if paging_state:
            if not isinstance(paging_state, bytes | bytearray | memoryview):
                raise InvalidRequest(f"A paging state is bytes, not {type(paging_state).__name__}")
            request.paging_state = bytes(paging_state)
        return work, request, options.is_idempotent

    def _work(self, query: object, parameters: Parameters | None, request: Request) -> Work:
        if isinstance(query, SimpleStatement):
            query = query.query_string
        if isinstance(query, str):
            return statement_text(query, parameters)
        if not isinstance(query, BoundStatement | BatchStatement):
            raise InvalidRequest(f"A query is text or a statement, not {type(query).__name__}")
        if parameters:
            raise InvalidRequest("A bound statement or a batch already has its parameters")
        database = self.backend.database
        if isinstance(query, BoundStatement):
            request.values = query.values
            return query.prepared_statement.handle_for(database)
        entries = [
            (entry if isinstance(entry, str) else entry.handle_for(database), values) for entry, values in query.entries
        ]
        return Batch(query.batch_type, entries)


class _ClosedBackend(Backend):
    """Stands in after `close`, so that an open session need not check on every call."""

    def __init__(self, last: Backend) -> None:
        self.client = last.client
        self.database = last.database
        self.description = last.description

    def submit(self, work: Work, request: Request, idempotent: bool, done: Done) -> None:
        raise SessionError("The session is closed")

    def prepare(self, text: str) -> PreparedStatement:
        raise SessionError("The session is closed")


def connect(
    target: str | os.PathLike[str],
    keyspace: str | None = None,
    *,
    settings: Mapping[str, object] | None = None,
    datacenters: Sequence[str] = (),
    user: str | None = None,
    password: str | None = None,
    tls: "bool | ssl.SSLContext" = False,
    tls_hostname: str | None = None,
    timeout: float = 30.0,
) -> Session:
    """Opens a folder, `:memory:` or `cql://[user@]host[:port][,host...][/keyspace]`.

    `settings` are named as in cassandra.yaml, and apply to a local target. The first of `datacenters` is the local
    one. The other options apply to a server: `password` defaults to RINGLET_PASSWORD, `tls=True` trusts the system's
    certificates, and `timeout` is the seconds to wait for each answer. A local target ignores them, so that code
    can move between targets unchanged.
    """
    target = os.fspath(target)
    if isinstance(datacenters, str):
        datacenters = (datacenters,)
    backend: Backend
    if is_cluster_target(target):
        from ringlet.client.target import login_of, parse_cluster_target

        cluster = parse_cluster_target(target)
        login = login_of(user or cluster.user, password)
        password = None  # A traceback may show this frame's variables.
        if settings:
            raise InvalidTarget("Settings apply to a folder or :memory:; a server has its own")
        keyspace = keyspace or cluster.keyspace
        backend = _cluster_backend_class()(
            cluster.hosts,
            login=login,
            datacenter=datacenters[0] if datacenters else None,
            tls=tls or bool(tls_hostname),
            tls_hostname=tls_hostname,
            timeout=timeout,
        )
    else:
        backend = _open_local(target, settings, datacenters)
    session = Session(backend)
    try:
        if keyspace:
            session.set_keyspace(keyspace)
    except BaseException:
        session.close()
        raise
    return session


def is_cluster_target(target: str) -> bool:
    return "://" in target


def _open_local(target: str, settings: Mapping[str, object] | None, datacenters: Sequence[str]) -> Backend:
    from ringlet.client.local import LocalBackend
    from ringlet.engine.shared import open_engine

    if not target:
        raise InvalidTarget("The target is empty; name a folder, :memory: or cql://host")
    chosen = make_settings(settings, datacenters) if settings or datacenters else None
    return LocalBackend(open_engine(target, chosen), target)


def _cluster_backend_class() -> "type[ClusterBackend]":
    try:
        import cassandra.cluster  # noqa: F401
    except Exception as error:  # The driver raises an error of its own where it finds no event loop library.
        raise InvalidTarget(
            f"A cql:// target needs the Apache driver, which comes with: pip install 'ringlet[cluster]' ({error})"
        ) from None
    from ringlet.client.cluster import ClusterBackend

    return ClusterBackend
