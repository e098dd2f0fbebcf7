"""A server on a thread of its own, for tests, applications and `ringlet serve` alike."""

import asyncio
import atexit
import contextlib
import os
import socket
import ssl
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, Self

from ringlet.engine.engine import Engine
from ringlet.engine.shared import MEMORY, SharedEngine, open_engine
from ringlet.server.limits import SHUTDOWN_GRACE
from ringlet.server.listening import ListenError, Path, bind, endpoint, is_loopback
from ringlet.server.replies import log
from ringlet.server.service import Service
from ringlet.settings import make_settings

if TYPE_CHECKING:
    from ringlet.server.nodes import NodeListeners


class Server:
    """Serves a folder or `:memory:` to any Cassandra driver. Its methods may be called from any thread.

        with Server(":memory:") as server:
            Cluster([server.host], port=server.port)

    `settings` takes the names of cassandra.yaml, and `init` names CQL files to run before the first client is served.
    Port 0 picks a free one, which a later `start` uses again.

    With `auth`, clients have to log in. `password`, or else RINGLET_PASSWORD, is the first password of the superuser
    `cassandra`. A folder that has roles is served only if `auth` is given, as True or as False. A host other than
    loopback needs `auth` or `allow_remote`.

    `testing` adds the keyspace `ringlet`, through which clients take snapshots, move the clock and inject faults.
    `nodes` presents the one store as so many nodes on loopback, of which `host` and `port` are the first.
    """

    def __init__(
        self,
        target: Path,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        settings: Mapping[str, object] | None = None,
        datacenters: Sequence[str] = (),
        init: Sequence[Path] = (),
        tls: ssl.SSLContext | None = None,
        allow_remote: bool = False,
        auth: bool | None = None,
        password: str | None = None,
        testing: bool = False,
        nodes: int | None = None,
    ) -> None:
        self.target = os.fspath(target)
        if "://" in self.target:
            raise ListenError(f"A server needs a folder or :memory:, and {self.target} is another server")
        if testing and self.target != MEMORY:
            raise ListenError(f"The test controls can destroy data, so --testing needs the target {MEMORY}")
        if nodes is not None:
            from ringlet.server.nodes import check_nodes

            check_nodes(nodes, host)
        if password is not None and not auth:
            raise ListenError("A password has no effect without auth=True")
        if not (auth or allow_remote or is_loopback(host)):
            raise ListenError(
                f"Anyone who can reach {host or 'this machine'} could read and change the data; "
                "pass --auth to require a login, or --allow-remote to listen there all the same "
                "(in Python, auth=True or allow_remote=True)"
            )
        self.host = host
        self.port = port
        self._settings = make_settings(settings, datacenters) if settings or datacenters else None
        self._init = tuple(init)
        self._tls = tls
        self._auth = auth
        self._password = password
        self._testing = testing
        self._node_count = nodes
        self._lock = threading.Lock()
        self._worker: _Worker | None = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def __repr__(self) -> str:
        return f"Server({self.target!r}, host={self.host!r}, port={self.port})"

    @property
    def running(self) -> bool:
        worker = self._worker
        return worker is not None and worker.is_alive()

    def start(self) -> Self:
        """Returns once the server answers. Does nothing if it runs already."""
        with self._lock, contextlib.ExitStack() as undo:
            if self._worker is not None:
                return self
            # Binding comes first, so that a port in use leaves no new folder behind.
            listener = undo.enter_context(bind(self.host, self.port))
            port = listener.getsockname()[1]
            ring = None
            if self._node_count is not None:
                from ringlet.server.nodes import NodeListeners

                ring = undo.enter_context(contextlib.closing(NodeListeners(listener, self._node_count, self._tls)))
            shared = self._open(undo, ring)
            worker = _Worker(shared, ring or listener, self._tls, bool(self._auth))
            worker.start()
            undo.callback(worker.stop, 0)
            worker.listening.result()
            shared.announce(endpoint(self.host, port))
            undo.pop_all()
            self.port, self._worker = port, worker
            atexit.register(self.stop)
        return self

    def stop(self, grace: float = SHUTDOWN_GRACE) -> None:
        """Answers the requests in flight, for up to `grace` seconds, then closes the connections and the database."""
        with self._lock:
            atexit.unregister(self.stop)
            worker, self._worker = self._worker, None
            if worker is not None and not worker.shared.lock.forked:
                worker.shared.announce(None)
                worker.stop(grace)
                worker.shared.release()

    def _open(self, undo: contextlib.ExitStack, ring: "NodeListeners | None") -> SharedEngine:
        """The database as the first client is to find it."""
        controlled = None
        if self._testing:
            from ringlet.engine.controls import ControlledEngine

            controlled = ControlledEngine(self._settings)
            shared = SharedEngine(controlled, None)
        else:
            shared = open_engine(self.target, self._settings, Engine if ring is None else ring.engine_kind)
        undo.callback(shared.release)
        with shared.lock:
            if ring is not None:
                ring.attach(shared)
                if controlled:
                    controlled.controls.nodes = ring.nodes
            self._set_up_access(shared.engine)
        if self._init:
            from ringlet.server.init_files import run_init_files

            run_init_files(shared, self._init)
        if controlled:
            controlled.begin()
        return shared

    def _set_up_access(self, engine: Engine) -> None:
        if self._auth:
            from ringlet.engine.access.login import create_superuser

            password = os.environ.get("RINGLET_PASSWORD") if self._password is None else self._password
            create_superuser(engine.tables, password)
            if self._tls is None and not is_loopback(self.host):
                log.warning("Without TLS, passwords and data cross the network in the clear")
        elif self._auth is None and engine.tables.has_roles:
            raise ListenError(
                f"{self.target} has roles and permissions; pass --auth to enforce them, or --no-auth to let "
                "every client do anything (in Python, auth=True or auth=False)"
            )


class _Worker(threading.Thread):
    def __init__(
        self, shared: SharedEngine, listener: "socket.socket | NodeListeners", tls: ssl.SSLContext | None, auth: bool
    ) -> None:
        super().__init__(name="ringlet-server", daemon=True)
        self.shared = shared
        self.listening: Future[None] = Future()
        self._listener = listener
        self._tls = tls
        self._auth = auth
        #: Resolved with the seconds of grace.
        self._stop_request: Future[float] = Future()

    def stop(self, grace: float) -> None:
        self._stop_request.set_result(grace)
        self.join()

    def run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=_new_event_loop) as runner:
                runner.run(self._serve())
        except Exception as error:
            if self.listening.done():
                raise
            self.listening.set_exception(error)

    async def _serve(self) -> None:
        service = Service(self.shared, asyncio.get_running_loop(), self._auth)
        grace = 0.0
        try:
            if isinstance(self._listener, socket.socket):
                await service.listen(self._listener, self._tls)
            else:
                await self._listener.start(service)
            self.listening.set_result(None)
            grace = await asyncio.wrap_future(self._stop_request)
        finally:
            if not isinstance(self._listener, socket.socket):
                await self._listener.stop()
            await service.stop(grace)


def _new_event_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
