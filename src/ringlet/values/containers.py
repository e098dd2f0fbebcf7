"""Sets, maps and user types as rows hold them. CQL lets a list or a map be a set's element or a map's key."""

import enum
import functools
from collections import namedtuple
from collections.abc import Hashable, Iterable, Iterator, Mapping, MutableMapping, MutableSet, Set
from typing import Any, Final


class Empty(enum.Enum):
    """A zero-length value of a type such as int: not null, and below every number."""

    EMPTY = "empty"

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "EMPTY"

    def __str__(self) -> str:
        return "EMPTY"


EMPTY: Final = Empty.EMPTY


class ValueSequence(list[Any]):
    """A `%s` parameter for `IN`, written `(1, 2)`. A plain tuple does the same."""


def _hashable(value: Any) -> Hashable:
    """A stand-in that is equal where the values are."""
    if isinstance(value, str | bytes | int):
        return value
    if isinstance(value, list | tuple):
        return tuple([_hashable(item) for item in value])
    if isinstance(value, Set):
        return frozenset([_hashable(item) for item in value])
    if isinstance(value, Mapping):
        return frozenset([(_hashable(key), _hashable(item)) for key, item in value.items()])
    if isinstance(value, float) and (value != value or str(value) == "-0.0"):
        return float, str(value)  # in CQL, NaN is itself and -0.0 is not 0.0
    hashable: Hashable = bytes(value) if isinstance(value, bytearray) else value
    return hashable


class OrderedMap(MutableMapping[Any, Any]):
    """Like a `dict`, and equal to one with the same entries, but its keys need not be hashable."""

    __slots__ = ("_entries",)

    def __init__(self, entries: Mapping[Any, Any] | Iterable[tuple[Any, Any]] = (), /, **named: Any) -> None:
        self._entries: dict[Hashable, tuple[Any, Any]] = {}
        self.update(entries, **named)

    def __getitem__(self, key: Any) -> Any:
        entry = self._entries.get(_hashable(key))
        if entry is None:
            raise KeyError(key)
        return entry[1]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._entries[_hashable(key)] = key, value

    def __delitem__(self, key: Any) -> None:
        if self._entries.pop(_hashable(key), None) is None:
            raise KeyError(key)

    def __iter__(self) -> Iterator[Any]:
        for key, _ in self._entries.values():
            yield key

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        return len(self) == len(other) and all(item in self.items() for item in other.items())

    def __str__(self) -> str:
        return "{" + ", ".join([f"{key!r}: {value!r}" for key, value in self._entries.values()]) + "}"

    def __repr__(self) -> str:
        return f"OrderedMap({list(self._entries.values())!r})"


class SortedSet(MutableSet[Any]):
    """Like a `set`, and equal to one with the same members, but ordered, and its members need not be hashable.

    One read from a row is in CQL's order. Made or added to in Python it takes Python's order, if its members have one.
    """

    __slots__ = ("_listed", "_members", "_sorted")

    def __init__(self, members: Iterable[Any] = ()) -> None:
        self._members = {_hashable(member): member for member in members}
        self._sorted = False
        self._listed: list[Any] | None = None

    @classmethod
    def in_order(cls, members: Iterable[Any]) -> "SortedSet":
        """A set that keeps the given order."""
        result = cls(members)
        result._sorted = True
        return result

    def _list(self) -> list[Any]:
        if self._listed is None:
            members = self._members.values()
            try:
                self._listed = list(members) if self._sorted else sorted(members)
            except TypeError:
                self._listed = list(members)
        return self._listed

    def add(self, value: Any) -> None:
        if value not in self:
            self._members[_hashable(value)] = value
            self._sorted = False
            self._listed = None

    def discard(self, value: Any) -> None:
        self._members.pop(_hashable(value), None)
        self._listed = None

    def update(self, members: Iterable[Any]) -> None:
        for member in members:
            self.add(member)

    def copy(self) -> "SortedSet":
        return SortedSet.in_order(self)

    def union(self, *others: Iterable[Any]) -> "SortedSet":
        return SortedSet([member for members in (self, *others) for member in members])

    def intersection(self, *others: Iterable[Any]) -> "SortedSet":
        sets = [SortedSet(other) for other in others]
        return SortedSet.in_order([member for member in self if all(member in other for other in sets)])

    def difference(self, *others: Iterable[Any]) -> "SortedSet":
        unwanted = SortedSet().union(*others)
        return SortedSet.in_order([member for member in self if member not in unwanted])

    def symmetric_difference(self, other: Iterable[Any]) -> "SortedSet":
        return SortedSet(self ^ SortedSet(other))

    def issubset(self, other: Iterable[Any]) -> bool:
        return self <= SortedSet(other)

    def issuperset(self, other: Iterable[Any]) -> bool:
        return self >= SortedSet(other)

    def __contains__(self, value: object) -> bool:
        return _hashable(value) in self._members

    def __iter__(self) -> Iterator[Any]:
        return iter(self._list())

    def __getitem__(self, index: int | slice) -> Any:
        return self._list()[index]

    def __len__(self) -> int:
        return len(self._members)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Set | list | tuple):
            return NotImplemented
        return len(self) == len(other) and self._members.keys() == SortedSet(other)._members.keys()

    def __repr__(self) -> str:
        return f"SortedSet({self._list()!r})"


@functools.lru_cache(maxsize=1024)
def user_type_class(name: str, field_names: tuple[str, ...]) -> Any:
    """The named tuple for a user type. A field whose name Python refuses is `_0`, `_1`, ... after its position."""
    make: Any = namedtuple  # the type checker wants its fields spelled out
    made = make("UserType", field_names, rename=True)
    made.__name__ = made.__qualname__ = name
    made._cql_fields = field_names
    made.__reduce__ = lambda self: (_restore_user_type, (name, field_names, tuple(self)))
    return made


def _restore_user_type(name: str, field_names: tuple[str, ...], fields: tuple[Any, ...]) -> Any:
    return user_type_class(name, field_names)(*fields)


def named_fields(value: object) -> dict[str, Any] | None:
    """The fields of a named tuple under their CQL names; None for anything else."""
    names = getattr(value, "_cql_fields", None) or getattr(value, "_fields", None)
    return dict(zip(names, value, strict=True)) if names and isinstance(value, tuple) else None


def unwrapped(value: Any) -> Any:
    """Plain Python for an array or a number of numpy and its like; anything else as it is."""
    if isinstance(value, memoryview):
        return value.tobytes()
    if getattr(getattr(value, "dtype", None), "kind", "") in ("M", "m"):
        return value  # `tolist` would turn a moment or span in nanoseconds into a bare number
    return value.tolist() if hasattr(value, "tolist") else value
