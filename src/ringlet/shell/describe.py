"""DESCRIBE: the database answers with rows, and the shell lays them out."""

import cmd
import io
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ringlet.client.results import ResultSet


def lay_out(statement: str, result: ResultSet, in_keyspace: bool) -> Iterator[str]:
    if "create_statement" in result.column_names:
        for row in result:
            yield f"\n{row.create_statement}\n"
    elif "cluster" in result.column_names:
        yield _cluster(result.one())
    elif rows := result.all():
        if in_keyspace or re.match(r"\w+\s+keyspaces\b", statement, re.IGNORECASE):
            yield "\n" + in_columns([row.name for row in rows])
        else:
            for keyspace, group in itertools.groupby(rows, lambda row: row.keyspace_name):
                title = f"Keyspace {keyspace}"
                yield f"\n{title}\n{'-' * len(title)}\n{in_columns([row.name for row in group])}"
        yield "\n"


def in_columns(names: Sequence[str]) -> str:
    text = io.StringIO()
    cmd.Cmd(stdout=text).columnize(list(names))
    return text.getvalue()


def _cluster(row: Any) -> str:
    text = f"\nCluster: {row.cluster}\nPartitioner: {row.partitioner}\nSnitch: {row.snitch}\n\n"
    if ownership := getattr(row, "range_ownership", None):
        ranges = "".join(f" {token:>39}  [{', '.join(nodes)}]\n" for token, nodes in ownership.items())
        text += f"Range ownership:\n{ranges}\n"
    return text
