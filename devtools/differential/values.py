"""Literals. Text between « and » reads both as CQL and as a bound value, so it may become a bind marker."""

import re
from collections.abc import Callable
from decimal import Decimal

from devtools.differential.model import COLLECTIONS, INT, Column, Dice, Kind

TIMEUUIDS = [
    "00000000-0000-1000-8080-808080808080",
    "ffffffff-0000-1000-8000-000000000000",
    "00000001-0001-1000-8000-000000000000",
    "5b6962dd-3f90-11ee-8c99-0242ac120002",
    "5b6962dd-3f90-11ee-8c99-f242ac120002",
    "5b6962dd-3f90-11ee-7f7f-7f7f7f7f7f7f",
]
FLOATS = ["0.0", "-0.0", "1.0", "-1.5", "0.1", "2.5", "1e-7", "1e10", "16777217", "NaN", "Infinity", "-Infinity"]
SCALARS = {
    "ascii": ["''", "'a'", "'A'", "'ab'", "'b'", "'a b'", "'it''s'", "'\"'", "'12'"],
    "bigint": ["0", "1", "-1", "2", "4294967296", "9223372036854775807", "-9223372036854775808"],
    "blob": ["0x", "0x00", "0x0000", "0x00ff", "0x01", "0x7f", "0x80", "0xff", "0x00000001"],
    "boolean": ["true", "false"],
    "counter": ["0", "1", "-1", "2", "5", "9223372036854775807"],
    "date": ["'1970-01-01'", "'1969-12-31'", "'2024-02-29'", "'0001-01-01'", "'9999-12-31'", "0", "4294967295"],
    "decimal": ["0", "0.00", "1", "1.0", "1.00", "-1.5", "2.5", "0.001", "1E+3", "1E-9", "12345678901234567890.123"],
    "double": [*FLOATS, "1.7976931348623157e308", "5e-324", "123456789.125"],
    "duration": ["0s", "1d", "24h", "-1d", "1mo", "1y2mo3d", "1h30m", "5ns", "-2w"],
    "float": [*FLOATS, "3.4028235e38", "1e-45"],
    "inet": ["'0.0.0.0'", "'127.0.0.1'", "'192.0.2.1'", "'255.255.255.255'", "'::1'", "'2001:db8::ff'"],
    "int": ["0", "1", "-1", "2", "3", "128", "2147483647", "-2147483648"],
    "smallint": ["0", "1", "-1", "2", "256", "32767", "-32768"],
    "text": ["''", "'a'", "'A'", "'ab'", "'abc'", "'b'", "'a b'", "'it''s'", "'é'", "'\uffee'", "'😀'", "'\"'"],
    "time": ["'00:00:00'", "'00:00:00.000000001'", "'12:30:45.123'", "'23:59:59.999999999'"],
    "timestamp": ["0", "1", "-1", "'2024-02-29T12:30:45.123Z'", "'2024-02-29T13:00:00.000Z'", "253402300799999"],
    "timeuuid": TIMEUUIDS,
    "tinyint": ["0", "1", "-1", "2", "127", "-128"],
    "uuid": [
        *TIMEUUIDS[1:5],
        "00000000-0000-0000-0000-000000000000",
        "7fffffff-0000-4000-8000-000000000000",
        "80000000-0000-4000-8000-000000000000",
    ],
    "varint": ["0", "1", "-1", "127", "128", "-129", "18446744073709551616", "-18446744073709551617"],
}
EXACT_DECIMALS = ["-1.5", "2.5", "0.001", "12345678901234567890.123"]
# Terms that only CQL text can spell.
SPELLINGS = {
    "bigint": ["1 + 1", "blob_as_bigint(0x0000000000000002)", "to_unix_timestamp((timestamp) 5)", "(int) 1"],
    "blob": ["0XFF", "text_as_blob('a')", "intAsBlob(1)"],
    "boolean": ["TRUE", "False"],
    "date": ["'2147483648'", "to_date((timestamp) 86400000)", "'2024-2-9'"],
    "decimal": ["1e2", "-0.0", "1.5 * 2", "1."],
    "double": ["1", "1E3", "-NaN", "1.0 / 4"],
    "duration": ["P1Y2M", "PT1H", "P2W", "P0001-02-03T04:05:06", "1H", "3µs"],
    "inet": ["'::ffff:192.0.2.1'", "'0:0:0:0:0:0:0:1'"],
    "int": ["1 + 2", "-(1)", "7 % 4", "(int) 1", "blob_as_int(0x)", "007", "CAST(2.5 AS int)"],
    "text": ["$$it's$$", "blob_as_text(0x61)", "(ascii) 'a'", "'a' + 'b'"],
    "time": ["1", "'1'", "'1:2:3'"],
    "timestamp": ["'2024-02-29'", "'2024-02-29 12:30+0100'", "'2024-02-29T12:30:45'", "'5'", "'2024-02-29' - 1d"],
    "timeuuid": ["min_timeuuid('2024-02-29')", "maxTimeuuid(0)"],
    "varint": ["(bigint) 1", "-0"],
}
UNQUOTED_MISFITS = ["1", "-1", "1.5", "true", "0x01", "0x1", "99999999999999999999", "1d", "NaN", "null", TIMEUUIDS[3]]
UNQUOTED_MISFITS += ["[1]", "[]", "{}", "{1}", "{1: 1}", "(1, 2)", "{f0: 1}", "{nope: 1}", "[null]", "(bigint) 1"]
QUOTED_MISFITS = ["''", "'x'", "'é'", "'1'", "'2024-13-45'", "'25:00:00'"]
LARGE_SIZES = [30, 60, 64, 65, 90]  # Ringlet stores a collection differently from 65 elements on
JSON_BARE = ("tinyint", "smallint", "int", "bigint", "varint", "decimal", "float", "double", "boolean", "counter")


class Values:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.large = dice.feature("large", 0.05)
        self._scalars = {name: dice.sample(pool, min(4, len(pool))) for name, pool in SCALARS.items()}

    def term(self, kind: Kind) -> str:
        dice = self.dice
        if dice.slip(0.1):
            # Cassandra would take a stray string in an inet for a host name, and look it up.
            misfit = dice.choice(UNQUOTED_MISFITS if kind.holds("inet") else UNQUOTED_MISFITS + QUOTED_MISFITS)
            # It also stores any bytes in a tuple, which Ringlet refuses on purpose.
            return "null" if kind.name == "tuple" and (misfit == "0x01" or kind.parts[0].parts) else misfit
        if kind.name in SPELLINGS and dice.chance(0.05):
            return dice.choice(SPELLINGS[kind.name])
        if kind.parts and dice.chance(0.15):
            return self._composite(kind, self.term)
        return f"«{self.literal(kind)}»"

    def of(self, column: Column, stray: float = 0.1) -> str:
        if self.dice.chance(stray) or self.dice.slip(0.1):
            return self.term(column.kind)
        return f"«{self.dice.scalars.choice(column.usual)}»"

    def literal(self, kind: Kind) -> str:
        if kind.parts:
            return self._composite(kind, self.literal)
        return self.dice.scalars.choice(EXACT_DECIMALS if kind.exact else self._scalars[kind.name])

    def usual(self, kind: Kind, count: int) -> list[str]:
        return list(dict.fromkeys(self.literal(kind) for _ in range(count * 3)))[:count]

    def _keys(self, kind: Kind, count: int) -> list[str]:
        """No two are equal: which of two equal keys in a literal Cassandra keeps varies from run to run."""
        return unequal([self.literal(kind) for _ in range(count)])

    def _composite(self, kind: Kind, part: Callable[[Kind], str]) -> str:
        dice = self.dice
        if kind.name in COLLECTIONS:
            large = self.large and kind.multi_cell and kind.parts[0] == INT and dice.chance(0.4)
            count = dice.choice(LARGE_SIZES if large else [0, 1, 1, 2, 2, 3, 4])
            if kind.name == "list":
                return f"[{', '.join(part(kind.parts[0]) for _ in range(count))}]"
            if large:
                keys = list(map(str, dice.sample(range(130), count)))
            else:
                keys = [part(kind.parts[0])] if count == 1 else self._keys(kind.parts[0], count)
            if kind.name == "set":
                return "{" + ", ".join(keys + keys[: count > 1 and dice.chance(0.2)]) + "}"
            return "{" + ", ".join(f"{key}: {part(kind.parts[1])}" for key in keys) + "}"
        if kind.name == "vector":
            return f"[{', '.join(part(kind.parts[0]) for _ in range(int(kind.label) + dice.slip()))}]"
        fields = [(name, "null" if dice.chance(0.15) else part(inner)) for name, inner in kind.fields]
        if kind.exact:
            fields[-1] = (fields[-1][0], part(kind.parts[-1]))
        elif kind.name == "udt":
            fields = [field for field in fields if field[0] == "f0" or dice.chance(0.8)]
        elif fields[2:] and dice.chance(0.2):
            fields.pop()
        if kind.name == "tuple":
            return f"({', '.join(text for _, text in fields)})"
        return "{" + ", ".join(f"{name}: {text}" for name, text in fields) + "}"

    def json(self, kind: Kind, literal: str | None = None) -> str:
        """JSON text, fit to stand inside a CQL string."""
        dice = self.dice
        if dice.slip(0.1) and not kind.holds("inet"):
            return dice.choice(["1", "1.5", '"x"', "true", "[]", "[null]", "{}", '{"a": 1}', "null"])
        if not kind.parts:
            literal = literal or self.literal(kind)
            if kind.name in JSON_BARE and literal[-1] not in "Ny" and dice.chance(0.8):
                return literal
            return _json_string(literal[1:-1] if literal.startswith("'") else literal)
        if kind.name == "udt":
            return "{" + ", ".join(f'"{name}": {self.json(part)}' for name, part in dice.some(kind.fields, 3)) + "}"
        if kind.name in ("set", "map"):
            key_kind = kind.parts[0]
            literals = self._keys(key_kind, dice.randint(0, 1 if key_kind.parts else 3))
            keys = [self.json(key_kind, literal) for literal in literals]
            if kind.name == "set":
                return f"[{', '.join(keys)}]"
            keys = [key if key.startswith('"') else _json_string(key) for key in keys]
            return "{" + ", ".join(f"{key}: {self.json(kind.parts[1])}" for key in keys) + "}"
        parts = kind.parts if kind.name == "tuple" else kind.parts * int(kind.label or dice.randint(0, 3))
        return f"[{', '.join(map(self.json, parts))}]"


def unequal(literals: list[str]) -> list[str]:
    return list({_identity(literal): literal for literal in literals}.values())


def _identity(literal: str) -> frozenset:
    """The same for any two equal values (and for some others)."""
    words = set(re.findall(r"'(?:[^']|'')*'|[\w.+-]+", literal)) - {"null", "f0", "f1", "f2"}
    return frozenset(Decimal(word) if re.fullmatch(r"-?[\d.]+", word) else word for word in words)


def _json_string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
