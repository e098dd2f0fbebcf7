"""The backend for `cql://` targets, on the Apache driver, which finds the nodes and routes each request.

Values stay wire bytes, which takes a few private names of the driver. tests/client/test_cluster.py lists them.
"""

import itertools
import os
import re
import ssl
import sys
import threading
import time
from collections.abc import Sequence
from typing import Any, Final
from uuid import UUID
from weakref import WeakValueDictionary

import cassandra
from cassandra import cluster, policies, protocol, query
from cassandra.auth import PlainTextAuthProvider
from cassandra.connection import DefaultEndPoint
from msgspec import Struct

from ringlet.client.backend import Backend, Batch, Done, Work, wait_for
from ringlet.client.cluster_connection import Connection
from ringlet.client.cluster_messages import RawBatch, RawExecute, RawProtocolHandler
from ringlet.client.cluster_policies import CautiousRetries, Route, route_of
from ringlet.client.errors import InvalidTarget, NoHostAvailable, OperationTimedOut, SessionError
from ringlet.client.statements import PreparedStatement
from ringlet.client.target import Login
from ringlet.errors import AuthenticationFailed, RingletError, SyntaxException
from ringlet.query.request import ClientState, Request
from ringlet.query.results import VOID, Answer, Rows

_COMMENTS: Final = r"(?>\s|/\*.*?\*/|(?:--|//)[^\r\n]*)*+"
_READ: Final = re.compile(_COMMENTS + r"(SELECT|DESC|DESCRIBE|LIST)\b", re.IGNORECASE | re.DOTALL)
# Wider than the grammar on purpose: a misspelt statement holds the password all the same.
_HOLDS_PASSWORD: Final = re.compile(r"""\b(CREATE|ALTER)\s+(ROLE|USER)\b|passw\w{0,4}\W*['"$]""", re.IGNORECASE)
_LARGEST_PAGE: Final = 2**31 - 1
#: A request is given up at most this share of its timeout late.
_LATENESS: Final = 0.05


class _Flight(Struct):
    """A request that awaits its answer."""

    future: Any
    work: Work
    request: Request
    done: Done
    deadline: float


class _Unlogged(str):
    """The driver logs the text of a statement that it prepares again."""

    def __str__(self) -> str:
        return "<withheld, since it may hold a password>"


class ClusterBackend(Backend):
    def __init__(
        self,
        hosts: Sequence[tuple[str, int]],
        *,
        login: Login | None,
        datacenter: str | None,
        tls: bool | ssl.SSLContext,
        tls_hostname: str | None,
        timeout: float,
    ) -> None:
        if tls and tls is not True and not isinstance(tls, ssl.SSLContext):
            raise InvalidTarget(f"tls is True, False or an ssl.SSLContext, not {type(tls).__name__}")
        if not isinstance(timeout, int | float) or not 0 < timeout <= threading.TIMEOUT_MAX:
            raise InvalidTarget(f"The timeout is a number of seconds above 0, not {timeout!r}")
        self.client = ClientState(*hosts[0])
        self.client.role = login.user if login else None
        self.database = self
        self.description = ", ".join(f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in hosts)
        self._process = os.getpid()
        self._timeout = timeout
        #: Whoever takes a flight out gives its outcome, so there is only ever one.
        self._flights: dict[int, _Flight] = {}
        self._keys = itertools.count()
        self._driver_threads: set[int] = set()
        self._prepared: WeakValueDictionary[bytes, Any] = WeakValueDictionary()
        profile = self._profile = cluster.ExecutionProfile(
            load_balancing_policy=policies.TokenAwarePolicy(policies.DCAwareRoundRobinPolicy(datacenter or "")),
            retry_policy=CautiousRetries(),
            request_timeout=timeout,
            row_factory=lambda _names, rows: rows,
        )
        try:
            self.cluster = cluster.Cluster(
                list(hosts),
                port=hosts[0][1],
                auth_provider=PlainTextAuthProvider(login.user, login.password) if login else None,
                ssl_context=ssl.create_default_context() if tls is True else tls or None,
                ssl_options={"server_hostname": tls_hostname} if tls_hostname else None,
                execution_profiles={cluster.EXEC_PROFILE_DEFAULT: profile},
                connection_class=Connection,
                connect_timeout=min(timeout, 10.0),
                control_connection_timeout=timeout,
            )
        except cassandra.UnresolvableContactPoints:
            raise NoHostAvailable(f"Cannot connect to {self.description}: the host name is not known") from None
        # Given as an argument, it would be the only one tried. Left out, the driver first tries two that are DSE's.
        self.cluster.protocol_version = 5
        try:
            self._session = self.cluster.connect()
        except Exception as error:
            failure = self._explain(error, datacenter)
            self.cluster.shutdown()
            raise failure from None
        self.protocol_version = self.cluster.protocol_version
        self._watch_deadlines()

    def run(self, work: Work, request: Request, idempotent: bool) -> Answer:
        try:
            return super().run(work, request, idempotent)
        except KeyboardInterrupt:
            for key, flight in self._flights.copy().items():
                if flight.request is request:
                    self._flights.pop(key, None)  # Nobody waits for it, so neither does `close`.
            raise

    def submit(self, work: Work, request: Request, idempotent: bool, done: Done) -> None:
        self._send(work, request, idempotent, done, trace=False)

    def run_traced(self, text: str, request: Request) -> tuple[Answer, UUID]:
        sent = []
        answer = wait_for(lambda done: sent.append(self._send(text, request, False, done, trace=True)))
        trace_ids = sent[0].get_query_trace_ids()
        if not trace_ids:
            raise SessionError(f"The statement ran, but {self.description} gave no trace of it")
        return answer, trace_ids[-1]

    def _send(self, work: Work, request: Request, idempotent: bool, done: Done, trace: bool) -> Any:
        """Does what the driver's `execute_async` does, less the statement objects, which pays for Ringlet's own."""
        self._require_same_process()
        message, route, prepared = self._message(work, request, idempotent)
        message.tracing = trace
        future = self._future(message, route, prepared, timeout=None)
        key = next(self._keys)
        self._flights[key] = _Flight(future, work, request, done, time.monotonic() + self._timeout)
        future.add_callback(self._succeeded, key)
        future.add_errback(self._failed, key)
        try:
            future.send_request()
        except Exception as error:
            self._failed(error, key)
        return future

    def _succeeded(self, result: object, key: int) -> None:
        self._driver_threads.add(threading.get_ident())
        if flight := self._flights.pop(key, None):
            if warnings := flight.future.warnings:
                flight.request.warnings += tuple(warnings)
            self.client.keyspace = self._session.keyspace
            flight.done(result if type(result) is Rows else VOID)

    def _failed(self, error: Exception, key: int) -> None:
        if flight := self._flights.pop(key, None):
            flight.done(self._failure(error, flight.future.query, flight.work))

    def _failure(self, error: Exception, route: Route, work: Work) -> Exception:
        if isinstance(error, cluster.NoHostAvailable) and route.refusal:
            return route.refusal
        return _without_password(self._explain(error), work)

    def _watch_deadlines(self) -> None:
        """One timer for all requests. The driver's own, one for each, are a large part of its work."""

        def expire() -> None:
            self._driver_threads.add(threading.get_ident())
            if not self.cluster.is_shutdown:
                self._watch_deadlines()
            now = time.monotonic()
            for flight in self._flights.copy().values():
                if flight.deadline > now:
                    break
                flight.future._on_timeout()

        Connection.create_timer(min(self._timeout * _LATENESS, 1.0), expire)

    def _message(self, work: Work, request: Request, idempotent: bool) -> tuple[Any, Route, Any]:
        """Also gives the driver's prepared statement, if it is one."""
        levels = request.consistency, request.serial_consistency
        timestamp = self.cluster.timestamp_generator()
        if isinstance(work, Batch):
            # The first prepared statement routes it.
            routes = (route_of(entry, list(values), False) for entry, values in work.entries if type(entry) is not str)
            route = next(routes, Route(None, None, False))
            route.is_idempotent = idempotent
            return RawBatch(work, *levels, timestamp), route, None
        page_size = min(request.page_size, _LARGEST_PAGE) if request.page_size > 0 else None
        options = (*levels, page_size, request.paging_state, timestamp)
        if isinstance(work, str):
            keyspace = request.keyspace if self.protocol_version >= 5 else None
            route = Route(request.keyspace, None, idempotent or bool(_READ.match(work)))
            return protocol.QueryMessage(work, *options, keyspace=keyspace), route, None
        prepared, values = work[0], request.values
        return RawExecute(prepared, values, *options), route_of(work, values, idempotent), prepared

    def _future(self, message: Any, route: Route, prepared: Any, timeout: float | None) -> Any:
        """It has no plan of speculative execution, so only the retry policy can send it twice."""
        profile = self._profile
        future = cluster.ResponseFuture(
            self._session,
            message,
            route,
            timeout,
            prepared_statement=prepared,
            retry_policy=profile.retry_policy,
            row_factory=profile.row_factory,
            load_balancer=profile.load_balancing_policy,
        )
        future._protocol_handler = RawProtocolHandler
        return future

    def prepare(self, text: str) -> PreparedStatement:
        """Does what the driver's `prepare` does, which takes no protocol handler and logs what fails."""
        self._require_same_process()
        # Naming the keyspace keeps the statement's id the same when it is prepared again after a USE.
        keyspace = self.client.keyspace if self.protocol_version >= 5 else None
        future = self._future(protocol.PrepareMessage(text, keyspace), Route(None, None, True), None, self._timeout)
        try:
            future.send_request()
            reply = future.result().one()
        except Exception as error:
            raise self._failure(error, future.query, text) from None
        prepared = query.PreparedStatement(
            column_metadata=None,
            query_id=reply.query_id,
            routing_key_indexes=reply.pk_indexes,
            query=_Unlogged(text) if _HOLDS_PASSWORD.search(text) else text,
            keyspace=keyspace,
            protocol_version=self.protocol_version,
            result_metadata=None,
            result_metadata_id=reply.result_metadata_id,
        )
        prepared.is_idempotent = bool(_READ.match(text))
        # The driver holds one for each id, weakly, and needs it when a node does not know a statement of a batch.
        prepared = self._prepared.setdefault(reply.query_id, prepared)
        self.cluster.add_prepared(reply.query_id, prepared)
        variables = reply.bind_metadata
        handle = (prepared, variables[0].keyspace if variables else None)
        return PreparedStatement(text, variables, self.database, handle)

    def answers(self, address: str, port: int) -> bool:
        """The driver's own view will not do: it keeps none of other data centers, and lags in this one."""
        try:
            probe = self.cluster.connection_factory(DefaultEndPoint(address, port))
        except Exception as error:
            return isinstance(error, cassandra.AuthenticationFailed)
        is_open = not probe.is_closed
        probe.close()
        return is_open

    def nodes(self) -> dict[str, str]:
        return {f"{host.host_id} {host.endpoint}": host.datacenter for host in self.cluster.metadata.all_hosts()}

    def close(self) -> None:
        """As on a local target, what was sent gets its answer first, unless Ctrl-C is the reason to close."""
        if os.getpid() != self._process:
            return
        if threading.get_ident() in self._driver_threads:
            # A callback or the garbage collector got here, on a thread that the answers need.
            threading.Thread(target=self._finish_and_close).start()
        else:
            self._finish_and_close()

    def _finish_and_close(self) -> None:
        is_interrupted = isinstance(sys.exception(), KeyboardInterrupt)
        deadline = time.monotonic() + (0 if is_interrupted else self._timeout)
        try:
            while self._flights and not self.cluster.is_shutdown and time.monotonic() < deadline:
                time.sleep(0.002)
        finally:
            self.cluster.shutdown()
            for key in self._flights.copy():
                self._failed(NoHostAvailable("The session was closed before the answer came"), key)

    def _require_same_process(self) -> None:
        if os.getpid() != self._process:
            raise SessionError("This session was opened before a fork, and only the parent process can use it")

    def _explain(self, error: Exception, datacenter: str | None = None) -> Exception:
        if isinstance(error, RingletError):
            return error
        if isinstance(error, cassandra.OperationTimedOut):
            return OperationTimedOut(f"No answer from {self.description} within {self._timeout:g} seconds")
        causes = [error]
        if isinstance(error, cluster.NoHostAvailable):
            causes = list(error.errors.values()) if isinstance(error.errors, dict) else []
        for cause in causes:
            if isinstance(cause, RingletError):
                return cause
            if isinstance(cause, cassandra.AuthenticationFailed):
                said = re.search(r'message="(.*)"', str(cause))
                return AuthenticationFailed(said[1] if said else f"{self.description} asks for a user and a password")
        known = sorted({host.datacenter for host in self.cluster.metadata.all_hosts() if host.datacenter})
        if datacenter and known and datacenter not in known:
            return NoHostAvailable(f"The cluster has no data center {datacenter}; it has {', '.join(known)}")
        reasons = "; ".join(dict.fromkeys(map(str, causes))) or "no node is up"
        return NoHostAvailable(f"Cannot reach {self.description}: {reasons}")


def _without_password(error: Exception, work: Work) -> Exception:
    """Cassandra's syntax errors quote the statement."""
    if not isinstance(error, SyntaxException):
        return error
    entries = [entry for entry, _ in work.entries] if isinstance(work, Batch) else [work]
    if not any(isinstance(entry, str) and _HOLDS_PASSWORD.search(entry) for entry in entries):
        return error
    said = f"line {error.line}:{error.column} syntax error (the server's own words may quote a password)"
    return SyntaxException(said, error.line, error.column)
