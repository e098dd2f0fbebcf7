"""The native protocol, versions 3 to 5: bytes to messages and back, with no I/O.

    inbox      bytes from a client, cut into envelopes
    requests   the bodies of those envelopes
    responses  the bodies of results, events and errors
    outbox     replies, joined into the bytes for one write

`segments`, `compression` and `notation` are the formats beneath.
"""
