"""The pytest plugin. pytest loads it at every start, so it imports nothing of Ringlet until a fixture is used."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ringlet.testing.local import LocalTarget
    from ringlet.testing.remote import RemoteServer, RemoteTarget
    from ringlet.testing.server import ControlledServer


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("ringlet").addoption(
        "--ringlet-target",
        metavar="cql://HOST",
        help="run the tests on this server or cluster, in keyspaces that they create there, instead of on Ringlet",
    )
    parser.addini("ringlet_schema", "CQL files with the schema that every test starts from", type="paths")
    parser.addini("ringlet_seed", "CQL files with the rows that every test starts from", type="paths")
    parser.addini("ringlet_keyspace", "the keyspace of ringlet_session; created unless the schema files do that")
    parser.addini("ringlet_settings", "settings of cassandra.yaml, one NAME=VALUE a line", type="linelist")
    parser.addini("ringlet_datacenters", "the data centers that keyspaces may name; the first is local", type="args")
    parser.addini("ringlet_nodes", "the number of nodes that the server passes for")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("ringlet_target") and config.getoption("dist", "no") != "no":
        raise pytest.UsageError("--ringlet-target cannot be used with pytest-xdist: the workers would share keyspaces")


@contextlib.contextmanager
def _plain_failure() -> Iterator[None]:
    """A mistake in the configuration needs no traceback."""
    from ringlet.errors import RingletError

    try:
        yield
    except RingletError as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None


def _require_driver() -> None:
    try:
        import cassandra.cluster  # noqa: F401
    except ImportError as error:
        problem = f"This needs the Apache driver, which comes with: pip install 'ringlet[cluster]' ({error})"
        raise pytest.fail.Exception(problem, pytrace=False) from None


def _open_target(config: pytest.Config, cluster_options: dict[str, Any]) -> "LocalTarget | RemoteTarget":
    from ringlet.testing.setup import Setup, SetupError

    setup = Setup(
        config.getini("ringlet_schema"), config.getini("ringlet_seed"), config.getini("ringlet_keyspace") or None
    )
    if address := config.getoption("ringlet_target"):
        _require_driver()
        from ringlet.testing.remote import RemoteTarget

        return RemoteTarget(address, setup, cluster_options)
    from ringlet.testing.local import LocalTarget

    lines = [line.partition("=") for line in config.getini("ringlet_settings")]
    settings = {name.strip(): value.strip() for name, _, value in lines}
    nodes = config.getini("ringlet_nodes")
    if nodes and not nodes.isdecimal():
        raise SetupError(f"ringlet_nodes must be a number, not {nodes!r}")
    datacenters = config.getini("ringlet_datacenters")
    return LocalTarget(setup, cluster_options, settings, datacenters, int(nodes) if nodes else None)


@pytest.fixture(scope="session")
def ringlet_cluster_options() -> dict[str, Any]:
    """Override this to pass arguments to the driver's Cluster."""
    return {}


@pytest.fixture(scope="session")
def _ringlet_target(
    pytestconfig: pytest.Config, ringlet_cluster_options: dict[str, Any]
) -> Iterator["LocalTarget | RemoteTarget"]:
    with _plain_failure():
        target = _open_target(pytestconfig, ringlet_cluster_options)
    with contextlib.closing(target):
        yield target


@pytest.fixture(scope="session")
def ringlet_address(_ringlet_target: "LocalTarget | RemoteTarget") -> tuple[str, int]:
    """The host and port of ringlet_server, for fixtures that outlive a test."""
    return _ringlet_target.server.host, _ringlet_target.server.port


@pytest.fixture
def ringlet_server(_ringlet_target: "LocalTarget | RemoteTarget") -> "ControlledServer | RemoteServer":
    """A running server in the configured state: host, port, clock, faults, queries, nodes, snapshot() and restore()."""
    with _plain_failure():
        _ringlet_target.reset()
    return _ringlet_target.server


@pytest.fixture
def ringlet_session(ringlet_server: object, _ringlet_target: "LocalTarget | RemoteTarget") -> Iterator[Any]:
    """A session of the Apache Python driver on ringlet_server, for this test alone."""
    _require_driver()
    # A Cluster remembers execution profiles, registered types and lost nodes, so tests cannot share one.
    with _ringlet_target.cluster() as cluster:
        yield cluster.connect(_ringlet_target.keyspace, wait_for_all_pools=True)
