"""Tests on a Ringlet of their own."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final

from ringlet.testing.server import ControlledServer
from ringlet.testing.setup import Setup

#: In each data center, for the keyspace that is created for the tests.
_MOST_REPLICAS: Final = 3


class LocalTarget:
    def __init__(
        self,
        setup: Setup,
        options: Mapping[str, Any],
        settings: Mapping[str, str],
        datacenters: Sequence[str],
        nodes: int | None,
    ) -> None:
        """`options` are for the driver."""
        self._keyspace = setup.keyspace
        self._options = options
        self._cluster: Any = None
        self._disruptions = 0
        self._folder = tempfile.TemporaryDirectory(prefix="ringlet-")
        try:
            preamble = Path(self._folder.name, "ringlet_keyspace")
            factor = min(max((nodes or 1) // (len(datacenters) or 1), 1), _MOST_REPLICAS)
            preamble.write_text("".join(f"{text};\n" for text in setup.preamble(factor)), encoding="utf-8")
            init = [preamble, *setup.schema, *setup.seed]
            self.server = ControlledServer(init=init, settings=settings, datacenters=datacenters, nodes=nodes).start()
        except BaseException:
            self._folder.cleanup()
            raise

    def reset(self) -> None:
        # A driver that lost a connection or a node in the test before may be at any stage of giving it up.
        if not self.server.running or self.server.disruptions != self._disruptions:
            self._disconnect()
        self.server.start().reset()
        self._disruptions = self.server.disruptions

    def connect(self) -> Any:
        from ringlet.testing.driver import impatient_cluster

        if self._cluster is None or self._cluster.is_shutdown:
            self._cluster = impatient_cluster(self.server.host, self.server.port, self._options)
        return self._cluster.connect(self._keyspace, wait_for_all_pools=True)

    def _disconnect(self) -> None:
        if self._cluster is not None:
            self._cluster.shutdown()

    def close(self) -> None:
        self._disconnect()
        self.server.stop(grace=0)
        self._folder.cleanup()
