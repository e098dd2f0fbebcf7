"""Requests to bytes, and bytes to replies."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from devtools.wire import notation
from devtools.wire.notation import Reader
from devtools.wire.types import Type, read_type

CONSISTENCIES = ["ANY", "ONE", "TWO", "THREE", "QUORUM", "ALL", "LOCAL_QUORUM", "EACH_QUORUM"]
CONSISTENCIES += ["SERIAL", "LOCAL_SERIAL", "LOCAL_ONE", "NODE_LOCAL"]
BATCH_KINDS = ["logged", "unlogged", "counter"]
ERROR_NAMES = {
    0x0000: "Server",
    0x000A: "Protocol",
    0x0100: "BadCredentials",
    0x1000: "Unavailable",
    0x1001: "Overloaded",
    0x1003: "Truncate",
    0x1100: "WriteTimeout",
    0x1200: "ReadTimeout",
    0x1300: "ReadFailure",
    0x1400: "FunctionFailure",
    0x1500: "WriteFailure",
    0x2000: "Syntax",
    0x2100: "Unauthorized",
    0x2200: "Invalid",
    0x2300: "Config",
    0x2400: "AlreadyExists",
    0x2500: "Unprepared",
}
ERROR, READY, AUTHENTICATE, RESULT, AUTH_SUCCESS = 0x00, 0x02, 0x03, 0x08, 0x10


class Unset(enum.Enum):
    UNSET = enum.auto()


UNSET = Unset.UNSET
Value = bytes | None | Unset


class Column(NamedTuple):
    name: str
    type: Type
    keyspace: str = ""
    table: str = ""


@dataclass(slots=True)
class Reply:
    kind: str  # void, rows, keyspace, schema, prepared or error; in the handshake, ready or authenticate
    columns: Sequence[Column] = ()
    rows: Sequence[Sequence[bytes | None]] = ()
    paging_state: bytes | None = None
    warnings: Sequence[str] = ()
    code: int | None = None  # of an error
    message: str = ""  # an error's text, the keyspace now in use, or a schema change in words
    details: bytes = b""  # the fields that follow an error's text
    trace: str = ""  # where an engine in this process failed
    id: bytes = b""  # this and the rest describe a prepared statement
    metadata_id: bytes = b""
    variables: Sequence[Column] = ()
    key_indexes: Sequence[int] = ()


class Options(NamedTuple):
    consistency: str = "ONE"
    serial_consistency: str | None = None
    page_size: int | None = None
    paging_state: bytes | None = None
    timestamp: int | None = None
    keyspace: str | None = None  # v5
    now: int | None = None  # v5: now_in_seconds

    def encode(self, version: int, values: Sequence[Value] = ()) -> bytes:
        flags, body = (0x01, _values(values)) if values else (0, b"")
        if self.page_size is not None:
            flags, body = flags | 0x04, body + notation.integer(self.page_size)
        if self.paging_state is not None:
            flags, body = flags | 0x08, body + notation.value(self.paging_state)
        if self.serial_consistency is not None:
            flags, body = flags | 0x10, body + notation.short(CONSISTENCIES.index(self.serial_consistency))
        if self.timestamp is not None:
            flags, body = flags | 0x20, body + self.timestamp.to_bytes(8, signed=True)
        if self.keyspace is not None:
            flags, body = flags | 0x80, body + notation.string(self.keyspace)
        if self.now is not None:
            flags, body = flags | 0x100, body + self.now.to_bytes(4)
        if version < 5 and flags >= 0x80:
            raise ValueError("a request's keyspace and clock need protocol v5")
        return notation.short(CONSISTENCIES.index(self.consistency)) + flags.to_bytes(4 if version >= 5 else 1) + body


class Query(NamedTuple):
    text: str
    values: Sequence[Value] = ()
    options: Options = Options()

    def encode(self, version: int) -> tuple[int, bytes]:
        return 0x07, notation.value(self.text.encode()) + self.options.encode(version, self.values)


class Prepare(NamedTuple):
    text: str

    def encode(self, version: int) -> tuple[int, bytes]:
        return 0x09, notation.value(self.text.encode()) + (notation.integer(0) if version >= 5 else b"")


class Execute(NamedTuple):
    prepared: Reply
    values: Sequence[Value] = ()
    options: Options = Options()

    def encode(self, version: int) -> tuple[int, bytes]:
        ids = (self.prepared.id, self.prepared.metadata_id) if version >= 5 else (self.prepared.id,)
        return 0x0A, b"".join(map(notation.short_bytes, ids)) + self.options.encode(version, self.values)


class Batch(NamedTuple):
    statements: Sequence[Query | Execute]
    kind: str = "logged"
    options: Options = Options()

    def encode(self, version: int) -> tuple[int, bytes]:
        body = bytes([BATCH_KINDS.index(self.kind)]) + notation.short(len(self.statements))
        for statement in self.statements:
            if isinstance(statement, Query):
                body += b"\x00" + notation.value(statement.text.encode())
            else:
                body += b"\x01" + notation.short_bytes(statement.prepared.id)
            body += _values(statement.values)
        return 0x0D, body + self.options._replace(page_size=None, paging_state=None).encode(version)


class Startup(NamedTuple):
    def encode(self, version: int) -> tuple[int, bytes]:
        return 0x01, notation.short(1) + notation.string("CQL_VERSION") + notation.string("3.4.7")


class Login(NamedTuple):
    user: str
    password: str

    def encode(self, version: int) -> tuple[int, bytes]:
        return 0x0F, notation.value(f"\0{self.user}\0{self.password}".encode())


Request = Query | Prepare | Execute | Batch | Startup | Login


def _values(values: Sequence[Value]) -> bytes:
    encoded = [notation.integer(-2) if value is UNSET else notation.value(value) for value in values]
    return notation.short(len(values)) + b"".join(encoded)


def decode_reply(version: int, flags: int, opcode: int, body: bytes) -> Reply:
    reader = Reader(body)
    if flags & 0x02:
        reader.take(16)  # the tracing id
    warnings = [reader.string() for _ in range(reader.short())] if flags & 0x08 else ()
    if opcode == ERROR:
        reply = Reply("error", code=reader.integer(), message=reader.string())
        reply.details = body[reader.position :]
    elif opcode == RESULT:
        reply = _result(version, reader)
        if not reader.done:
            raise ValueError(f"bytes are left over after a result of kind {reply.kind}")
    else:
        reply = Reply({READY: "ready", AUTH_SUCCESS: "ready", AUTHENTICATE: "authenticate"}[opcode])
    reply.warnings = warnings
    return reply


def _result(version: int, reader: Reader) -> Reply:
    kind = reader.integer()
    if kind == 1:
        return Reply("void")
    if kind == 2:
        columns, paging_state = _result_metadata(reader)
        rows = [[reader.value() for _ in columns] for _ in range(reader.integer())]
        return Reply("rows", columns, rows, paging_state)
    if kind == 3:
        return Reply("keyspace", message=reader.string())
    if kind == 4:
        reply = Reply("prepared", id=reader.short_bytes(), metadata_id=reader.short_bytes() if version >= 5 else b"")
        flags, count = reader.integer(), reader.integer()
        reply.key_indexes = [reader.short() for _ in range(reader.integer())]
        reply.variables = _columns(reader, flags, count)
        reply.columns, _ = _result_metadata(reader)
        return reply
    change, target, name = reader.string(), reader.string(), reader.string()
    if target != "KEYSPACE":
        name += "." + reader.string()
    if target in ("FUNCTION", "AGGREGATE"):
        name += f"({', '.join([reader.string() for _ in range(reader.short())])})"
    return Reply("schema", message=f"{change.lower()} {target.lower()} {name}")


def _result_metadata(reader: Reader) -> tuple[list[Column], bytes | None]:
    flags, count = reader.integer(), reader.integer()
    paging_state = reader.value() if flags & 0x02 else None
    if flags & 0x08:
        reader.short_bytes()  # the new metadata id, not needed by a client that always asks for metadata
    return [] if flags & 0x04 else _columns(reader, flags, count), paging_state


def _columns(reader: Reader, flags: int, count: int) -> list[Column]:
    shared = (reader.string(), reader.string()) if flags & 0x01 else None
    columns = []
    for _ in range(count):
        keyspace, table = shared or (reader.string(), reader.string())
        columns.append(Column(reader.string(), read_type(reader), keyspace, table))
    return columns
