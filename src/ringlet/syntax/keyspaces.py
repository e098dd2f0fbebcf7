"""Which keyspaces a statement is about, as far as its text tells."""

from ringlet.syntax import schema_tree, tree


def keyspaces_of(statement: tree.Statement, current: str | None) -> set[str]:
    """A name with no keyspace counts as one in `current`. Role statements are about none."""
    match statement:
        case tree.Batch():
            return {name for part in statement.statements for name in keyspaces_of(part, current)}
        case tree.Use():
            return {statement.keyspace}
        case schema_tree.CreateKeyspace() | schema_tree.AlterKeyspace():
            return {statement.name}
        case schema_tree.Drop(kind="keyspace"):
            return {statement.name.name}
    fields = [getattr(statement, field) for field in statement.__struct_fields__]
    names = [field for field in fields if isinstance(field, tree.Name)]
    # An index or a view takes its keyspace from whichever of its two names has one.
    qualified = {name.keyspace for name in names if name.keyspace}
    return qualified or ({current} if names and current else set())
