"""`ringlet serve`."""

import contextlib
import gc
import signal
import sys
import time

import click

from ringlet.cli.options import DEFAULT_TARGET, engine_options

_FILE = click.Path(exists=True, dir_okay=False)


@click.command()
@click.argument("target", default=DEFAULT_TARGET)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=9042, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free port.")
@click.option("--init", metavar="FILE", multiple=True, type=_FILE, help="CQL to run before serving the first client.")
@engine_options
@click.option(
    "--auth/--no-auth",
    default=None,
    help="Require a login. RINGLET_PASSWORD gives the first password of the superuser cassandra.",
)
@click.option("--allow-remote", is_flag=True, help="Allow a host other than loopback, open to anyone who reaches it.")
@click.option("--tls-cert", metavar="FILE", type=_FILE, help="Require TLS, with this PEM certificate chain.")
@click.option("--tls-key", metavar="FILE", type=_FILE, help="The certificate's private key, if in a file of its own.")
@click.option("--tls-client-ca", metavar="FILE", type=_FILE, help="Require client certificates signed by this CA.")
@click.option("--testing", is_flag=True, help="Add snapshots, a clock, faults and a query log. Only for :memory:.")
@click.option("--nodes", metavar="N", type=int, help="Pass for N nodes on loopback. It is still one copy of the data.")
def serve(
    target: str,
    host: str,
    port: int,
    init: tuple[str, ...],
    settings: dict[str, str],
    datacenters: tuple[str, ...],
    auth: bool | None,
    allow_remote: bool,
    tls_cert: str | None,
    tls_key: str | None,
    tls_client_ca: str | None,
    testing: bool,
    nodes: int | None,
) -> None:
    """Serve TARGET to Cassandra drivers and cqlsh.

    TARGET is a folder (./ringlet-data by default) or :memory:. Stop with Ctrl-C or SIGTERM.
    """
    if tls_cert is None and (tls_key or tls_client_ca):
        raise click.UsageError("--tls-key and --tls-client-ca need --tls-cert")
    # Imports make many objects and no garbage.
    gc.disable()
    import logging

    from ringlet.server import Server, tls_context
    from ringlet.server.listening import endpoint

    _tune_collector()
    _allow_many_connections()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    server = Server(
        target,
        host=host,
        port=port,
        settings=settings,
        datacenters=datacenters,
        init=init,
        tls=tls_context(tls_cert, tls_key, tls_client_ca) if tls_cert else None,
        allow_remote=allow_remote,
        auth=auth,
        testing=testing,
        nodes=nodes,
    )
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with server, contextlib.suppress(KeyboardInterrupt):
        click.echo(f"ringlet ready on {endpoint(host, server.port)}")
        while server.running:
            time.sleep(1)  # unlike waiting on a lock, a signal ends this on every system
        raise click.ClickException("The server stopped unexpectedly")


def _tune_collector() -> None:
    """Requests leave few cycles, so collect seldom, and never walk the modules again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    gc.enable()


def _allow_many_connections() -> None:
    """Each connection is an open file, and systems commonly allow 256 or 1,024 until asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
