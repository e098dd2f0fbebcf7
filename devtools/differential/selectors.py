"""Generates what a SELECT selects."""

from devtools.differential.model import COLLECTIONS, NUMBERS, Column, Dice, Kind, Table, names
from devtools.differential.values import SCALARS, Values

TIME_FUNCTIONS = {
    "timeuuid": ["to_date({})", "to_timestamp({})", "toUnixTimestamp({})", "CAST({} AS date)", "floor({}, 1h)"],
    "timestamp": ["toDate({})", "to_unix_timestamp({})", "min_timeuuid({})", "{} + 1mo", "{} - 36h", "floor({}, 1d)"],
    "date": ["to_timestamp({})", "to_unix_timestamp({})", "CAST({} AS timestamp)", "{} + 1d", "floor({}, 1mo)"],
    "time": ["floor({}, 1h)"],
}
TEXT_FUNCTIONS = ["mask_inner({}, 1, 0)", "mask_outer({}, 1, 1, '#')", "{} + 'x'", "mask_replace({}, 'x')"]
# Not mask_hash, which on Cassandra gives wrong digests when two requests use it at once.
ANY_FUNCTIONS = ["to_json({})", "toJson({})", "mask_null({})", "mask_default({})"]
COLLECTION_FUNCTIONS = ["collection_count", "collection_min", "collection_max", "collection_sum", "collection_avg"]
AGGREGATES = ["count", "min", "max"]


class Selectors:
    def __init__(self, dice: Dice, values: Values, *, stamped: bool) -> None:
        self.dice = dice
        self.values = values
        self.cell_functions = ["ttl", "writetime", "maxwritetime"] if stamped else ["ttl"]

    def clause(self, table: Table, *, aggregated: bool) -> str:
        dice = self.dice
        if not aggregated and dice.chance(0.4):
            return "*"
        selectors = []
        for number, column in enumerate(dice.some(table.columns, 4)):
            selector = self._aggregate(column) if aggregated and dice.chance(0.7) else self._selector(table, column)
            selectors.append(f"{selector} AS a{number}" if dice.chance(0.1) else selector)
        return ", ".join(selectors + ["nope"] * dice.slip(0.05))

    def _aggregate(self, column: Column) -> str:
        if self.dice.chance(0.2):
            return self.dice.choice(["count(*)", "COUNT(1)"])
        numeric = column.kind.name in (*NUMBERS, "counter") or self.dice.slip()
        return f"{self.dice.choice(AGGREGATES + ['sum', 'avg'] * 2 * numeric)}({column.name})"

    def _selector(self, table: Table, column: Column) -> str:
        dice, name, kind = self.dice, column.name, column.kind
        form = dice.weighted({"plain": 8, "cell": 3, "typed": 5, "any": 1, "token": 0.4, "literal": 0.6, "wrap": 0.4})
        if form == "cell" and (column in table.others or dice.slip()):
            target = self._part(column) if kind.multi_cell and kind.name != "list" and dice.chance(0.3) else name
            return f"{dice.choice(self.cell_functions)}({target})"
        if form == "typed":
            # A slip treats the column as if it had another's type.
            posing = dice.choice(table.columns).kind if dice.slip(0.4) and not kind.holds("inet") else kind
            return self._typed(table, Column(name, posing, column.usual, descending=column.descending))
        if form == "any":
            return dice.choice(ANY_FUNCTIONS).format(name)
        if form == "token":
            return f"token({names(table.partition)})"
        if form == "literal":
            term = self.values.term(kind)
            # Cassandra's error for a field name that is no name shows the address of a Java object.
            term = term.replace("{1: 1}", "{nope: 1}") if kind.holds("udt") else term
            return term if dice.slip() else f"({kind}) {term}"
        if form == "wrap":
            # After a set or map of a descending column, Cassandra may sort all nested ones of that type backwards.
            sorted_forms = [] if column.descending else ["{{{0}}}", "{{{0}: {0}}}"]
            return dice.choice(["({0}, {0})", "[{0}]", "({0})", *sorted_forms]).format(name)
        return name

    def _typed(self, table: Table, column: Column) -> str:
        dice, name, kind = self.dice, column.name, column.kind
        if kind.name in COLLECTIONS and (kind.name == "list" or dice.chance(0.35)):
            if kind.name == "map":
                return f"{dice.choice(['map_keys', 'map_values', 'collection_count'])}({name})"
            numeric = kind.parts[0].name in NUMBERS or dice.slip()
            return f"{dice.choice(COLLECTION_FUNCTIONS if numeric else COLLECTION_FUNCTIONS[:3])}({name})"
        # A set or map that is bound to a descending column stays unsorted, and Cassandra's search in it goes astray.
        if kind.name == "udt" or (kind.name in ("set", "map") and not column.descending):
            return self._part(column)
        if kind.name == "vector" and kind.parts[0].name == "float":
            measure = dice.choice(["cosine", "euclidean", "dot_product"])
            return f"similarity_{measure}({name}, {self.values.term(kind)})"
        if kind.parts:
            return name
        if dice.chance(0.3):
            target = dice.choice(list(SCALARS)) if dice.slip() else "text"
            return dice.choice([f"CAST({name} AS {target})", f"{kind.name}_as_blob({name})"])
        if kind.name in (*NUMBERS, "counter"):
            return self._arithmetic(table, column)
        return dice.choice(TEXT_FUNCTIONS if kind.name == "text" else TIME_FUNCTIONS.get(kind.name, ["{}"])).format(
            name
        )

    def _part(self, column: Column) -> str:
        dice, kind = self.dice, column.kind
        if kind.name == "udt":
            return f"{column.name}.{dice.choice(kind.fields)[0]}"
        low, high = self.values.term(kind.parts[0]), self.values.term(kind.parts[0])
        return f"{column.name}[{dice.choice([low, low, f'{low} .. {high}', f'{low} ..', f'.. {high}'])}]"

    def _arithmetic(self, table: Table, column: Column) -> str:
        dice, name = self.dice, column.name
        form = dice.choice(["operator", "operator", "cast", "function"])
        if form == "cast":
            return f"CAST({name} AS {dice.choice(NUMBERS)})"
        if form == "function":
            # exp and log of numbers with no bound on their digits can take minutes.
            inexact = ["exp({})", "log({})", "log10({})"] * any(
                other.name == name and other.kind.name not in ("varint", "decimal") for other in table.columns
            )
            return dice.choice(["abs({})", "round({})", "-{}", *inexact]).format(name)
        operands = [other.name for other in table.columns if other.kind.name in NUMBERS]
        operand = dice.choice([*operands, "2", "1.5", self.values.term(Kind(column.kind.name))])
        return f"{name} {dice.choice('+-*/%')} {operand}"
