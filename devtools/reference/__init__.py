"""The reference: real Apache Cassandra, run from its Maven artifact on loopback."""

from devtools.reference.cluster import DEFAULT_PORT, Reference
from devtools.reference.install import VERSION, ReferenceFailure
from devtools.reference.node import Node

__all__ = ["DEFAULT_PORT", "VERSION", "Node", "Reference", "ReferenceFailure"]
