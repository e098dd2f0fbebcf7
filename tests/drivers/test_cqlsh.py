"""Stock cqlsh outlives a restart. tests/test_examples.py compares its workload with the reference."""

import os
import shutil
import subprocess
import sysconfig
import threading

import pytest

from devtools.crash.workloads import KEYSPACE
from ringlet.server import Server

SECONDS = 300


@pytest.mark.slow
def test_cqlsh_reconnects_after_a_restart(tmp_path):
    def ask(text):
        """All that it prints, up to the answer to a command that needs no server."""
        shell.stdin.write(f"{text};\nCONSISTENCY;\n")
        shell.stdin.flush()
        printed = ""
        while "Current consistency level" not in (line := shell.stdout.readline()):
            assert line, printed
            printed += line
        return printed

    environment = os.environ | {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), "PYTHONUNBUFFERED": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with Server(tmp_path / "data") as server:
        command = [shutil.which("cqlsh", path=sysconfig.get_path("scripts")), server.host, str(server.port)]
        command += ["--connect-timeout=60", "--request-timeout=60"]
        with subprocess.Popen(command, env=environment, text=True, **pipes) as shell:
            watchdog = threading.Timer(SECONDS, shell.kill)
            watchdog.start()
            try:
                for text in (KEYSPACE, "USE ks", "CREATE TABLE t (k text PRIMARY KEY)"):
                    ask(text)
                assert ask("INSERT INTO t (k) VALUES ('kept')") == ""
                server.stop()
                server.start()
                # It refuses statements until its driver has tried again.
                while "kept" not in ask("SELECT k FROM t"):
                    pass
            finally:
                watchdog.cancel()
                shell.kill()
