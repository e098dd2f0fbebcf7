"""Unprepared statements that differ only in their literals share one plan, whose markers stand for the literals.

A template is only a shortcut. Whenever it is in doubt or fails, the statement's own text decides.
"""

from collections.abc import Iterator
from typing import Final

from ringlet.engine.statements import Prepared, StatementCache
from ringlet.engine.tables import Tables
from ringlet.errors import CqlError
from ringlet.syntax import parse, tree
from ringlet.syntax.literals import lift
from ringlet.types.base import Value

_CAPACITY: Final = 1024 * 1024
# In these a literal's own value or spelling chooses a type, an overload or a column's name.
_LITERAL_SENSITIVE: Final = (tree.Selector, tree.Call, tree.Arithmetic, tree.Negation, tree.Cast, tree.TypeHint)


class _Template:
    __slots__ = ("prepared", "tried")

    def __init__(self) -> None:
        self.prepared: Prepared | None = None
        self.tried = False


class Templates:
    def __init__(self, database: Tables) -> None:
        self._database = database
        self._cache = StatementCache[_Template](_CAPACITY)

    def match(self, text: str, keyspace: str | None) -> tuple[Prepared, list[Value]] | None:
        """A statement that does what `text` does, and its values."""
        lifted = lift(text)
        if lifted is None or not lifted[1]:
            return None
        shape, literals = lifted
        key = (keyspace, shape, *[kind for kind, _ in literals])
        template = self._cache.get(key)
        if template is None:
            # Many shapes never come again, so planning waits for the second one.
            self._cache.put(key, shape, _Template())
            return None
        try:
            if not template.tried:
                template.tried = True
                template.prepared = self._prepare(text, shape, keyspace)
            prepared = template.prepared
            if prepared is None:
                return None
            if prepared.schema is not self._database.schema:
                prepared.replan(self._database)
            values: list[Value] = []
            for variable, (kind, literal) in zip(prepared.variables, literals, strict=True):
                if kind not in variable.type.constant_kinds:
                    return None
                values.append(variable.type.from_constant(kind, literal))
        except CqlError:
            return None
        return prepared, values

    def _prepare(self, text: str, shape: str, keyspace: str | None) -> Prepared | None:
        # The grammar takes a marker in a few places where it takes no such literal.
        parse(text)
        statement = parse(shape)
        for node in _walk(statement):
            if isinstance(node, _LITERAL_SENSITIVE) and any(isinstance(part, tree.Marker) for part in _walk(node)):
                return None
        return Prepared(shape, statement, keyspace, self._database)


def _walk(node: object) -> Iterator[tree.Node]:
    if isinstance(node, tree.Node):
        yield node
        node = [getattr(node, field) for field in node.__struct_fields__]
    if isinstance(node, dict):
        node = list(node.values())
    if isinstance(node, list | tuple):
        for child in node:
            yield from _walk(child)
