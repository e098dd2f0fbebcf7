"""What a test can do to a database in memory. None of this is imported without `--testing`.

engine      an `Engine` that passes every request by the log and the faults
state       `Controls`: snapshots, and all the controls in one place
keyspace    the virtual keyspace `ringlet`, and what writing to each of its tables does
plans       how such a write is planned
clock, faults, log, tombstones
"""

from ringlet.engine.controls.engine import ControlledEngine

__all__ = ["ControlledEngine"]
