"""CQL's types, each with one home for its literals, validation, order, JSON and Python values.

`CqlType.key` gives bytes that sort as the values do. No key is a prefix of another, so keys can be joined,
and inverting a key's bytes gives descending order.

    text, ascii, blob, inet, duration := the bytes, each 00 written 00 FF, then 00 00
    any other type                    := 00 (a zero-length value) | 01 body

    tinyint ... bigint, timestamp := big-endian, top bit inverted
    date, time    := the wire bytes
    boolean       := 00 | 01
    float, double := IEEE 754: all bits inverted if negative, else the top one; every NaN is all FF
    varint        := 4 bytes (2^31 + size, or 2^31 - size if negative), then the shortest two's complement
    decimal       := 00 inverted(magnitude) | 01 (zero) | 02 magnitude
    magnitude     := 5 bytes (2^39 + digits - scale), the digits in ASCII less trailing zeros, 00
    uuid          := version, then the 16 bytes; in version 1, with the time's fields from high to low
    timeuuid      := the time's fields from high to low, then the last 8 bytes, each with its top bit inverted
    list, set     := (01 key)* 00
    map           := (01 key key)* 00
    tuple, UDT    := (01 (null) | 02 key)* 00, less trailing nulls, so that adding a field changes no key
    vector        := key*

    (1, 'a') as a tuple -> 01 02 01 80000001 02 61 0000 00

These bytes reach disk: changing them needs a new format version.
"""
