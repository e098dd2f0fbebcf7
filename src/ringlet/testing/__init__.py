"""Testing an application against Ringlet: the pytest plugin, and the same controls for any other test runner.

pytest imports this package at every start, so its names are imported only when they are used.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ringlet.testing.server import ControlledServer

__all__ = ["ControlledServer"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name != "ControlledServer":
            raise AttributeError(f"module 'ringlet.testing' has no attribute {name!r}")
        from ringlet.testing.server import ControlledServer

        return ControlledServer
