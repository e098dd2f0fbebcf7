"""A term as written, before it has a type.

`1` may be an int or a date, and `1 + 1` is a different function for each receiver. So `fit` asks how a term would suit
a type, and `prepare` commits it to one.
"""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

from ringlet.query.ddl.type_names import qualified
from ringlet.query.expressions.operands import Operand
from ringlet.query.functions.function import Argument
from ringlet.query.results import ColumnSpec
from ringlet.types.base import CqlType

if TYPE_CHECKING:
    from ringlet.query.expressions.terms import Terms


class OpenTerm(Argument):
    def __init__(self, node: Any, terms: "Terms") -> None:
        self.node = node
        self.terms = terms

    def __str__(self) -> str:
        return str(qualified(self.node, self.terms.keyspace))

    def exact_type(self) -> CqlType | None:
        """The type, if the term itself settles it."""
        return None

    def likely_type(self) -> CqlType | None:
        return self.exact_type()

    def shape(self) -> Hashable:
        """Equal for terms that lead a call to the same overload."""
        return self

    def suits(self, receiver: CqlType) -> bool:
        """Whether it fits at all, which can be quicker to tell than how well."""
        return bool(self.fit(receiver))

    def prepare(self, receiver: ColumnSpec) -> Operand:
        raise NotImplementedError
