"""The state that every test starts from, as the configuration names it."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from ringlet.errors import CqlError, RingletError
from ringlet.syntax import parse, schema_tree, tree
from ringlet.syntax.names import quote_if_needed
from ringlet.syntax.splitter import split_statements
from ringlet.textfile import read_text


class SetupError(RingletError):
    """The configuration cannot be used, or not on this target."""


class Step(Struct):
    #: File and line.
    place: str
    text: str
    statement: tree.Statement


class Setup(Struct):
    schema: list[Path]
    seed: list[Path]
    #: Where the files and the tests start.
    keyspace: str | None

    def preamble(self, factor: int = 1) -> list[str]:
        """What runs before the files, so that they need not name or create the keyspace."""
        if self.keyspace is None:
            return []
        created = (step.statement for step in _steps(self.schema))
        if any(isinstance(each, schema_tree.CreateKeyspace) and each.name == self.keyspace for each in created):
            return []
        name = quote_if_needed(self.keyspace)
        replication = f"{{'class': 'NetworkTopologyStrategy', 'replication_factor': {factor}}}"
        return [f"CREATE KEYSPACE {name} WITH replication = {replication}", f"USE {name}"]

    def steps(self) -> list[Step]:
        preamble = [Step("ringlet_keyspace", text, parse(text)) for text in self.preamble()]
        return [*preamble, *_steps([*self.schema, *self.seed])]


def _steps(paths: list[Path]) -> Iterator[Step]:
    for path in paths:
        for piece in split_statements(read_text(path)):
            place = f"{path}:{piece.line}"
            try:
                yield Step(place, piece.text, parse(piece.text))
            except CqlError as error:
                raise SetupError(f"{place}: {error.message}") from None
