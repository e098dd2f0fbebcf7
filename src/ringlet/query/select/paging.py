"""The paging state, which clients carry from one page to the next and never look into.

It holds only a position and counts. A forged one cannot reach rows outside the statement's own WHERE.
"""

from typing import Annotated, Final

import msgspec

from ringlet.errors import ProtocolError
from ringlet.rows.keys import partition_of

NO_LIMIT: Final = 2**31 - 1
_Count = Annotated[int, msgspec.Meta(ge=0, le=NO_LIMIT)]


class PagingState(msgspec.Struct, array_like=True):
    #: The key of the last row that was returned.
    after: Annotated[bytes, msgspec.Meta(min_length=16)]
    #: What is left of LIMIT, and of PER PARTITION LIMIT in that row's partition.
    remaining: _Count
    remaining_in_partition: _Count

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self)


def decode_paging_state(encoded: bytes) -> PagingState:
    try:
        state = msgspec.msgpack.decode(encoded, type=PagingState)
    except (msgspec.DecodeError, RecursionError):
        state = None
    if state is None or len(partition_of(state.after)) == len(state.after):
        raise ProtocolError("Invalid value for the paging state")
    return state
