"""How large an answer may grow. It is held in memory whole, and selectors can multiply a stored value."""

from typing import Final

from ringlet.errors import InvalidRequest
from ringlet.settings import MIB

#: The protocol's limit for a reply.
MAX_PAGE_BYTES: Final = 256 * MIB


def check_page_size(size: int) -> None:
    if size > MAX_PAGE_BYTES:
        raise InvalidRequest(
            f"A page of results may take at most {MAX_PAGE_BYTES // MIB} MiB; "
            "ask for a smaller page size, or select less"
        )
