"""Tests on a Ringlet of their own."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ringlet.testing.server import ControlledServer
from ringlet.testing.setup import Setup


class LocalTarget:
    def __init__(
        self, setup: Setup, options: Mapping[str, Any], settings: Mapping[str, str], datacenters: Sequence[str]
    ) -> None:
        """`options` are for the driver."""
        self._keyspace = setup.keyspace
        self._options = options
        self._cluster: Any = None
        self._hang_ups = 0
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
        # A driver that lost its connection in the test before may be at any stage of giving the server up.
        if not self.server.running or self.server.hang_ups != self._hang_ups:
            self._disconnect()
        self.server.start().reset()
        self._hang_ups = self.server.hang_ups

    def connect(self) -> Any:
        from ringlet.testing.driver import impatient_cluster

        if self._cluster is None or self._cluster.is_shutdown:
            self._cluster = impatient_cluster(self.server.host, self.server.port, self._options)
        return self._cluster.connect(self._keyspace)

    def _disconnect(self) -> None:
        if self._cluster is not None:
            self._cluster.shutdown()

    def close(self) -> None:
        self._disconnect()
        self.server.stop(grace=0)
        self._folder.cleanup()
