"""Replies as lines of text, and the rule for when Ringlet's lines match the reference's."""

import re
from collections.abc import Sequence

from devtools.scripts.script import Step
from devtools.scripts.session import KEYSPACE
from devtools.wire import Column, Reply, render
from devtools.wire.messages import ERROR_NAMES
from devtools.wire.scalars import escape

SYNTAX_ERROR = "error Syntax (0x2000)"
# An exception on the coordinator, or on a replica.
SERVER_ERROR = re.compile(r"error Server \(0x0000\)|error (Read|Write)Failure .*UNKNOWN from")
# The last line of what one execution answers.
OUTCOME = re.compile(r"error |ok$|\(\d+ rows?\)$|(created|updated|dropped|using) ")
# Left out of answers: it comes once on a connection, so it would land on whichever statement is prepared first.
USE_WARNING = "`USE <keyspace>` with prepared statements"
# Cassandra lists a function's overloads in an order that changes with each start.
SIGNATURES = re.compile(r"(?<=signatures: ).*(?=\)$|\): use)")
# Cassandra names these functions, for each type, by whichever spelling it met first since it started.
JSON_FUNCTION = re.compile(r"\bsystem\.(to|from)json\b")
# A node gives its host name too, once something has made it look that up.
STORAGE_ADDRESS = re.compile(r"(localhost)?/127\.0\.0\.1:\d+")


def show(step: Step, replies: Sequence[Reply], keyspace: str = KEYSPACE) -> list[str]:
    masks = step.directives.get("mask", [])
    patterns = [mask[1:-1] for mask in masks if mask.startswith("/")]
    masked = {name.strip() for mask in masks if not mask.startswith("/") for name in mask.split(", ")}
    lines, header, count = [], None, 0
    for reply in replies:
        lines += [f"warning: {escape(warning)}" for warning in reply.warnings if not warning.startswith(USE_WARNING)]
        if reply.kind != "rows":
            lines += _other(reply)
            continue
        if (columns := _columns(reply.columns, " | ")) != header:
            header = columns
            lines.append(header)
        rows = [_row(reply.columns, row, masked) for row in reply.rows]
        lines += sorted(rows) if "unordered" in step.directives else rows
        count += len(rows)
        if reply.paging_state is None:
            lines.append(f"({count} row{'' if count == 1 else 's'})")
            header, count = None, 0
        else:
            lines.append("(more)")
    text = "\n".join(lines).replace(keyspace, KEYSPACE)
    text = JSON_FUNCTION.sub(r"system.\1_json", text)
    for pattern in patterns:
        text = re.sub(pattern, "*", text)
    # Text of several lines is easier to read, and to compare, with its breaks shown.
    text = re.sub(r"\\n(?=.)", "\\\\n\n    ", text)
    return re.sub(r" $", r"\\u{20}", text, flags=re.MULTILINE).split("\n")


def _columns(columns: Sequence[Column], separator: str) -> str:
    return separator.join(f"{escape(column.name)} {column.type}" for column in columns)


def _row(columns: Sequence[Column], row: Sequence[bytes | None], masked: set[str]) -> str:
    return " | ".join(
        "*" if value is not None and (column.name in masked or "*" in masked) else render(column.type, value)
        for column, value in zip(columns, row, strict=True)
    )


def _other(reply: Reply) -> list[str]:
    if reply.kind == "error":
        message = STORAGE_ADDRESS.sub("/127.0.0.1:7000", escape(reply.message))
        message = SIGNATURES.sub(lambda match: ", ".join(sorted(re.split(r", (?=\S+ : \()", match[0]))), message)
        return [f"error {ERROR_NAMES.get(reply.code, 'Other')} (0x{reply.code:04X}): {message}"]
    if reply.kind == "prepared":
        key = f" with partition key {list(reply.key_indexes)}" if reply.key_indexes else ""
        returns = [f"returns ({_columns(reply.columns, ', ')})"] if reply.columns else []
        return [f"prepared ({_columns(reply.variables, ', ')}){key}", *returns]
    if reply.kind == "keyspace":
        return [f"using {reply.message}"]
    return ["ok" if reply.kind == "void" else escape(reply.message)]


def matches(reference: Sequence[str], ringlet: Sequence[str]) -> bool:
    """Answers must be equal, except that syntax errors need only share their code, and that a server error of the
    reference calls for a clean refusal, whether on preparing, on executing or on any page."""
    expected, actual = _joined(reference), _joined(ringlet)
    if any(map(SERVER_ERROR.match, actual)):
        return False
    wanted, given = (list(filter(OUTCOME.match, lines)) for lines in (expected, actual))
    if wanted and given and all(map(SERVER_ERROR.match, wanted)):
        return all(line.startswith("error ") for line in given)
    return len(expected) == len(actual) and all(map(line_matches, expected, actual))


def line_matches(expected: str, actual: str) -> bool:
    if SERVER_ERROR.match(expected):
        return actual.startswith("error ") and not SERVER_ERROR.match(actual)
    return actual.startswith(SYNTAX_ERROR) if expected.startswith(SYNTAX_ERROR) else expected == actual


def _joined(lines: Sequence[str]) -> list[str]:
    return "\n".join(lines).replace("\\n\n    ", "\\n").split("\n")
