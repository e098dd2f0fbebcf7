import os

import pytest

psutil = pytest.importorskip("psutil")

from devtools.reference import Reference  # noqa: E402
from devtools.reference.node import SUPERUSER, find_process  # noqa: E402
from devtools.wire import Connection, Refused  # noqa: E402


def test_a_pid_that_passed_to_another_program_is_left_alone(tmp_path):
    (tmp_path / "pid").write_text(str(os.getpid()))
    assert find_process(tmp_path) is None


@pytest.mark.reference
def test_a_cluster_with_passwords_grows_restarts_and_stops():
    with Reference(heap="512M", settings={"authenticator": "PasswordAuthenticator"}) as reference:
        with pytest.raises(Refused):
            Connection(reference.host, reference.port, login=("cassandra", "wrong"))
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
