"""What the generator knows of a schema, and the dice that it throws."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

T = TypeVar("T")

COLLECTIONS = ("list", "set", "map")
INTEGERS = ("tinyint", "smallint", "int", "bigint", "varint")
LASTING = 100_000  # seconds: longer than any case
NUMBERS = (*INTEGERS, "float", "double", "decimal")


class Kind(NamedTuple):
    """A type as CQL declares it."""

    name: str  # a scalar's name, or list, set, map, tuple, vector, udt
    parts: tuple["Kind", ...] = ()
    frozen: bool = False
    exact: bool = False  # its values are generated with one spelling each
    label: str = ""  # a user-defined type's name, or a vector's dimension

    def __str__(self) -> str:
        if self.name == "udt":
            text = self.label
        elif self.name == "vector":
            text = f"vector<{self.parts[0]}, {self.label}>"
        else:
            text = f"{self.name}<{', '.join(map(str, self.parts))}>" if self.parts else self.name
        return f"frozen<{text}>" if self.frozen else text

    @property
    def multi_cell(self) -> bool:
        return self.name in (*COLLECTIONS, "udt") and not self.frozen

    @property
    def loose_udt(self) -> bool:
        return self.name == "udt" and not self.frozen

    @property
    def fields(self) -> list[tuple[str, "Kind"]]:
        return [(f"f{number}", part) for number, part in enumerate(self.parts)]

    def holds(self, name: str) -> bool:
        return self.name == name or any(part.holds(name) for part in self.parts)


INT = Kind("int")


@dataclass
class Column:
    name: str
    kind: Kind
    usual: list[str]  # the few values that it mostly takes, so that statements collide
    static: bool = False
    descending: bool = False


@dataclass
class Table:
    name: str
    partition: list[Column]
    clustering: list[Column]
    others: list[Column]
    counter: bool = False
    compact: bool = False
    purging: bool = False  # its tombstones are forgotten within the case
    fleeting: bool = False  # the row markers of its INSERTs may expire within the case
    wide: Column | None = None  # a key column that takes hundreds of values
    indexed: list[Column] = field(default_factory=list)
    searchable: list[Column] = field(default_factory=list)  # by LIKE
    dropped: list[Column] = field(default_factory=list)
    views: list["Table"] = field(default_factory=list)

    @property
    def key(self) -> list[Column]:
        return self.partition + self.clustering

    @property
    def columns(self) -> list[Column]:
        return self.key + self.others


def names(columns: Sequence[Column]) -> str:
    return ", ".join(column.name for column in columns)


class Dice(random.Random):
    def __init__(self, seed: str, features: frozenset[str]) -> None:
        super().__init__(seed)
        self.features = features
        self.careless = False
        # Scalars come from dice of their own, so that a statement can be thrown again with other values.
        self.scalars = random.Random(seed)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def feature(self, name: str, probability: float = 1) -> bool:
        return name in self.features and self.random() < probability

    def slip(self, probability: float = 0.15) -> bool:
        """Whether to make a mistake here. Only statements that are meant as near misses have any."""
        return self.careless and self.random() < probability

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def some(self, items: Sequence[T], most: int) -> list[T]:
        """At least one of `items`, if it has any."""
        return self.sample(items, min(len(items), self.randint(1, most)))
