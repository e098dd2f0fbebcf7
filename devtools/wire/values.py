"""Wire bytes as CQL-like literals, losing nothing.

Different bytes give different text (every NaN aside, whose bits depend on the processor). A zero-length value
of a type that has no literal for it is `empty`, and bytes that no literal would encode to are `raw(0x...)`.
"""

from devtools.wire.notation import Reader
from devtools.wire.scalars import MALFORMED, SCALARS
from devtools.wire.types import Type

FIXED_SIZES = {"boolean": 1, "int": 4, "float": 4, "bigint": 8, "double": 8, "timestamp": 8, "uuid": 16, "timeuuid": 16}


def packed_size(type_: Type) -> int | None:
    """The size of an element that a vector stores with no length before it."""
    if type_.kind == "vector":
        size = packed_size(type_.parts[0])
        return size and size * type_.dimension
    return FIXED_SIZES.get(type_.kind)


def render(type_: Type, data: bytes | None) -> str:
    if data is None:
        return "null"
    if not data and type_.kind not in ("ascii", "text", "blob", "custom"):
        return "empty"
    try:
        if type_.kind in SCALARS:
            scalar = SCALARS[type_.kind]
            literal = scalar.show(data)
            faithful = literal == "NaN" or scalar.parse(literal) == data
        else:
            reader = Reader(data)
            literal = _render_parts(type_, reader)
            faithful = reader.done
    except MALFORMED:
        faithful = False
    return literal if faithful else f"raw(0x{data.hex()})"


def _render_parts(type_: Type, reader: Reader) -> str:
    first = type_.parts[0]
    if type_.kind == "vector":
        size = packed_size(first)
        elements = [render(first, reader.take(size or reader.unsigned_vint())) for _ in range(type_.dimension)]
        return f"[{', '.join(elements)}]"
    if type_.kind in ("tuple", "udt"):
        fields = [render(part, reader.value()) for part in type_.parts if not reader.done]
        if type_.kind == "tuple":
            return f"({', '.join(fields)})"
        return "{" + ", ".join(f"{name}: {field}" for name, field in zip(type_.fields, fields, strict=False)) + "}"
    count = reader.integer()
    if count < 0:
        raise ValueError("a negative count")
    elements = [": ".join([render(part, reader.value()) for part in type_.parts]) for _ in range(count)]
    return f"[{', '.join(elements)}]" if type_.kind == "list" else "{" + ", ".join(elements) + "}"
