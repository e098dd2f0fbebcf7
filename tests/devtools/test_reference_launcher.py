import os

import psutil
import pytest

from devtools.reference import Reference
from devtools.reference.node import SUPERUSER, find_process
from devtools.wire import Connection, Refused


def test_a_pid_that_passed_to_another_program_is_left_alone(tmp_path):
    (tmp_path / "pid").write_text(str(os.getpid()))
    assert find_process(tmp_path) is None


@pytest.mark.reference
def test_a_reference_with_passwords_checks_them():
    with Reference(heap="512M", settings={"authenticator": "PasswordAuthenticator"}) as reference:
        with pytest.raises(Refused):
            Connection(reference.host, reference.port, login=("cassandra", "wrong"))
        with Connection(reference.host, reference.port, login=SUPERUSER) as connection:
            assert connection.run("SELECT key FROM system.local").rows == [[b"local"]]


@pytest.mark.reference
def test_a_cluster_grows_restarts_and_stops():
    # Without passwords: a new node streams no data, so it could take over the superuser's token and not know it.
    with Reference(heap="512M") as reference:
        second = reference.add_node()
        second.kill()
        assert second.pid is None
        second.start()
        with Connection(reference.host, reference.port, login=SUPERUSER) as connection:
            assert connection.run("SELECT peer FROM system.peers_v2").rows == [[bytes([127, 0, 0, 2])]]
        processes = [psutil.Process(node.pid) for node in reference.nodes]
        sockets = [each for process in processes for each in process.net_connections() if each.status == "LISTEN"]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1", "127.0.0.2"}
    assert not any(process.is_running() for process in processes)
    assert not reference.folder.exists()
