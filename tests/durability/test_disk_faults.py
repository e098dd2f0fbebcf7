"""A full disk or a failed sync gives errors, never a false acknowledgement, and the folder opens afterwards."""

import os
import shutil
import subprocess
import sys

import pytest

import ringlet
from devtools.crash.victims import Process
from devtools.wire import Connection, Query

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the faults are made by Linux's means")

#: Takes the place of the C library's calls, and fails while the file $FAIL exists.
FAILING_SYNC = """
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
int fsync(int file) { return access(getenv("FAIL"), F_OK) ? 0 : (errno = EIO, -1); }
int fdatasync(int file) { return fsync(file); }
"""


def insert(key):
    return Query(f"INSERT INTO ks.t (k, v) VALUES ({key}, '{'x' * 3000}')")


def survive(folder, server, break_disk, mend_disk):
    """Writes until the broken disk shows. Returns how many writes were acknowledged, and the error."""
    server.start()
    try:
        with Connection("127.0.0.1", server.port) as client:
            assert client.request(insert(0)).kind == "void"
            break_disk()
            count = 1
            while (reply := client.request(insert(count))).kind == "void":
                count += 1
                assert count < 500
            mend_disk()
            for request in (insert(1000), Query(f"SELECT * FROM ks.t WHERE k = {count}")):
                assert "until the database is opened again" in client.request(request).message
    finally:
        server.kill()
    with ringlet.connect(str(folder)) as db:
        # The write that failed may or may not be there.
        assert {row.k for row in db.execute("SELECT k FROM ks.t")} - {count} == set(range(count))
        db.execute(insert(1001).text)
    assert reply.code == 0
    return count, reply.message


def test_a_full_disk(folder):
    import resource

    def limit(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    server = Process(folder, stderr=subprocess.DEVNULL)
    count, message = survive(folder, server, lambda: limit(100_000), lambda: limit(resource.RLIM_INFINITY))
    assert count > 20
    assert "Cannot write the data folder" in message
    assert "File too large" in message


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_failed_sync(folder, tmp_path):
    library, switch = tmp_path / "failing.so", tmp_path / "fail"
    subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", library], input=FAILING_SYNC, text=True, check=True)
    environment = os.environ | {"LD_PRELOAD": str(library), "FAIL": str(switch)}
    server = Process(folder, env=environment, stderr=subprocess.DEVNULL)
    count, message = survive(folder, server, switch.touch, switch.unlink)
    assert count == 1
    assert "Cannot sync the data folder" in message
    assert "Input/output error" in message
