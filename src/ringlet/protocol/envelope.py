"""The header in front of every message.

envelope := version:u8 flags:u8 stream:i16 opcode:u8 length:u32 body
"""

import struct
from typing import Final

HEADER: Final = struct.Struct(">BBhBI")
HEADER_SIZE: Final = 9
#: Set in the version byte of everything that a server sends.
RESPONSE: Final = 0x80
EVENT_STREAM: Final = -1

#: Cassandra 5.0's beta version is v5 under another number.
VERSIONS: Final = {3: "3/v3", 4: "4/v4", 5: "5/v5", 6: "6/v6-beta"}
CURRENT_VERSION: Final = 5
BETA_VERSION: Final = 6

COMPRESSED: Final = 0x01
TRACING: Final = 0x02
CUSTOM_PAYLOAD: Final = 0x04
WARNING: Final = 0x08
USE_BETA: Final = 0x10

ERROR: Final = 0x00
STARTUP: Final = 0x01
READY: Final = 0x02
AUTHENTICATE: Final = 0x03
CREDENTIALS: Final = 0x04
OPTIONS: Final = 0x05
SUPPORTED: Final = 0x06
QUERY: Final = 0x07
RESULT: Final = 0x08
PREPARE: Final = 0x09
EXECUTE: Final = 0x0A
REGISTER: Final = 0x0B
EVENT: Final = 0x0C
BATCH: Final = 0x0D
AUTH_CHALLENGE: Final = 0x0E
AUTH_RESPONSE: Final = 0x0F
AUTH_SUCCESS: Final = 0x10

REQUEST_NAMES: Final = {
    STARTUP: "STARTUP",
    CREDENTIALS: "CREDENTIALS",
    OPTIONS: "OPTIONS",
    QUERY: "QUERY",
    PREPARE: "PREPARE",
    EXECUTE: "EXECUTE",
    REGISTER: "REGISTER",
    BATCH: "BATCH",
    AUTH_RESPONSE: "AUTH_RESPONSE",
}
RESPONSE_NAMES: Final = {
    ERROR: "ERROR",
    READY: "READY",
    AUTHENTICATE: "AUTHENTICATE",
    SUPPORTED: "SUPPORTED",
    RESULT: "RESULT",
    EVENT: "EVENT",
    AUTH_CHALLENGE: "AUTH_CHALLENGE",
    AUTH_SUCCESS: "AUTH_SUCCESS",
}

#: version, flags, stream, opcode, body
Envelope = tuple[int, int, int, int, bytes]


def describe_opcode_misuse(opcode: int, is_response: bool) -> str | None:
    """Why a client may not send this opcode with this direction bit, if it may not."""
    if opcode == CREDENTIALS and not is_response:
        return "Unsupported message"
    if opcode in RESPONSE_NAMES:
        if is_response:
            return f"Unexpected message {RESPONSE_NAMES[opcode]}, which only a server sends"
        return (
            f"Wrong protocol direction (expected RESPONSE, got REQUEST) for opcode {opcode} ({RESPONSE_NAMES[opcode]})"
        )
    if opcode not in REQUEST_NAMES:
        return f"Unknown opcode {opcode}"
    if is_response:
        return (
            f"Wrong protocol direction (expected REQUEST, got RESPONSE) for opcode {opcode} ({REQUEST_NAMES[opcode]})"
        )
    return None
