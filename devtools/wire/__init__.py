"""A small blocking client of the native protocol (v4 and v5), with its own value codec.

It imports nothing from Ringlet, so that it cannot share Ringlet's bugs. Values stay bytes until `render` or
`encode` turns them into or from CQL-like literals.
"""

from devtools.wire.connection import Connection, Refused
from devtools.wire.literals import LiteralError, encode, encode_row
from devtools.wire.messages import CONSISTENCIES, UNSET, Batch, Column, Execute, Options, Prepare, Query, Reply
from devtools.wire.types import Type
from devtools.wire.values import render

__all__ = [
    "CONSISTENCIES",
    "UNSET",
    "Batch",
    "Column",
    "Connection",
    "Execute",
    "LiteralError",
    "Options",
    "Prepare",
    "Query",
    "Refused",
    "Reply",
    "Type",
    "encode",
    "encode_row",
    "render",
]
