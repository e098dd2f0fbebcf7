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
        self.keyspace = setup.keyspace
        self._options = options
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
        self.server.start().reset()

    def cluster(self) -> Any:
        from ringlet.testing.driver import impatient_cluster

        return impatient_cluster(self.server.host, self.server.port, self._options)

    def close(self) -> None:
        self.server.stop(grace=0)
        self._folder.cleanup()
