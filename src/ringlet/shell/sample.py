"""`--sample`: a small keyspace to try things on."""

import os
from typing import Final

from ringlet.shell.shell import Shell
from ringlet.syntax.splitter import split_statements

KEYSPACE: Final = "sample"
FIRST_QUERY: Final = "SELECT * FROM reading WHERE station = 'Gull Point';"


def open_sample(shell: Shell) -> str:
    """Returns a line for the greeting. A keyspace that already has the name is the user's, and is left as it is."""
    exists = shell.session.execute(
        "SELECT keyspace_name FROM system_schema.keyspaces WHERE keyspace_name = %s", (KEYSPACE,)
    )
    if not exists:
        with open(os.path.join(os.path.dirname(__file__), "sample.cql"), encoding="utf-8") as script:
            for piece in split_statements(script.read()):
                shell.execute(piece.text)
        shell.settle()
    shell.use(KEYSPACE)
    if exists:
        return f"The keyspace {KEYSPACE} was already there, and is unchanged. Try: DESCRIBE TABLES"
    return f"The keyspace {KEYSPACE} is loaded. Try: {FIRST_QUERY}"
