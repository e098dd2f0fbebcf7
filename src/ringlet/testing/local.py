"""Tests on a Ringlet of their own."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ringlet.testing.server import ControlledServer
from ringlet.testing.setup import Setup


class LocalTarget:
    def __init__(self, setup: Setup, settings: Mapping[str, str], datacenters: Sequence[str]) -> None:
        self.keyspace = setup.keyspace
        self._folder = tempfile.TemporaryDirectory(prefix="ringlet-")
        try:
            preamble = Path(self._folder.name, "ringlet_keyspace")
            preamble.write_text("".join(f"{text};\n" for text in setup.preamble()), encoding="utf-8")
            init = [preamble, *setup.schema, *setup.seed]
            self.server = ControlledServer(init=init, settings=settings, datacenters=datacenters).start()
        except BaseException:
            self._folder.cleanup()
            raise

    def reset(self) -> None:
        # The test before may have stopped the server.
        self.server.start().reset()

    def cluster(self, options: Mapping[str, Any]) -> Any:
        from ringlet.testing.driver import impatient_cluster

        return impatient_cluster(self.server.host, self.server.port, options)

    def connect(self, cluster: Any) -> Any:
        from ringlet.testing.driver import connect_when_up

        return connect_when_up(cluster, self.keyspace)

    def close(self) -> None:
        self.server.stop(grace=0)
        self._folder.cleanup()
